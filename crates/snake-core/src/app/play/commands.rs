//! What a game offers the player, and what it does when they ask.

use super::{Play, banner, share, successor};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::finale::Finale;
use crate::app::input::{Command, RoutedInput};
use crate::app::menu::options_in_a_game;
use crate::app::pacer::Phase;
use crate::app::page::{Page, Row};
use crate::app::prompt::ask_name;
use crate::app::request::{GameRequest, Start};
use crate::app::scene::{Offers, Scene, is_quit};
use crate::app::watch::Watch;
use crate::frontend::BoardView;
use crate::frontend::sound::Cue;
use crate::replay::{Pace, Series};
use crate::seats::Ghost;
use crate::store::settings::Preference;

impl Offers for Play {
    type Command = Command;

    fn page(&self, cx: &Context<'_>) -> Option<Page<Command>> {
        banner::of(self, cx)
    }

    fn buttons(&self, cx: &Context<'_>) -> Vec<Row<Command>> {
        // The whole phrase would push the figures off a narrow screen.
        let (_, proceed) = banner::proceed_in_words(self, cx);
        let back = Row::button(banner::back_in_words(self), Command::Leave);
        vec![Row::button(proceed, Command::Proceed), back]
    }

    fn obey(&mut self, command: Command, cx: &Context<'_>) -> Vec<Effect> {
        self.carry_out(command, cx)
    }

    fn intercept(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> bool {
        let is_left_over = self.debounce.is_left_over(input, self.session.phase(), cx);
        // A player who is alone never presses Q to steer, so it is never a left-over key.
        let is_leaving = is_quit(input, cx) && !self.session.roster().is_party();
        is_left_over && self.session.has_player() && !is_leaving
    }

    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let (phase, players) = (self.session.phase(), self.session.roster().local().len());
        let command = match input {
            RoutedInput::Click(_) => {
                matches!(phase, Phase::Ready | Phase::Paused).then_some(Command::Proceed)
            }
            _ => self.controls.command(input, phase, players, cx),
        };
        let command = command.filter(|command| !(self.are_keys_being_tried() && command.is_rash()));
        let Some(command) = command else { return Vec::new() };
        let answer = self.call_snake(command, cx);
        answer.into_iter().chain(self.carry_out(command, cx)).collect()
    }
}

impl Play {
    /// Highlights the snake whose key was pressed, while several players are looking for theirs.
    fn call_snake(&mut self, command: Command, cx: &Context<'_>) -> Option<Effect> {
        let Command::Steer { player, .. } = command else { return None };
        let (roster, phase) = (self.session.roster(), self.session.phase());
        if !roster.is_party() || phase.is_running() || phase.is_over() {
            return None;
        }
        self.roll_call.call(*roster.local().get(player)?, cx.now());
        // The countdown has sounds of its own.
        (!phase.is_moving()).then_some(Effect::Sound(Cue::Menu))
    }

    fn carry_out(&mut self, command: Command, cx: &Context<'_>) -> Vec<Effect> {
        let (phase, game) = (self.session.phase(), self.session.recorder());
        let (is_over, is_kept) = (phase.is_over(), phase.is_over() && !self.is_trial());
        // Before its first move, a game that nobody steers would start again by itself.
        let can_wait = self.session.has_player() || game.game().board().tick() > 0;
        let replay = || game.replay().filter(|_| is_kept);
        match command {
            Command::Quit if !self.is_trial() => vec![Effect::quit()],
            Command::Back if phase.is_moving() && !self.is_trial() && can_wait => {
                self.drive(Command::Proceed, cx)
            }
            Command::Quit | Command::Back | Command::Leave => vec![Effect::Back],
            // Nothing may start a game that cannot be seen.
            _ if cx.notices.too_small.is_some() => Vec::new(),
            Command::Proceed if self.guide.lesson().is_some() => {
                Vec::from_iter(self.guide.finish_lesson())
            }
            // A turn must not put away a lesson that has not been read.
            _ if self.guide.lesson().is_some() => Vec::new(),
            Command::Steer { .. } | Command::Proceed if self.is_outdated(cx) => {
                self.replace(GameRequest { start: Start::Countdown, ..self.next_request(cx) }, cx)
            }
            Command::Steer { .. } | Command::Proceed
                if phase == Phase::Ready && cx.screen.board_view == BoardView::Covered =>
            {
                self.is_bare = true;
                Vec::new()
            }
            Command::Proceed if successor::leads_to_finale(&self.session, cx) => {
                vec![Effect::Back, Effect::open(Finale::new(cx))]
            }
            Command::Proceed if self.is_end_of_the_way(cx) => {
                vec![Effect::Back]
            }
            Command::Proceed if is_over => self.replace(self.next_request(cx), cx),
            Command::Restart if is_over => {
                self.replace(self.successor.again(&self.session, cx), cx)
            }
            Command::Restart => match game.notes.series {
                Series::Match(_) if phase != Phase::Ready => self.end(cx),
                Series::Match(tally) if tally.has_wins() => Vec::new(),
                // One wrong key must not end a long game that has only just been taken up.
                _ if self.successor.is_continued()
                    && self.session.board().tick() == self.first_tick =>
                {
                    vec![Effect::Back, self.next_request(cx).into()]
                }
                _ => self.replace(self.next_request(cx), cx),
            },
            Command::Race if let Some(proof) = self.maker_to_race() => {
                self.replace(GameRequest::race(proof.clone(), cx), cx)
            }
            Command::Race if self.can_be_raced() => match (phase, replay()) {
                (_, Some(ghost)) => self.replace(GameRequest::race(ghost, cx), cx),
                (Phase::Ready, _) => {
                    let mut request = self.next_request(cx);
                    request.next.ghost = game.ghost().map_or(Ghost::Best, |_| Ghost::None);
                    self.replace(request, cx)
                }
                _ => Vec::new(),
            },
            Command::ShowMe if let Some(proof) = self.guide.game_to_show(cx) => {
                let watch = Watch::of_proof(proof.clone(), self.session.pace(), cx.now());
                // After a loss, leaving the replay leads back to a fresh board.
                let again =
                    is_over.then(|| self.replace(self.successor.again(&self.session, cx), cx));
                again.into_iter().flatten().chain([Effect::open(watch)]).collect()
            }
            Command::Help => {
                self.guide.repeat_lessons();
                Vec::new()
            }
            Command::Slower | Command::Faster if self.can_be_slowed() => {
                let slower = self.session.pace().slower();
                let pace = if command == Command::Slower { slower } else { Some(Pace::FULL) };
                pace.map(|pace| self.change_pace(pace, cx)).unwrap_or_default()
            }
            Command::Watch => {
                Vec::from_iter(replay().map(|it| Effect::open(Watch::of_result(it, cx.now()))))
            }
            Command::Share => Vec::from_iter(share::effect(self, cx)),
            Command::Rename if is_kept && cx.records.earned().entry.is_some() => {
                let rename = |name| Effect::store(|it| it.rename(name));
                vec![ask_name(rename, cx)]
            }
            Command::ContinueOrCopy if let Some(saved) = self.waiting_save(cx) => {
                self.replace(GameRequest::saved(saved.which(), cx), cx)
            }
            Command::ContinueOrCopy if share::line(self, cx).is_some() => {
                Vec::from_iter(share::effect(self, cx))
            }
            Command::Options if !phase.is_moving() => {
                vec![Effect::open(options_in_a_game())]
            }
            Command::TogglePath => {
                let shows = cx.settings.prefers(Preference::ShowPath);
                vec![cx.settings.with(Preference::ShowPath, !shows).into()]
            }
            _ => self.drive(command, cx),
        }
    }

    /// Changes the pace only while the game stands still, so that a slip of the finger in play
    /// cannot cost a star. On a result, the change starts another try.
    fn change_pace(&mut self, pace: Pace, cx: &Context<'_>) -> Vec<Effect> {
        let phase = self.session.phase();
        if phase.is_moving() || pace == self.session.pace() {
            return Vec::new();
        }
        self.successor.set_pace(pace);
        let mut effects = Vec::new();
        if matches!(self.session.recorder().notes.series, Series::Campaign(_)) {
            effects.push(Effect::store(move |records| records.set_campaign_pace(pace)));
        }
        if phase.is_over() {
            effects.extend(self.replace(self.successor.again(&self.session, cx), cx));
        } else {
            self.session.set_pace(pace);
        }
        effects
    }

    /// Passes on a command about pace or steering, and sees to what follows from it.
    pub(super) fn drive(&mut self, command: Command, cx: &Context<'_>) -> Vec<Effect> {
        let before = self.session.phase();
        self.session.obey(command, cx.now());
        let (after, mut effects) = (self.session.phase(), Vec::new());
        if before.is_moving() && !after.is_moving() {
            effects.extend(self.save());
        } else if after.is_moving() && !before.is_moving() {
            self.checkpoint_at = cx.now();
            if cx.screen.board_view != BoardView::InPlace {
                self.session.settle(cx.now());
            }
            effects.push(Effect::WarningsRead);
            effects.extend((!after.is_running()).then_some(Effect::Sound(Cue::Count)));
        }
        if command == Command::ToggleAutopilot && !self.session.is_piloted() {
            effects.push(cx.settings.with(Preference::Autopilot, false).into());
        }
        // The first turn is made before the next key is looked at.
        if after.is_running() && !before.is_running() {
            effects.extend(self.advance(cx));
        }
        effects
    }
}
