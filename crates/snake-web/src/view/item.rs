//! A button, a row or a tile of a panel.

use snake_core::view::{Control, Item, Layout, Panel, Theme};
use snake_core::{Target, say};

use super::highlight::stars;
use super::picture;
use crate::element::Element;

pub fn element(panel: &Panel, index: usize, theme: &Theme) -> Element {
    let (item, target) = (&panel.items[index], Target::Item(index));
    let is_tile = item.picture.is_some() && (panel.columns > 1 || panel.layout == Layout::Home);
    let class = |control: &str| format!("item {control} {}", if is_tile { "tile" } else { "row" });
    let words = words(item, theme);
    let is_selected = panel.selected == Some(index);
    // Whoever tabs into the page lands on the selection.
    let tab_index = if is_selected { "0" } else { "-1" };
    let element = match item.control {
        Control::Choice => {
            let arrow = |class, target, label: String| {
                Element::button(class, target).set("aria-label", &label)
            };
            let stepper = Element::new("span", "stepper")
                .child(arrow(
                    "previous",
                    Target::Previous(index),
                    say!("page-previous", label = item.label),
                ))
                .child(Element::span("detail", &item.detail).set("aria-live", "polite"))
                .child(arrow("next", target, say!("page-next", label = item.label)));
            let row = Element::new("div", &class("choice")).target(target).set("role", "group");
            row.set("aria-label", &item.label).children(words).child(stepper)
        }
        Control::Text => {
            let field =
                Element::new("input", "").set("value", &item.detail).set("tabindex", tab_index);
            let field = field.set("aria-label", &item.label).set("autocomplete", "off");
            let field = field
                .set("spellcheck", "false")
                .set("dir", "auto")
                .flag("readonly", !item.is_enabled);
            Element::new("label", &class("text")).target(target).children(words).child(field)
        }
        Control::Switch(is_on) => Element::button(&class("switch"), target)
            .set("role", "switch")
            .set("aria-checked", if is_on { "true" } else { "false" })
            .children(words)
            .child(Element::new("span", "knob")),
        control => {
            let class = class(if control == Control::Link { "link" } else { "press" });
            let detail = Element::optional("detail", &item.detail);
            Element::button(&class, target).children(words).children(detail)
        }
    };
    element
        .children(item.stars.map(stars))
        .children(Element::optional("key", &item.key))
        .children(Element::optional("about", &item.about))
        .set("tabindex", if item.control == Control::Text { "-1" } else { tab_index })
        .flag("aria-current", is_selected)
        .flag("aria-disabled", !item.is_enabled)
}

/// The picture and the label, with which every kind of item begins.
fn words(item: &Item, theme: &Theme) -> Vec<Element> {
    let picture = item.picture.as_ref().map(|it| picture::element(it, theme));
    picture.into_iter().chain([Element::span("label", &item.label)]).collect()
}
