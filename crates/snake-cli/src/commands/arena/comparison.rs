//! Whether one of the first two bots is the better, by a sign test over the seeds.

use std::cmp::Ordering;
use std::collections::HashMap;

/// A difference counts if equal bots would show one as large less often than this.
const LEVEL: f64 = 0.05;

/// A seed counts for the bot that won more of its games. The games of one seed are too alike to
/// count apart.
#[derive(Default)]
pub struct Comparison {
    /// The seeds that count for each.
    pub ahead: [u32; 2],
    /// For each seed that has games to come: the games played so far, and the first bot's lead.
    open: HashMap<u64, (u32, i32)>,
}

impl Comparison {
    pub fn count(&mut self, seed: u64, winner: Option<usize>, games_a_seed: u32) {
        let (played, lead) = self.open.entry(seed).or_default();
        *played += 1;
        *lead += i32::from(winner == Some(0)) - i32::from(winner == Some(1));
        if *played == games_a_seed {
            match (*lead).cmp(&0) {
                Ordering::Greater => self.ahead[0] += 1,
                Ordering::Less => self.ahead[1] += 1,
                Ordering::Equal => {}
            }
            self.open.remove(&seed);
        }
    }

    /// The chance that equal bots would split the seeds at least this unevenly, either way.
    pub fn p_value(&self) -> f64 {
        let [first, second] = self.ahead;
        let seeds = f64::from(first) + f64::from(second);
        // In logarithms, since the first term alone is too small for a float after 1,000 seeds.
        let (mut log_term, mut tail) = (-seeds * std::f64::consts::LN_2, 0.0);
        for count in (0..=first.min(second)).map(f64::from) {
            tail += log_term.exp();
            log_term += ((seeds - count) / (count + 1.0)).ln();
        }
        (2.0 * tail).min(1.0)
    }

    /// The better bot, if the difference is more than chance.
    pub fn better(&self) -> Option<usize> {
        (self.p_value() < LEVEL).then(|| usize::from(self.ahead[1] > self.ahead[0]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_test_is_the_exact_binomial_one() {
        for (ahead, p, better) in [
            ([0, 0], "1.0000", None),
            ([5, 0], "0.0625", None),
            ([0, 6], "0.0312", Some(1)),
            ([61, 39], "0.0352", Some(0)),
            ([5100, 4900], "0.0466", Some(0)),
        ] {
            let it = Comparison { ahead, ..Comparison::default() };
            assert!((it.p_value() - p.parse::<f64>().unwrap()).abs() < 1e-4, "{ahead:?}");
            assert_eq!(it.better(), better);
        }
    }

    #[test]
    fn a_seed_that_each_bot_wins_once_counts_for_neither() {
        let mut it = Comparison::default();
        for (seed, winner) in [(1, Some(0)), (2, Some(1)), (1, Some(1)), (2, None), (3, Some(0))] {
            it.count(seed, winner, 2);
        }
        assert_eq!(it.ahead, [0, 1]);
    }
}
