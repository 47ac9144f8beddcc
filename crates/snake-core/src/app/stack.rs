//! The scenes that are open. The top one has the screen, and Back leads to the one beneath.

use super::context::Context;
use super::effect::Effect;
use super::hud;
use super::input::RoutedInput;
use super::page::Focus;
use super::scene::{News, Scene};
use crate::frontend::{Key, Target};
use crate::view::Frame;

#[derive(Default)]
pub(super) struct Stack(Vec<Entry>);

struct Entry {
    scene: Box<dyn Scene>,
    focus: Focus,
}

impl Stack {
    pub(super) fn depth(&self) -> usize {
        self.0.len()
    }

    pub(super) fn push(&mut self, scene: Box<dyn Scene>) {
        self.0.push(Entry { scene, focus: Focus::default() });
    }

    pub(super) fn pop(&mut self) {
        self.0.pop();
    }

    fn top_entry(&self) -> &Entry {
        self.0.last().expect("there is always a scene")
    }

    pub(super) fn top(&self) -> &dyn Scene {
        self.top_entry().scene.as_ref()
    }

    #[cfg(test)]
    pub(super) fn all(&self) -> impl DoubleEndedIterator<Item = &dyn Scene> {
        self.0.iter().map(|entry| entry.scene.as_ref())
    }

    /// Has the top scene do something, and returns what it asks for.
    pub(super) fn with_top(
        &mut self,
        cx: &Context<'_>,
        work: impl FnOnce(&mut dyn Scene, &mut Focus) -> Vec<Effect>,
    ) -> Vec<Effect> {
        let Some(Entry { scene, focus }) = self.0.last_mut() else { return Vec::new() };
        focus.follow(scene.page_number(cx));
        let effects = work(scene.as_mut(), focus);
        focus.follow(scene.page_number(cx));
        effects
    }

    pub(super) fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let effects = self.with_top(cx, |scene, focus| scene.work(input, focus, cx));
        // Highlight only after the scene has had the click, which takes the editor from its board
        // to its tools.
        if let RoutedInput::Click(Some(Target::Page(index))) = input {
            self.0.last_mut().into_iter().for_each(|entry| entry.focus.highlight(index));
        }
        effects
    }

    /// Tells every scene, since one beneath may show through or wait for the news.
    pub(super) fn notify_all(&mut self, news: &News, cx: &Context<'_>) -> Vec<Effect> {
        let mut effects = Vec::new();
        for Entry { scene, focus } in &mut self.0 {
            effects.extend(scene.notify(news.clone(), cx));
            focus.follow(scene.page_number(cx));
        }
        effects
    }

    /// Whether the top scene's page has a use for a key that comes before the player's bindings.
    pub(super) fn claims(&self, key: Key, cx: &Context<'_>) -> bool {
        self.top().claims(key, &self.top_entry().focus, cx)
    }

    /// The top scene's page, over the nearest board.
    pub(super) fn frame<'a>(&'a self, cx: &'a Context<'_>) -> Frame<'a> {
        let Entry { scene, focus } = self.top_entry();
        let mut frame = scene.frame(cx).unwrap_or_else(|| {
            let beneath = self.0.iter().rev().find_map(|entry| entry.scene.frame(cx));
            hud::under_a_menu(beneath.expect("the first scene has a board"))
        });
        scene.show(&mut frame, focus, cx);
        frame
    }

    /// A board moves under a menu too, until its last effect is over or for as long as a host plays.
    pub(super) fn is_moving(&self, cx: &Context<'_>) -> bool {
        self.0.iter().any(|entry| entry.scene.is_moving(cx))
    }
}
