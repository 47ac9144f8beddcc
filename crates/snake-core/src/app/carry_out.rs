//! Carrying out what a scene asks for. Scenes are opened, and anything is stored, only here.

use std::io;

use super::context::Context;
use super::editor::EditorScene;
use super::effect::{Effect, ExitMessage};
use super::launch::Opening;
use super::online::{self, Room};
use super::play::Play;
use super::request::{GameRequest, GameSource};
use super::scene::{News, Scene};
use super::watch::Watch;
use super::{App, SEEDS, menu};
use crate::seats::{GameKind, Mode, NextGame};
use crate::store::Progress;
use crate::store::settings::Preference;

/// Opens the first scene. All but the editor lead back to the home screen.
pub(super) fn open(app: &mut App<'_>, opening: Opening, mut first: NextGame) {
    if !matches!(opening, Opening::Editor(_)) {
        app.scenes.push(Box::new(menu::home()));
    }
    if first.mode == Mode::Campaign && matches!(opening, Opening::Home | Opening::NewGame) {
        app.scenes.push(Box::new(menu::map()));
        first = first.on_level(app.cx.records.campaign().next_to_play());
    }
    let cx = &app.cx;
    let is_plain = first.mode == Mode::Classic && !cx.settings.prefers(Preference::Autopilot);
    let effect = match opening {
        Opening::Home if is_plain => match app.cx.records.offer_draft() {
            Some(draft) => Effect::open(menu::draft_question(draft, None)),
            None => Effect::Redraw,
        },
        Opening::Home | Opening::NewGame => GameRequest::new(first, cx).into(),
        Opening::SavedGame(which) => GameRequest::new(first, cx).continuing(Some(which)).into(),
        Opening::Race(Some(ghost)) => GameRequest::race(*ghost, cx).into(),
        Opening::Race(None) => GameRequest::race_best(first, cx).into(),
        Opening::Replay(replay, speed, tick) => {
            Effect::open(Watch::new(*replay, speed, cx.now()).at_tick(tick))
        }
        Opening::Editor(document) => Effect::Edit(document),
        Opening::Online(request) => online::launch(request, first, cx),
    };
    set_volume(app);
    carry_out(app, vec![effect]);
}

fn set_volume(App { cx, audio, .. }: &mut App<'_>) {
    let is_on = cx.screen.prefers(Preference::Sound, &cx.settings);
    audio.set_volume(if is_on { cx.settings.volume } else { 0 });
}

pub(super) fn carry_out(app: &mut App<'_>, effects: Vec<Effect>) {
    let changes_context = |effect: &Effect| {
        matches!(
            effect,
            Effect::ChangeSettings(_)
                | Effect::Ask(_)
                | Effect::Back
                | Effect::Replace
                | Effect::BackTo(_)
                | Effect::Online(_)
        )
    };
    let has_changed_context = effects.iter().any(changes_context);
    effects.into_iter().for_each(|effect| carry_out_one(app, effect));
    if has_changed_context && app.scenes.depth() == 0 {
        // There must be something to show until the run has ended.
        app.scenes.push(Box::new(menu::home()));
        app.exit_message.get_or_insert_default();
    } else if has_changed_context {
        app.notify(News::Refresh);
    }
}

fn carry_out_one(app: &mut App<'_>, effect: Effect) {
    let cx = &mut app.cx;
    match effect {
        Effect::Redraw => {}
        Effect::Sound(cue) => app.audio.play(cue),
        Effect::Vibrate(length) => {
            let is_wanted = cx.screen.offers(Preference::Vibration)
                && cx.settings.prefers(Preference::Vibration);
            if is_wanted && let Some(vibrator) = &mut app.vibrator {
                vibrator.vibrate(length);
            }
        }
        Effect::Tell(notice) => cx.notices.tell(&notice),
        Effect::Announce(news) => cx.notices.announce(&news, cx.clock.now()),
        Effect::Copy(text) => app.copied = Some(text),
        Effect::Share(how) => {
            if let Some(sharing) = &mut cx.sharing {
                how(sharing.as_mut());
            }
        }
        Effect::WarningsRead => cx.records.mark_warnings_read(),
        Effect::ChangeSettings(settings) => {
            cx.settings = *settings;
            set_volume(app);
        }

        Effect::Open(scene) => push(app, scene),
        Effect::Play(request) => play(app, *request),
        Effect::GoOnline(online) => {
            push(app, Box::new(Room::default()));
            app.cx.online = Some(Box::new(online.at_depth(app.scenes.depth())));
        }
        Effect::Online(command) => {
            let effects = cx.with_online(|online, cx| online.obey(command, cx));
            carry_out(app, effects);
        }
        Effect::Edit(document) => {
            let scene: Box<dyn Scene> = match cx.records.offer_draft() {
                Some(draft) => Box::new(menu::draft_question(draft, Some(*document))),
                None => Box::new(EditorScene::new(*document, cx)),
            };
            push(app, scene);
        }
        Effect::Back => {
            app.notify(News::Closed);
            pop(app);
        }
        Effect::Replace => pop(app),
        Effect::BackTo(depth) => {
            while app.scenes.depth() > depth {
                carry_out_one(app, Effect::Back);
            }
        }
        Effect::Quit(ExitMessage::Nothing) if !cx.screen.can_quit => {}
        Effect::Quit(exit_message) => app.exit_message = Some(exit_message),

        Effect::Save(game) => cx.records.save(&game, &cx.signature()),
        Effect::Leave(game) => cx.records.leave(&game, &cx.signature()),
        Effect::Record { game, next_round } => {
            cx.records.record_result(&game, next_round.as_deref(), &cx.signature());
        }
        Effect::MatchWon(winner) => cx.evening.note_win(&winner, cx.since_1970()),
        Effect::Tried(game) => app.notify(News::Tried(game)),
        Effect::LeaveResult => cx.records.clear_board(&cx.signature()),
        Effect::Store(change) => change(&mut cx.records),
        Effect::Ask(request) => cx.notices.tell(&request(&mut cx.records)),
        Effect::Export => {
            let words =
                export(cx).unwrap_or_else(|it| Some(say!("export-failed", cause = it.to_string())));
            words.iter().for_each(|words| cx.notices.tell(words));
        }
        Effect::SaveLevel(save) => {
            let saved = save.carry_out(cx.records.level_files());
            app.notify(News::LevelSaved(saved));
        }
        Effect::SaveGif(replay) => {
            cx.notices.tell(&app.gifs.begin(*replay, &cx.settings, cx.waker.clone()));
        }
    }
}

/// Returns what to tell the player, unless the frontend does that itself.
fn export(cx: &mut Context<'_>) -> io::Result<Option<String>> {
    let progress = cx.records.progress()?;
    let (name, bytes) =
        (format!("{}-{}.zip", Progress::FILE_STEM, cx.today()), progress.to_bytes()?);
    if let Some(sharing) = &mut cx.sharing {
        sharing.export(&name, &bytes);
        return Ok(None);
    }
    let place = cx.records.progress_files().map(|files| files.create(&name, &bytes)).transpose()?;
    Ok(place.map(|place| say!("export-done", place = place)))
}

fn play(app: &mut App<'_>, mut request: GameRequest) {
    let records = &mut app.cx.records;
    let mut saved = None;
    match request.source {
        GameSource::Saved(which) => saved = records.resume(which),
        GameSource::Choices | GameSource::Trial(_) => records.begin_game(),
        GameSource::Round(_) => {}
    }
    if let Some(saved) = &saved {
        let (setup, notes) = (saved.game().board().setup(), &saved.notes);
        if setup.seats() > 1 {
            request.next = app.cx.settings.game(GameKind::Party);
        }
        request.next.follow(setup, notes.series, notes.guests.len());
    }
    let (play, effects) = Play::open(request, saved, &app.cx);
    push(app, Box::new(play));
    app.cx.seed = app.cx.seeds.below(SEEDS) as u64;
    carry_out(app, effects);
}

fn push(app: &mut App<'_>, scene: Box<dyn Scene>) {
    app.notify(News::Hidden);
    app.scenes.push(scene);
    change_scene(app);
}

fn pop(app: &mut App<'_>) {
    app.scenes.pop();
    change_scene(app);
}

fn change_scene(app: &mut App<'_>) {
    app.cx.notices.too_small = None;
    app.remember_settings();
    app.cx.records.refresh();
}
