//! The pages that lead to the editor, and the one on which own levels are removed.

use super::boards::{COLUMNS, level_item, own_item, under};
use super::{Deed, Menu, MenuPage};
use crate::app::context::Context;
use crate::app::editor::EditorScene;
use crate::app::effect::Effect;
use crate::app::page::{Page, item};
use crate::game::campaign::LevelNumber;
use crate::game::{Level, Size};
use crate::seats::GameKind;
use crate::store::LevelFile;
use crate::store::document::Document;
use crate::view::{Icon, Layout};

pub(super) fn create(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Map, say!("create"));
    page.panel.columns = COLUMNS;
    let edit = |document| vec![Effect::Edit(Box::new(document))];
    let new =
        item(say!("create-new"), "").with_picture(Icon::Create).with_heading(say!("your-levels"));
    page.button(new, move |_| edit(Document::blank(Size::default())));
    let own = cx.records.own_levels();
    let can_remove = own.iter().any(|file| file.path.is_some());
    for file in own {
        page.button(own_item(&file.title, cx.records.own_document(&file).ok(), cx), move |cx| {
            cx.records.own_document(&file).map_or_else(|cause| vec![Effect::Tell(cause)], edit)
        });
    }
    if can_remove || !cx.records.removed_levels().is_empty() {
        page.link(item(say!("create-remove-or-restore"), ""), removing);
    }
    let later = LevelNumber::all().filter(|it| !it.is_one_of_the_first_twelve());
    for (index, level) in Level::built_in().chain(later.map(LevelNumber::level)).enumerate() {
        let copy = under(say!("create-copy"), index, level_item(&level, cx));
        page.button(copy, move |_| edit(Document::copy_of(&level)));
    }
    page.with_back()
}

fn removing(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Map, say!("create-remove-title"));
    page.panel.columns = COLUMNS;
    for (index, file) in cx.records.own_levels().into_iter().enumerate() {
        let own = own_item(&file.title, cx.records.own_document(&file).ok(), cx);
        let own = under(say!("your-levels"), index, own.with_about(say!("create-remove")));
        page.button(own, move |cx| remove(file.clone(), cx));
    }
    for (index, level) in cx.records.removed_levels().into_iter().enumerate() {
        let removed =
            own_item(&level.title(), level.document(), cx).with_about(say!("create-restore"));
        page.button(under(say!("create-removed"), index, removed), move |_| {
            let level = level.clone();
            vec![Effect::ask(move |records| records.restore_level(&level))]
        });
    }
    page.with_back()
}

/// Removes a level. If Play was set to it, Play goes back to the open board, since no later start
/// would find the level.
fn remove(file: LevelFile, cx: &Context<'_>) -> Vec<Effect> {
    let mut settings = cx.settings.clone();
    if cx.records.own_level(&file).is_ok_and(|it| settings.next.setup.level() == Some(&it)) {
        settings.next.set_grid(Size::default());
    }
    vec![settings.into(), Effect::ask(move |records| records.remove_level(&file))]
}

/// Asks what is to become of a level that was left unsaved, before `wanted` is edited.
pub(in crate::app) fn draft_question(draft: Document, wanted: Option<Document>) -> Menu {
    let open = |document: Option<&Document>, first: Vec<Effect>, cx: &Context<'_>| {
        let editor = document.map(|it| Effect::open(EditorScene::new(it.clone(), cx)));
        first.into_iter().chain([Effect::Back]).chain(editor).collect()
    };
    let accept = || Effect::store(|it| it.accept_draft());
    Menu::previewing(GameKind::Solo, move |_| {
        let mut page = Page::new(Layout::Banner, say!("draft-title"));
        page.say(say!("draft-question", title = draft.title()));
        let (draft, instead, later) = (draft.clone(), wanted.clone(), wanted.clone());
        page.button(item(say!("draft-carry-on"), ""), move |cx| {
            open(Some(&draft), vec![accept()], cx)
        });
        page.button(item(say!("draft-discard"), ""), move |cx| {
            open(instead.as_ref(), vec![accept(), Effect::store(|it| it.forget_draft())], cx)
        });
        page.with_exit(
            say!("draft-later"),
            Deed::new(move |cx| open(later.as_ref(), Vec::new(), cx)),
        )
    })
}
