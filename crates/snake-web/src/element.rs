//! Elements as data, which `page/dom.js` brings the document in line with. Text is never markup.

use serde::Serialize;
use snake_core::Target;

#[derive(Debug, Serialize)]
pub struct Element {
    tag: &'static str,
    attributes: Vec<(&'static str, String)>,
    /// It has text or children, never both.
    text: String,
    children: Vec<Self>,
}

impl Element {
    pub fn new(tag: &'static str, class: &str) -> Self {
        let bare = Self { tag, attributes: Vec::new(), text: String::new(), children: Vec::new() };
        bare.set("class", class)
    }

    pub fn span(class: &str, text: &str) -> Self {
        Self::new("span", class).text(text)
    }

    /// A span, or `None` if the text is empty.
    pub fn optional(class: &str, text: &str) -> Option<Self> {
        (!text.is_empty()).then(|| Self::span(class, text))
    }

    /// A button that clicks a target of the core. The game handles Tab, so this is no tab stop.
    pub fn button(class: &str, target: Target) -> Self {
        Self::new("button", class).target(target).set("tabindex", "-1")
    }

    pub fn text(self, text: &str) -> Self {
        Self { text: text.to_owned(), ..self }
    }

    pub fn set(mut self, name: &'static str, value: &str) -> Self {
        self.attributes.retain(|(earlier, _)| *earlier != name);
        self.attributes.push((name, value.to_owned()));
        self
    }

    pub fn flag(self, name: &'static str, is_on: bool) -> Self {
        if is_on { self.set(name, "true") } else { self }
    }

    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Says what it stands for, as [`target`] reads it.
    pub fn target(self, target: Target) -> Self {
        let name = match target {
            Target::Item(index) => format!("item {index}"),
            Target::Previous(index) => format!("previous {index}"),
            Target::Button(index) => format!("button {index}"),
            _ => return self,
        };
        self.set("data-target", &name)
    }
}

/// What an element stands for. The seek bar says `seek` and its value.
pub fn target(name: &str) -> Option<Target> {
    let (kind, number) = name.split_once(' ')?;
    let number: u16 = number.parse().ok()?;
    Some(match kind {
        "item" => Target::Item(number.into()),
        "previous" => Target::Previous(number.into()),
        "button" => Target::Button(number.into()),
        "seek" => Target::Seek(number),
        _ => return None,
    })
}
