//! The editor's scene: the editor, and the trial of its level that may be under way.

use std::time::Duration;

use super::command::Command;
use super::dealer::Deal;
use super::session::Session;
use crate::Settings;
use crate::editor::{Editor, Trial};
use crate::game::{Count, Level, Setup, Size};
use crate::replay::Series;
use crate::settings::NextGame;

pub(super) struct Workshop {
    pub(super) editor: Editor,
    /// It has the screen while it lasts, and nothing of it is kept.
    trial: Option<(Session, Level, Trial)>,
}

impl Workshop {
    pub(super) fn new(editor: Editor) -> Self {
        Self { editor, trial: None }
    }

    pub(super) fn trial(&self) -> Option<&Session> {
        self.trial.as_ref().map(|(session, ..)| session)
    }

    pub(super) fn trial_mut(&mut self) -> Option<&mut Session> {
        self.trial.as_mut().map(|(session, ..)| session)
    }

    /// Plays a level at the player's speed, without their twists.
    pub(super) fn begin_trial(
        &mut self,
        level: Level,
        trial: Trial,
        settings: &Settings,
        now: Duration,
    ) {
        let rivals = if let Trial::Rivals(rivals) = trial { rivals } else { 0 };
        let chosen = &settings.next.setup;
        let setup =
            Setup::default().with_speed(chosen.speed()).with_difficulty(chosen.difficulty());
        let setup = setup.with_level(level.clone()).with_count(Count::Rivals, rivals);
        let setup = NextGame { setup, ..NextGame::default() }.classic(level.size());
        let goal = level.goal().unwrap_or(setup.count(Count::Goal));
        let setup = setup.with_count(Count::Goal, goal);
        match (Deal { setup, series: Series::Casual, bots: 0 }).lay_out(None) {
            Ok(recorder) => {
                let mut session = Session::new(recorder, 0);
                if trial == Trial::Autopilot {
                    session.set_piloted(true, now);
                    session.start(now);
                }
                self.trial = Some((session, level, trial));
            }
            Err(cause) => self.editor.warn(&format!("It cannot be played so: {cause}")),
        }
    }

    /// Carries out a command in the trial. Both ways of leaving lead back to the editor.
    pub(super) fn obey(
        &mut self,
        command: Command,
        settings: &Settings,
        room: Size,
        now: Duration,
    ) {
        let Some((mut session, level, trial)) = self.trial.take() else { return };
        match command {
            Command::Back | Command::Quit => self.editor.fit(room),
            Command::Restart => self.begin_trial(level, trial, settings, now),
            Command::Proceed if session.phase().is_over() => {
                self.begin_trial(level, trial, settings, now)
            }
            _ => {
                if !session.phase().is_over() {
                    session.obey(command, now);
                }
                self.trial = Some((session, level, trial));
            }
        }
    }
}
