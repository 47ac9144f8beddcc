//! What lies under the pointer.

use snake_core::Target;

use super::layout::Viewport;
use crate::area::Area;

#[derive(Debug, Clone, Copy)]
pub(super) enum Hit {
    Is(Target),
    /// A panel hides what is under it.
    Nothing,
    Board(Viewport),
    SeekBar,
}

/// In the order of drawing, so that later ones cover earlier ones.
#[derive(Debug, Default)]
pub(crate) struct Targets(Vec<(Area, Hit)>);

impl Targets {
    pub(super) fn add(&mut self, area: Area, hit: Hit) {
        self.0.push((area, hit));
    }

    pub(crate) fn at(&self, column: i32, row: i32) -> Option<Target> {
        let is_under = |area: Area| area.columns().contains(&column) && area.rows().contains(&row);
        match *self.0.iter().rfind(|(area, _)| is_under(*area))? {
            (_, Hit::Is(target)) => Some(target),
            (_, Hit::Nothing) => None,
            (_, Hit::Board(viewport)) => Some(Target::Cell(viewport.cell_at(column, row))),
            (bar, Hit::SeekBar) => {
                Some(Target::Seek(((column - bar.left) * 1000 / (bar.width() - 1).max(1)) as u16))
            }
        }
    }
}
