//! The editor as a scene. A trial of its level is a game on top of it.

use std::time::Duration;

use super::command::EditorCommand;
use crate::app::context::Context;
use crate::app::editor::{Editor, EditorEffect, Trial};
use crate::app::effect::Effect;
use crate::app::input::RoutedInput;
use crate::app::page::{Page, Row};
use crate::app::request::{GameRequest, GameSource, GameSpec};
use crate::app::scene::{News, Offers, Scene};
use crate::frontend::sharing::Shareable;
use crate::game::{Count, Level, Setup};
use crate::replay::Series;
use crate::seats::NextGame;
use crate::store::document::Document;
use crate::view::{Frame, Line, Tone};

pub(in crate::app) struct EditorScene(Editor);

impl EditorScene {
    pub(in crate::app) fn new(document: Document, cx: &Context<'_>) -> Self {
        Self(Editor::new(document, cx.screen.room_beside_tools, cx.sharing.is_some()))
    }

    fn effects(&mut self, action: Option<EditorEffect>, cx: &Context<'_>) -> Vec<Effect> {
        match action {
            None => Vec::new(),
            Some(EditorEffect::KeepDraft(text)) => {
                vec![Effect::store(|it| it.keep_draft(text)), Effect::Redraw]
            }
            Some(EditorEffect::ForgetDraft) => vec![Effect::store(|it| it.forget_draft())],
            Some(EditorEffect::Save(save)) => vec![Effect::SaveLevel(save)],
            Some(EditorEffect::Share(level)) => {
                vec![Effect::share(move |it| it.share(Shareable::Level(&level)))]
            }
            Some(EditorEffect::Download(level)) => {
                vec![Effect::share(move |it| it.download(Shareable::Level(&level)))]
            }
            Some(EditorEffect::Leave) => {
                vec![Effect::store(|it| it.forget_draft()), Effect::Replace]
            }
            Some(EditorEffect::Try(level, trial)) => match request(level, trial, cx) {
                Ok(request) => vec![request.into()],
                Err(cause) => {
                    self.0.warn(&say!("editor-no-trial", cause = cause.to_string()));
                    Vec::new()
                }
            },
        }
    }
}

/// Asks for a trial of a level, at the player's speed but without their twists.
fn request(
    level: Level,
    trial: Trial,
    cx: &Context<'_>,
) -> Result<GameRequest, crate::text::BadValue> {
    let rivals = if let Trial::Rivals(rivals) = trial { rivals } else { 0 };
    let chosen = &cx.settings.next.setup;
    let setup = Setup::default().with_speed(chosen.speed()).with_difficulty(chosen.difficulty());
    let setup = setup.with_level(level.clone()).with_count(Count::Rivals, rivals);
    let next = NextGame { setup, ..NextGame::default() };
    let setup = next.classic(level.size()).as_designed();
    let spec = GameSpec { setup, series: Series::Casual, bots: 0 };
    spec.setup.check_start()?;
    let is_piloted = trial == Trial::Autopilot;
    Ok(GameRequest { source: GameSource::Trial(spec), is_piloted, ..GameRequest::new(next, cx) })
}

impl Offers for EditorScene {
    type Command = EditorCommand;

    fn page(&self, cx: &Context<'_>) -> Option<Page<EditorCommand>> {
        let mut page = self.0.page(cx.screen.is_touched);
        if let Some(cause) = cx.records.draft_trouble() {
            let text = say!("editor-no-draft", cause = cause);
            page.panel.lines.insert(0, Line::new(Tone::Warning, text));
        }
        Some(page)
    }

    fn buttons(&self, cx: &Context<'_>) -> Vec<Row<EditorCommand>> {
        self.0.buttons(cx.screen.is_touched)
    }

    fn obey(&mut self, command: EditorCommand, cx: &Context<'_>) -> Vec<Effect> {
        let action = self.0.obey(command, cx.now());
        self.effects(action, cx)
    }

    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let action = self.0.handle(input, cx.now());
        self.effects(action, cx)
    }
}

impl Scene for EditorScene {
    fn page_number(&self, _cx: &Context<'_>) -> usize {
        self.0.page.number()
    }

    fn advance(&mut self, cx: &Context<'_>) -> Vec<Effect> {
        let is_due = self.0.deadline().is_some_and(|deadline| deadline <= cx.now());
        let action = self.0.advance(cx.now());
        self.effects(action, cx).into_iter().chain(is_due.then_some(Effect::Redraw)).collect()
    }

    fn deadline(&self, _cx: &Context<'_>) -> Option<Duration> {
        self.0.deadline()
    }

    fn frame<'a>(&'a self, _cx: &'a Context<'_>) -> Option<Frame<'a>> {
        Some(self.0.frame())
    }

    fn notify(&mut self, news: News, cx: &Context<'_>) -> Vec<Effect> {
        let action = match news {
            News::Refresh | News::Distracted => {
                self.0.fit(cx.screen.room_beside_tools);
                None
            }
            News::Hidden | News::Closed => self.0.draft().map(EditorEffect::KeepDraft),
            News::LevelSaved(saved) => self.0.saved(saved),
            News::Tried(game) => {
                let Some(answer) = self.0.tried(*game) else { return Vec::new() };
                let draft = self.0.update_draft();
                return self.effects(draft, cx).into_iter().chain([Effect::Tell(answer)]).collect();
            }
        };
        self.effects(action, cx)
    }
}
