//! A session as a frame.

use std::time::Duration;

use super::controls::{Controls, Offer};
use super::list::Cursor;
use crate::Settings;
use crate::game::{Count, Level, Seat};
use crate::net::guest::{Phase, Table};
use crate::net::message::{Attention, Lobby, Person, seat_among};
use crate::replay::Tally;
use crate::settings::Action;
use crate::view::{
    Control, Figure, Frame, Item, Layout, Line, Panel, Status, Tone, emptier_edge, words,
};

/// All that a frame is made from.
pub(super) struct Hud<'a> {
    pub(super) table: &'a Table,
    pub(super) controls: Controls<'a>,
    pub(super) invitation: Option<&'a str>,
    pub(super) menu: Option<Cursor>,
    pub(super) cursor: Cursor,
    pub(super) notice: Option<&'a str>,
    pub(super) count: Option<u32>,
    pub(super) has_begun: bool,
    pub(super) lack: Option<&'a str>,
}

impl<'a> Hud<'a> {
    pub(super) fn frame(&self, settings: &Settings, now: Duration) -> Frame<'a> {
        let table = self.table;
        let (board, roster) = (table.board(), table.roster());
        let status = self.status(settings);
        let mut frame = Frame::new(board, table.outcome(), roster, table.motion(), now, status);
        frame.panel = self.panel(settings);
        if table.phase() == Phase::Preview {
            for (index, person) in self.lobby().people.iter().enumerate() {
                let Some(seat) = self.seat_of(person) else { continue };
                if self.lobby().you == Some(index) {
                    frame.viewer = seat;
                    frame.tags.push((seat, format!("{} (you)", person.name)));
                } else {
                    frame.tags.push((seat, person.name.clone()));
                }
            }
        } else if self.count.is_some() {
            let seats = board.snakes().iter().map(|snake| snake.seat());
            frame.tags = seats.map(|seat| (seat, roster.name(seat).to_owned())).collect();
        } else if let Some(seat) = self.held_seat() {
            frame.tags.push((seat, "You".to_owned()));
        }
        frame
    }

    /// The seat of a player who has just come back, while the pilot still steers it.
    fn held_seat(&self) -> Option<Seat> {
        let is_held =
            !self.has_begun && !self.controls.is_autopilot && self.table.outcome().is_none();
        self.table.seat().filter(|&seat| is_held && self.table.board().snake(seat).is_alive())
    }

    fn lobby(&self) -> &Lobby {
        self.controls.guest.lobby()
    }

    fn seat_of(&self, person: &Person) -> Option<Seat> {
        seat_among(person.seat?, self.table.board().snakes().len())
    }

    fn status(&self, settings: &Settings) -> Status {
        let (table, lobby) = (self.table, self.lobby());
        let (board, Tally(wins)) = (table.board(), table.tally());
        let state = match (table.phase(), table.outcome()) {
            (Phase::Preview, _) => "Lobby",
            _ if table.tally().is_decided() => "Match over",
            (_, Some(outcome)) if table.seat().is_some() => {
                Status::state_after(outcome, table.roster())
            }
            (Phase::Over { .. }, _) => "Round over",
            _ if table.seat().is_none() => "Watching",
            _ if table.seat().is_some_and(|seat| !board.snake(seat).is_alive()) => "Crashed",
            _ if self.controls.is_autopilot => "Autopilot",
            _ => "Online",
        };
        let ping = Figure::new("Ping", self.controls.guest.round_trip().as_millis());
        let extra = (!self.controls.is_host).then_some(ping).into_iter().collect();
        let mut status =
            Status::new(board, table.roster(), board.speed().per_second(), extra, state);
        if table.phase() == Phase::Preview {
            let people = format!("{}/{}", lobby.people.len(), lobby.wanted);
            status.figures = vec![Figure::new("Players", people)];
        }
        for figure in &mut status.figures {
            let Some(seat) = figure.seat else { continue };
            if wins[seat.index()] > 0 && board.snakes().len() > 1 {
                figure.label += &format!(" ({})", wins[seat.index()]);
            }
            if lobby
                .people
                .iter()
                .any(|it| self.seat_of(it) == Some(seat) && it.attention.is_none())
            {
                figure.label += " away";
            }
        }
        if self.menu.is_none() {
            status.buttons = vec![Item::new(Control::Button, "Menu", "")];
        }
        status.hints = self.hints(settings);
        status
    }

    fn hints(&self, settings: &Settings) -> Vec<String> {
        let lobby = self.lobby();
        if self.held_seat().is_some() {
            return vec!["A pilot steers until your first turn".to_owned()];
        }
        // A panel may break the invitation over lines, and here it can be copied in one piece.
        if let Some(text) = if lobby.is_open { self.invitation } else { self.notice } {
            return vec![text.to_owned()];
        }
        let hint = |action, does| settings.keys.hint(&[action], does);
        let first = match (lobby.you, self.table.seat()) {
            (None, _) => None,
            (_, None) if !lobby.is_open => Some("You play in the next match".to_owned()),
            _ if self.controls.is_autopilot => hint(Action::Autopilot, "take over"),
            _ => hint(Action::Autopilot, "autopilot"),
        };
        [first, Some("Esc menu".to_owned()), hint(Action::Quit, "quit")]
            .into_iter()
            .flatten()
            .collect()
    }

    fn panel(&self, settings: &Settings) -> Option<Panel> {
        let (lobby, edge) = (self.lobby(), emptier_edge(self.table.board()));
        if let Some(cursor) = self.menu {
            let text = match self.table.seat() {
                _ if lobby.is_open => self.invitation,
                Some(_) => Some("The game goes on, and a pilot steers for you."),
                None => Some("The game goes on."),
            };
            let lines = text.map(|text| Line::new(Tone::Plain, text)).into_iter().collect();
            return Some(panel(
                Layout::Sheet,
                "Menu".to_owned(),
                lines,
                self.controls.menu(),
                cursor,
            ));
        }
        let (title, mut lines) = match (self.result(), self.count) {
            (Some(result), _) => result,
            _ if lobby.is_open => ("Lobby".to_owned(), self.rules(settings)),
            _ if self.lack.is_some() => {
                let remark =
                    self.table.seat().map(|_| Line::new(Tone::Plain, "A pilot steers for you."));
                ("Too small".to_owned(), remark.into_iter().collect())
            }
            (_, count) => {
                let title = count?.to_string();
                return Some(panel(
                    Layout::Flash(edge),
                    title,
                    Vec::new(),
                    Vec::new(),
                    self.cursor,
                ));
            }
        };
        if lobby.is_open {
            lines.extend(self.people());
        }
        let lack = self.lack.map(|lack| Line::new(Tone::Warning, lack));
        lines.splice(0..0, lack);
        Some(panel(Layout::Banner(edge), title, lines, self.controls.buttons(), self.cursor))
    }

    fn rules(&self, settings: &Settings) -> Vec<Line> {
        let setup = self.table.board().setup();
        let board =
            setup.level().map(Level::name).map_or_else(|| setup.size().to_string(), str::to_owned);
        // The lobby shows who plays, and the goal is the same in every match.
        let rules =
            setup.clone().with_count(Count::Players, 1).with_count(Count::Goal, 0).rules_in_words();
        let rules = format!("{board}, {rules}. First to {} rounds.", Tally::TO_WIN);
        let steering = self.lobby().you.map(|_| settings.keys.steering_in_words());
        [rules].into_iter().chain(steering).map(|text| Line::new(Tone::Plain, text)).collect()
    }

    fn result(&self) -> Option<(String, Vec<Line>)> {
        let (table, outcome) = (self.table, self.table.outcome()?);
        let (board, roster) = (table.board(), table.roster());
        let cause = Some(words::cause(board, roster)).filter(|cause| !cause.is_empty());
        let mut lines = Vec::from_iter(cause.map(|cause| Line::new(Tone::Plain, cause)));
        if board.snakes().len() == 1 {
            return Some((Status::state_after(outcome, roster).to_owned(), lines));
        }
        lines.push(Line::new(
            Tone::Strong,
            words::rounds(table.tally(), board.snakes().len(), roster),
        ));
        Some((words::round_title(outcome, table.tally(), roster), lines))
    }

    /// A line for each, and what they are waiting for.
    fn people(&self) -> Vec<Line> {
        let lobby = self.lobby();
        let line = |(index, person): (usize, &Person)| {
            let distance =
                if index == 0 { "host".to_owned() } else { format!("{} ms", person.round_trip_ms) };
            let (tone, ready) =
                if person.is_ready { (Tone::Strong, "ready") } else { (Tone::Plain, "not ready") };
            let remark = match person.attention {
                Some(Attention::Autopilot) => ", autopilot",
                Some(Attention::ScreenTooSmall) => ", screen too small",
                _ => "",
            };
            let text = format!("{}: {distance}, {ready}{remark}", person.name);
            Line { seat: self.seat_of(person), ..Line::new(tone, text) }
        };
        let mut lines: Vec<Line> = lobby.people.iter().enumerate().map(line).collect();
        let missing = usize::from(lobby.wanted).saturating_sub(lobby.people.len());
        let remarks = [
            self.notice.map(str::to_owned),
            (lobby.watchers > 0).then(|| format!("{} watching", lobby.watchers)),
            (missing > 0).then(|| format!("Waiting for {missing} more")),
        ];
        let remarks: Vec<String> =
            remarks.into_iter().flatten().map(|remark| remark + ".").collect();
        lines.extend((!remarks.is_empty()).then(|| Line::new(Tone::Plain, remarks.join(" "))));
        if let Some(invitation) = self.invitation {
            lines.push(Line::new(Tone::Strong, invitation));
        }
        lines
    }
}

fn panel(
    layout: Layout,
    title: String,
    lines: Vec<Line>,
    offers: Vec<Offer>,
    cursor: Cursor,
) -> Panel {
    let items: Vec<Item> = offers.into_iter().map(|(item, _)| item).collect();
    let selected =
        (!items.is_empty()).then(|| cursor.index()).map(|it| if it < items.len() { it } else { 0 });
    Panel::new(layout, title).with_lines(lines).with_items(items, selected)
}
