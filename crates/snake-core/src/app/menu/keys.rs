//! The pages on which keys are changed.

use super::MenuPage;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::page::{Page, item};
use crate::app::prompt::KeyPrompt;
use crate::game::Direction;
use crate::language::listed;
use crate::seats::keys::{Action, KeySet};
use crate::view::Layout;

#[rustfmt::skip]
const IN_PLAY: [Action; 6] =
    [Action::Pause, Action::Restart, Action::Dash, Action::Mute, Action::Fullscreen, Action::Quit];

const OTHERS: [Action; 11] = [
    Action::Continue,
    Action::Watch,
    Action::Race,
    Action::Rename,
    Action::Autopilot,
    Action::ShowPath,
    Action::Faster,
    Action::Slower,
    Action::StepBack,
    Action::StepOn,
    Action::Gif,
];

pub(super) fn keys(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, say!("keys"));
    for (number, key_set) in (1..).zip(KeySet::ALL) {
        let sets = listed(cx.settings.keys.sets(key_set, number));
        page.link(item(say!("player-number", number = number), sets), move |cx| {
            let mut page = Page::new(Layout::Sheet, say!("player-number", number = number));
            for way in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
                add_action(&mut page, Action::Steer(key_set, way), cx);
            }
            page.with_back()
        });
    }
    IN_PLAY.into_iter().for_each(|action| add_action(&mut page, action, cx));
    page.link(item(say!("keys-more"), ""), move |cx| {
        let mut page = Page::new(Layout::Sheet, say!("keys-more"));
        OTHERS.into_iter().for_each(|action| add_action(&mut page, action, cx));
        page.with_back()
    });
    let mut usual = cx.settings.clone();
    usual.keys.reset();
    let reset = item(say!("keys-reset"), "");
    let reset = if usual == cx.settings { reset.disabled(say!("keys-usual")) } else { reset };
    page.button(reset, move |_| vec![usual.clone().into()]);
    page.with_back()
}

fn add_action(page: &mut MenuPage, action: Action, cx: &Context<'_>) {
    let players = action.key_set().map_or(1, |key_set| key_set as usize + 1);
    let row = item(action.label(), cx.settings.keys.names(action, players).join(" "));
    page.button(row.with_about(say!("key-help")), move |_| {
        vec![Effect::open(KeyPrompt { action })]
    });
}
