//! A glyph's outline as pixels.

use ab_glyph_rasterizer::{Rasterizer, point};
use glam::Vec2;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use harfrust::{Font, GlyphId};

use crate::raster::typeface::Glyph;

/// In ems. No letter is larger, but a damaged font can ask for any amount of memory.
const LARGEST: f32 = 16.0;

/// At `size` pixels to the em, with the pen `shift` of a pixel to the right. A space has none.
pub(super) fn drawn(font: &Font, id: GlyphId, size: u16, shift: f32, serial: u64) -> Option<Glyph> {
    let mut path: Vec<PathElement> = Vec::new();
    font.outline_glyphs()
        .get(id)?
        .draw(&DrawOptions::new(), DrawMemory::Scratch, &mut path)
        .ok()?;
    let scale = f32::from(size) / f32::from(font.units_per_em().max(1));
    let placed = |[x, y]: [f32; 2]| Vec2::new(x * scale + shift, -y * scale);
    let all = || path.iter().flat_map(|&step| points(step)).map(placed);
    let (min, max) = (all().reduce(Vec2::min)?.floor(), all().reduce(Vec2::max)?.ceil());
    if (max - min).max_element() > LARGEST * f32::from(size) {
        return None;
    }
    let size = (max - min).as_ivec2();
    let mut rasterizer = Rasterizer::new(size.x as usize, size.y as usize);
    let (mut start, mut pen) = (point(0.0, 0.0), point(0.0, 0.0));
    for &step in &path {
        let mut points = points(step).map(|it| placed(it) - min).map(|it| point(it.x, it.y));
        let [a, b, c] = [(); 3].map(|()| points.next().unwrap_or(start));
        let end = match step {
            PathElement::MoveTo { .. } => {
                start = a;
                a
            }
            PathElement::LineTo { .. } | PathElement::Close => {
                rasterizer.draw_line(pen, a);
                a
            }
            PathElement::QuadTo { .. } => {
                rasterizer.draw_quad(pen, a, b);
                b
            }
            PathElement::CurveTo { .. } => {
                rasterizer.draw_cubic(pen, a, b, c);
                c
            }
        };
        pen = end;
    }
    let mut coverage = vec![0; size.element_product() as usize];
    rasterizer.for_each_pixel(|at, covered| coverage[at] = (covered * 255.0) as u8);
    Some(Glyph { corner: min.as_ivec2(), size, coverage, serial })
}

/// A step's controls and its end. The step that closes a contour has none.
fn points(step: PathElement) -> impl Iterator<Item = [f32; 2]> {
    let (points, count) = match step {
        PathElement::MoveTo { x, y } | PathElement::LineTo { x, y } => ([[x, y]; 3], 1),
        PathElement::QuadTo { cx0, cy0, x, y } => ([[cx0, cy0], [x, y], [x, y]], 2),
        PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => ([[cx0, cy0], [cx1, cy1], [x, y]], 3),
        PathElement::Close => ([[0.0; 2]; 3], 0),
    };
    points.into_iter().take(count)
}
