//! A menu or a notice.

use snake_core::view::{Layout, Line, Panel, Theme, Tone};

use super::look::swatch;
use super::{highlight, item};
use crate::element::Element;

pub fn elements(panel: &Panel, theme: &Theme) -> Vec<Element> {
    let highlight = panel.highlight.as_ref().and_then(|it| highlight::element(it, theme));
    let is_said = |line: &&Line| !(line.repeats_highlight && highlight.is_some());
    let (answers, lines): (Vec<_>, Vec<_>) =
        panel.lines.iter().filter(is_said).partition(|line| line.is_answer);
    let paragraphs = |class, lines: Vec<&Line>| {
        let paragraphs = lines.into_iter().map(|line| paragraph(line, theme));
        Element::new("div", class).set("aria-live", "polite").children(paragraphs)
    };
    let mut items =
        Element::new("div", "items").set("style", &format!("--columns:{}", panel.columns));
    for (index, it) in panel.items.iter().enumerate() {
        let heading = it.heading.as_ref().map(|heading| Element::new("h2", "").text(heading));
        items = items.children(heading).child(item::element(panel, index, theme));
    }
    // A finger has no Esc key, and only these panels have no button of their own to leave by.
    let has_back = matches!(panel.layout, Layout::Sheet | Layout::Cards | Layout::Map);
    let back = Element::new("button", "back").set("aria-label", "Back").set("tabindex", "-1");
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
        Element::new("footer", "").child(paragraphs("lines answer", answers)),
    ]
}

fn paragraph(line: &Line, theme: &Theme) -> Element {
    let class = match line.tone {
        Tone::Strong => "strong",
        Tone::Warning => "warning",
        _ => "",
    };
    let swatch = line.seat.map(|seat| swatch(seat, theme));
    Element::new("p", class).children(swatch).child(Element::span("", &line.text))
}
