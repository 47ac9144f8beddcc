//! A button or a row of a menu.

use super::{Picture, Stars};

/// A button or a row of a menu. Its label and detail say all that a plain frontend needs.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Item {
    /// What it is called.
    pub label: String,
    /// What stands beside the label: its value or state. May be empty.
    pub detail: String,
    /// How it is worked.
    pub control: Control,
    /// One line on what it does, or on why it cannot be used now. May be empty.
    pub about: String,
    /// The key that works it from anywhere on the page. May be empty.
    pub key: String,
    /// Whether it can be used now. If not it is greyed out, and `about` says why.
    pub is_enabled: bool,
    /// An icon, or a small picture of a board.
    pub picture: Option<Picture>,
    /// The stars that have been earned on it.
    pub stars: Option<Stars>,
    /// The name of the group that begins with this item, on a new row.
    pub heading: Option<String>,
}

/// How an item is worked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// It is pressed.
    Button,
    /// It leads to another page.
    Link,
    /// It steps through values, either way.
    Choice,
    /// It is on or off.
    Switch(bool),
    /// Its detail is typed. While it is selected a frontend draws a caret after the text.
    Text,
}

impl Item {
    /// Its detail, or else why it cannot be used now.
    pub fn state(&self) -> &str {
        if self.is_enabled { &self.detail } else { &self.about }
    }

    /// All that it says, with `gap` between the parts.
    pub fn caption(&self, gap: &str) -> String {
        let parts = [&*self.label, &self.detail, &self.about];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(gap)
    }

    pub(crate) fn new(
        control: Control,
        label: impl Into<String>,
        detail: impl Into<String>,
    ) -> Self {
        Self {
            label: label.into(),
            detail: detail.into(),
            control,
            about: String::new(),
            key: String::new(),
            is_enabled: true,
            picture: None,
            stars: None,
            heading: None,
        }
    }

    pub(crate) fn with_about(self, about: impl Into<String>) -> Self {
        Self { about: about.into(), ..self }
    }

    pub(crate) fn with_picture(self, picture: impl Into<Picture>) -> Self {
        Self { picture: Some(picture.into()), ..self }
    }

    pub(crate) fn with_stars(self, stars: Stars) -> Self {
        Self { stars: Some(stars), ..self }
    }

    pub(crate) fn with_heading(self, heading: impl Into<String>) -> Self {
        Self { heading: Some(heading.into()), ..self }
    }

    /// Greyed out, with the reason in place of its description.
    pub(crate) fn disabled(self, reason: impl Into<String>) -> Self {
        Self { is_enabled: false, ..self.with_about(reason) }
    }
}
