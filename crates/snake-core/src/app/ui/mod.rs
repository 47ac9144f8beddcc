//! What every scene is worked with: input whose targets are known, a list and a text field.

mod input;
mod list;
mod pointer;
mod text_field;
mod way;

pub(crate) use input::RoutedInput;
pub(crate) use list::{List, Pick};
pub(crate) use pointer::Pointer;
pub(crate) use text_field::TextField;
pub(crate) use way::Way;
