//! The picture in the task bar and the launcher.

use glam::{IVec2, Vec2};
use snake_core::game::{Cell, Hue, Seat};
use snake_core::view::{Rgb, Theme};

use crate::raster::{Rect, Scene, Surface};

/// The side of the square that it is drawn on, before it is scaled.
const GRID: f32 = 64.0;

/// The game's icon, `side` pixels square, as `0xAARRGGBB` row by row.
pub fn icon(side: u8) -> Vec<u32> {
    let square = Rect::new(Vec2::ZERO, Vec2::splat(side.into()));
    let (mut picture, mut outline) = (Scene::new(IVec2::splat(side.into())), Surface::default());
    picture.fill(square, Rgb::BLACK);
    picture.slab(square, f32::from(side) * 0.2, Rgb::WHITE);
    outline.show(&picture);
    let mut colours = Surface::default();
    draw(&mut picture, square, Theme::all()[0]);
    colours.show(&picture);
    let pairs = colours.pixels().iter().zip(outline.pixels());
    pairs.map(|(colour, opacity)| opacity << 24 | colour).collect()
}

/// A snake that turns towards an apple.
fn draw(scene: &mut Scene, square: Rect, theme: &Theme) {
    let unit = square.size().x / GRID;
    scene.fill(square, theme.field(Cell::new(0, 0)));
    let mut stroke = |from: (f32, f32), to: (f32, f32), radii: [f32; 2], colour: Rgb| {
        let [from, to] = [from, to].map(|end| Vec2::from(end) * unit);
        scene.stroke(from, to, radii.map(|radius| radius * unit), colour);
    };
    let skin = theme.body(Seat::FIRST);
    stroke((53.0, 48.0), (19.0, 48.0), [4.0, 9.0], skin);
    stroke((19.0, 48.0), (19.0, 20.0), [9.0, 12.0], skin);
    for x in [13.0, 25.0] {
        stroke((x, 20.0), (x, 20.0), [5.5; 2], Rgb::WHITE);
        stroke((x + 2.0, 20.0), (x + 2.0, 20.0), [2.8; 2], Rgb::BLACK);
    }
    stroke((47.0, 24.0), (47.0, 24.0), [10.0; 2], theme.fruit(Hue::Red));
    stroke((47.0, 14.0), (53.0, 10.0), [1.5, 3.0], theme.wall);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_opaque_but_for_its_round_corners() {
        let opacity: Vec<u32> = icon(64).iter().map(|pixel| pixel >> 24).collect();
        assert_eq!((opacity.len(), opacity[0], opacity[32 * 64 + 32]), (64 * 64, 0, 255));
        assert!(icon(0).is_empty());
    }
}
