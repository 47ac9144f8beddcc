//! When a game is over, and who won it.

use super::{Board, Cause, Count, Edition, Format, Goal, Rule, Ruleset, Seat, Snake};

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A lone snake crashed, or the only player on a level whose goal is no contest.
    Crashed(Cause),
    /// This snake filled the board, reached the goal or outlasted the others; or it had the most
    /// points of the last snakes, which died together, or at the end of a brawl.
    Won(Seat),
    /// Several snakes played, and none came out ahead.
    Draw,
}

impl Outcome {
    #[inline]
    pub(crate) fn of(board: &Board) -> Option<Self> {
        if board.is_plain { Self::of_contest(board) } else { Self::of_any(board) }
    }

    /// The outcome under any rules. A level's goal is checked first, then the brawl's clock.
    #[inline(never)]
    fn of_any(board: &Board) -> Option<Self> {
        let (goal, is_brawl) = (board.setup.goal(), board.setup.format() == Format::Brawl);
        // In a brawl a dead snake will come back, so it still counts as playing.
        let playing = board.snakes.iter().filter(|snake| is_brawl || snake.is_alive());
        let players = playing.clone().filter(|snake| snake.seat().index() < board.setup.players());
        let is_time_up = board.is_time_up();
        let leaving = players.clone().filter(|snake| board.has_left(snake));
        match goal {
            Some(Goal::Fruit | Goal::Exit { .. } | Goal::Survive { .. })
                if players.clone().count() == 0 =>
            {
                let crash = board.snakes[0].crash().filter(|_| board.setup.players() == 1);
                Some(crash.map_or(Self::Draw, |crash| Self::Crashed(crash.cause)))
            }
            Some(Goal::Exit { .. }) if leaving.clone().count() > 0 => {
                Some(Self::on_points(leaving))
            }
            Some(Goal::Fruit) if board.placed_fruit() == 0 => Some(Self::on_points(playing)),
            Some(Goal::Survive { .. }) => is_time_up.then(|| Self::on_points(players)),
            Some(Goal::Fruit | Goal::Exit { .. }) => is_time_up.then_some(Self::Draw),
            _ if is_brawl => {
                let has_scored = playing.clone().any(|snake| has_scored_enough(board, snake));
                (is_time_up || has_scored).then(|| Self::on_points(playing))
            }
            _ => Self::of_contest(board),
        }
    }

    /// The outcome of a game that is won by filling the board, by a score or by
    /// outlasting the rest.
    #[inline(always)]
    fn of_contest(board: &Board) -> Option<Self> {
        let setup = &board.setup;
        if let [snake] = board.snakes() {
            return match snake.crash() {
                Some(crash) => Some(Self::Crashed(crash.cause)),
                None => (board.is_filled_by([snake]) || has_scored_enough(board, snake))
                    .then_some(Self::Won(snake.seat())),
            };
        }
        let is_classic = setup.ruleset() == Ruleset::Classic;
        let (mut alive, mut has_scored) = (0, false);
        for snake in board.living() {
            alive += 1;
            has_scored |= has_scored_enough(board, snake);
        }
        let has_player = board.snakes.iter().take(setup.players()).any(Snake::is_alive);
        // In the other formats points say little, so rivals play on until one is left.
        let needs_player = || setup.format() == Format::Outlast || setup.goal().is_some();
        // Battlesnake's game goes on until one snake is left, so a full board ends it only where
        // nothing else would.
        let grows_for_ever = || {
            (setup.format() == Format::Trails && setup.has(Rule::NoSelfCollision))
                || (setup.has(Rule::Invincible) && setup.edition() >= Edition::Fourth)
        };
        let is_over = alive <= 1
            || has_scored
            || (!has_player && needs_player())
            || ((is_classic || grows_for_ever()) && board.is_filled_by(board.living()));
        let died_last = |snake: &&Snake| board.has_just_crashed(snake);
        let points_decide = is_classic && setup.edition() != Edition::First;
        is_over.then(|| match board.living().next() {
            None if points_decide => Self::on_points(board.snakes().iter().filter(died_last)),
            _ => Self::on_points(board.living()),
        })
    }

    fn on_points<'a>(snakes: impl Iterator<Item = &'a Snake> + Clone) -> Self {
        let top = snakes.clone().map(Snake::score).max();
        let mut leaders = snakes.filter(|snake| Some(snake.score()) == top);
        match (leaders.next(), leaders.next()) {
            (Some(winner), None) => Self::Won(winner.seat()),
            _ => Self::Draw,
        }
    }
}

impl Board {
    /// Whether these snakes have a segment for every cell.
    #[inline]
    pub(crate) fn is_filled_by<'a>(&self, snakes: impl IntoIterator<Item = &'a Snake>) -> bool {
        let setup = &self.setup;
        let counts_shed = setup.has(Rule::Shedding)
            && setup.has(Rule::Invincible)
            && setup.edition() >= Edition::Fourth;
        if !counts_shed {
            return snakes.into_iter().map(Snake::length).sum::<usize>() >= self.ground();
        }
        // An invincible snake that sheds stays short and cannot die, so count all
        // that it has grown.
        let grown = |snake: &Snake| {
            snake.length().max(setup.count(Count::Length) as usize + snake.meals as usize)
        };
        snakes.into_iter().map(grown).sum::<usize>() >= self.ground() + self.skins.len()
    }
}

fn has_scored_enough(board: &Board, snake: &Snake) -> bool {
    let goal = board.setup.count(Count::Goal);
    goal > 0 && snake.score() >= goal
}
