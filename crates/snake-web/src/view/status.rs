//! The figures and buttons beside the board, the seek bar and the hints.

use snake_core::view::{Figure, Frame, Item, Status, Theme};
use snake_core::{Target, say};

use super::look::swatch;
use crate::element::Element;

pub fn regions(
    status: &Status,
    frame: &Frame<'_>,
    theme: &Theme,
) -> [(&'static str, Vec<Element>); 6] {
    let figure = |figure: &Figure| {
        let swatch = frame.swatch_of(figure).map(|seat| swatch(seat, theme));
        let class = if swatch.is_some() { "figure rival" } else { "figure" };
        let value =
            Element::new("dd", "").children(swatch).child(Element::span("value", &figure.value));
        Element::new("div", class).child(Element::new("dt", "").text(&figure.label)).child(value)
    };
    let button = |(index, item): (usize, &Item)| {
        Element::button("", Target::Button(index)).text(&item.label)
    };
    let seek_bar = status.seek.map(|share| {
        let bar = Element::new("input", "").set("type", "range").set("max", "1000");
        bar.set("aria-label", &say!("page-seek"))
            .set("tabindex", "-1")
            .set("value", &((share * 1000.0) as u16).to_string())
    });
    let state = Element::span("", &status.state).set("data-rank", &status.state_rank.to_string());
    let hints = status.hint("\n", |_| true);
    [
        ("figures", status.figures.iter().map(figure).collect()),
        ("state", vec![state]),
        ("buttons", status.buttons.iter().enumerate().map(button).collect()),
        ("cheer", status.cheer.iter().map(|cheer| Element::span("", cheer)).collect()),
        ("seek", Vec::from_iter(seek_bar)),
        ("hints", hints.lines().map(|hint| Element::span("", hint)).collect()),
    ]
}
