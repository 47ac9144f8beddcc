//! What a tab remembers across a reload, for as long as it keeps its address.

use snake_core::store::saved_games;

use crate::browser::{self, Browser};

const GAME: &str = "game";
const VISITED: &str = "visited";

/// The number of the game that was on screen, if it is still unfinished.
pub fn game() -> Option<u64> {
    let number = browser::tab_mark(GAME)?.parse().ok()?;
    saved_games(&Browser).iter().any(|saved| saved.number() == number).then_some(number)
}

pub fn set_game(number: Option<u64>) {
    browser::mark_tab(GAME, number.map(|number| number.to_string()).as_deref());
}

/// True only the first time that it is asked at an address.
pub fn is_first_visit() -> bool {
    let is_first = browser::tab_mark(VISITED).is_none();
    browser::mark_tab(VISITED, Some("true"));
    is_first
}
