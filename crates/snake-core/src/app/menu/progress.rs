//! Taking progress to another device, and taking it in from one.

use std::path::Path;

use super::MenuPage;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::page::{Field, Page, item};
use crate::app::prompt::TextPrompt;
use crate::text::printable;
use crate::view::Layout;

const LONGEST_PATH: usize = 1024;

/// Adds Export and Import, where the frontend has a way to files.
pub(super) fn add_items(page: &mut MenuPage, cx: &Context<'_>) {
    if cx.sharing.is_none() && cx.records.progress_files().is_none() {
        return;
    }
    let export = item(say!("export"), "").with_about(say!("export-help"));
    page.button(export, |_| vec![Effect::Export]);
    let import = item(say!("import"), "").with_about(say!("import-help"));
    match cx.sharing {
        Some(_) => page.button(import, |_| vec![Effect::share(|it| it.import())]),
        None => page.link(import, found_files),
    }
}

fn found_files(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, say!("import"));
    let found = cx.records.progress_files().map(|files| files.find()).unwrap_or_default();
    if found.is_empty() {
        page.say(say!("import-none"));
    }
    for path in found {
        let name = Path::new(&path).file_name().unwrap_or_default().to_string_lossy();
        let file = item(printable(&name), "").with_about(printable(&path));
        page.button(file, move |_| vec![import(path.clone())]);
    }
    page.button(item(say!("import-other"), "").with_about(say!("import-other-help")), move |_| {
        vec![Effect::open(ask_path())]
    });
    page.with_back()
}

/// Asks for the file to import. The prompt stays open, so that a typing mistake can be mended.
fn ask_path() -> TextPrompt {
    let on_answer = |path: &str, _: &Context<'_>| match path.trim() {
        "" => vec![Effect::Tell(say!("import-empty"))],
        path => vec![import(path.to_owned())],
    };
    TextPrompt {
        title: say!("import"),
        item: item(say!("import-file"), "").with_about(say!("import-example")),
        field: Field::adding(LONGEST_PATH),
        button: say!("import-button"),
        on_answer: Box::new(on_answer),
    }
}

fn import(path: String) -> Effect {
    Effect::ask(move |records| {
        let read = records.progress_files().map(|files| files.read(&path));
        let bytes = read.unwrap_or(Ok(Vec::new())).map_err(|cause| cause.to_string());
        let imported = bytes.and_then(|bytes| records.import(&bytes));
        imported.unwrap_or_else(|cause| say!("import-failed", path = path, cause = cause))
    })
}
