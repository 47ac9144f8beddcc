//! Where the board goes, and how large its cells can be.

use snake_core::game::{Cell, Size};
use snake_core::say;
use snake_core::view::{Frame, Layout};

use super::Look;
use crate::area::{Area, Extent};

/// Columns of a panel beside which the default board just fits 80 columns.
pub(crate) const SIDE_PANEL: i32 = 29;
/// The status line, the border's two rows and the line of hints.
const OTHER_ROWS: i32 = 4;
const BORDER_COLUMNS: i32 = 2;
/// Rows kept below a small board, so that a banner need not cover it.
const BANNER_ROWS: i32 = 6;

/// How a cell of the board maps to characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Scale {
    /// Two columns, which is square.
    Wide,
    /// Half a row, which is square too.
    HalfBlock,
    /// One column: the only way to shrink without half blocks.
    Narrow,
}

impl Scale {
    fn choices(look: Look) -> [Self; 2] {
        [Self::Wide, if look.has_shapes() { Self::HalfBlock } else { Self::Narrow }]
    }

    fn extent(self, board: Size) -> Extent {
        let (width, height) = (i32::from(board.width()), i32::from(board.height()));
        match self {
            Self::Wide => Extent { columns: 2 * width, rows: height },
            Self::HalfBlock => Extent { columns: width, rows: (height + 1) / 2 },
            Self::Narrow => Extent { columns: width, rows: height },
        }
    }

    fn need(self, board: Size) -> Extent {
        let Extent { columns, rows } = self.extent(board);
        Extent { columns: columns + BORDER_COLUMNS, rows: rows + OTHER_ROWS }
    }
}

/// The board's place on the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Viewport {
    pub(super) scale: Scale,
    /// The characters inside the border.
    pub(super) inside: Area,
    /// Columns on the left that belong to a panel.
    pub(super) reserved: i32,
    /// The row of the buttons and hints. A seek bar is just above it.
    pub(super) footer: i32,
}

impl Viewport {
    /// Where a game is played. The board leaves room for a side panel if that does not shrink it,
    /// so that it stays still when home, a banner or a pause comes and goes.
    pub(super) fn in_play(frame: &Frame<'_>, look: Look, screen: Extent) -> Option<Self> {
        let centred = Self::new(frame, look, screen, 0)?;
        match Self::new(frame, look, screen, SIDE_PANEL) {
            Some(aside) if aside.scale == centred.scale => Some(Self { reserved: 0, ..aside }),
            _ => Some(centred),
        }
    }

    /// As near to the middle as `reserved` columns on the left allow, if the board fits there.
    pub(super) fn new(
        frame: &Frame<'_>,
        look: Look,
        screen: Extent,
        reserved: i32,
    ) -> Option<Self> {
        let board = frame.board.size();
        Scale::choices(look).into_iter().find_map(|scale| {
            let need = scale.need(board);
            let (spare_columns, spare_rows) =
                (screen.columns - reserved - need.columns, screen.rows - need.rows);
            let above = if spare_rows >= BANNER_ROWS {
                (spare_rows / 2).min(spare_rows - BANNER_ROWS)
            } else {
                spare_rows / 2
            };
            let gap = i32::from(reserved > 0 && spare_columns > 0);
            let left = ((screen.columns - need.columns) / 2).max(reserved + gap);
            let inside = scale.extent(board).at(left + 1, above + 2);
            // With no row to spare, the seek bar takes the place of the border.
            let footer =
                inside.bottom + 1 + i32::from(frame.status.seek.is_some() && spare_rows > 0);
            (spare_columns >= 0 && spare_rows >= 0).then_some(Self {
                scale,
                inside,
                reserved,
                footer,
            })
        })
    }

    /// This viewport with its status line beside a panel, and its hints below that panel.
    pub(super) fn clear_of(self, panel: Area) -> Self {
        let reserved = self.reserved.max(panel.right + 1).min(self.inside.left - 1);
        Self { footer: self.footer.max(panel.bottom), reserved, ..self }
    }

    pub(super) fn status_row(self) -> i32 {
        self.inside.top - 2
    }

    /// The rows that hold no cell, figure or button, best first: the border's, then the empty ones.
    pub(super) fn spare_rows(self, screen: Extent) -> Vec<i32> {
        let border = [self.inside.top - 1, self.inside.bottom];
        let (below, above) = (self.footer + 1..screen.rows, (0..self.status_row()).rev());
        border.into_iter().chain(below).chain(above).collect()
    }

    pub(super) fn with_border(self) -> Area {
        self.inside.grown(1, 1)
    }

    #[inline]
    pub(super) fn area_of(self, cell: Cell) -> Area {
        self.area_at(cell.x.into(), cell.y.into())
    }

    /// The characters of a cell, which may lie outside the board.
    #[inline]
    pub(super) fn area_at(self, x: i32, y: i32) -> Area {
        let (column, row, columns) = match self.scale {
            Scale::Wide => (2 * x, y, 2),
            Scale::Narrow => (x, y, 1),
            Scale::HalfBlock => (x, y.div_euclid(2), 1),
        };
        Extent { columns, rows: 1 }.at(self.inside.left + column, self.inside.top + row)
    }

    /// The cell at a character inside the border: the upper one, if there are two.
    pub(super) fn cell_at(self, column: i32, row: i32) -> Cell {
        let (x, y) = ((column - self.inside.left) as u16, (row - self.inside.top) as u16);
        match self.scale {
            Scale::Wide => Cell::new(x / 2, y),
            Scale::Narrow => Cell::new(x, y),
            Scale::HalfBlock => Cell::new(x, 2 * y),
        }
    }
}

/// What to tell the player, if the board does not fit even at its smallest.
pub(crate) fn lack(frame: &Frame<'_>, look: Look, screen: Extent) -> Option<String> {
    let mut need = Scale::choices(look)[1].need(frame.board.size());
    if frame.panel.as_ref().is_some_and(|panel| panel.layout == Layout::Tools) {
        need.columns += SIDE_PANEL;
    }
    (screen.columns < need.columns || screen.rows < need.rows).then(|| {
        let size = |it: Extent| format!("{}x{}", it.columns, it.rows);
        say!("terminal-too-small", need = size(need), size = size(screen))
    })
}

/// The board that fills the screen, but for `reserved` columns.
pub(crate) fn room(screen: Extent, reserved: i32) -> Size {
    let cells = |count: i32| usize::try_from(count).unwrap_or(0);
    let columns = screen.columns - reserved - BORDER_COLUMNS;
    Size::clamped(cells(columns / 2), cells(screen.rows - OTHER_ROWS))
}
