//! How finely a moving board is painted. A slow phone gives up some pixels to keep its frames.

/// The canvas's pixels to a CSS pixel on a slow phone. With fewer it looks blurred.
const REDUCED: f32 = 1.5;
/// The most time that painting may take. The browser takes as long again to show a picture, and the
/// game needs its share of a frame too.
const MOST_MILLISECONDS: f64 = 5.0;
/// So many pictures are judged together, so that a few slow ones change nothing.
const PICTURES: u32 = 60;

#[derive(Debug, Default)]
pub struct Sharpness {
    is_reduced: bool,
    pictures: u32,
    slow_pictures: u32,
}

impl Sharpness {
    /// A denser canvas looks no sharper at arm's length, and 3 would cost over twice as much.
    pub const FULL: f32 = 2.0;

    pub fn density(&self) -> f32 {
        if self.is_reduced { REDUCED } else { Self::FULL }
    }

    /// Is told how long a picture of a game in play has taken.
    pub fn note(&mut self, milliseconds: f64) {
        self.pictures += 1;
        self.slow_pictures += u32::from(milliseconds > MOST_MILLISECONDS);
        if self.pictures == PICTURES {
            self.is_reduced |= self.slow_pictures > PICTURES * 2 / 3;
            (self.pictures, self.slow_pictures) = (0, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn density_after(milliseconds: &[f64], pictures: usize) -> f32 {
        let mut sharpness = Sharpness::default();
        milliseconds.iter().cycle().take(pictures).for_each(|&time| sharpness.note(time));
        sharpness.density()
    }

    #[test]
    fn only_lasting_slowness_costs_pixels() {
        assert_eq!(density_after(&[2.0, 90.0], 600), 2.0);
        assert_eq!([59, 60, 600].map(|pictures| density_after(&[9.0], pictures)), [2.0, 1.5, 1.5]);
    }
}
