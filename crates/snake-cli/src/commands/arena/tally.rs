//! What the games add up to. Neither its size nor its result depends on their number or order.

use std::ops::RangeInclusive;

use snake_core::bot::{Conduct, Fate, Placing, Round};
use snake_core::game::Cause;
use snake_core::replay::Replay;

/// How many of each bot's losses are kept to be watched.
const LOSSES_KEPT: usize = 3;

pub struct Tally {
    pub games: u32,
    /// Those of them that were called off, because no snake grew any more.
    pub stalled: u32,
    pub bots: Vec<Figures>,
}

#[derive(Clone, Default)]
pub struct Figures {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    deaths: [u32; Death::ALL.len()],
    pub total_length: u64,
    pub conduct: Conduct,
    pub first_losses: Vec<Loss>,
}

#[derive(Clone)]
pub struct Loss {
    pub game: u64,
    pub placing: Placing,
    pub replay: Replay,
}

/// The causes of death that are counted apart.
#[derive(Debug, Clone, Copy)]
pub enum Death {
    Wall,
    Itself,
    Snake,
    Starved,
}

impl Death {
    pub const ALL: [Self; 4] = [Self::Wall, Self::Itself, Self::Snake, Self::Starved];

    pub fn of(cause: Cause) -> Self {
        match cause {
            Cause::Wall => Self::Wall,
            Cause::Itself => Self::Itself,
            Cause::Starved => Self::Starved,
            _ => Self::Snake,
        }
    }

    /// Its column, and its field in JSON.
    pub fn word(self) -> &'static str {
        ["wall", "self", "snake", "starved"][self as usize]
    }

    pub fn deed(self) -> &'static str {
        ["hit a wall", "bit itself", "hit a snake", "starved"][self as usize]
    }
}

impl Tally {
    pub fn new(bots: usize) -> Self {
        Self { games: 0, stalled: 0, bots: vec![Figures::default(); bots] }
    }

    pub fn count(&mut self, game: u64, round: &Round) {
        self.games += 1;
        self.stalled += u32::from(round.game().outcome().is_none());
        for (figures, placing) in self.bots.iter_mut().zip(round.results()) {
            match placing.fate {
                Fate::Won => figures.wins += 1,
                Fate::Drew => figures.draws += 1,
                _ => figures.count_loss(game, placing, round),
            }
            if let Some(cause) = placing.death {
                figures.deaths[Death::of(cause) as usize] += 1;
            }
            figures.total_length += placing.length as u64;
            figures.conduct += placing.conduct;
        }
    }
}

impl Figures {
    fn count_loss(&mut self, game: u64, placing: Placing, round: &Round) {
        self.losses += 1;
        let place = self.first_losses.partition_point(|loss| loss.game < game);
        if place < LOSSES_KEPT
            && let Some(replay) = round.replay()
        {
            self.first_losses.insert(place, Loss { game, placing, replay });
            self.first_losses.truncate(LOSSES_KEPT);
        }
    }

    pub fn deaths(&self, death: Death) -> u32 {
        self.deaths[death as usize]
    }

    fn games(&self) -> f64 {
        f64::from(self.wins + self.losses + self.draws).max(1.0)
    }

    pub fn mean_length(&self) -> f64 {
        self.total_length as f64 / self.games()
    }

    pub fn win_rate(&self) -> f64 {
        f64::from(self.wins) / self.games()
    }

    /// Wilson's 95% interval for the win rate, which holds near 0 and 1 too.
    pub fn interval(&self) -> RangeInclusive<f64> {
        const Z: f64 = 1.959_964;
        let (games, rate) = (self.games(), self.win_rate());
        let weight = Z * Z / games;
        let centre = (rate + weight / 2.0) / (1.0 + weight);
        let reach = Z * ((rate * (1.0 - rate) + weight / 4.0) / games).sqrt() / (1.0 + weight);
        (centre - reach).max(0.0)..=(centre + reach).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        for (wins, losses, expected) in
            [(50, 50, "0.4038 0.5962"), (0, 20, "0.0000 0.1611"), (81, 182, "0.2553 0.3662")]
        {
            let interval = Figures { wins, losses, ..Figures::default() }.interval();
            assert_eq!(format!("{:.4} {:.4}", interval.start(), interval.end()), expected);
        }
    }
}
