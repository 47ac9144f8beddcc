//! Whether a level that can be played can also be won under its own rules.
//!
//! Each test gives the snake more freedom than it has. So a level that fails one cannot be won, but
//! only a game shows that a level can be.

mod reach;
#[cfg(test)]
mod tests;
mod walk;

use reach::Reach;
use walk::Walk;

use super::{Flaw, Level, Piece};
use crate::game::{
    Board, Cell, Count, FoodKind, Format, Goal, Random, Rule, Seat, Setup, Speed, Tile, start,
};

/// Something that is wrong with a level, though the level can be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finding {
    /// The level cannot be won as it is drawn.
    Fatal(Flaw),
    /// It may be won in spite of this.
    Doubt(Flaw),
}

impl Finding {
    pub(crate) fn flaw(self) -> Flaw {
        let (Self::Fatal(flaw) | Self::Doubt(flaw)) = self;
        flaw
    }

    pub(crate) fn is_fatal(&self) -> bool {
        matches!(self, Self::Fatal(_))
    }
}

/// What stands between a level's start and its goal.
#[derive(Debug, Clone, Default)]
pub(crate) struct Prospect {
    /// The most serious finding, if there is any.
    pub(crate) finding: Option<Finding>,
    /// By cell index, whether the floor lies behind something that never opens. It is empty if the
    /// level has nothing that could shut floor off.
    pub(crate) locked_away: Vec<bool>,
}

/// A length that no snake can pass on a board. The pilots know how to count it.
type FillBound = fn(&Board) -> usize;

impl Prospect {
    /// Takes time in proportion to the board's area.
    pub(crate) fn of(level: &Level, fill_bound: FillBound) -> Self {
        if level.layout().is_none() && level.goal().is_none() {
            return Self::default();
        }
        // Where the level leaves the speed to the player, the slowest makes surviving easiest.
        let slowest = Setup::default().with_speed(Speed::clamped(0.0));
        let setup = slowest.with_level(level.clone()).as_designed();
        let mut prospect = Self::under(&setup, fill_bound);
        // Players on the further starts could open the way for each other.
        let starts = level.sketch().fixtures().marked_starts().map(|it| it.0.index() + 1).max();
        let players = (starts.unwrap_or(1) as u32).saturating_sub(setup.count(Count::Rivals));
        if let Some(Finding::Fatal(flaw)) = prospect.finding
            && players > 1
            && matches!(setup.goal(), Some(Goal::Exit { .. } | Goal::Fruit))
            && matches!(flaw, Flaw::BehindOwn { .. } | Flaw::InCircle { .. } | Flaw::FarGate { .. })
            && let Some(reach) = Reach::of(&setup.with_count(Count::Players, players))
            && !of_goal(&reach, fill_bound).is_some_and(|it| it.is_fatal())
        {
            prospect.finding = Some(Finding::Doubt(flaw));
        }
        prospect
    }

    fn under(setup: &Setup, fill_bound: FillBound) -> Self {
        let Some(reach) = Reach::of(setup) else { return Self::default() };
        let of_goal = of_goal(&reach, fill_bound);
        let of_walk = if of_goal.is_some_and(|it| it.is_fatal()) { None } else { of_walk(&reach) };
        let locked = reach.board.size().cells().find(|&cell| reach.is_locked_away(cell));
        let of_locks = locked.and_then(|cell| reach.blocker(cell)).map(Finding::Doubt);
        let findings = [of_goal, of_walk, of_locks].into_iter().flatten();
        Self {
            finding: findings.min_by_key(|it| !it.is_fatal()),
            locked_away: reach.board.size().cells().map(|it| reach.is_locked_away(it)).collect(),
        }
    }
}

/// The board before chance has put anything on it, with every door and gate open.
fn opened_board(setup: &Setup) -> Option<Board> {
    Some(start::board(setup, &mut Random::new(0)).ok()?.opened().into_owned())
}

/// Whether what the goal needs lies within reach.
fn of_goal(reach: &Reach, fill_bound: FillBound) -> Option<Finding> {
    let board = &reach.board;
    match board.setup().goal()? {
        Goal::Fruit => {
            // The game leaves such a fruit out, which is hardly what its maker meant.
            let sealed = reach.cells_of(Piece::Fruit).find(|&it| board.tile(it) == Tile::Sealed);
            let sealed = sealed.map(|cell| Flaw::WalledOff { piece: Piece::Fruit, cell });
            sealed.or_else(|| Some(reach.fruit_shortage()?.flaw)).map(Finding::Fatal)
        }
        Goal::Exit { points } => {
            let flaw = reach.exit_blocker().or_else(|| lack_of_fruit(reach, points));
            flaw.or_else(|| lack_of_room(reach, points, fill_bound)).map(Finding::Fatal)
        }
        // Against rivals, outlasting them wins too.
        Goal::Score(points) if reach.is_alone() => {
            if let Some(flaw) = lack_of_fruit(reach, points) {
                return Some(Finding::Fatal(flaw));
            }
            let flaw = lack_of_room(reach, points, fill_bound)?;
            let finding = if may_fill(reach, fill_bound) { Finding::Doubt } else { Finding::Fatal };
            Some(finding(flaw))
        }
        Goal::Score(_) | Goal::Survive { .. } | Goal::Outlast => None,
    }
}

fn bonus_points(setup: &Setup) -> u32 {
    if setup.has(Rule::Bonus) { FoodKind::Bonus.points().unsigned_abs() } else { 0 }
}

/// The flaw if the placed fruit within reach cannot give `points`. No other fruit helps, since none
/// falls while a placed one is left.
fn lack_of_fruit(reach: &Reach, points: u32) -> Option<Flaw> {
    let setup = reach.board.setup();
    let shortage = reach.fruit_shortage().filter(|_| setup.format() == Format::Outlast)?;
    (points > shortage.most * (1 + bonus_points(setup))).then_some(shortage.flaw)
}

/// The flaw if the board is too small to score `needed` points. Each meal takes up a cell, unless
/// the snake can lose its length or lie on itself.
fn lack_of_room(reach: &Reach, needed: u32, fill_bound: FillBound) -> Option<Flaw> {
    let (board, setup) = (&reach.board, reach.board.setup());
    let has_no_limit = setup.has(Rule::Shedding) || setup.has(Rule::NoSelfCollision);
    if needed == 0 || has_no_limit || setup.format() == Format::Brawl {
        return None;
    }
    // Random portals spoil the count of the chequer colours.
    let bound = if setup.has(Rule::Portals) { board.ground() } else { fill_bound(board) };
    let meals = (bound.min(reach.room()) as u32).saturating_sub(setup.count(Count::Length));
    let most = meals * bonus_points(setup).max(1);
    (needed > most).then_some(Flaw::NoRoom { needed, most })
}

/// A lone snake that fills the board has won, whatever its score.
fn may_fill(reach: &Reach, fill_bound: FillBound) -> bool {
    let (board, setup) = (&reach.board, reach.board.setup());
    let loses_ground = setup.has(Rule::GrowingWalls)
        || setup.has(Rule::Portals)
        || setup.count(Count::Obstacles) > 0
        || setup.format() == Format::Shrink;
    let has_all_floor = !board.size().cells().any(|cell| reach.is_locked_away(cell));
    // A door that stays shut need not be filled, but `fill_bound` counts it as ground.
    let has_shut_door = reach.room() < board.ground();
    loses_ground || (has_all_floor && (has_shut_door || fill_bound(board) >= board.ground()))
}

/// Whether a head that can neither stop nor reverse lives to see the goal.
fn of_walk(reach: &Reach) -> Option<Finding> {
    let (board, setup) = (&reach.board, reach.board.setup());
    if setup.has(Rule::Invincible) || setup.format() == Format::Brawl || board.layout.is_none() {
        return None;
    }
    let walk = Walk::among_patrols(reach);
    let for_ever = board.ground() as u64;
    let to_fill = for_ever.saturating_sub(setup.count(Count::Length).into());
    let moves_to_win = match setup.goal() {
        Some(Goal::Exit { .. }) => return missed_target(reach, Piece::Exit).map(Finding::Fatal),
        // Rivals may crash at any time.
        _ if !reach.is_alone() && !matches!(setup.goal(), Some(Goal::Survive { .. })) => 1,
        Some(Goal::Fruit) if reach.has_loose_fruit() => 1,
        Some(Goal::Fruit) => return missed_target(reach, Piece::Fruit).map(Finding::Fatal),
        Some(Goal::Survive { seconds }) => (f64::from(seconds) * setup.speed().per_second()) as u64,
        Some(Goal::Score(points)) => to_fill.min((points / bonus_points(setup).max(1)).into()),
        Some(Goal::Outlast) | None => to_fill,
    };
    let moves = for_ever.max(moves_to_win);
    if walk.may_last(moves) {
        return None;
    }
    let start = start_of(board)?;
    let is_for_patrols = Walk::without_patrols(reach).may_last(moves);
    let flaw = if is_for_patrols { Flaw::PatrolAtStart(start) } else { Flaw::Doomed(start) };
    Some(if walk.may_last(moves_to_win.max(1)) {
        Finding::Doubt(flaw)
    } else {
        Finding::Fatal(flaw)
    })
}

/// Why no head gets to any exit, or to one of the fruits.
fn missed_target(reach: &Reach, piece: Piece) -> Option<Flaw> {
    let walk = Walk::among_patrols(reach);
    let cell = walk.missed(piece)?;
    let start = start_of(&reach.board).filter(|_| !walk.may_last(reach.board.ground() as u64));
    if Walk::without_patrols(reach).missed(piece).is_none() {
        return Some(start.map_or(Flaw::PatrolsInTheWay { piece, cell }, Flaw::PatrolAtStart));
    }
    let flaw = start.map(Flaw::Doomed).or_else(|| reach.opener_in_dead_end());
    Some(flaw.unwrap_or(Flaw::NoWay { piece, cell }))
}

fn start_of(board: &Board) -> Option<Cell> {
    board.setup().level()?.start(Seat::FIRST)
}
