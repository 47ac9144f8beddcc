//! Fitting a new window to the screen.

use crate::Extent;
use crate::paint::{LAPTOP, Viewport};

/// Dots an inch at a density of 1.
#[cfg(not(target_os = "macos"))]
pub(super) const ORDINARY_DPI: f32 = 96.0;

/// What is known of the screen that a window will open on.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Screen {
    /// The most that a window can have inside its frame.
    pub(super) room: Option<Extent>,
    /// Its pixels to one pixel of an ordinary screen, where the system leaves scaling to programs.
    pub(super) density: Option<f32>,
}

impl Screen {
    /// A `cell` that was asked for is in the screen's own pixels. Without one, a screen of
    /// unknown size is taken for a laptop's.
    pub(super) fn viewport(self, wanted: Extent, cell: Option<u16>) -> Viewport {
        if cell.is_some() {
            let most = self.room.unwrap_or(Extent::square(Extent::LONGEST_SIDE));
            return wanted.within(most).into();
        }
        let density = self.density.unwrap_or(1.0);
        let (wanted, laptop) = (wanted.vector() * density, LAPTOP * density);
        let most = self.room.unwrap_or(Extent::of(laptop));
        // A window too large for the screen shrinks in proportion, but no side below a laptop's.
        let shrunk = wanted * (most.vector() / wanted).min_element().min(1.0);
        Viewport { extent: Extent::of(shrunk.max(wanted.min(laptop))).within(most), density }
    }
}

#[cfg(test)]
mod tests {
    use snake_core::game::Size;

    use super::*;

    #[test]
    fn a_window_grows_with_the_density_but_never_past_the_screen() {
        let opened = |(width, height), density, cell| {
            let screen = Screen { room: Some(Extent { width, height }), density };
            let Extent { width, height } =
                screen.viewport(Extent { width: 812, height: 684 }, cell).extent;
            (width, height)
        };
        assert_eq!(opened((3840, 2100), Some(2.0), None), (1624, 1368));
        assert_eq!(opened((3840, 2100), Some(2.0), Some(32)), (812, 684));
        assert_eq!(opened((1920, 1000), Some(2.0), None), (1624, 1000));
        assert_eq!(opened((640, 440), None, Some(32)), (640, 440));
    }

    #[test]
    fn a_large_board_gets_as_much_of_the_screen_as_it_can_use() {
        let screen = Screen { room: Some(Extent { width: 1592, height: 960 }), density: None };
        let opened = |width, height| {
            let wanted = Extent::for_window(Size::new(width, height).ok(), None);
            let Extent { width, height } = screen.viewport(wanted, None).extent;
            (width, height)
        };
        assert_eq!([opened(4, 4), opened(24, 18), opened(39, 20)], [(1280, 690); 3]);
        assert_eq!([opened(100, 100), opened(500, 500)], [(1280, 960); 2]);
        assert_eq!(opened(500, 4), (1592, 690));
    }

    #[test]
    fn any_extent_becomes_one_that_a_display_takes() {
        let wanted = Extent { width: 0, height: usize::MAX };
        let extents = [Some(9), None].map(|cell| Screen::default().viewport(wanted, cell).extent);
        assert_eq!(extents, [Extent::LONGEST_SIDE, 690].map(|height| Extent { width: 1, height }));
    }
}
