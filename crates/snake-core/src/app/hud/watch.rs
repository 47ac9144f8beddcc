//! A replay that is being watched.

use std::time::Duration;

use super::status::add_series;
use super::{Button, Remarks, button, escape, panel, result};
use crate::Target;
use crate::app::command::{Command, Seek};
use crate::app::pacer::Phase;
use crate::app::series::Round;
use crate::app::watch::Watch;
use crate::settings::{Action, Keys};
use crate::view::{Figure, Frame, Status, emptier_edge};

pub(in crate::app) struct WatchView<'a> {
    pub(in crate::app) watch: &'a Watch,
    pub(in crate::app) keys: &'a Keys,
    pub(in crate::app) remarks: Remarks<'a>,
}

impl<'a> WatchView<'a> {
    pub(in crate::app) fn frame(&self, now: Duration) -> Frame<'a> {
        let (playback, pacer, roster) =
            (self.watch.playback(), self.watch.pacer(), self.watch.roster());
        let (game, replay) = (playback.game(), playback.replay());
        let (board, series) = (game.board(), replay.notes.series);
        let (tick, last) = (board.tick(), replay.result().ticks);
        let state = match pacer.phase() {
            Phase::Over { .. } => {
                game.outcome().map_or("End", |it| Status::state_after(it, roster))
            }
            phase if phase.is_moving() => "Replay",
            _ => "Paused",
        };
        let round = Round::played(series, game.outcome());
        let mut status = Status::new(board, roster, pacer.per_second(), Vec::new(), state);
        add_series(&mut status, board, series, round, None);
        status.add_lead(board, roster, playback.ghost());
        status.figures.insert(board.snakes().len(), Figure::new("Move", format!("{tick}/{last}")));
        status.seek = Some(tick as f32 / last.max(1) as f32);
        status.buttons = self.status_buttons().into_iter().map(|(item, _)| item).collect();
        status.hints = self.hints();
        let mut frame = Frame::new(board, game.outcome(), roster, pacer.motion(), now, status);
        frame.ghost = playback.ghost_snake();
        // Somebody stepping through a replay wants to see all of the board, but a path needs room.
        let words = match pacer.phase() {
            Phase::Over { .. } => {
                Some(result::verdict(game, series, round, roster, replay.ghost_result()))
            }
            _ => self
                .remarks
                .too_small
                .or(self.remarks.notice)
                .map(|_| ("Replay".to_owned(), Vec::new())),
        };
        frame.panel =
            words.map(|it| panel(emptier_edge(board), it, self.banner_buttons(), &self.remarks));
        if board.snakes().len() > 1 && !pacer.phase().is_moving() && !pacer.phase().is_over() {
            let living = board.snakes().iter().filter(|snake| snake.is_alive());
            frame.tags = living.map(|it| (it.seat(), roster.name(it.seat()).to_owned())).collect();
        }
        frame
    }

    pub(in crate::app) fn command_at(&self, target: Option<Target>) -> Option<Command> {
        match target {
            Some(Target::Item(index)) => self.banner_buttons().get(index).map(|it| it.1),
            Some(Target::Button(index)) => self.status_buttons().get(index).map(|it| it.1),
            Some(Target::Seek(thousandths)) => Some(Command::Seek(Seek::To(thousandths))),
            _ => (self.watch.pacer().phase() == Phase::Paused).then_some(Command::Proceed),
        }
    }

    fn banner_buttons(&self) -> Vec<Button> {
        let keyed = |label, action, command| button(label, self.keys.name(action), command);
        let mut buttons = match self.watch.pacer().phase() {
            _ if self.remarks.too_small.is_some() => Vec::new(),
            Phase::Over { .. } => vec![
                keyed("Watch again", Action::Pause, Command::Proceed),
                keyed("Save GIF", Action::Gif, Command::SaveGif),
            ],
            _ => vec![keyed("Resume", Action::Pause, Command::Proceed)],
        };
        buttons.push(escape("Back"));
        buttons
    }

    fn status_buttons(&self) -> Vec<Button> {
        let proceed = match self.watch.pacer().phase() {
            Phase::Over { .. } => "Again",
            phase if phase.is_moving() => "Pause",
            _ => "Resume",
        };
        let buttons = [
            ("<<", Command::Seek(Seek::Back)),
            (proceed, Command::Proceed),
            (">>", Command::Seek(Seek::On)),
            ("Back", Command::Back),
        ];
        buttons.map(|(label, command)| button(label, None, command)).into()
    }

    fn hints(&self) -> Vec<String> {
        let hints = [
            Some("Arrows seek".to_owned()),
            self.keys.hint(&[Action::StepBack, Action::StepOn], "step"),
            self.keys.hint(&[Action::Gif], "GIF"),
            self.keys.hint(&[Action::Faster, Action::Slower], "speed"),
            self.keys.hint(&[Action::Quit], "quit").or(Some("Esc back".to_owned())),
        ];
        hints.into_iter().flatten().collect()
    }
}
