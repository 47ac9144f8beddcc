//! Where a banner stands: off the board, and if it can, without moving the board.

use glam::Vec2;
use snake_core::view::Panel;

use super::placard::Placard;
use super::{Painting, ZOOMS};
use crate::paint::Viewport;
use crate::paint::layout::{MARGIN, PictureLayout};
use crate::raster::Rect;

/// In unscaled pixels.
const LEAST_COLUMN: f32 = 200.0;
const WIDEST_COLUMN: f32 = 260.0;
/// Between a bar and the board's border.
const GAP: f32 = 5.0;

impl Painting<'_> {
    /// A place beside the board, below it, or instead of the status line's buttons. Failing those,
    /// the board shrinks to make one, but to no less than half.
    pub(super) fn off_board(&mut self, panel: &Panel, viewport: Viewport) -> Option<Placard> {
        let layout = self.layout;
        if !layout.window.encloses(layout.field) {
            return None;
        }
        if let Some(column) = self.in_margin(panel) {
            return Some(column);
        }
        let width = layout.window.size().x - 2.0 * MARGIN * layout.scale;
        // Try only the two largest sizes: it is better to show the board afterwards than to use
        // smaller type.
        for zoom in &ZOOMS[..2] {
            let bar = self.at_scale(layout.scale * zoom, |painting| painting.bar(panel, width));
            let size = bar.card.size();
            if let Some(corner) = below(size, &layout).or_else(|| above(size, &layout)) {
                return Some(bar.at(corner));
            }
            let needed = size.y + 2.0 * GAP * layout.scale - layout.footer.size().y + 2.0;
            let smaller = PictureLayout::new(viewport, self.frame.board.size(), Vec2::Y * needed);
            let is_readable =
                smaller.cell * 2.0 >= layout.cell && layout.window.encloses(smaller.field);
            if let Some(corner) = below(size, &smaller).filter(|_| is_readable) {
                self.layout = smaller;
                return Some(bar.at(corner));
            }
        }
        None
    }

    fn in_margin(&mut self, panel: &Panel) -> Option<Placard> {
        let (layout, board) = (self.layout, self.layout.bordered());
        let margin = MARGIN * layout.scale;
        let width = (board.min.x - 2.0 * margin).min(WIDEST_COLUMN * layout.scale);
        if width < LEAST_COLUMN * layout.scale {
            return None;
        }
        let column = self.column(panel, width)?;
        let height = column.card.size().y;
        let corner = Vec2::new(board.min.x - margin - width, board.centre().y - height / 2.0);
        (height <= board.size().y).then(|| column.at(corner))
    }
}

/// The corner of a bar right below the board, if the window has room for it there.
fn below(size: Vec2, layout: &PictureLayout) -> Option<Vec2> {
    let gap = GAP * layout.scale;
    let corner = Vec2::new(layout.window.centre().x - size.x / 2.0, layout.bordered().max.y + gap);
    layout.window.encloses(Rect::new(corner, size + Vec2::Y * gap)).then_some(corner)
}

/// The corner of a bar at the end of the status line, if it fits. The figures keep the room that is
/// left.
fn above(size: Vec2, layout: &PictureLayout) -> Option<Vec2> {
    let left = if size.x > layout.header.size().x {
        layout.window.centre().x - size.x / 2.0
    } else {
        layout.header.max.x - size.x
    };
    let corner = Vec2::new(left, layout.bordered().min.y - GAP * layout.scale - size.y);
    layout.window.encloses(Rect::new(corner, size)).then_some(corner)
}
