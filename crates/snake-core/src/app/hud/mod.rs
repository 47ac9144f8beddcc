//! What games, replays and the menu say alike: buttons, results and who steers with what.

mod buttons;
mod marks;
mod result;
mod round;
mod steering;

pub(super) use buttons::{
    Button, button, clicked, finished, item_under, items, keyed, leaving_hint, quit_hint,
};
pub(super) use marks::{mark_figures, marks_line};
pub(super) use result::{add_series, panel_of_result};
pub(super) use round::Round;
pub(super) use steering::{controls_of, steering_in_words, tag, tags};
