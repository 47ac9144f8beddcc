//! The pages on which keys are changed.

use super::MenuPage;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::page::{Page, item};
use crate::app::prompt::KeyPrompt;
use crate::game::Direction;
use crate::seats::keys::{Action, KeySet};
use crate::text::capitalised;
use crate::view::Layout;

const IN_PLAY: [(&str, Action); 6] = [
    ("Start, pause", Action::Pause),
    ("Restart", Action::Restart),
    ("Dash (hold)", Action::Dash),
    ("Sound", Action::Mute),
    ("Full screen", Action::Fullscreen),
    ("Quit", Action::Quit),
];

const OTHERS: [(&str, Action); 11] = [
    ("Continue, copy", Action::Continue),
    ("Watch the replay", Action::Watch),
    ("Race a ghost", Action::Race),
    ("Name a score", Action::Rename),
    ("Autopilot", Action::Autopilot),
    ("Show its path", Action::ShowPath),
    ("Faster", Action::Faster),
    ("Slower", Action::Slower),
    ("Step back", Action::StepBack),
    ("Step on", Action::StepOn),
    ("Save a GIF", Action::Gif),
];

pub(super) fn keys(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, "Keys");
    for (player, key_set) in (1..).zip(KeySet::ALL) {
        let title = format!("Player {player}");
        let sets = cx.settings.keys.sets(key_set, player).join(", ");
        page.link(item(&title, sets), move |cx| {
            let mut page = Page::new(Layout::Sheet, &title);
            for way in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
                add_action(
                    &mut page,
                    &capitalised(way.to_string()),
                    Action::Steer(key_set, way),
                    cx,
                );
            }
            page.with_back()
        });
    }
    IN_PLAY.into_iter().for_each(|(label, action)| add_action(&mut page, label, action, cx));
    page.link(item("More keys", ""), move |cx| {
        let mut page = Page::new(Layout::Sheet, "More keys");
        OTHERS.into_iter().for_each(|(label, action)| add_action(&mut page, label, action, cx));
        page.with_back()
    });
    let mut usual = cx.settings.clone();
    usual.keys.reset();
    let reset = item("Reset all keys", "");
    let reset =
        if usual == cx.settings { reset.disabled("They are the usual keys") } else { reset };
    page.button(reset, move |_| vec![usual.clone().into()]);
    page.with_back()
}

fn add_action(page: &mut MenuPage, label: &str, action: Action, cx: &Context<'_>) {
    let players = action.key_set().map_or(1, |key_set| key_set as usize + 1);
    let title = label.to_owned();
    let row = item(label, cx.settings.keys.names(action, players).join(" "));
    page.button(row.with_about("Choose it, then press the new key"), move |_| {
        vec![Effect::open(KeyPrompt { title: title.clone(), action })]
    });
}
