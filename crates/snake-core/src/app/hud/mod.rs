//! What games, replays, network games and the menu say alike.

mod level;
mod marks;
mod result;
mod round;
mod scoreboard;
mod steering;

pub(super) use level::{hint_line, star_lines};
pub(super) use result::{Ending, evening_line, panel_of_round};
pub(super) use round::RoundResult;
pub(super) use scoreboard::{Scoreboard, State};
pub(super) use steering::{player_lines, steering_in_words, tags};

use super::context::Context;
use super::page::Page;
use crate::seats::keys::Action;
use crate::view::{Frame, Layout, Status};

pub(super) fn countdown<C>(count: u32) -> Page<C> {
    Page::new(Layout::Flash, count.to_string())
}

/// Where the board cannot be seen, the page says only that.
pub(super) fn too_small<C>(cx: &Context<'_>) -> Option<Page<C>> {
    let mut page = Page::new(Layout::Banner, say!("too-small"));
    page.say(cx.notices.too_small.as_ref()?);
    Some(page)
}

/// Another scene's board, with the status line of a menu. A game that goes on keeps its figures.
pub(super) fn under_a_menu(mut frame: Frame<'_>) -> Frame<'_> {
    if !frame.is_shared {
        frame.status = Status::of_state(say!("menu"));
    }
    frame.status.hints = menu_hints().into_iter().chain([say!("keys-back")]).collect();
    frame
}

pub(super) fn menu_hints() -> [String; 2] {
    [say!("keys-move"), say!("keys-choose")]
}

pub(super) fn quit_hint(cx: &Context<'_>) -> Option<String> {
    let key = cx.settings.keys.name_on_a_page(Action::Quit).filter(|_| cx.screen.can_quit)?;
    Some(say!("keys-quit", key = key))
}

/// The last hint, which says how to leave.
pub(super) fn leaving_hint(cx: &Context<'_>) -> String {
    quit_hint(cx).unwrap_or_else(|| say!("keys-back"))
}
