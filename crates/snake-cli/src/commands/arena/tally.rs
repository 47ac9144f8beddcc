//! What the games add up to. The result does not depend on the order in which they end.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use snake_core::bot::{AnswerStats, BotResult, BotRound, Verdict};
use snake_core::replay::Replay;

use super::comparison::Comparison;
use super::killer::Killer;
use super::play::ArenaPlan;

/// How many of each bot's losses are kept to be watched.
const LOSSES_KEPT: usize = 3;

#[derive(Default)]
pub struct ArenaTally {
    pub games: u32,
    /// Those of them that were called off, because no snake grew any more.
    pub stalled: u32,
    pub bots: Vec<BotTotals>,
    pub comparison: Comparison,
    /// By game, the bot that won and the turns, if the plan asks for them.
    pub rows: BTreeMap<u64, (Option<usize>, u64)>,
}

#[derive(Clone, Default)]
pub struct BotTotals {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    deaths: [u32; Killer::ALL.len()],
    pub total_length: u64,
    pub stats: AnswerStats,
    pub first_losses: Vec<Loss>,
}

#[derive(Clone)]
pub struct Loss {
    pub game: u64,
    pub result: BotResult,
    pub replay: Replay,
}

impl ArenaTally {
    pub fn new(bots: usize) -> Self {
        Self { bots: vec![BotTotals::default(); bots], ..Self::default() }
    }

    pub fn count(&mut self, plan: &ArenaPlan, game: u64, round: &BotRound) {
        let winner = round.results().position(|result| result.verdict == Verdict::Won);
        self.comparison.count(plan.seed(game), winner, plan.games_a_seed);
        if plan.lists_games {
            self.rows.insert(game, (winner, round.game().board().tick()));
        }
        self.games += 1;
        self.stalled += u32::from(round.game().outcome().is_none());
        for (figures, result) in self.bots.iter_mut().zip(round.results()) {
            match result.verdict {
                Verdict::Won => figures.wins += 1,
                Verdict::Drew => figures.draws += 1,
                _ => figures.count_loss(game, result, round),
            }
            if let Some(death) = result.death {
                figures.deaths[Killer::of(death) as usize] += 1;
            }
            figures.total_length += result.length as u64;
            figures.stats += result.stats;
        }
    }
}

impl BotTotals {
    fn count_loss(&mut self, game: u64, result: BotResult, round: &BotRound) {
        self.losses += 1;
        let place = self.first_losses.partition_point(|loss| loss.game < game);
        if place < LOSSES_KEPT
            && let Some(replay) = round.replay()
        {
            self.first_losses.insert(place, Loss { game, result, replay });
            self.first_losses.truncate(LOSSES_KEPT);
        }
    }

    pub fn deaths(&self, killer: Killer) -> u32 {
        self.deaths[killer as usize]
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
            let interval = BotTotals { wins, losses, ..BotTotals::default() }.interval();
            assert_eq!(format!("{:.4} {:.4}", interval.start(), interval.end()), expected);
        }
    }
}
