//! The values that a message can hold.

use fluent_bundle::FluentValue;

/// Text, or a whole number by which a message can choose its plural.
pub trait Argument {
    /// The value in the form that Fluent takes.
    fn value(&self) -> FluentValue<'_>;
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        // Without this mark, the numbers and signs after Hebrew or Arabic would run right to left.
        const LEFT_TO_RIGHT: char = '\u{200e}';
        if self.chars().any(runs_right_to_left) {
            format!("{self}{LEFT_TO_RIGHT}").into()
        } else {
            self.into()
        }
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().value()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                self.into()
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, i32, i64);

/// Whether a letter is in a Unicode block for right-to-left scripts, such as Hebrew and Arabic.
pub fn runs_right_to_left(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff
    )
}
