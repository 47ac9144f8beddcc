//! What lies under each point of the picture last painted.

use glam::Vec2;
use snake_core::Target;

use super::layout::Layout;
use crate::raster::Rect;

#[derive(Debug, Clone, Copy)]
pub(super) enum Hotspot {
    Target(Target),
    /// The ends of its track. It can be hit a little beyond them.
    SeekBar {
        from: f32,
        to: f32,
    },
    /// A panel, which hides what is under it.
    Card,
}

#[derive(Debug, Default)]
pub(super) struct Hotspots {
    layout: Option<Layout>,
    /// Back to front.
    spots: Vec<(Rect, Hotspot)>,
}

impl Hotspots {
    pub(super) fn restart(&mut self, layout: Layout) {
        self.layout = Some(layout);
        self.spots.clear();
    }

    pub(super) fn add(&mut self, rect: Rect, spot: Hotspot) {
        self.spots.push((rect, spot));
    }

    pub(super) fn target_at(&self, point: Vec2) -> Option<Target> {
        match self.spots.iter().rfind(|(rect, _)| rect.contains(point)).map(|&(_, spot)| spot) {
            Some(Hotspot::Target(target)) => Some(target),
            Some(Hotspot::SeekBar { from, to }) => {
                let share = ((point.x - from) / (to - from)).clamp(0.0, 1.0);
                Some(Target::Seek((share * 1000.0).round() as u16))
            }
            Some(Hotspot::Card) => None,
            None => self.layout?.cell_at(point).map(Target::Cell),
        }
    }
}
