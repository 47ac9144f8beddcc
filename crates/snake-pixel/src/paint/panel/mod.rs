//! Panels: a file for each layout, and for each part that several share.

mod banner;
mod cards;
mod highlight;
mod home;
mod map;
mod picture;
mod row;
mod sheet;
mod text;

use glam::Vec2;
use snake_core::view::{Highlight, Layout, Panel, Tone};

use super::layout::{SHEET, TOOLS};
use super::{Painting, Viewport};

/// Sizes of type.
const TITLE: f32 = 26.0;
const TEXT: f32 = 15.0;
const SMALL: f32 = 13.0;
const KEY: f32 = 11.0;
const PADDING: f32 = 18.0;
/// The width of a typical letter of `TEXT`, with some to spare.
const LETTER: f32 = 8.2;

/// The pixels that a panel takes from the left of the board, and from below it. A QR code gets
/// more room than the board, since it is scanned from across a room.
pub(super) fn room(panel: &Panel, viewport: Viewport) -> Vec2 {
    let (beside, window) = (width(panel) * viewport.scale(), viewport.extent.vector());
    let has_code = matches!(panel.highlight, Some(Highlight::Qr(_)));
    Vec2::new(
        beside,
        if has_code { (window.y * 0.58).min(window.x - beside).max(0.0) } else { 0.0 },
    )
}

/// The unscaled pixels that a panel takes from the side of the board.
fn width(panel: &Panel) -> f32 {
    match panel.layout {
        Layout::Banner | Layout::Result | Layout::Flash | Layout::Map => 0.0,
        Layout::Tools => TOOLS,
        Layout::Home => home::WIDTH,
        Layout::Cards => (panel.columns as f32 * cards::WIDTH + 32.0).max(SHEET),
        _ => {
            let letters = |text: &str| text.chars().count();
            let items = panel.items.iter().map(|it| {
                let extras = usize::from(it.picture.is_some()) * 4 + letters(&it.key) * 3 / 2;
                letters(&it.label) + letters(&it.detail) + extras
            });
            let literals = panel.lines.iter().filter(|line| line.tone == Tone::Literal);
            let longest = items.chain(literals.map(|line| letters(&line.text))).max();
            (longest.unwrap_or(0) as f32 * LETTER + 5.0 * PADDING).clamp(SHEET, 1.4 * SHEET)
        }
    }
}

impl Painting<'_> {
    pub(super) fn beside_board(&mut self, panel: &Panel) {
        match panel.layout {
            Layout::Tools => self.tools(panel),
            Layout::Home => self.home(panel),
            _ => self.sheet(panel),
        }
        if let Some(Highlight::Qr(code)) = &panel.highlight {
            self.qr(code);
        }
    }
}
