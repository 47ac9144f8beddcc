//! What lies under each point of the picture last painted.

use glam::Vec2;
use snake_core::Target;

use super::layout::PictureLayout;
use crate::raster::Rect;

#[derive(Debug, Default)]
pub(super) struct Hotspots {
    layout: Option<PictureLayout>,
    /// Where the seek bar can be hit, and its track, which is a little smaller.
    pub(super) seek_bar: Option<(Rect, Rect)>,
    /// Over the board and the seek bar, back to front.
    spots: Vec<(Rect, Option<Target>)>,
}

impl Hotspots {
    pub(super) fn restart(&mut self, layout: PictureLayout) {
        (self.layout, self.seek_bar) = (Some(layout), None);
        self.spots.clear();
    }

    pub(super) fn add(&mut self, rect: Rect, target: Target) {
        self.spots.push((rect, Some(target)));
    }

    /// Keeps the pointer from hitting whatever lies under a panel.
    pub(super) fn cover(&mut self, rect: Rect) {
        self.spots.push((rect, None));
    }

    pub(super) fn target_at(&self, point: Vec2) -> Option<Target> {
        if let Some(&(_, target)) = self.spots.iter().rfind(|(rect, _)| rect.contains(point)) {
            return target;
        }
        if let Some((_, track)) = self.seek_bar.filter(|(reach, _)| reach.contains(point)) {
            let share = ((point.x - track.min.x) / track.size().x).clamp(0.0, 1.0);
            return Some(Target::Seek((share * 1000.0).round() as u16));
        }
        self.layout?.cell_at(point).map(Target::Cell)
    }
}
