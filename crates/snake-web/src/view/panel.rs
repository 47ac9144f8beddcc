//! A menu or a notice.

use snake_core::say;
use snake_core::view::{Item, Layout, Line, Panel, Theme, Tone};

use super::look::swatch;
use super::{highlight, item};
use crate::element::Element;

pub fn elements(panel: &Panel, theme: &Theme) -> Vec<Element> {
    let highlight = panel.highlight.as_ref().and_then(|it| highlight::element(it, theme));
    let is_said = |line: &&Line| !(line.repeats_highlight && highlight.is_some());
    let (answers, lines): (Vec<_>, Vec<_>) =
        panel.lines.iter().filter(is_said).partition(|line| line.is_answer);
    let paragraphs = |class, lines: Vec<&Line>| {
        let runs = lines.chunk_by(|line, next| line.star.is_some() && next.star.is_some());
        let runs = runs.map(|run| match run {
            [line] if line.star.is_none() => paragraph(line, theme),
            _ => Element::new("div", "starred").children(run.iter().map(|it| paragraph(it, theme))),
        });
        Element::new("div", class).set("aria-live", "polite").children(runs)
    };
    let mut items =
        Element::new("div", "items").set("style", &format!("--columns:{}", panel.columns));
    for (index, it) in panel.items.iter().enumerate() {
        let heading = it.heading.as_ref().map(|heading| Element::new("h2", "").text(heading));
        items = items.children(heading).child(item::element(panel, index, theme));
    }
    // A finger has no Esc key, and only these panels have no button of their own to leave by.
    let has_back = matches!(panel.layout, Layout::Sheet | Layout::Cards | Layout::Map);
    let back =
        Element::new("button", "back").set("aria-label", &say!("back")).set("tabindex", "-1");
    let title = Element::new("h1", "").set("id", "title").text(&panel.title);
    let contents = Element::new("div", "contents")
        .set("tabindex", "-1")
        .child(Element::new("div", "highlight").children(highlight))
        .child(paragraphs("lines", lines))
        .child(items);
    // Only the contents scroll, so the title and the answer are always in view.
    vec![
        Element::new("header", "").children(has_back.then_some(back)).child(title),
        contents,
        Element::new("footer", "")
            .child(paragraphs("lines answer", answers))
            .children((panel.layout == Layout::Map).then(|| captions(panel))),
    ]
}

/// What each item of a map says. They lie on top of each other and only the selected one is seen,
/// so the map keeps still. A screen reader has the same words from the items.
fn captions(panel: &Panel) -> Element {
    let caption = |(index, item): (usize, &Item)| {
        let class = if panel.selected == Some(index) { "shown" } else { "" };
        // A left-to-right mark keeps the figures from moving left of a Hebrew or Arabic title.
        Element::span(
            class,
            &item.caption(if item.label.is_ascii() { " · " } else { "\u{200e} · " }),
        )
    };
    let all = panel.items.iter().enumerate().map(caption);
    Element::new("div", "captions").flag("aria-hidden", true).children(all)
}

fn paragraph(line: &Line, theme: &Theme) -> Element {
    let class = match line.tone {
        Tone::Strong => "strong",
        Tone::Warning => "warning",
        _ => "",
    };
    let swatch = line.seat.map(|seat| swatch(seat, theme));
    let words = Element::span("", &line.text);
    Element::new("p", class).children(line.star.map(star)).children(swatch).child(words)
}

fn star(is_earned: bool) -> Element {
    let (class, label) = if is_earned {
        ("star filled", say!("page-star-earned"))
    } else {
        ("star", say!("page-star-not-earned"))
    };
    Element::new("i", class).set("role", "img").set("aria-label", &label)
}
