//! The few shapes that everything is made of, each drawn from its distance function.
//!
//! A general path renderer spends longer setting up one small shape than these take to draw it,
//! and the game has a fraction of a millisecond for a frame.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use glam::{IVec2, Vec2};
use snake_core::view::Rgb;

use super::typeface::Glyph;
use super::unwritten::Unwritten;

/// Whole pixels, from `min` up to but without `max`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Bounds {
    pub(crate) min: IVec2,
    pub(crate) max: IVec2,
}

impl Bounds {
    pub(crate) fn around(min: Vec2, max: Vec2) -> Self {
        // Truncating with a pixel to spare is much cheaper than `floor` and `ceil`.
        Self { min: min.as_ivec2() - 1, max: max.as_ivec2() + 2 }
    }

    pub(crate) fn within(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.min.x >= self.max.x || self.min.y >= self.max.y
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Form {
    /// All of its bounds.
    Fill,
    /// Squares of `cell` pixels, every other one in a second colour.
    Chequer {
        origin: IVec2,
        cell: i32,
        other: Rgb,
    },
    /// A rectangle with round corners.
    Slab {
        min: Vec2,
        max: Vec2,
        radius: f32,
    },
    /// A line with round ends, each of its own radius. With both ends in one place, a disc.
    Stroke {
        from: Vec2,
        to: Vec2,
        radii: [f32; 2],
    },
    /// A circle's line, reaching `reach` to each side of it.
    Ring {
        centre: Vec2,
        radius: f32,
        reach: f32,
    },
    Triangle([Vec2; 3]),
    Letter {
        origin: IVec2,
        glyph: Rc<Glyph>,
    },
    Unwritten(Rc<Unwritten>),
}

#[derive(Debug, Clone)]
pub(crate) struct Shape {
    pub(crate) form: Form,
    pub(crate) colour: Rgb,
    pub(crate) opacity: f32,
    pub(crate) bounds: Bounds,
}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let pair = |a: u32, b: u32| u64::from(a) << 32 | u64::from(b);
        let real = |point: Vec2| pair(point.x.to_bits(), point.y.to_bits());
        let whole = |point: IVec2| pair(point.x as u32, point.y as u32);
        let form = match &self.form {
            Form::Fill => [0, 0, 0, 0],
            Form::Chequer { origin, cell, other } => {
                [1, whole(*origin), *cell as u64, other.0.into()]
            }
            Form::Slab { min, max, radius } => [2, real(*min), real(*max), radius.to_bits().into()],
            Form::Stroke { from, to, radii } => [3, real(*from), real(*to), real((*radii).into())],
            Form::Ring { centre, radius, reach } => {
                [4, real(*centre), real(Vec2::new(*radius, *reach)), 0]
            }
            Form::Triangle([a, b, c]) => [6, real(*a), real(*b), real(*c)],
            Form::Letter { origin, glyph } => [5, whole(*origin), glyph.serial, 0],
            Form::Unwritten(string) => [7, string.serial, 0, 0],
        };
        let rest = [
            pair(self.colour.0, self.opacity.to_bits()),
            whole(self.bounds.min),
            whole(self.bounds.max),
        ];
        form.into_iter().chain(rest).for_each(|word| state.write_u64(word));
    }
}

impl Shape {
    /// Whether nothing shows through it anywhere in its bounds.
    pub(super) fn is_solid_rectangle(&self) -> bool {
        self.opacity >= 1.0 && matches!(self.form, Form::Fill | Form::Chequer { .. })
    }

    /// Whether it is solid, and its bounds hold this pixel.
    pub(super) fn hides(&self, pixel: IVec2) -> bool {
        let is_solid = self.opacity >= 1.0 && !matches!(self.form, Form::Unwritten(_));
        is_solid && !self.bounds.within(Bounds { min: pixel, max: pixel + 1 }).is_empty()
    }

    /// Draws the part inside `area` on rows of `stride` pixels.
    pub(super) fn draw(&self, pixels: &mut [u32], stride: usize, area: Bounds) {
        let brush = Brush { pixels, stride, area, colour: self.colour.0, opacity: self.opacity };
        match self.form {
            Form::Fill => brush.fill(),
            Form::Chequer { origin, cell, other } => brush.chequer(origin, cell, other),
            Form::Slab { min, max, radius } => {
                let (centre, half) = ((min + max) / 2.0, (max - min) / 2.0 - radius);
                let distance = |point: Vec2| {
                    let beyond = (point - centre).abs() - half;
                    let inside = -larger(-larger(beyond.x, beyond.y), 0.0);
                    beyond.max(Vec2::ZERO).length() + inside - radius
                };
                let furthest =
                    (area.min.as_vec2() - centre).abs().max((area.max.as_vec2() - centre).abs());
                if distance(centre + furthest) < -1.0 {
                    brush.fill()
                } else {
                    brush.shade(distance)
                }
            }
            // Most of a snake lies straight and has one girth, which takes half the work.
            Form::Stroke { from, to, radii: [first, last] }
                if first == last && from.cmpeq(to).any() =>
            {
                let (centre, half) = ((from + to) / 2.0, (to - from).abs() / 2.0);
                brush
                    .shade(|point| ((point - centre).abs() - half).max(Vec2::ZERO).length() - first)
            }
            Form::Stroke { from, to, radii: [first, last] } => {
                let line = to - from;
                let along = line / line.length_squared().max(f32::EPSILON);
                // Beside a taper the nearest circle lies towards the thick end, not straight across.
                let slope = ((last - first) * along.length()).clamp(-0.95, 0.95);
                let lean = slope / (1.0 - slope * slope).sqrt();
                brush.shade(|point| {
                    let offset = point - from;
                    let share = unit(offset.dot(along) + offset.perp_dot(along).abs() * lean);
                    (offset - line * share).length() - (first + (last - first) * share)
                });
            }
            Form::Ring { centre, radius, reach } => {
                brush.shade(|point| (point.distance(centre) - radius).abs() - reach)
            }
            Form::Triangle([a, b, c]) => {
                let winding = (b - a).perp_dot(c - a).signum();
                let sides = [(a, b), (b, c), (c, a)]
                    .map(|(from, to)| (from, (from - to).perp().normalize_or_zero() * winding));
                brush.shade(|point| {
                    let [a, b, c] = sides.map(|(from, out)| (point - from).dot(out));
                    larger(larger(a, b), c)
                });
            }
            Form::Letter { origin, ref glyph } => brush.stamp(origin, glyph),
            Form::Unwritten(_) => {}
        }
    }
}

struct Brush<'a> {
    pixels: &'a mut [u32],
    stride: usize,
    area: Bounds,
    colour: u32,
    opacity: f32,
}

impl Brush<'_> {
    fn rows(self, mut draw: impl FnMut(i32, &mut [u32])) {
        for y in self.area.min.y..self.area.max.y {
            let start = y as usize * self.stride;
            draw(
                y,
                &mut self.pixels
                    [start + self.area.min.x as usize..start + self.area.max.x as usize],
            );
        }
    }

    fn fill(self) {
        let (colour, weight) = (self.colour, (self.opacity * 256.0) as u32);
        if weight >= 256 {
            self.rows(|_, row| row.fill(colour));
        } else {
            self.rows(|_, row| {
                row.iter_mut().for_each(|pixel| *pixel = blend(*pixel, colour, weight))
            });
        }
    }

    fn chequer(self, origin: IVec2, cell: i32, other: Rgb) {
        let (colours, left) = ([self.colour, other.0], self.area.min.x - origin.x);
        self.rows(|y, row| {
            let (first, rest) = row.split_at_mut(row.len().min((cell - left % cell) as usize));
            let parity = (left / cell + (y - origin.y) / cell) as usize;
            for (index, square) in
                [first].into_iter().chain(rest.chunks_mut(cell as usize)).enumerate()
            {
                square.fill(colours[(parity + index) % 2]);
            }
        });
    }

    /// Covers each pixel by how far its centre lies inside the shape.
    fn shade(self, distance: impl Fn(Vec2) -> f32) {
        let (colour, full, left) = (self.colour, self.opacity * 256.0, self.area.min.x);
        self.rows(|y, row| {
            for (index, pixel) in row.iter_mut().enumerate() {
                let centre = Vec2::new((left + index as i32) as f32 + 0.5, y as f32 + 0.5);
                *pixel = blend(*pixel, colour, rounded(unit(0.5 - distance(centre)) * full));
            }
        });
    }

    fn stamp(self, origin: IVec2, glyph: &Glyph) {
        let (colour, full, left) =
            (self.colour, self.opacity * 256.0 / 255.0, self.area.min.x - origin.x);
        self.rows(|y, row| {
            let coverage = &glyph.coverage[((y - origin.y) * glyph.size.x + left) as usize..];
            for (pixel, &covered) in row.iter_mut().zip(coverage) {
                *pixel = blend(*pixel, colour, rounded(f32::from(covered) * full));
            }
        });
    }
}

/// `f32::max` is a call in WebAssembly, and keeps the compiler from doing many pixels at once.
#[inline]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline]
fn unit(value: f32) -> f32 {
    value.clamp(0.0, 1.0)
}

/// Rounds a weight by adding 2^23, which unlike `as` lets the compiler do many pixels at once.
#[inline]
fn rounded(weight: f32) -> u32 {
    (weight + 8_388_608.0).to_bits() & 0x1ff
}

/// `weight` 256ths of `over`, on `under`.
#[inline]
fn blend(under: u32, over: u32, weight: u32) -> u32 {
    let mixed = |mask: u32| {
        ((under & mask)
            .wrapping_mul(256 - weight.min(256))
            .wrapping_add((over & mask).wrapping_mul(weight))
            >> 8)
            & mask
    };
    mixed(0xff00ff) | mixed(0x00ff00)
}
