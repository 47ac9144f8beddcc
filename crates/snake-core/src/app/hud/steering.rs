//! Who steers with what, in words.

use crate::app::context::Context;
use crate::app::input::player_of;
use crate::game::{Board, Seat};
use crate::seats::keys::KeySet;
use crate::view::{Line, Roster, Tone};

/// How somebody who plays alone steers.
pub(in crate::app) fn steering_in_words(cx: &Context<'_>) -> String {
    if cx.screen.is_touched { say!("swipe-to-steer") } else { cx.settings.keys.steering_in_words() }
}

/// A line for each person at this screen, with their colour, their name and what they steer with.
pub(in crate::app) fn player_lines(roster: &Roster, cx: &Context<'_>) -> Vec<Line> {
    let line = |(player, &seat): (usize, &Seat)| {
        let controls = controls_of(player, roster.local().len(), cx);
        let text = say!("player-controls", name = roster.name(seat), controls = controls);
        Line { seat: Some(seat), ..Line::new(Tone::Plain, text) }
    };
    roster.local().iter().enumerate().map(line).collect()
}

/// Names to show beside the living snakes.
pub(in crate::app) fn tags(
    board: &Board,
    roster: &Roster,
    cx: &Context<'_>,
) -> Vec<(Seat, String)> {
    let living = board.snakes().iter().filter(|snake| snake.is_alive());
    living.map(|snake| (snake.seat(), tag(snake.seat(), roster, cx))).collect()
}

/// A snake's name and, where several people play, what steers it.
fn tag(seat: Seat, roster: &Roster, cx: &Context<'_>) -> String {
    let (name, players) = (roster.name(seat), roster.local().len());
    match roster.local().iter().position(|&local| local == seat).filter(|_| players > 1) {
        Some(player) => {
            say!("player-tag", name = name, controls = controls_of(player, players, cx))
        }
        None => name,
    }
}

/// What one of so many players steers with, such as `WASD or pad 1`.
fn controls_of(player: usize, players: usize, cx: &Context<'_>) -> String {
    let key_set = KeySet::ALL.get(player);
    let keys = match key_set.and_then(|&it| cx.settings.keys.sets(it, players).into_iter().next()) {
        _ if cx.screen.is_touched && player == 0 => Some(say!("controls-swipes")),
        keys => keys,
    };
    let pad = (0..cx.pads).find(|&pad| player_of(pad, cx.pads, players) == player);
    let both = keys.into_iter().chain(pad.map(|it| say!("controls-pad", number = it + 1)));
    both.reduce(|one, other| say!("either", one = one, other = other))
        .unwrap_or_else(|| say!("controls-none"))
}
