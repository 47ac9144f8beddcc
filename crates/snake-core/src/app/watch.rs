//! The scene of a replay.

use std::time::Duration;

use super::context::Context;
use super::hud::{
    Button, Round, add_series, button, clicked, finished, item_under, items, keyed, leaving_hint,
    panel_of_result,
};
use super::input::{Command, Seek};
use super::pacer::{Change, Pacer, Phase, Source, Step};
use super::request::GameRequest;
use super::scene::{Activity, Effect, News, Scene};
use crate::app::ui::RoutedInput;
use crate::frontend::Target;
use crate::frontend::sharing::Shareable;
use crate::frontend::sound::CueTracker;
use crate::game::{Board, Snake, Speed};
use crate::replay::{Playback, Replay};
use crate::seats::keys::Action;
use crate::view::{Figure, Frame, Layout, Line, Panel, Roster, Status, Tone};

/// A seek covers this share of a replay, and at least a few moves.
const SEEK_PARTS: u64 = 20;
const LEAST_SEEK: u64 = 8;
/// A long seek is made in pieces, for this long between two looks at the keys.
const SEEK_BUDGET: Duration = Duration::from_millis(12);
const SEEK_PIECE: u64 = 20_000;

pub(super) struct Watch {
    playback: Playback,
    roster: Roster,
    pacer: Pacer,
    cue_tracker: CueTracker,
    offers_race: bool,
    /// The tick that a seek is on its way to.
    target: Option<u64>,
    /// The banner's button under the pointer.
    hovered: Option<usize>,
}

impl Watch {
    /// At this speed, or else at its own.
    pub(super) fn new(replay: Replay, speed: Option<Speed>, now: Duration) -> Self {
        let roster = Roster::new(replay.setup(), &replay.notes.guests);
        let (offers_race, playback) = (replay.check_raceable().is_ok(), Playback::new(replay));
        let mut pacer = Pacer::new(playback.game().board());
        pacer.set_rate(speed.map(Speed::per_second), now);
        // The first move waits, so that the starting position is seen.
        pacer.run_from(now + pacer.interval());
        Self {
            playback,
            roster,
            pacer,
            offers_race,
            cue_tracker: CueTracker::default(),
            target: None,
            hovered: None,
        }
    }

    /// Over the result of the same game, which offers the race itself.
    pub(super) fn of_result(replay: Replay, now: Duration) -> Self {
        Self { offers_race: false, ..Self::new(replay, None, now) }
    }

    /// Paused at a tick, if one is given.
    pub(super) fn at_tick(mut self, tick: Option<u64>) -> Self {
        self.target = tick.map(|tick| tick.min(self.playback.replay().result().ticks));
        tick.into_iter().for_each(|_| self.pause());
        self
    }

    fn pause(&mut self) {
        self.pacer.pause(self.playback.game().board());
    }

    fn obey(&mut self, command: Command, cx: &Context<'_>) -> Option<Effect> {
        let (phase, now, replay) = (self.pacer.phase(), cx.now(), self.playback.replay());
        match (command, &cx.sharing) {
            (Command::Quit, _) => return Some(Effect::quit()),
            (Command::Back, _) => return Some(Effect::Back),
            _ if cx.notices.too_small.is_some() => {}
            (Command::Race, _) if self.offers_race => {
                return Some(GameRequest::race(replay.clone(), cx).into());
            }
            (Command::SaveGif, _) if cx.can_make_gifs => {
                self.pause();
                return Some(Effect::SaveGif(Box::new(self.playback.replay().clone())));
            }
            (Command::Share, Some(sharing)) => sharing.borrow_mut().share(Shareable::Game(replay)),
            (Command::Download, Some(sharing)) => {
                sharing.borrow_mut().download(Shareable::Game(replay))
            }
            (Command::Proceed, _) if phase.is_moving() => self.pause(),
            (Command::Proceed, _) if !phase.is_over() => self.pacer.run_from(now),
            (Command::Proceed | Command::Restart, _) => {
                self.target = Some(0);
                self.pacer.run_from(now);
            }
            (Command::Faster, _) => self.pacer.faster(now),
            (Command::Slower, _) => self.pacer.slower(now),
            (Command::Seek(seek), _) => self.seek(seek),
            _ => {}
        }
        None
    }

    fn seek(&mut self, seek: Seek) {
        let tick = self.target.unwrap_or(self.playback.game().board().tick());
        let last = self.playback.replay().result().ticks;
        let stride = (last / SEEK_PARTS).max(LEAST_SEEK);
        if matches!(seek, Seek::StepBack | Seek::StepOn) {
            self.pause();
        }
        let target = match seek {
            Seek::Back => tick.saturating_sub(stride),
            Seek::StepBack => tick.saturating_sub(1),
            Seek::StepOn => tick + 1,
            Seek::On => tick + stride,
            Seek::To(thousandths) => (last * u64::from(thousandths) + 500) / 1000,
        };
        self.target = Some(target.min(last));
    }

    fn banner_buttons(&self, cx: &Context<'_>) -> Vec<Button> {
        let keyed = |label, action, command| keyed(label, action, command, cx);
        let mut buttons = vec![keyed("Resume", Action::Pause, Command::Proceed)];
        if cx.notices.too_small.is_some() {
            buttons.clear();
        } else if self.pacer.phase().is_over() {
            buttons = vec![keyed("Watch again", Action::Pause, Command::Proceed)];
            buttons.extend(self.offers_race.then(|| keyed("Race it", Action::Race, Command::Race)));
            buttons
                .extend(cx.can_make_gifs.then(|| keyed("Save GIF", Action::Gif, Command::SaveGif)));
            if cx.sharing.is_some() {
                buttons.push(button("Share", "", Command::Share));
                buttons.push(button("Download", "", Command::Download));
            }
        }
        buttons.push(button("Back", "Esc", Command::Back));
        buttons
    }

    fn status_buttons(&self) -> Vec<Button> {
        let proceed = match self.pacer.phase() {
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
        buttons.map(|(label, command)| button(label, "", command)).into()
    }

    fn status(&self, round: Option<Round>, cx: &Context<'_>) -> Status {
        let (game, replay, keys) =
            (self.playback.game(), self.playback.replay(), &cx.settings.keys);
        let (board, last) = (game.board(), replay.result().ticks);
        let state = match self.pacer.phase() {
            Phase::Over { .. } => {
                game.outcome().map_or("End", |it| Status::state_after(it, &self.roster))
            }
            phase if phase.is_moving() => "Replay",
            _ => "Paused",
        };
        let mut status =
            Status::new(board, &self.roster, self.pacer.per_second(), Vec::new(), state);
        add_series(&mut status, board, replay.notes.series, round);
        status.add_lead(board, &self.roster, self.playback.ghost());
        let scores = status.figures.iter().take_while(|figure| figure.seat.is_some()).count();
        status.figures.insert(scores, Figure::new("Move", format!("{}/{last}", board.tick())));
        status.figures.push(Figure::new("Seed", replay.seed()));
        status.seek = Some(board.tick() as f32 / last.max(1) as f32);
        status.buttons = items(self.status_buttons());
        let hints = [
            Some("Arrows seek".to_owned()),
            keys.hint(&[Action::StepBack, Action::StepOn], "step"),
            keys.hint(&[Action::Gif], "GIF").filter(|_| cx.can_make_gifs),
            keys.hint(&[Action::Faster, Action::Slower], "speed"),
            Some(leaving_hint(cx)),
        ];
        status.hints = hints.into_iter().flatten().collect();
        status
    }

    /// A snake's name, length and health, for somebody who studies a position.
    fn tag(&self, snake: &Snake) -> String {
        let health = snake.health().map(|health| format!(", health {health}")).unwrap_or_default();
        format!("{} length {}{health}", self.roster.name(snake.seat()), snake.length())
    }
}

impl Scene for Watch {
    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let of_key = |key| Command::in_replay(key, &cx.settings.keys);
        let command = match input {
            RoutedInput::Hover(target) => {
                self.hovered = item_under(target);
                None
            }
            RoutedInput::Click(Some(Target::Seek(to)))
            | RoutedInput::Drag(Some(Target::Seek(to)), _) => Some(Command::Seek(Seek::To(to))),
            RoutedInput::Click(Some(target @ (Target::Item(_) | Target::Button(_)))) => {
                clicked(target, &self.banner_buttons(cx), &self.status_buttons())
            }
            RoutedInput::Click(_) => {
                (self.pacer.phase() == Phase::Paused).then_some(Command::Proceed)
            }
            RoutedInput::Repeat(key) => of_key(key).filter(|command| command.repeats()),
            _ => input.key().and_then(of_key),
        };
        Vec::from_iter(command.and_then(|command| self.obey(command, cx)))
    }

    fn advance(&mut self, cx: &Context<'_>) -> Vec<Effect> {
        let now = cx.now();
        let Some(target) = self.target else {
            if self.pacer.advance(cx.clock, &mut self.playback) == Change::None {
                return Vec::new();
            }
            let game = self.playback.game();
            let cues = self.cue_tracker.of_move(game.board(), game.outcome(), &self.roster, now);
            return cues.into_iter().map(Effect::Sound).chain([Effect::Redraw]).collect();
        };
        while self.target.is_some() && cx.now() - now < SEEK_BUDGET {
            self.target.take_if(|_| self.playback.seek_within(target, SEEK_PIECE));
        }
        self.pacer.jump(self.playback.game().board(), now);
        if self.target.is_none() && self.playback.is_at_end() {
            self.pacer.stop(now);
        }
        vec![Effect::Redraw]
    }

    fn deadline(&self, _cx: &Context<'_>) -> Option<Duration> {
        self.target.map(|_| Duration::ZERO).or(self.pacer.deadline())
    }

    fn frame(&self, cx: &Context<'_>) -> Frame<'_> {
        let (game, replay, phase) =
            (self.playback.game(), self.playback.replay(), self.pacer.phase());
        let (board, series, roster) = (game.board(), replay.notes.series, &self.roster);
        let round = game.outcome().and_then(|_| Round::of(series, game, roster));
        let status = self.status(round, cx);
        let mut frame =
            Frame::new(board, game.outcome(), roster, self.pacer.motion(), cx.now(), status);
        frame.ghost = self.playback.ghost_snake();
        // Somebody stepping through a replay wants to see all of the board, but a path needs room.
        let has_words = cx.notices.too_small.is_some() || cx.notices.notice.is_some();
        let panel = if phase.is_over() {
            let details = Line::new(Tone::Plain, format!("Seed {}", replay.seed()));
            Some(
                panel_of_result(game, (series, round), roster, replay.ghost_result(), None)
                    .with_lines([details]),
            )
        } else {
            has_words.then(|| Panel::new(Layout::Banner, "Replay"))
        };
        frame.panel = panel.map(|panel| finished(panel, self.banner_buttons(cx), self.hovered, cx));
        if board.snakes().len() > 1 && !phase.is_moving() && !phase.is_over() {
            let living = board.snakes().iter().filter(|snake| snake.is_alive());
            frame.tags = living.map(|snake| (snake.seat(), self.tag(snake))).collect();
        }
        frame
    }

    fn activity(&self, cx: &Context<'_>) -> Activity {
        if self.pacer.is_in_motion(cx.now()) { Activity::Moving } else { Activity::Still }
    }

    fn notify(&mut self, news: News, _cx: &Context<'_>) -> Vec<Effect> {
        if news == News::Hidden {
            self.pause();
        }
        Vec::new()
    }
}

impl Source for Playback {
    fn board(&self) -> &Board {
        self.game().board()
    }

    fn has_player(&self) -> bool {
        false
    }

    fn step(&mut self, _now: Duration) -> Step {
        if Playback::step(self) && !self.is_at_end() { Step::Moved } else { Step::Last }
    }
}
