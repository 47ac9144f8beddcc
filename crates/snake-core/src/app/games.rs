//! The player's games, one after another: each is dealt, ends in one place, and is kept.

use std::time::Duration;

use super::chase::Chase;
use super::command::Command;
use super::dealer::Deal;
use super::hud;
use super::pacer::{Change, Phase};
use super::series::{Ending, Fate, Stake};
use super::session::Session;
use super::shared::Shared;
use crate::Settings;
use crate::frontend::today;
use crate::game::{Outcome, Size};
use crate::replay::{Header, PilotShare, Recorder, Series};
use crate::settings::{Ghost, Mode, NextGame, Preference};
use crate::store::{Earned, Records, Slot, best_player};
use crate::view::Frame;

/// The most play that is lost when the process cannot save: it is killed, or its X server goes.
const CHECKPOINT: Duration = Duration::from_secs(20);

/// The game on the board, and what the records know of it.
pub(super) struct Games {
    session: Session,
    slot: Slot,
    chase: Chase,
    earned: Earned,
    /// What it was dealt from, so that a game that has not begun can follow a change.
    dealt_for: (NextGame, Size),
    /// Something to tell the player until they next start moving.
    notice: Option<String>,
    /// When the game was last started, or saved in passing.
    checkpoint_at: Duration,
    /// Games that began by themselves, so that a fixed seed still gives each a new board.
    seed_offset: u64,
    /// Whether the player has done nothing yet, so that a saved game is the first choice.
    is_untouched: bool,
}

impl Games {
    pub(super) fn new(shared: &mut Shared<'_>) -> Self {
        Self { is_untouched: true, ..Self::deal(shared.deal(), 0, shared) }
    }

    fn deal(deal: Deal, seed_offset: u64, shared: &mut Shared<'_>) -> Self {
        let seed = shared.settings.next.seed.map(|seed| seed.wrapping_add(seed_offset));
        let (recorder, notice) = deal.begin(seed, shared);
        Self { notice, seed_offset, ..Self::playing(recorder, shared) }
    }

    fn playing(recorder: Recorder, shared: &mut Shared<'_>) -> Self {
        let mut session = Session::new(recorder, shared.contenders.count());
        session.set_piloted(shared.settings.prefers(Preference::Autopilot), shared.clock.now());
        shared.settings.warnings().iter().for_each(|warning| shared.records.warn(warning));
        Self {
            chase: Chase::of(session.recorder(), &shared.records),
            session,
            slot: Slot::New,
            earned: Earned::default(),
            dealt_for: (shared.settings.next.clone(), shared.screen.room),
            notice: None,
            checkpoint_at: shared.clock.now(),
            seed_offset: 0,
            is_untouched: false,
        }
    }

    pub(super) fn session(&self) -> &Session {
        &self.session
    }

    pub(super) fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub(super) fn chase(&self) -> &Chase {
        &self.chase
    }

    pub(super) fn earned(&self) -> &Earned {
        &self.earned
    }

    pub(super) fn look_up_best(&mut self, records: &Records<'_>) {
        self.chase = Chase::of(self.session.recorder(), records);
    }

    pub(super) fn prefers_saved(&self, records: &Records<'_>) -> bool {
        let is_unbegun = self.is_untouched && self.session.phase() == Phase::Ready;
        self.is_level_saved(records) || (is_unbegun && records.saved_game().is_some())
    }

    /// Whether the campaign level that waits to begin was left half played. To begin it afresh
    /// would be a way round losing a life.
    pub(super) fn is_level_saved(&self, records: &Records<'_>) -> bool {
        let series = self.session.recorder().notes.series;
        let is_this_level = |saved: &Header| {
            saved.notes.series == series && saved.notes.pilot_share != PilotShare::All
        };
        self.session.phase() == Phase::Ready
            && !self.session.is_piloted()
            && matches!(series, Series::Campaign(_))
            && records.saved_game().is_some_and(is_this_level)
    }

    pub(super) fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    pub(super) fn tell(&mut self, notice: impl Into<String>) {
        self.notice = Some(notice.into());
    }

    /// Every game ends here, whatever ends it.
    fn end(&mut self, ending: Ending, shared: &mut Shared<'_>) {
        if ending == Ending::Leave {
            self.save(shared);
        }
        let Some(fate) = self.session.end(ending, shared.clock.now()) else { return };
        shared.contenders.dismiss(self.session.board());
        let game = self.session.recorder();
        match fate {
            Fate::Recorded(step) => {
                let signature = shared.signature();
                self.earned = shared.records.record_result(game, self.slot, step, &signature);
                self.slot = Slot::New;
            }
            Fate::Saved if self.session.board().tick() == 0 => {}
            Fate::Saved => {
                let replay = shared.records.replay_of(game);
                replay.into_iter().for_each(|replay| shared.records.keep_last(replay));
            }
        }
    }

    fn replace(&mut self, deal: Deal, shared: &mut Shared<'_>) {
        let rate = self.session.pacer().rate().filter(|_| !self.session.has_player());
        *self = Self::deal(deal, self.seed_offset, shared);
        self.session.set_rate(rate, shared.clock.now());
    }

    /// Gives up whatever is on the board for a game by the settings.
    pub(super) fn new_game(&mut self, ending: Ending, shared: &mut Shared<'_>) {
        let (stake, series) = (self.session.stake(), self.session.recorder().notes.series);
        self.end(ending, shared);
        self.replace(shared.deal(), shared);
        if let (Stake::Life, Series::Campaign(progress)) = (stake, series) {
            self.tell(hud::price_paid(ending, progress));
        }
    }

    /// After a game: the next round of a match that is still open, or else a fresh game.
    fn next_game(&mut self, shared: &mut Shared<'_>) {
        let round = self.session.round().filter(|round| !round.tally.is_decided());
        self.seed_offset += u64::from(round.is_some());
        match round.filter(|round| round.tally.has_wins()) {
            // A match is played to its end by the rules that it began with.
            Some(round) => {
                let series = Series::Match(round.tally);
                self.replace(Deal { series, ..Deal::like(self.session.recorder()) }, shared);
            }
            None => self.replace(shared.deal(), shared),
        }
    }

    fn restart(&mut self, shared: &mut Shared<'_>) {
        match self.session.recorder().notes.series {
            Series::Match(_) if self.session.board().tick() > 0 => {
                self.end(Ending::Restart, shared)
            }
            _ if self.session.stake() == Stake::Match => {}
            _ => self.new_game(Ending::Restart, shared),
        }
    }

    /// A game that has not begun follows the settings and the screen, and the autopilot does not
    /// wait for a key.
    pub(super) fn settle(&mut self, can_start: bool, shared: &mut Shared<'_>) {
        if self.session.phase() != Phase::Ready {
            return;
        }
        let (next, room) = &self.dealt_for;
        let is_resized = next.size().is_none() && *room != shared.screen.room;
        if self.session.stake() == Stake::Nothing && (is_resized || *next != shared.settings.next) {
            let is_untouched = self.is_untouched;
            self.new_game(Ending::GiveUp, shared);
            self.is_untouched = is_untouched;
        }
        if can_start && !self.session.has_player() {
            self.session.start(shared.clock.now());
        }
    }

    pub(super) fn obey(&mut self, command: Command, shared: &mut Shared<'_>) {
        let (was_moving, is_over) =
            (self.session.phase().is_moving(), self.session.phase().is_over());
        let prefers_saved = self.prefers_saved(&shared.records);
        match command {
            Command::Steer { .. } | Command::Start | Command::Restart | Command::Proceed
                if self.is_level_saved(&shared.records) =>
            {
                return self.continue_saved(shared);
            }
            Command::Proceed if prefers_saved => return self.continue_saved(shared),
            Command::ContinueSaved if shared.records.saved_game().is_some() && !was_moving => {
                return self.continue_saved(shared);
            }
            Command::Restart if prefers_saved => self.session.start(shared.clock.now()),
            Command::Proceed | Command::Restart if is_over => return self.next_game(shared),
            Command::Restart => return self.restart(shared),
            Command::Race => return self.toggle_race(shared),
            _ => self.session.obey(command, shared.clock.now()),
        }
        match (was_moving, self.session.phase().is_moving()) {
            (true, false) => self.save(shared),
            (false, true) => {
                (self.notice, self.is_untouched) = (None, false);
                self.checkpoint_at = shared.clock.now();
            }
            _ => {}
        }
        if command == Command::ToggleAutopilot && !self.session.is_piloted() {
            shared.settings.prefer(Preference::Autopilot, false);
        }
    }

    pub(super) fn pause(&mut self, shared: &mut Shared<'_>) {
        self.session.pause_by_hand();
        self.save(shared);
    }

    fn save(&mut self, shared: &mut Shared<'_>) {
        if self.session.can_be_saved() {
            let signature = shared.signature();
            self.slot = shared.records.save(self.session.recorder(), self.slot, signature);
        }
    }

    /// Takes up the saved game, unless that would cost the one on the board.
    pub(super) fn continue_saved(&mut self, shared: &mut Shared<'_>) {
        if self.session.stake() != Stake::Nothing {
            return self.tell("The saved game waits until this one is over or given up");
        }
        let Some(mut saved) = shared.records.take_saved_game() else {
            return self.tell("There is no saved game, so this is a new one.");
        };
        self.end(Ending::GiveUp, shared);
        let (bots, is_pilots) =
            (saved.notes.guests.len(), saved.notes.pilot_share == PilotShare::All);
        shared.contenders.enter(&mut saved, bots);
        shared.settings.next.follow(saved.game().board().setup(), saved.notes.series, bots);
        *self = Self { slot: Slot::Held, ..Self::playing(saved, shared) };
        if bots > shared.contenders.count() {
            self.tell("Rivals stand in for the bots of this game: name them again with --bot");
        }
        if self.session.is_piloted() {
            self.session.start(shared.clock.now());
        }
        self.session.set_piloted(is_pilots || self.session.is_piloted(), shared.clock.now());
    }

    /// Makes the games from now on races. A ghost that is named brings its board and its rules.
    pub(super) fn race(&mut self, ghost: Ghost, shared: &mut Shared<'_>) {
        let next = &mut shared.settings.next;
        if let Ghost::Of(ghost) = &ghost {
            let is_todays = Deal::is_daily_of(ghost, today(shared.clock));
            next.follow(
                ghost.setup(),
                if is_todays { ghost.notes.series } else { Series::Casual },
                0,
            );
        }
        next.ghost = ghost;
        self.new_game(Ending::GiveUp, shared);
    }

    /// After a game, races that game. Before one, calls or sends away the best.
    fn toggle_race(&mut self, shared: &mut Shared<'_>) {
        let ghost = match self.session.phase() {
            _ if self.session.stake() != Stake::Nothing || !self.session.can_be_raced() => None,
            Phase::Over { .. } => self.session.recorder().replay().map(|it| Ghost::Of(it.into())),
            Phase::Ready if self.session.recorder().ghost().is_some() => Some(Ghost::None),
            Phase::Ready => Some(Ghost::Best),
            _ => None,
        };
        ghost.into_iter().for_each(|ghost| self.race(ghost, shared));
    }

    pub(super) fn start_campaign_over(&mut self, shared: &mut Shared<'_>) {
        let is_in_campaign = matches!(self.session.recorder().notes.series, Series::Campaign(_));
        if is_in_campaign {
            self.end(Ending::GiveUp, shared);
        }
        shared.records.start_campaign_over(shared.signature());
        shared.settings.next.mode = Mode::Campaign;
        if self.session.stake() == Stake::Nothing {
            self.new_game(Ending::GiveUp, shared);
        }
    }

    /// Puts another name on the score just made. The first player keeps it from then on.
    pub(super) fn rename_entry(&mut self, name: &str, shared: &mut Shared<'_>) {
        let mut settings = shared.settings.clone();
        if let (Some((entry, _)), Ok(())) = (&mut self.earned.entry, settings.set("name", name)) {
            shared.records.rename(entry, &settings.name);
            entry.name.clone_from(&settings.name);
            if best_player(self.session.recorder())
                .is_some_and(|it| it.0 == self.session.roster().viewer())
            {
                shared.adopt(settings);
            }
        }
    }

    pub(super) fn deadline(&self, settings: &Settings) -> Option<Duration> {
        self.session.pacer().deadline().or_else(|| self.restart_time(settings))
    }

    fn restart_time(&self, settings: &Settings) -> Option<Duration> {
        let Phase::Over { at } = self.session.phase() else { return None };
        // A win or a round's result is worth a look first.
        let is_crash = matches!(self.session.game().outcome(), Some(Outcome::Crashed(_)));
        let wait = if is_crash { Duration::ZERO } else { Frame::LONGEST_EFFECT };
        settings.prefers(Preference::AutoRestart).then_some(at + wait)
    }

    /// Lets time pass. Also returns whether the best score has just been beaten.
    pub(super) fn advance(&mut self, shared: &mut Shared<'_>) -> (Change, bool) {
        let change = self.session.advance(shared.clock, &mut shared.contenders);
        let now = shared.clock.now();
        match change {
            Change::Stalled => self.save(shared),
            Change::Ended => self.end(Ending::Finished, shared),
            Change::Moved if now >= self.checkpoint_at + CHECKPOINT => {
                self.checkpoint_at = now;
                // A save in passing never replaces one that is waiting.
                if self.session.has_player() && shared.records.saved_game().is_none() {
                    self.save(shared);
                }
            }
            _ => {}
        }
        (change, change != Change::None && self.chase.follow(self.session.recorder()))
    }

    /// Starts the next game by itself if it is time to, and returns whether it was.
    pub(super) fn restart_if_due(&mut self, shared: &mut Shared<'_>) -> bool {
        let now = shared.clock.now();
        if self.restart_time(&shared.settings).is_none_or(|at| at > now) {
            return false;
        }
        let session = &self.session;
        let (was_piloted, rate) = (session.is_piloted(), session.pacer().rate());
        let result = hud::result_in_words(session.game(), session.roster());
        self.seed_offset += 1;
        self.next_game(shared);
        self.session.set_piloted(was_piloted, now);
        self.session.set_rate(rate, now);
        self.session.start(now);
        self.notice = self.session.has_player().then(|| format!("Last game: {result}"));
        true
    }

    /// Keeps the game that the player walks away from, and returns whether it can be continued.
    pub(super) fn leave(&mut self, shared: &mut Shared<'_>) -> bool {
        if self.session.phase().is_over() && self.session.stake() == Stake::Match {
            self.next_game(shared);
        }
        self.end(Ending::Leave, shared);
        shared.records.finish();
        let replay = self.session.recorder().replay().filter(|_| self.slot == Slot::Held);
        replay.is_some_and(|replay| shared.records.has_saved(&replay))
    }
}
