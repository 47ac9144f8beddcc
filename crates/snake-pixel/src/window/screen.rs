//! Fitting a new window to the screen.

use crate::Extent;
use crate::paint::Viewport;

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
    /// A `cell` that was asked for is in the screen's own pixels.
    pub(super) fn viewport(self, wanted: Extent, cell: Option<u16>) -> Viewport {
        let density = self.density.filter(|_| cell.is_none()).unwrap_or(1.0);
        let most = self.room.unwrap_or(Extent::square(Extent::LONGEST_SIDE));
        Viewport { extent: Extent::of(wanted.vector() * density).within(most), density }
    }
}

#[cfg(test)]
mod tests {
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
    fn any_extent_becomes_one_that_a_display_takes() {
        let extent =
            Screen::default().viewport(Extent { width: 0, height: usize::MAX }, None).extent;
        assert_eq!(extent, Extent { width: 1, height: Extent::LONGEST_SIDE });
    }
}
