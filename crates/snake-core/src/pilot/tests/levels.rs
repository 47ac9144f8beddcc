//! Random levels, and levels drawn in a line or two.

use crate::game::{Level, Random, Setup};

/// The level with these rows inside its border.
pub(super) fn drawn(rows: &[impl AsRef<str>]) -> Option<Setup> {
    let border = "#".repeat(rows[0].as_ref().len() + 2);
    let inner: String = rows.iter().map(|row| format!("#{}#\n", row.as_ref())).collect();
    let level = Level::parse(&format!("start\n{border}\n{inner}{border}\nend\n"), "test").ok()?;
    let setup = Setup::default().with_level(level);
    crate::game::Game::new(&setup, 0).is_ok().then_some(setup)
}

/// A level in which each cell is a wall one time in `odds`.
pub(super) fn scattered(
    random: &mut Random,
    (width, height): (usize, usize),
    odds: usize,
) -> Setup {
    squares(random, (width, height), odds, 1)
}

/// The same with 2x2 blocks for cells. Those that the snake cannot reach are sealed off.
pub(super) fn blocks(random: &mut Random, (across, down): (usize, usize), odds: usize) -> Setup {
    squares(random, (across, down), odds, 2)
}

fn squares(random: &mut Random, (across, down): (usize, usize), odds: usize, side: usize) -> Setup {
    loop {
        let mut row = || -> String {
            (0..across)
                .map(|_| if random.below(odds) == 0 { "#" } else { " " }.repeat(side))
                .collect()
        };
        let mut rows: Vec<String> = (0..down).flat_map(|_| vec![row(); side]).collect();
        let (x, y) = (random.below(across * side), random.below(down * side));
        if rows[y].as_bytes()[x] == b' ' {
            rows[y].replace_range(x..=x, "@");
            if let Some(setup) = drawn(&rows) {
                return setup;
            }
        }
    }
}
