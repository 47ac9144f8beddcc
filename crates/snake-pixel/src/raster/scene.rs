//! A picture as a list of shapes, back to front.

use glam::{IVec2, Vec2};
use snake_core::view::Rgb;

use super::shape::{Bounds, Form, Shape};

/// A rectangle, in pixels that need not be whole.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Rect {
    pub(crate) min: Vec2,
    pub(crate) max: Vec2,
}

impl Rect {
    pub(crate) fn new(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    pub(crate) fn centred(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre - size / 2.0, size)
    }

    pub(crate) fn between(corner: Vec2, opposite: Vec2) -> Self {
        Self { min: corner.min(opposite), max: corner.max(opposite) }
    }

    pub(crate) fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub(crate) fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub(crate) fn grown(self, by: f32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub(crate) fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub(crate) fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub(crate) fn encloses(self, other: Self) -> bool {
        self.with(other) == self
    }

    /// The smallest rectangle that holds both.
    pub(crate) fn with(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The area that both cover.
    pub(crate) fn overlap(self, other: Self) -> f32 {
        (self.max.min(other.max) - self.min.max(other.min)).max(Vec2::ZERO).element_product()
    }

    /// Moved no further than it takes to lie inside another. One too large keeps its top left.
    pub(crate) fn kept_in(self, outer: Self) -> Self {
        Self::new(self.min.min(outer.max - self.size()).max(outer.min), self.size())
    }

    /// The nearest whole pixels.
    pub(crate) fn snapped(self) -> Bounds {
        Bounds { min: (self.min + 0.5).as_ivec2(), max: (self.max + 0.5).as_ivec2() }
    }
}

/// A colour that may let some of what is under it through.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Paint {
    pub(crate) colour: Rgb,
    pub(crate) opacity: f32,
}

impl From<Rgb> for Paint {
    fn from(colour: Rgb) -> Self {
        Self { colour, opacity: 1.0 }
    }
}

pub(crate) fn faint(colour: Rgb, opacity: f32) -> Paint {
    Paint { colour, opacity: opacity.clamp(0.0, 1.0) }
}

#[derive(Debug)]
pub(crate) struct Scene {
    pub(super) shapes: Vec<Shape>,
    pub(super) size: IVec2,
    clip: Bounds,
}

impl Scene {
    pub(crate) fn new(size: IVec2) -> Self {
        Self { shapes: Vec::new(), size, clip: Bounds { min: IVec2::ZERO, max: size } }
    }

    /// Empties it, keeping its memory.
    pub(crate) fn restart(&mut self, size: IVec2) {
        self.shapes.clear();
        self.size = size;
        self.clip_to(None);
    }

    /// Keeps later shapes inside a rectangle, or only inside the picture.
    pub(crate) fn clip_to(&mut self, rect: Option<Rect>) {
        let all = Bounds { min: IVec2::ZERO, max: self.size };
        self.clip = rect.map_or(all, |rect| rect.snapped().within(all));
    }

    /// A rectangle with hard edges.
    pub(crate) fn fill(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.add(Form::Fill, rect.snapped(), paint);
    }

    pub(crate) fn chequer(&mut self, rect: Rect, cell: f32, [colour, other]: [Rgb; 2]) {
        // A magnified board begins outside the picture, where snapping would round the wrong way.
        let origin = rect.min.round().as_ivec2();
        self.add(Form::Chequer { origin, cell: cell as i32, other }, rect.snapped(), colour);
    }

    pub(crate) fn slab(&mut self, Rect { min, max }: Rect, radius: f32, paint: impl Into<Paint>) {
        let radius = radius.min((max - min).min_element() / 2.0);
        self.add(Form::Slab { min, max, radius }, Bounds::around(min, max), paint);
    }

    pub(crate) fn stroke(
        &mut self,
        from: Vec2,
        to: Vec2,
        radii: [f32; 2],
        paint: impl Into<Paint>,
    ) {
        let [first, last] = radii;
        let bounds = Bounds::around((from - first).min(to - last), (from + first).max(to + last));
        self.add(Form::Stroke { from, to, radii }, bounds, paint);
    }

    pub(crate) fn disc(&mut self, centre: Vec2, radius: f32, paint: impl Into<Paint>) {
        self.stroke(centre, centre, [radius; 2], paint);
    }

    pub(crate) fn triangle(&mut self, corners @ [a, b, c]: [Vec2; 3], paint: impl Into<Paint>) {
        self.add(Form::Triangle(corners), Bounds::around(a.min(b).min(c), a.max(b).max(c)), paint);
    }

    /// A star of five points, upright.
    pub(crate) fn star(&mut self, centre: Vec2, radius: f32, colour: Rgb) {
        for point in 0..5u8 {
            let way = Vec2::from_angle((f32::from(point) / 5.0 - 0.25) * std::f32::consts::TAU);
            self.stroke(centre, centre + way * radius * 0.9, [radius * 0.42, radius * 0.1], colour);
        }
    }

    pub(crate) fn ring(&mut self, centre: Vec2, radius: f32, reach: f32, paint: impl Into<Paint>) {
        self.add(
            Form::Ring { centre, radius, reach },
            Bounds::around(centre - radius - reach, centre + radius + reach),
            paint,
        );
    }

    /// The part of a ring that lies inside a rectangle.
    pub(crate) fn arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        reach: f32,
        inside: Rect,
        paint: impl Into<Paint>,
    ) {
        self.add(Form::Ring { centre, radius, reach }, inside.snapped(), paint);
    }

    #[inline]
    pub(super) fn add(&mut self, form: Form, bounds: Bounds, paint: impl Into<Paint>) {
        let (Paint { colour, opacity }, bounds) = (paint.into(), bounds.within(self.clip));
        if !bounds.is_empty() && opacity > 0.0 {
            self.shapes.push(Shape { form, colour, opacity, bounds });
        }
    }
}
