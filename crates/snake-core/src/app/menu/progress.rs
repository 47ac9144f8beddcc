//! Taking progress to another device, and taking it in from one.

use std::path::Path;
use std::rc::Rc;

use super::page::{Page, item};
use crate::app::context::Context;
use crate::app::dialog::ask_path;
use crate::app::scene::Effect;
use crate::frontend::sharing::Sharing;
use crate::seats::GameKind;
use crate::text::printable;
use crate::view::Layout;

/// Adds Export and Import, where the frontend has a way to files.
pub(super) fn add_items(page: &mut Page, cx: &Context<'_>) {
    if cx.sharing.is_none() && cx.records.progress_files().is_none() {
        return;
    }
    let export = item("Export progress", "").with_about("All you have, in one file");
    page.button(export, |_| vec![Effect::Export]);
    let import = item("Import progress", "").with_about("Adds to what you have here");
    match cx.sharing {
        Some(_) => page.button(import, |cx| ask_frontend(cx, |it| it.import())),
        None => page.link(import, found_files),
    }
}

pub(super) fn ask_frontend(cx: &Context<'_>, ask: fn(&mut dyn Sharing)) -> Vec<Effect> {
    cx.sharing.iter().for_each(|sharing| ask(sharing.borrow_mut().as_mut()));
    Vec::new()
}

fn found_files(cx: &Context<'_>) -> Page {
    let mut page = Page::new(GameKind::Solo, Layout::Sheet, "Import progress", cx);
    let found = cx.records.progress_files().map(|files| files.find()).unwrap_or_default();
    if found.is_empty() {
        page.say("There is no progress file in Downloads or Documents");
    }
    for path in found {
        let name = Path::new(&path).file_name().unwrap_or_default().to_string_lossy();
        let file = item(printable(&name), "").with_about(printable(&path));
        page.button(file, move |_| vec![import(path.clone())]);
    }
    let game = Rc::clone(&page.game);
    page.button(item("Another file", "").with_about("Type or paste its path"), move |_| {
        vec![Effect::open(ask_path(Rc::clone(&game), import))]
    });
    page.with_back()
}

fn import(path: String) -> Effect {
    Effect::ask(move |records| {
        let read = records.progress_files().map(|files| files.read(&path));
        let bytes = read.unwrap_or(Ok(Vec::new())).map_err(|cause| cause.to_string());
        let imported = bytes.and_then(|bytes| records.import(&bytes));
        imported.unwrap_or_else(|cause| format!("{path} cannot be imported: {cause}"))
    })
}
