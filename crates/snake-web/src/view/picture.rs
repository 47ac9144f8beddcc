//! Icons and thumbnails, as SVG, which is sharp at any size and zoom.

use std::fmt::Write;

use snake_core::view::{Picture, Shape, Theme};

use crate::element::Element;

pub fn element(picture: &Picture, theme: &Theme) -> Element {
    let [width, height] = picture.size();
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' stroke-linecap='round'>"
    );
    for (shape, colour) in picture.shapes(theme) {
        // Writing to a string cannot fail.
        let _ = match shape {
            Shape::Line { from: [x1, y1], to: [x2, y2], width } => write!(
                svg,
                "<path d='M{x1} {y1}L{x2} {y2}' stroke='{colour}' stroke-width='{width}'/>"
            ),
            Shape::Rect { min: [x, y], max: [right, bottom], radius } => write!(
                svg,
                "<rect x='{x}' y='{y}' width='{}' height='{}' rx='{radius}' fill='{colour}'/>",
                right - x,
                bottom - y
            ),
            Shape::Triangle([[x1, y1], [x2, y2], [x3, y3]]) => {
                write!(svg, "<path d='M{x1} {y1}L{x2} {y2}L{x3} {y3}Z' fill='{colour}'/>")
            }
            _ => Ok(()),
        };
    }
    let source = format!("data:image/svg+xml,{}</svg>", svg.replace('#', "%23"));
    let class = if width == height { "picture icon" } else { "picture" };
    Element::new("img", class).set("alt", "").set("draggable", "false").set("src", &source)
}
