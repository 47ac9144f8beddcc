//! The colours and the arrangement of the whole page.

use serde::{Serialize, Serializer};
use snake_core::game::Seat;
use snake_core::view::{Corners, Frame, Layout, Rgb, Theme};

use crate::element::Element;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    /// Style variables.
    #[serde(serialize_with = "as_css")]
    colours: Vec<(&'static str, Rgb)>,
    /// Classes of the document's body.
    classes: Vec<&'static str>,
    board_width: u32,
    is_fullscreen: bool,
}

/// How the board and a small panel share the page.
#[derive(Debug, Clone, Copy)]
pub struct Placing {
    /// In CSS pixels.
    pub board_width: u32,
    /// Whether the canvas has all the room that it has in play.
    pub fills_room: bool,
    pub has_banner_below: bool,
    pub has_result_on_top: bool,
}

fn as_css<S: Serializer>(colours: &[(&str, Rgb)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(colours.iter().map(|(name, colour)| (name, colour.to_string())))
}

impl Look {
    pub fn of(frame: &Frame<'_>, theme: &Theme, is_touch_screen: bool, placing: Placing) -> Self {
        let colours = [
            ("--backdrop", theme.backdrop),
            ("--ink", theme.ink),
            ("--button", theme.backdrop.mix(theme.ink, 0.14)),
            ("--panel", theme.panel),
            ("--panel-ink", theme.panel_ink),
            ("--tint", theme.panel.mix(theme.panel_ink, 0.08)),
            ("--accent", theme.accent),
            ("--alarm", theme.alarm),
            ("--gold", Rgb::GOLD),
        ];
        let arrangement = match frame.panel.as_ref().map(|panel| panel.layout) {
            None => "play",
            Some(Layout::Flash) => "play flash",
            Some(Layout::Banner) if placing.has_banner_below => "notice banner below",
            Some(Layout::Banner) => "notice banner",
            Some(Layout::Result) if placing.has_result_on_top => "notice result top",
            Some(Layout::Result) => "notice result",
            Some(Layout::Home) => "beside home",
            Some(Layout::Tools) => "beside tools",
            Some(Layout::Cards) => "beside cards",
            Some(Layout::Map) => "alone map",
            Some(_) => "beside sheet",
        };
        let switches = [
            ("touch", is_touch_screen),
            ("pad", is_touch_screen && frame.touch_pad),
            ("square", theme.corners == Corners::Square),
            ("calm", frame.reduced_motion),
            ("ended", frame.outcome.is_some()),
            ("in-place", placing.fills_room),
        ];
        let switched_on = switches.into_iter().filter(|it| it.1).map(|it| it.0);
        Self {
            colours: colours.into(),
            classes: arrangement.split(' ').chain(switched_on).collect(),
            board_width: placing.board_width,
            is_fullscreen: frame.fullscreen,
        }
    }
}

/// Gives an element and its children a snake's colour, as `--seat`.
pub fn in_colour_of(element: Element, seat: Seat, theme: &Theme) -> Element {
    let (paper, ink) = (theme.body(seat), theme.body(seat).contrasting());
    element.set("style", &format!("--seat:{paper};--seat-ink:{ink}"))
}

/// A disc with a snake's number, which it also wears on the board.
pub fn swatch(seat: Seat, theme: &Theme) -> Element {
    let disc = Element::span("swatch", &(seat.index() + 1).to_string()).flag("aria-hidden", true);
    in_colour_of(disc, seat, theme)
}
