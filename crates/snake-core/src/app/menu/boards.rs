//! The page of boards to play on, as pictures.

use super::MenuPage;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::page::{Page, item};
use crate::game::level::shown_title;
use crate::game::{Game, Level, Setup, Size};
use crate::seats::{GameKind, NextGame};
use crate::store::document::Document;
use crate::view::{Icon, Item, Layout, Picture, Theme};

pub(super) const COLUMNS: usize = 6;

fn open_boards() -> [(String, Size); 5] {
    [
        (say!("board-tiny"), Size::clamped(10, 10)),
        (say!("board-small"), Size::clamped(16, 12)),
        (say!("board-classic"), Size::clamped(24, 18)),
        (say!("board-large"), Size::clamped(36, 20)),
        (say!("board-huge"), Size::clamped(60, 40)),
    ]
}

/// Such as `Classic`, `Garden` or `31x9`.
pub(super) fn board_name(next: &NextGame) -> String {
    match (next.setup.level(), next.size()) {
        (Some(level), _) => level.title(),
        (None, None) => say!("board-fit"),
        (None, Some(size)) => {
            let named = open_boards().into_iter().find(|board| board.1 == size);
            named.map_or_else(|| size.to_string(), |board| board.0)
        }
    }
}

/// The first of some items stands under a heading.
pub(super) fn under(heading: String, index: usize, item: Item) -> Item {
    if index == 0 { item.with_heading(heading) } else { item }
}

pub(super) fn level_item(level: &Level, cx: &Context<'_>) -> Item {
    let theme = cx.settings.theme_over(Theme::of_design(level.design()));
    item(level.title(), "").with_picture(Picture::of_level(level, theme))
}

/// One of the player's own levels. A file that is no level has only an icon.
pub(super) fn own_item(title: &str, document: Option<Document>, cx: &Context<'_>) -> Item {
    let picture = document.map(|it| it.picture(|own| cx.settings.theme_over(own)));
    item(shown_title(title), "").with_picture(picture.unwrap_or(Icon::Levels.into()))
}

pub(super) fn boards(kind: GameKind, cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Map, say!("board"));
    page.panel.columns = COLUMNS;
    let next = cx.settings.game(kind);
    let is_open = |size| next.setup.level().is_none() && next.size() == size;
    let open = |name: String, size: Size| {
        let game = Game::new(&Setup::default().with_grid(size), 0);
        let picture =
            game.map_or(Icon::Levels.into(), |it| Picture::of_board(it.board(), cx.settings.theme));
        item(name, "")
            .with_picture(picture)
            .with_about(say!("board-open-help", size = size.to_string()))
    };
    for (index, (name, size)) in open_boards().into_iter().enumerate() {
        let board = under(say!("open-boards"), index, open(name, size));
        page.button(board, move |cx| choose(kind, |next| next.set_grid(size), cx));
        page.select_last_if(is_open(Some(size)));
    }
    let filling = open(say!("board-fit"), cx.screen.room);
    page.button(filling, move |cx| choose(kind, NextGame::fit_screen, cx));
    page.select_last_if(is_open(None));
    for (index, file) in cx.records.own_levels().into_iter().enumerate() {
        let document = cx.records.own_document(&file).ok();
        let level = document.as_ref().and_then(|document| document.level().ok());
        let own = own_item(&file.title, document, cx);
        page.button(under(say!("your-levels"), index, own), move |cx| {
            match cx.records.own_level(&file) {
                Ok(level) => choose(kind, |next| next.set_level(level), cx),
                Err(cause) => vec![Effect::Tell(cause)],
            }
        });
        page.select_last_if(level.is_some() && level.as_ref() == next.setup.level());
    }
    for (index, level) in Level::built_in().enumerate() {
        let board = under(say!("levels"), index, level_item(&level, cx));
        let is_current = next.setup.level() == Some(&level);
        page.button(board, move |cx| choose(kind, |next| next.set_level(level.clone()), cx));
        page.select_last_if(is_current);
    }
    page.with_back()
}

/// Changes the board and goes back, unless the game could then no longer start.
fn choose(kind: GameKind, change: impl FnOnce(&mut NextGame), cx: &Context<'_>) -> Vec<Effect> {
    let (mut next, room) = (cx.settings.game(kind), cx.screen.room);
    let could_start = next.check(room).is_ok();
    change(&mut next);
    match next.check(room) {
        Err(cause) if could_start => {
            vec![Effect::Tell(say!("board-refused", cause = cause.to_string()))]
        }
        _ => vec![cx.settings.with_game(kind, next).into(), Effect::Back],
    }
}
