//! A menu or a notice.

use snake_core::view::{Layout, Line, Panel, Theme, Tone};

use super::look::swatch;
use super::{highlight, item};
use crate::element::Element;

pub fn elements(panel: &Panel, theme: &Theme) -> Vec<Element> {
    let highlight = panel.highlight.as_ref().and_then(|it| highlight::element(it, theme));
    let is_said = |line: &&Line| !(line.repeats_highlight && highlight.is_some());
    let lines = panel.lines.iter().filter(is_said).map(|line| paragraph(line, theme));
    let lines = Element::new("div", "lines").set("aria-live", "polite").children(lines);
    let mut items =
        Element::new("div", "items").set("style", &format!("--columns:{}", panel.columns));
    for (index, it) in panel.items.iter().enumerate() {
        let heading = it.heading.as_ref().map(|heading| Element::new("h2", "").text(heading));
        items = items.children(heading).child(item::element(panel, index, theme));
    }
    // A finger has no Esc key, and only these panels have no button of their own to leave by.
    let has_back = matches!(panel.layout, Layout::Sheet | Layout::Cards | Layout::Map);
    let back = has_back.then(|| Element::new("button", "back").set("aria-label", "Back"));
    let title = Element::new("h1", "").set("id", "title").text(&panel.title);
    vec![
        Element::new("header", "").children(back).child(title),
        Element::new("div", "highlight").children(highlight),
        lines,
        items,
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
