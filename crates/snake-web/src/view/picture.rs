//! Icons and thumbnails, as SVG, which is sharp at any size and zoom. They are elements of the
//! document, since each image would be a document of its own, which is slow to make.

use snake_core::view::{Picture, Rgb, Shape, Theme};

use crate::element::Element;

/// Shapes that follow each other and look alike, as one path.
struct Path {
    colour: Rgb,
    /// The width of its lines. Without one it is filled.
    stroke: Option<f32>,
    steps: String,
}

pub fn element(picture: &Picture, theme: &Theme) -> Element {
    let mut paths: Vec<Path> = Vec::new();
    for (shape, colour) in picture.shapes(theme) {
        let (steps, stroke) = outline(shape);
        match paths.last_mut() {
            Some(last) if (last.colour, last.stroke) == (colour, stroke) => last.steps += &steps,
            _ => paths.push(Path { colour, stroke, steps }),
        }
    }
    let [width, height] = picture.size();
    let svg = Element::new("svg", if width == height { "picture icon" } else { "picture" });
    svg.set("viewBox", &format!("0 0 {width} {height}"))
        .flag("aria-hidden", true)
        .children(paths.iter().map(Path::element))
}

/// A shape's steps, and the width of its line if it is one. All that is filled runs clockwise, or
/// it would cut a hole where it overlaps another.
fn outline(shape: Shape) -> (String, Option<f32>) {
    match shape {
        Shape::Line { from: [x1, y1], to: [x2, y2], width } => {
            (format!("M{x1} {y1}L{x2} {y2}"), Some(width))
        }
        Shape::Rect { min: [left, top], max: [right, bottom], radius } => {
            let r = radius.min((right - left).min(bottom - top) / 2.0);
            let bend = |x: f32, y: f32| {
                if r > 0.0 { format!("a{r} {r} 0 0 1 {x} {y}") } else { String::new() }
            };
            let steps = [
                format!("M{} {top}H{}{}", left + r, right - r, bend(r, r)),
                format!("V{}{}", bottom - r, bend(-r, r)),
                format!("H{}{}", left + r, bend(-r, -r)),
                format!("V{}{}Z", top + r, bend(r, -r)),
            ];
            (steps.concat(), None)
        }
        Shape::Triangle([a, b, c]) => {
            let is_clockwise = (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);
            let [[x1, y1], [x2, y2], [x3, y3]] = if is_clockwise { [a, b, c] } else { [a, c, b] };
            (format!("M{x1} {y1}L{x2} {y2}L{x3} {y3}Z"), None)
        }
        _ => (String::new(), None),
    }
}

impl Path {
    fn element(&self) -> Element {
        let (path, colour) =
            (Element::new("path", "").set("d", &self.steps), self.colour.to_string());
        match self.stroke {
            Some(width) => path.set("stroke", &colour).set("stroke-width", &width.to_string()),
            None => path.set("fill", &colour),
        }
    }
}
