//! A theme's colours, in as many as the terminal has.

use std::sync::LazyLock;

use snake_core::view::Rgb;

/// The steps of each side of the 256-colour palette's cube.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// A colour as a terminal names it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Ink {
    /// The terminal's own foreground or background.
    #[default]
    Own,
    /// One of the first eight.
    Basic(u8),
    Indexed(u8),
    True([u8; 3]),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    None,
    Basic,
    Indexed,
    True,
}

impl Depth {
    /// Whether backgrounds are painted. The basic colours differ too much between terminals for
    /// that, so there things are drawn on the terminal's own background and told apart by shape.
    pub(crate) fn paints_backgrounds(self) -> bool {
        self >= Self::Indexed
    }

    pub(crate) fn ink(self, colour: Rgb) -> Ink {
        match self {
            Self::None => Ink::Own,
            Self::Basic => basic(colour),
            Self::Indexed => Ink::Indexed(indexed(colour)),
            // These two are in the palette too, where they take fewer bytes.
            Self::True if colour == Rgb::BLACK => Ink::Indexed(16),
            Self::True if colour == Rgb::WHITE => Ink::Indexed(231),
            Self::True => Ink::True(colour.channels()),
        }
    }

    pub(crate) fn background(self, colour: Rgb) -> Ink {
        if self.paints_backgrounds() { self.ink(colour) } else { Ink::Own }
    }

    /// A colour as the terminal shows it, as far as that is known.
    pub(crate) fn shown(self, colour: Rgb) -> Rgb {
        self.ink(colour).rgb().unwrap_or(colour)
    }

    /// WCAG's contrast ratio of two colours as the terminal shows them, from 1 to 21.
    pub(crate) fn contrast(self, colours: [Rgb; 2]) -> f32 {
        let [first, second] = colours.map(|colour| luminance(self.shown(colour)) + 0.05);
        first.max(second) / first.min(second)
    }

    /// `colour`, made no darker or lighter than it must be for a contrast with `behind`.
    pub(crate) fn legible(self, colour: Rgb, behind: Rgb, least: f32) -> Rgb {
        let stands_out = |shade: &Rgb| self.contrast([*shade, behind]) >= least;
        shades(colour).find(stands_out).unwrap_or(behind.contrasting())
    }
}

impl Ink {
    /// The ink's colour, or `None` if that differs between terminals.
    pub(crate) fn rgb(self) -> Option<Rgb> {
        let [red, green, blue] = match self {
            Self::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
            Self::Indexed(cube @ 16..) => {
                [36, 6, 1].map(|unit| LEVELS[usize::from((cube - 16) / unit % 6)])
            }
            Self::True(channels) => channels,
            _ => return None,
        };
        Some(Rgb(u32::from_be_bytes([0, red, green, blue])))
    }
}

/// A colour, then ever darker and lighter ones in turn.
pub(crate) fn shades(colour: Rgb) -> impl Iterator<Item = Rgb> {
    let pair =
        move |step: u8| [Rgb::BLACK, Rgb::WHITE].map(|to| colour.mix(to, f32::from(step) / 12.0));
    std::iter::once(colour).chain((1..=12).flat_map(pair))
}

fn luminance(colour: Rgb) -> f32 {
    static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|level| match level as f32 / 255.0 {
            share @ ..0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        })
    });
    let [red, green, blue] = colour.channels().map(|level| LINEAR[usize::from(level)]);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The basic colour of the same hue. Black, white and grey could each be the background, so they
/// become the terminal's foreground.
fn basic(colour: Rgb) -> Ink {
    let channels = colour.channels().map(u16::from);
    let (low, high) =
        (channels.into_iter().fold(255, u16::min), channels.into_iter().fold(0, u16::max));
    if high - low < 64 {
        return Ink::Own;
    }
    match channels.map(|channel| (channel - low) * 3 > high - low) {
        // The basic blue is unreadably dark on many black terminals.
        [false, _, true] => Ink::Basic(6),
        [red, green, blue] => Ink::Basic(u8::from(red) + 2 * u8::from(green) + 4 * u8::from(blue)),
    }
}

/// The nearest in the 6x6x6 cube or on the ramp of greys.
fn indexed(colour: Rgb) -> u8 {
    let wanted = colour.channels();
    let steps = wanted
        .map(|channel| if channel < 48 { 0 } else { channel.saturating_sub(35).max(40) / 40 });
    let grey = ((colour.brightness() * 255.0 - 3.0) / 10.0).clamp(0.0, 23.0) as u8;
    let miss = |found: [u8; 3]| {
        wanted.into_iter().zip(found).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    if miss([8 + 10 * grey; 3]) < miss(steps.map(|step| LEVELS[usize::from(step)])) {
        232 + grey
    } else {
        16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_of_the_palette_map_to_themselves() {
        let colours = [0x000000, 0xffffff, 0xff0000, 0x5f87af, 0x808080].map(Rgb);
        assert_eq!(colours.map(indexed), [16, 231, 196, 67, 244]);
    }

    #[test]
    fn contrast_is_wcags_and_is_judged_on_what_is_shown() {
        let on_white = |grey| Depth::True.contrast([Rgb(grey), Rgb::WHITE]);
        assert_eq!([0, 0x767676].map(|grey| (on_white(grey) * 100.0).round()), [2100.0, 454.0]);
        assert_eq!(Depth::Indexed.contrast([Rgb(0xff0000), Rgb(0xf02020)]), 1.0);
    }

    #[test]
    fn basic_colours_keep_their_hue_and_greys_stay_visible() {
        let colours = [0xe8382c, 0x4a8a3a, 0xf5c000, 0x000000, 0xffffff].map(Rgb);
        assert_eq!(
            colours.map(basic),
            [Ink::Basic(1), Ink::Basic(2), Ink::Basic(3), Ink::Own, Ink::Own]
        );
    }
}
