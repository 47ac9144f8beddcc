//! Where the board goes, and how large its cells can be.

use std::ops::Range;

use snake_core::game::Size;
use snake_core::view::Frame;

use crate::canvas::Extent;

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
    /// One column: the only way to shrink in plain ASCII.
    Narrow,
}

impl Scale {
    fn choices(frame: &Frame<'_>) -> [Self; 2] {
        [Self::Wide, if frame.ascii { Self::Narrow } else { Self::HalfBlock }]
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

/// The characters inside the board's border.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Stage {
    pub(super) scale: Scale,
    pub(super) columns: Range<i32>,
    pub(super) rows: Range<i32>,
}

impl Stage {
    /// Centred beside `reserved` columns on the left, if the board fits there.
    pub(super) fn new(frame: &Frame<'_>, screen: Extent, reserved: i32) -> Option<Self> {
        let board = frame.board.size();
        Scale::choices(frame).into_iter().find_map(|scale| {
            let (need, inside) = (scale.need(board), scale.extent(board));
            let (spare_columns, spare_rows) =
                (screen.columns - reserved - need.columns, screen.rows - need.rows);
            let above = if spare_rows >= BANNER_ROWS {
                (spare_rows / 2).min(spare_rows - BANNER_ROWS)
            } else {
                spare_rows / 2
            };
            let (left, top) = (reserved + spare_columns / 2 + 1, above + 2);
            (spare_columns >= 0 && spare_rows >= 0).then_some(Self {
                scale,
                columns: left..left + inside.columns,
                rows: top..top + inside.rows,
            })
        })
    }
}

pub(crate) fn least_extent(frame: &Frame<'_>) -> Extent {
    Scale::choices(frame)[1].need(frame.board.size())
}

pub(crate) fn room(screen: Extent) -> Size {
    let cells = |count: i32| usize::try_from(count).unwrap_or(0);
    Size::clamped(cells((screen.columns - BORDER_COLUMNS) / 2), cells(screen.rows - OTHER_ROWS))
}
