//! The scene of a replay.

use std::time::Duration;

use super::context::Context;
use super::effect::Effect;
use super::hud::{self, Ending, RoundResult, Scoreboard, State, leaving_hint};
use super::input::{Command, Seek};
use super::pacer::{Change, Pacer, Phase, Source, Step};
use super::page::{KeyUse, Page, Row};
use super::request::GameRequest;
use super::scene::{News, Offers, Scene};
use crate::app::input::RoutedInput;
use crate::frontend::Target;
use crate::frontend::sharing::Shareable;
use crate::frontend::sound::CueTracker;
use crate::game::{Board, Snake, Speed};
use crate::replay::{Pace, Playback, Replay};
use crate::seats::keys::Action;
use crate::view::{Figure, Frame, Layout, Roster, Status};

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
    /// Whether it is the game that shows how a level is won, and not the player's own.
    is_proof: bool,
    /// The tick that a seek is on its way to.
    target: Option<u64>,
}

impl Watch {
    /// At this speed, or else at its own.
    pub(super) fn new(replay: Replay, speed: Option<Speed>, now: Duration) -> Self {
        let roster = Roster::of(replay.setup(), &replay.notes);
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
            is_proof: false,
            cue_tracker: CueTracker::default(),
            target: None,
        }
    }

    /// A replay opened from its game's result. The result offers the race, so the replay does not.
    pub(super) fn of_result(replay: Replay, now: Duration) -> Self {
        Self { offers_race: false, ..Self::new(replay, None, now) }
    }

    /// The proof of a level that the player is trying, shown at the pace at which they play it.
    pub(super) fn of_proof(proof: Replay, pace: Pace, now: Duration) -> Self {
        let slowed = Speed::clamped(proof.setup().speed().per_second() * pace.share());
        let watch = Self::new(proof, pace.is_slowed().then_some(slowed), now);
        Self { offers_race: false, is_proof: true, ..watch }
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

    fn carry_out(&mut self, command: Command, cx: &Context<'_>) -> Option<Effect> {
        let (phase, now, replay) = (self.pacer.phase(), cx.now(), self.playback.replay());
        match command {
            Command::Quit => return Some(Effect::quit()),
            Command::Back => return Some(Effect::Back),
            _ if cx.notices.too_small.is_some() => {}
            Command::Race if self.offers_race => {
                return Some(GameRequest::race(replay.clone(), cx).into());
            }
            Command::SaveGif if cx.can_make_gifs => {
                self.pause();
                return Some(Effect::SaveGif(Box::new(self.playback.replay().clone())));
            }
            Command::Share => {
                let replay = replay.clone();
                return Some(Effect::share(move |it| it.share(Shareable::Game(&replay))));
            }
            Command::Download => {
                let replay = replay.clone();
                return Some(Effect::share(move |it| it.download(Shareable::Game(&replay))));
            }
            Command::Proceed if phase.is_moving() => self.pause(),
            Command::Proceed if !phase.is_over() => self.pacer.run_from(now),
            Command::Proceed | Command::Restart => {
                self.target = Some(0);
                self.pacer.run_from(now);
            }
            Command::Faster => self.pacer.faster(now),
            Command::Slower => self.pacer.slower(now),
            Command::Seek(seek) => self.seek(seek),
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

    fn round(&self) -> Option<RoundResult> {
        let (game, series) = (self.playback.game(), self.playback.replay().notes.series);
        game.outcome().and_then(|_| RoundResult::of(series, game, &self.roster))
    }

    fn result(&self, cx: &Context<'_>) -> Page<Command> {
        let replay = self.playback.replay();
        let ending = Ending {
            game: self.playback.game(),
            roster: &self.roster,
            notes: &replay.notes,
            round: self.round(),
            ghost: replay.ghost_end(),
            best: None,
            is_record: false,
        };
        let mut page = Page::of(ending.panel());
        let seed = replay.seed().to_string();
        page.say(match replay.was_slowed() {
            true => say!("replay-seed-slowed", seed = seed),
            false => say!("replay-seed-is", seed = seed),
        });
        page.add(Row::button(say!("replay-watch-again"), Command::Proceed).bound_to(Action::Pause));
        if self.offers_race {
            page.add(Row::button(say!("race-it"), Command::Race).bound_to(Action::Race));
        }
        if cx.can_make_gifs {
            page.add(Row::button(say!("replay-save-gif"), Command::SaveGif).bound_to(Action::Gif));
        }
        if cx.sharing.is_some() {
            page.add(Row::button(say!("share"), Command::Share));
            page.add(Row::button(say!("replay-download"), Command::Download));
        }
        page
    }

    fn status(&self, cx: &Context<'_>) -> Status {
        let (game, replay, keys) =
            (self.playback.game(), self.playback.replay(), &cx.settings.keys);
        let (board, last, phase) = (game.board(), replay.result().ticks, self.pacer.phase());
        let state = match phase {
            Phase::Over { .. } => game
                .outcome()
                .map_or(State::Plain(say!("replay-end")), |it| State::after(it, &self.roster)),
            phase if phase.is_moving() && self.is_proof => State::Notable(say!("replay-showing")),
            phase if phase.is_moving() => State::Plain(say!("replay")),
            _ => State::Notable(say!("state-paused")),
        };
        let scoreboard = Scoreboard {
            series: replay.notes.series,
            tally: self.round().map(|round| round.tally),
            ghost: self.playback.ghost(),
            is_slowed: replay.was_slowed(),
            // Show me displays the level's marks. Other replays display the game's own figures.
            with_marks: self.is_proof.then_some(game),
            last_move: (!self.is_proof).then_some(last),
            shows_length: !self.is_proof,
            speed: (!self.is_proof).then(|| self.pacer.per_second()),
            ..Scoreboard::new(board, &self.roster, state)
        };
        let mut status = scoreboard.status();
        status
            .figures
            .extend((!self.is_proof).then(|| Figure::new(say!("replay-seed"), replay.seed())));
        status.seek = Some(board.tick() as f32 / last.max(1) as f32);
        let pair = |one, other| keys.name(one).zip(keys.name(other));
        let hints = [
            Some(if phase.is_over() { say!("keys-move") } else { say!("replay-hint-seek") }),
            pair(Action::StepBack, Action::StepOn)
                .map(|(one, other)| say!("replay-hint-step", one = one, other = other)),
            keys.name(Action::Gif)
                .filter(|_| cx.can_make_gifs)
                .map(|key| say!("replay-hint-gif", key = key)),
            pair(Action::Faster, Action::Slower)
                .map(|(one, other)| say!("replay-hint-speed", one = one, other = other)),
            Some(leaving_hint(cx)),
        ];
        status.hints = hints.into_iter().flatten().collect();
        status
    }

    /// A snake's name, length and health, for somebody who studies a position.
    fn tag(&self, snake: &Snake) -> String {
        let (name, length) = (self.roster.name(snake.seat()), snake.length());
        match snake.health() {
            Some(health) => {
                say!("replay-tag-health", name = name, length = length, health = health)
            }
            None => say!("replay-tag", name = name, length = length),
        }
    }
}

impl Offers for Watch {
    type Command = Command;

    fn page(&self, cx: &Context<'_>) -> Option<Page<Command>> {
        let phase = self.pacer.phase();
        let page = match hud::too_small(cx) {
            Some(page) => page,
            None if phase.is_over() && self.is_proof => {
                let again = Row::button(say!("replay-watch-again"), Command::Restart)
                    .bound_to(Action::Restart);
                let page = Page::new(Layout::Result, say!("replay-one-way"));
                return Some(
                    page.with_exit(say!("replay-your-turn"), Command::Back).with_rows([again]),
                );
            }
            None if phase.is_over() => self.result(cx),
            // Somebody stepping through a replay wants only the board, but a file's path needs room.
            None if cx.notices.has_notice() && !phase.is_moving() => {
                let mut page = Page::new(Layout::Banner, say!("replay"));
                page.keys = KeyUse::NoArrows;
                page.with_rows([
                    Row::button(say!("resume"), Command::Proceed).bound_to(Action::Pause)
                ])
            }
            None => return None,
        };
        Some(page.with_exit(say!("back"), Command::Back))
    }

    fn buttons(&self, _cx: &Context<'_>) -> Vec<Row<Command>> {
        let proceed = match self.pacer.phase() {
            Phase::Over { .. } => say!("again"),
            phase if phase.is_moving() => say!("pause"),
            _ => say!("resume"),
        };
        vec![
            Row::button("<<", Command::Seek(Seek::Back)),
            Row::button(proceed, Command::Proceed),
            Row::button(">>", Command::Seek(Seek::On)),
            Row::button(say!("back"), Command::Back),
        ]
    }

    fn obey(&mut self, command: Command, cx: &Context<'_>) -> Vec<Effect> {
        Vec::from_iter(self.carry_out(command, cx))
    }

    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let of_key = |key| Command::in_replay(key, &cx.settings.keys);
        let command = match input {
            RoutedInput::Click(Some(Target::Seek(to)))
            | RoutedInput::Drag(Some(Target::Seek(to)), _) => Some(Command::Seek(Seek::To(to))),
            RoutedInput::Click(_) => {
                (self.pacer.phase() == Phase::Paused).then_some(Command::Proceed)
            }
            RoutedInput::Repeat(key) => of_key(key).filter(|command| command.repeats()),
            _ => input.key().and_then(of_key),
        };
        Vec::from_iter(command.and_then(|command| self.carry_out(command, cx)))
    }
}

impl Scene for Watch {
    fn page_number(&self, _cx: &Context<'_>) -> usize {
        self.pacer.phase().page_number()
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

    fn frame<'a>(&'a self, cx: &'a Context<'_>) -> Option<Frame<'a>> {
        let (game, phase) = (self.playback.game(), self.pacer.phase());
        let (board, roster, status) = (game.board(), &self.roster, self.status(cx));
        let mut frame =
            Frame::new(board, game.outcome(), roster, self.pacer.motion(), cx.now(), status);
        frame.ghost = self.playback.ghost_snake();
        if board.snakes().len() > 1 && !phase.is_moving() && !phase.is_over() {
            let living = board.snakes().iter().filter(|snake| snake.is_alive());
            frame.tags = living.map(|snake| (snake.seat(), self.tag(snake))).collect();
        }
        Some(frame)
    }

    fn is_moving(&self, cx: &Context<'_>) -> bool {
        self.pacer.is_in_motion(cx.now())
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
