//! The picture in the task bar. minifb takes one from memory only on X11, and panics on Wayland.

use glam::{IVec2, Vec2};
use minifb::{Icon, Window};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use snake_core::game::{Cell, Hue, Seat};
use snake_core::view::{Rgb, Theme};

use crate::raster::{Rect, Scene, Surface};

const SIDE: u8 = 64;
const OPAQUE: u64 = 0xff00_0000;

pub(super) fn set(window: &mut Window) {
    if !window.window_handle().is_ok_and(|it| matches!(it.as_raw(), RawWindowHandle::Xlib(_))) {
        return;
    }
    let mut surface = Surface::default();
    surface.show(&picture(Theme::all()[0]));
    let pixels = surface.pixels().iter().map(|&pixel| OPAQUE | u64::from(pixel));
    let property: Vec<u64> = [SIDE.into(); 2].into_iter().chain(pixels).collect();
    if let Ok(icon) = Icon::try_from(&property[..]) {
        window.set_icon(icon);
    }
}

/// A snake that turns towards an apple.
fn picture(theme: &Theme) -> Scene {
    let (mut scene, skin) = (Scene::new(IVec2::splat(SIDE.into())), theme.body(Seat::FIRST));
    let [tail, bend, head] = [(58.0, 50.0), (18.0, 50.0), (18.0, 20.0)].map(Vec2::from);
    scene.fill(Rect::new(Vec2::ZERO, Vec2::splat(SIDE.into())), theme.field(Cell::new(0, 0)));
    scene.stroke(tail, bend, [4.0, 9.0], skin);
    scene.stroke(bend, head, [9.0, 12.0], skin);
    for eye in [head - Vec2::X * 6.0, head + Vec2::X * 6.0] {
        scene.disc(eye, 5.5, Rgb::WHITE);
        scene.disc(eye + Vec2::X * 2.0, 2.8, Rgb::BLACK);
    }
    scene.disc(Vec2::new(48.0, 22.0), 10.0, theme.fruit(Hue::Red));
    scene.stroke(Vec2::new(48.0, 12.0), Vec2::new(54.0, 8.0), [1.5, 3.0], theme.wall);
    scene
}
