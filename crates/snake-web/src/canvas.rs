//! The painter's `Canvas`. The browser writes names and numbers itself, so they can be in any
//! script, and no pixel is read back: a browser that resists fingerprinting would give noise.

use snake_pixel::{Canvas, Lettering, Patch};
use wasm_bindgen::Clamped;

use crate::browser::{self, Browser};

impl Canvas for Browser {
    fn put(&mut self, patch: Patch<'_>) {
        browser::put_pixels(Clamped(patch.bytes), patch.left, patch.top, patch.extent.width);
    }

    fn write(&mut self, lettering: Lettering<'_>) {
        let Lettering { text, pen, size, colour, opacity, bounds, .. } = lettering;
        browser::write_text(text, pen.x, pen.y, size, &colour.to_string(), opacity, &bounds);
    }
}
