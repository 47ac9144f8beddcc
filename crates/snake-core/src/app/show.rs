//! Describing the app as a frame.

use super::App;
use super::command::{Command, Seek};
use super::live::Live;
use super::play::{Phase, Source};
use crate::game::Outcome;
use crate::replay::{Series, Tally};
use crate::settings::{Action, Preference};
use crate::view::{Control, Figure, Frame, Item, Motion, Roster, Status};

/// Seconds for which beating the best score is announced.
const CHEER: f64 = 2.0;

impl App<'_> {
    pub(crate) fn frame(&self) -> Frame<'_> {
        let now = self.clock.now();
        let mut frame = match self.menu.as_ref().and_then(|menu| menu.preview.as_ref()) {
            Some(preview) => {
                let roster = Roster::new(preview.game().board().setup(), &[]);
                let status = Status::new(
                    preview.game().board(),
                    &roster,
                    preview.per_second(),
                    Vec::new(),
                    "Menu",
                );
                Frame::new(
                    preview.game().board(),
                    None,
                    &roster,
                    const { &Motion::STILL },
                    now,
                    status,
                )
            }
            None => Frame::new(
                self.play.game().board(),
                self.play.game().outcome(),
                &self.roster(),
                &self.play.motion,
                now,
                self.status(),
            ),
        };
        frame.status.buttons = self.status_buttons().into_iter().map(|(item, _)| item).collect();
        frame.status.hints = self.hints();
        frame.panel = self.menu_panel().or_else(|| self.banner());
        frame.is_triumph |= frame.outcome.is_some()
            && self
                .play
                .live()
                .is_some_and(|live| live.beaten_at.is_some() && live.entry.is_some());
        self.settings.dress(&mut frame);
        if self.settings.prefers(Preference::ShowPath) && self.menu.is_none() {
            frame.plan = self.play.live().map(Live::plan).unwrap_or_default();
        }
        if frame.board.snakes().len() > 1
            && !matches!(self.play.phase, Phase::Running { .. } | Phase::Over { .. })
        {
            let living = frame.board.snakes().iter().filter(|snake| snake.is_alive());
            frame.tags = living
                .map(|snake| (snake.seat(), self.roster().name(snake.seat()).to_owned()))
                .collect();
        }
        frame
    }

    fn status(&self) -> Status {
        let board = self.play.game().board();
        let mut extra = Vec::new();
        match (self.series(), self.tally()) {
            (Series::Campaign(progress), _) => {
                let is_dead = board.snakes().iter().all(|snake| !snake.is_alive());
                extra.push(Figure::new("Lives", progress.lives - u8::from(is_dead)));
            }
            (_, Some(Tally(wins))) if board.snakes().len() == 2 => {
                extra.push(Figure::new("Rounds", format!("{}-{}", wins[0], wins[1])));
            }
            _ => {}
        }
        match &self.play.source {
            Source::Live(live) if live.counts() => {
                extra.extend(
                    live.to_beat.map(|top| Figure::new("Best", top.max(live.best_player().1))),
                );
            }
            Source::Live(_) => {}
            Source::Replay(playback) => {
                extra.push(Figure::new(
                    "Move",
                    format!("{}/{}", board.tick(), playback.replay().result().ticks),
                ));
            }
        }
        let mut status =
            Status::new(board, &self.roster(), self.play.per_second(), extra, self.state());
        // A row of many numbers would not say whose they are.
        if let Some(Tally(wins)) = self.tally().filter(|_| board.snakes().len() > 2) {
            let scores = status.figures.iter_mut().zip(wins).filter(|&(_, wins)| wins > 0);
            scores.for_each(|(score, wins)| score.label += &format!(" ({wins})"));
        }
        let is_fresh = |tick: u64| ((board.tick() - tick) as f64) < CHEER * self.play.per_second();
        if self.play.is_moving()
            && self.play.live().and_then(|live| live.beaten_at).is_some_and(is_fresh)
        {
            status.cheer = Some("New best!".to_owned());
        }
        status
    }

    fn state(&self) -> &'static str {
        match self.play.phase {
            Phase::Ready => "Ready",
            Phase::Countdown { .. } => "Get ready",
            Phase::Paused => "Paused",
            Phase::Running { .. } => match self.play.live() {
                Some(live) if live.is_piloted() => "Autopilot",
                Some(_) => "Playing",
                None => "Replay",
            },
            Phase::Over { .. } => match (self.series(), self.play.game().outcome()) {
                (Series::Campaign(it), Some(Outcome::Crashed(_))) if it.lives > 1 => "Crashed",
                (_, outcome) => outcome.map_or("End", |it| Status::state_after(it, &self.roster())),
            },
        }
    }

    pub(super) fn status_buttons(&self) -> Vec<(Item, Command)> {
        let button = |label, command| (Item::new(Control::Button, label, ""), command);
        let proceed = button(self.proceed_in_words(), Command::Proceed);
        match self.play.source {
            _ if self.menu.is_some() => Vec::new(),
            Source::Live(_) => vec![proceed, button("Menu", Command::OpenMenu)],
            Source::Replay(_) => {
                let (back, on) = (
                    button("<<", Command::Seek(Seek::Back)),
                    button(">>", Command::Seek(Seek::On)),
                );
                vec![back, proceed, on, button("Back", Command::StopWatching)]
            }
        }
    }

    fn proceed_in_words(&self) -> &'static str {
        match self.play.phase {
            Phase::Countdown { .. } | Phase::Running { .. } => "Pause",
            Phase::Paused => "Resume",
            Phase::Ready | Phase::Over { .. } => "Start",
        }
    }

    fn hints(&self) -> Vec<String> {
        if let Some(hints) = self.menu_hint() {
            return hints.into_iter().map(str::to_owned).collect();
        }
        if let Some(news) =
            self.news.clone().or_else(|| self.unread_warning()).filter(|_| self.play.is_moving())
        {
            return vec![news];
        }
        // An action whose key was given to another is not mentioned.
        let key = |action| self.settings.keys.names(action).into_iter().next();
        let hint = |action, does| Some(format!("{} {does}", key(action)?));
        let pair =
            |first, second, does| Some(format!("{} or {} {does}", key(first)?, key(second)?));
        let speed = pair(Action::Faster, Action::Slower, "speed");
        let hints = match self.play.live() {
            None => [
                pair(Action::StepBack, Action::StepOn, "step"),
                Some("Arrows seek".to_owned()),
                speed,
            ],
            Some(live) if live.is_piloted() => {
                [hint(Action::Autopilot, "take over"), speed, hint(Action::ShowPath, "path")]
            }
            Some(_) => [
                hint(
                    Action::Pause,
                    if self.play.phase == Phase::Paused { "resume" } else { "pause" },
                ),
                hint(Action::Restart, "restart"),
                hint(Action::Autopilot, "autopilot"),
            ],
        };
        hints.into_iter().chain([hint(Action::Quit, "quit")]).flatten().collect()
    }
}
