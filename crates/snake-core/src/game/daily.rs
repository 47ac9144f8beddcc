//! The daily challenge: a board, a twist or two and a goal, from the date alone.

use chrono::{Datelike, NaiveDate};

use crate::game::{Goal, Level, Rule, Setup, Speed};

// Each list moves on by one a day, so no part is the same two days running. Their lengths share
// no factor, so a challenge comes back only after 715 days. A change to one shifts every date.
const BOARDS: [usize; 11] = [1, 20, 4, 25, 2, 6, 38, 5, 3, 26, 8];
const TWISTS: [(&[Rule], Title); 13] = [
    (&[Rule::MovingFruit], |board| say!("daily-moving", board = board)),
    (&[Rule::Bonus, Rule::GrowingWalls], |board| say!("daily-bonus-walls", board = board)),
    (&[Rule::SwapEnds], |board| say!("daily-swap", board = board)),
    (&[Rule::Portals, Rule::Poison], |board| say!("daily-portals-poison", board = board)),
    (&[Rule::Shedding], |board| say!("daily-shedding", board = board)),
    (&[Rule::Bonus, Rule::MovingFruit], |board| say!("daily-bonus-moving", board = board)),
    (&[Rule::GrowingWalls], |board| say!("daily-walls", board = board)),
    (&[Rule::Portals, Rule::SwapEnds], |board| say!("daily-portals-swap", board = board)),
    (&[Rule::Bonus, Rule::Poison], |board| say!("daily-bonus-poison", board = board)),
    (&[Rule::MovingFruit, Rule::Shedding], |board| say!("daily-moving-shedding", board = board)),
    (&[Rule::GrowingWalls, Rule::Portals], |board| say!("daily-walls-portals", board = board)),
    (&[Rule::Bonus, Rule::SwapEnds], |board| say!("daily-bonus-swap", board = board)),
    (&[Rule::Poison, Rule::Shedding], |board| say!("daily-poison-shedding", board = board)),
];
const GOALS: [Goal; 5] = [
    Goal::Score(15),
    Goal::Survive { seconds: 45 },
    Goal::Score(25),
    Goal::Survive { seconds: 60 },
    Goal::Score(20),
];
const BAR: u64 = 10;

/// Makes a day's title from the title of its board.
type Title = fn(String) -> String;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Challenge {
    /// The number of a built-in level.
    board: usize,
    /// Its place in `TWISTS`.
    twists: usize,
    goal: Goal,
    pub(crate) seed: u64,
}

impl Challenge {
    pub(crate) fn of(date: NaiveDate) -> Self {
        // Counted from the first day of the year 0.
        let days = i64::from(date.num_days_from_ce()) + 365;
        let place = |length: usize| days.rem_euclid(length as i64) as usize;
        let [year, month, day] = [date.year(), date.month() as i32, date.day() as i32];
        Self {
            board: BOARDS[place(BOARDS.len())],
            twists: place(TWISTS.len()),
            goal: GOALS[place(GOALS.len())],
            seed: (i64::from(year) * 10_000 + i64::from(month * 100 + day)).unsigned_abs(),
        }
    }

    pub(crate) fn setup(self) -> Setup {
        let level = Level::of_campaign(self.board - 1).played_for(self.goal);
        let plain = Setup::default().with_level(level).as_designed();
        let rules = TWISTS[self.twists].0.iter().chain(&[Rule::SameFruit]);
        rules.fold(plain, |setup, &rule| setup.with_rule(rule, true))
    }

    /// Such as `Garden with bonus fruit and poison`.
    pub(crate) fn title(self) -> String {
        TWISTS[self.twists].1(Level::of_campaign(self.board - 1).title())
    }

    /// The goal, and what ranks those who reach it.
    pub(crate) fn aim(self) -> String {
        match self.goal {
            Goal::Survive { seconds } => say!("daily-aim-survive", seconds = seconds),
            goal => say!("daily-aim-score", points = goal.score().unwrap_or(1)),
        }
    }

    /// Such as `Garden with shedding, score 15 points`.
    pub(crate) fn in_words(self) -> String {
        let title = self.title();
        match self.goal {
            Goal::Survive { seconds } => say!("daily-survive", title = title, seconds = seconds),
            goal => say!("daily-score", title = title, points = goal.score().unwrap_or(1)),
        }
    }

    /// How far a game came towards the goal, as `[######----]`.
    pub(crate) fn bar(self, points: u32, moves: u64) -> String {
        let (done, needed) = match self.goal {
            Goal::Survive { seconds } => {
                (moves, u64::from(seconds) * Speed::default().per_second() as u64)
            }
            goal => (points.into(), goal.score().unwrap_or(1).into()),
        };
        let filled = done.min(needed) * BAR / needed;
        format!("[{}{}]", "#".repeat(filled as usize), "-".repeat((BAR - filled) as usize))
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::game::tests::sample;
    use crate::game::{Difficulty, Game, Outcome, Seat};
    use crate::pilot::{Pilot, Rival};

    fn three_years() -> Vec<Challenge> {
        let days =
            std::iter::successors(NaiveDate::from_ymd_opt(2026, 12, 1), |day| day.succ_opt());
        days.take(1096).map(Challenge::of).collect()
    }

    #[test]
    fn a_date_keeps_its_challenge() {
        let challenge = Challenge::of("2026-12-29".parse().unwrap());
        assert_eq!(
            (challenge.in_words().as_str(), challenge.seed),
            ("Garden with portals and swap ends, score 20 points", 20_261_229)
        );
    }

    #[test]
    fn no_board_twist_or_goal_comes_two_days_running() {
        for pair in three_years().windows(2) {
            let (today, tomorrow) = (pair[0], pair[1]);
            assert!(today.board != tomorrow.board, "{pair:?}");
            assert!(today.goal != tomorrow.goal, "{pair:?}");
            let [today, tomorrow] = [today, tomorrow].map(|day| TWISTS[day.twists].0);
            assert!(today.iter().all(|it| !tomorrow.contains(it)), "{pair:?}");
        }
    }

    #[test]
    fn every_day_starts_with_a_clear_way_ahead() {
        for challenge in sample(three_years()) {
            let mut game = Game::new(&challenge.setup(), challenge.seed).unwrap();
            let ahead = game.board().snake(Seat::FIRST).heading();
            assert!((0..4).all(|_| game.step(&[ahead]).is_none()), "{challenge:?}");
        }
    }

    #[test]
    #[ignore = "slow: use --profile thorough"]
    fn a_pilot_wins_on_every_board_and_with_every_twist() {
        for challenge in &three_years()[..TWISTS.len()] {
            let wins = |attempt| {
                let mut game = Game::new(&challenge.setup(), challenge.seed).unwrap();
                let mut pilot = Rival::new(Difficulty::Normal, attempt);
                while game.outcome().is_none() && game.board().tick() < 1500 {
                    game.step(&[pilot.steer(game.board(), Seat::FIRST)]);
                }
                game.outcome() == Some(Outcome::Won(Seat::FIRST))
            };
            assert!((0..3).any(wins), "{challenge:?}");
        }
    }

    #[test]
    fn a_date_keeps_its_challenge_in_every_version() {
        let challenge = Challenge::of("2030-03-17".parse().unwrap());
        assert_eq!(
            challenge.in_words(),
            "Brackets with bonus fruit and swap ends, survive 60 seconds"
        );
        let boards = BOARDS.map(|number| Level::of_campaign(number - 1).fingerprint().to_string());
        assert_eq!(crc32fast::hash(boards.concat().as_bytes()), 1388251374);
    }

    #[test]
    fn the_bar_is_full_only_at_the_goal() {
        let with = |goal| Challenge { goal, ..Challenge::of(NaiveDate::default()) };
        let (score, survive) = (with(Goal::Score(20)), with(Goal::Survive { seconds: 45 }));
        assert_eq!([score.bar(19, 900), survive.bar(30, 359)], ["[#########-]"; 2]);
        assert_eq!([score.bar(24, 9), survive.bar(1, 360)], ["[##########]"; 2]);
    }
}
