//! Panels: a file for each layout, and for each part that several share.

mod banner;
mod cards;
mod highlight;
mod home;
mod map;
mod pager;
mod palette;
mod picture;
mod placard;
mod result;
mod row;
mod sheet;
mod text;

use glam::Vec2;
use snake_core::game::Size;
use snake_core::view::{Highlight, Layout, Panel, Tone};

use self::placard::Placard;
use super::layout::{PictureLayout, SHEET, TOOLS};
use super::{Painting, Viewport};

/// Sizes of type.
const TITLE: f32 = 26.0;
const TEXT: f32 = 15.0;
const SMALL: f32 = 13.0;
const KEY: f32 = 11.0;
const PADDING: f32 = 18.0;
/// The width of a typical letter of `TEXT`, with some to spare.
const LETTER: f32 = 8.2;
/// Shares of its usual size at which a panel is tried where room is short.
const ZOOMS: [f32; 4] = [1.0, 0.85, 0.7, 0.6];

/// The layout with a column for a panel. Beside home the board stays where it is played if it
/// can. A QR code gets more room than the board, since it is scanned from across a room.
pub(super) fn beside(panel: &Panel, viewport: Viewport, board: Size) -> PictureLayout {
    let (width, window) = (width(panel) * viewport.scale(), viewport.extent.vector());
    if matches!(panel.highlight, Some(Highlight::Qr(_))) {
        let code = (window.y * 0.58).min(window.x - width).max(0.0);
        return PictureLayout::new(viewport, board, Vec2::new(width, code));
    }
    let moved = || PictureLayout::new(viewport, board, Vec2::X * width);
    if panel.layout != Layout::Home {
        return moved();
    }
    let in_place = PictureLayout::new(viewport, board, Vec2::ZERO).with_sheet_in_margin(width);
    in_place.unwrap_or_else(moved).with_full_height_sheet()
}

/// The unscaled pixels that a panel takes from the side of the board.
fn width(panel: &Panel) -> f32 {
    match panel.layout {
        Layout::Tools => TOOLS,
        Layout::Home => home::WIDTH,
        Layout::Cards => (panel.columns as f32 * cards::WIDTH + 32.0).max(SHEET),
        _ => {
            let letters = |text: &str| text.chars().map(breadth).sum::<f32>();
            let items = panel.items.iter().map(|it| {
                let extras =
                    it.picture.as_ref().map_or(0.0, |_| 4.0) + (letters(&it.key) * 1.5).floor();
                letters(&it.label) + letters(&it.detail) + extras
            });
            let literals = panel.lines.iter().filter(|line| line.tone == Tone::Literal);
            let longest = items.chain(literals.map(|line| letters(&line.text))).fold(0.0, f32::max);
            (longest * LETTER + 5.0 * PADDING).clamp(SHEET, 1.4 * SHEET)
        }
    }
}

/// A letter's rough width, in [`LETTER`]s.
fn breadth(letter: char) -> f32 {
    match letter {
        '\u{400}'..='\u{52f}' => 1.1,
        '\u{2e80}'.. => 1.85,
        _ => 1.0,
    }
}

impl Painting<'_> {
    /// Lays the picture out around the frame's panel. A banner or a result is placed too.
    pub(super) fn make_room(&mut self, viewport: Viewport) -> Option<Placard> {
        let panel = self.frame.panel.as_ref()?;
        match panel.layout {
            Layout::Banner if panel.highlight.is_none() => {
                let off_board = self.off_board(panel, viewport);
                Some(off_board.unwrap_or_else(|| self.over_board(panel, viewport)))
            }
            Layout::Banner | Layout::Result => Some(self.over_board(panel, viewport)),
            Layout::Flash | Layout::Map => None,
            _ => {
                self.layout = beside(panel, viewport, self.frame.board.size());
                None
            }
        }
    }

    /// Any panel but a map, which replaces the board, and a flash, which the status line shows.
    pub(super) fn panel(&mut self, placard: Option<&Placard>) {
        let Some(panel) = &self.frame.panel else { return };
        match (panel.layout, placard) {
            (Layout::Banner, Some(placard)) => self.placard(panel, placard, placard.card, 1.0),
            (_, Some(placard)) => self.result(panel, placard),
            (Layout::Flash, _) => {}
            (Layout::Tools, _) => self.tools(panel),
            (Layout::Home, _) => self.home(panel),
            _ => self.sheet(panel),
        }
        if let Some(Highlight::Qr(code)) = &panel.highlight {
            self.qr(code);
        }
    }
}
