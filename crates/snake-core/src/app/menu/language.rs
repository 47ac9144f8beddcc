//! The page of languages.

use super::deed::link;
use super::{Deed, Menu, MenuPage};
use crate::app::context::Context;
use crate::app::page::{Page, Row, item};
use crate::language::Language;
use crate::view::{Control, Item, Layout};

/// The row that leads to it.
pub(in crate::app) fn language_row(cx: &Context<'_>) -> Row<Deed> {
    link(item(say!("language"), cx.speech.spoken.name()), || Menu::new(languages))
}

/// Lists each language by its own name and code, which a player can find in any language and font.
fn languages(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, say!("language"));
    for choice in [None].into_iter().chain(Language::all().map(Some)) {
        let label = choice.map_or_else(|| say!("language-automatic"), |it| it.name().to_owned());
        let code = choice.unwrap_or(cx.speech.system).code();
        let mut row = Item::new(Control::Button, label, code);
        if choice == cx.settings.language {
            row = row.with_about(cx.speech.obstacle.clone().unwrap_or(say!("language-chosen")));
        }
        page.button(row, move |cx| {
            let mut settings = cx.settings.clone();
            settings.language = choice;
            vec![settings.into()]
        });
    }
    page.with_back()
}
