//! What a scene looks like. Everything here is a pure function from a scene to a [`Frame`].

mod banner;
mod result;
mod status;
mod watch;

use std::time::Duration;

pub(super) use result::{price_paid, result_in_words};
pub(super) use watch::WatchView;

use super::chase::Chase;
use super::command::Command;
use super::pads;
use super::session::Session;
use crate::game::Seat;
use crate::replay::{Header, Series};
use crate::settings::{Cluster, Preference};
use crate::store::{Campaign, Earned};
use crate::view::{Control, Edge, Frame, Item, Layout, Line, Panel, Tone};
use crate::{Settings, Target};

/// Something to click, and what that does.
type Button = (Item, Command);

/// What the app has to say, whichever board is on the screen.
#[derive(Debug, Default)]
pub(super) struct Remarks<'a> {
    /// What the screen lacks to show the board.
    pub(super) too_small: Option<&'a str>,
    pub(super) notice: Option<&'a str>,
    pub(super) warning: Option<String>,
    /// The banner's button under the pointer.
    pub(super) hovered: Option<usize>,
}

/// What the records add to a game. A level that is only being tried has none of it.
pub(super) struct Standing<'a> {
    pub(super) chase: &'a Chase,
    pub(super) earned: &'a Earned,
    pub(super) campaign: &'a Campaign,
    pub(super) saved_game: Option<&'a Header>,
    /// Whether the saved game, and not the new one, is what Enter starts.
    pub(super) prefers_saved: bool,
    /// Whether it is the only thing that can be started.
    pub(super) is_level_saved: bool,
}

/// A game that is being played, as the screen needs it.
pub(super) struct PlayView<'a> {
    pub(super) session: &'a Session,
    pub(super) standing: Option<Standing<'a>>,
    pub(super) settings: &'a Settings,
    pub(super) remarks: Remarks<'a>,
    pub(super) pads: usize,
}

impl<'a> PlayView<'a> {
    pub(super) fn frame(&self, now: Duration) -> Frame<'a> {
        let session = self.session;
        let (board, outcome) = (session.board(), session.game().outcome());
        let motion = session.pacer().motion();
        let mut frame = Frame::new(board, outcome, session.roster(), motion, now, status::of(self));
        frame.panel = banner::of(self);
        frame.ghost = session.recorder().ghost_snake();
        frame.is_triumph |= outcome.is_some()
            && self.standing.as_ref().is_some_and(|standing| {
                standing.chase.beaten_at().is_some() && standing.earned.entry.is_some()
            });
        if self.settings.prefers(Preference::ShowPath) {
            frame.plan = session.plan();
        }
        if board.snakes().len() > 1 && !session.phase().is_running() && !session.phase().is_over() {
            let living = board.snakes().iter().filter(|snake| snake.is_alive());
            frame.tags = living.map(|snake| (snake.seat(), self.tag(snake.seat()))).collect();
        }
        frame
    }

    /// What a click on this asks for.
    pub(super) fn command_at(&self, target: Option<Target>) -> Option<Command> {
        let is_waiting = !self.session.phase().is_moving() && !self.session.phase().is_over();
        match target {
            Some(Target::Item(index)) => banner::buttons(self).get(index).map(|it| it.1),
            Some(Target::Button(index)) => status::buttons(self).get(index).map(|it| it.1),
            _ => is_waiting.then_some(Command::Proceed),
        }
    }

    /// A snake's name and, where several people play, what steers it.
    fn tag(&self, seat: Seat) -> String {
        let roster = self.session.roster();
        let player = roster.local().iter().position(|&local| local == seat);
        match player.filter(|_| roster.local().len() > 1) {
            Some(player) => format!("{} {}", roster.name(seat), self.controls_of(player)),
            None => roster.name(seat).to_owned(),
        }
    }

    fn controls_of(&self, player: usize) -> String {
        let players = self.session.roster().local().len();
        let cluster = Cluster::ALL.get(player);
        let keys = cluster.and_then(|&it| self.settings.keys.sets(it, players).into_iter().next());
        let pad = (0..self.pads).find(|&pad| pads::player_of(pad, self.pads, players) == player);
        let both: Vec<String> =
            keys.into_iter().chain(pad.map(|it| format!("pad {}", it + 1))).collect();
        if both.is_empty() { "too few keys".to_owned() } else { both.join(" or ") }
    }
}

fn button(label: &str, key: Option<String>, command: Command) -> Button {
    (Item::new(Control::Button, label, key.unwrap_or_default()), command)
}

fn escape(label: &str) -> Button {
    button(label, Some("Esc".to_owned()), Command::Back)
}

fn panel(
    edge: Edge,
    (title, lines): (String, Vec<Line>),
    buttons: Vec<Button>,
    remarks: &Remarks<'_>,
) -> Panel {
    let (title, mut lines) = match remarks.too_small {
        Some(lack) => ("Too small".to_owned(), vec![Line::new(Tone::Plain, lack)]),
        None => (title, lines),
    };
    lines.extend(remarks.notice.map(|notice| Line::new(Tone::Strong, notice)));
    lines.extend(remarks.warning.iter().map(|warning| Line::new(Tone::Warning, warning)));
    let items: Vec<Item> = buttons.into_iter().map(|(item, _)| item).collect();
    let selected = remarks.hovered.filter(|&index| index < items.len()).or(Some(0));
    Panel::new(Layout::Banner(edge), title).with_lines(lines).with_items(items, selected)
}

/// What a saved game is, such as `Campaign, level 6, 3 lives`.
pub(super) fn saved_game_in_words(saved: &Header) -> String {
    let (setup, score) = (saved.setup(), saved.result().score);
    match saved.notes.series {
        Series::Campaign(progress) => format!("Campaign, {progress}"),
        Series::Daily(date) => format!("Daily {date}, score {score}"),
        Series::Match(tally) => {
            format!("Match of {} snakes, round {}", setup.seats(), tally.round())
        }
        Series::Casual => {
            let board = setup.level().map_or(setup.size().to_string(), |it| it.name().to_owned());
            format!("{}{board}, score {score}", if saved.is_race { "Race on " } else { "" })
        }
    }
}
