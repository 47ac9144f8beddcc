//! The rules once more, cut down to what a search needs: no food falls, and nothing allocates.

use super::bits::{Bits, Index};
use crate::game::{Board, Cell, Count, Direction, FoodKind, Format, Ruleset, Seat, Snake, Tile};

/// The most turns that are looked ahead.
pub(super) const MOST_TURNS: u16 = 48;
/// Where a move into a wall leads.
pub(super) const NOWHERE: Index = Index::MAX;

/// The cell that each snake enters on one turn.
pub(super) type NextHeads = [Index; Seat::MOST];

/// A snake in a [`Position`].
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct ModelSnake {
    pub(super) head: Index,
    /// Its body is `tracks[from..=to]`, tail first.
    from: u16,
    to: u16,
    /// Turns for which its tail stays put, because segments are stacked on it.
    stacked: u16,
    pub(super) length: i16,
    pub(super) points: i16,
    /// 0 once it is dead.
    pub(super) health: i16,
    /// The sum of the turns on which it has eaten in this line of play.
    pub(super) delay: i16,
}

impl ModelSnake {
    #[inline]
    pub(super) fn is_alive(&self) -> bool {
        self.health > 0
    }
}

/// What changes from turn to turn. The snake that searches is the first.
#[derive(Debug, Clone, Copy)]
pub(super) struct Position<const WORDS: usize> {
    /// Ground with no snake on it.
    pub(super) free: Bits<WORDS>,
    pub(super) food: Bits<WORDS>,
    pub(super) snakes: [ModelSnake; Seat::MOST],
    /// Turns since the real board.
    pub(super) turn: u16,
}

/// What holds throughout a search: the ground and the rules.
#[derive(Debug)]
pub(super) struct Model<const WORDS: usize> {
    pub(super) seats: usize,
    pub(super) is_classic: bool,
    pub(super) is_brawl: bool,
    pub(super) tails_move: bool,
    /// The moves across the board. Food that a snake cannot get to first counts as this far away.
    pub(super) span: i32,
    /// The points that win.
    pub(super) goal: i16,
    /// By cell and direction, where a move leads.
    pub(super) exits: Vec<[Index; 4]>,
    cells: Vec<Cell>,
    /// Each snake's cells from its tail on, and then those of the line that is being searched.
    tracks: Vec<Index>,
    /// Cells with a way out on every side.
    pub(super) inner: Bits<WORDS>,
    /// Cells that drain health, or are about to close.
    pub(super) hazards: Bits<WORDS>,
    /// The first turn on which those can no longer be entered.
    closes_on: u16,
    bonus: Bits<WORDS>,
    width: u32,
    first_column: Bits<WORDS>,
    last_column: Bits<WORDS>,
    /// Cells with a move through a portal or across a joined edge.
    jumps: Bits<WORDS>,
}

impl<const WORDS: usize> Model<WORDS> {
    /// The board with these snakes on it. Poison and dead snakes count as walls.
    pub(super) fn of(board: &Board, snakes: &[&Snake]) -> (Self, Position<WORDS>) {
        let (size, setup) = (board.size(), board.setup());
        let index = |cell: Cell| size.index(cell) as Index;
        let all = |suits: &dyn Fn(Cell) -> bool| -> Bits<WORDS> {
            size.cells().filter(|&cell| suits(cell)).map(index).collect()
        };
        let foods = |kind| -> Bits<WORDS> {
            board.foods().iter().filter(|it| it.kind == kind).map(|it| index(it.cell)).collect()
        };
        let exit = |cell, way| board.next(cell, way).filter(|&to| !board.is_deadly(to, 1));
        let exits = size.cells().map(|cell| Direction::ALL.map(|way| exit(cell, way)));
        let exits: Vec<[Option<Cell>; 4]> = exits.collect();
        let closes_in = board.closes_in();
        let mut model = Self {
            seats: snakes.len(),
            is_classic: setup.ruleset() == Ruleset::Classic,
            is_brawl: setup.format() == Format::Brawl,
            tails_move: setup.format() != Format::Trails,
            span: i32::from(size.width() + size.height()) - 2,
            goal: i16::try_from(setup.count(Count::Goal))
                .ok()
                .filter(|&it| it > 0)
                .unwrap_or(i16::MAX),
            exits: exits.iter().map(|exits| exits.map(|to| to.map_or(NOWHERE, index))).collect(),
            cells: size.cells().collect(),
            tracks: Vec::new(),
            inner: all(&|cell| exits[size.index(cell)].iter().all(Option::is_some)),
            hazards: all(&|cell| board.harms(cell, closes_in.map_or(1, |moves| moves + 1))),
            closes_on: closes_in.map_or(u16::MAX, |moves| moves as u16),
            bonus: foods(FoodKind::Bonus),
            width: size.width().into(),
            first_column: all(&|cell| cell.x == 0),
            last_column: all(&|cell| cell.x + 1 == size.width()),
            jumps: all(&|cell| {
                exits[size.index(cell)].iter().flatten().any(|&it| cell.manhattan(it) != 1)
            }),
        };
        let mut states = [ModelSnake::default(); Seat::MOST];
        for (state, snake) in states.iter_mut().zip(snakes) {
            let from = model.tracks.len() as u16;
            model.tracks.extend(snake.visible_body().rev().map(|segment| index(segment.cell)));
            *state = ModelSnake {
                head: index(snake.head()),
                from,
                to: model.tracks.len() as u16 - 1,
                stacked: (snake.length() - snake.visible_body().len()) as u16,
                length: snake.length() as i16,
                points: snake.score().min(i16::MAX as u32 / 2) as i16,
                health: snake.health().unwrap_or(Snake::FULL_HEALTH).into(),
                delay: 0,
            };
            model.tracks.extend([NOWHERE; MOST_TURNS as usize]);
        }
        let food = foods(FoodKind::Fruit) | model.bonus;
        let free = food | all(&|cell| board.tile(cell) == Tile::Free);
        (model, Position { free, food, snakes: states, turn: 0 })
    }

    /// The cells one move from any of these, walls and bodies included.
    #[inline]
    pub(super) fn around(&self, cells: Bits<WORDS>) -> Bits<WORDS> {
        let beside = (cells - self.last_column).forward(1)
            | (cells - self.first_column).back(1)
            | cells.forward(self.width)
            | cells.back(self.width);
        if (cells & self.jumps).is_empty() {
            return beside;
        }
        let exits = (cells & self.jumps).cells().flat_map(|cell| self.exits[usize::from(cell)]);
        beside | exits.filter(|&cell| cell != NOWHERE).collect()
    }

    /// The pairs of these cells that lie side by side.
    pub(super) fn pairs(&self, cells: Bits<WORDS>) -> i32 {
        let across = (cells - self.last_column).forward(1) & cells;
        across.count() + (cells.forward(self.width) & cells).count()
    }

    /// Moves between two cells if nothing were in the way.
    #[inline]
    pub(super) fn distance(&self, a: Index, b: Index) -> u16 {
        self.cells[usize::from(a)].manhattan(self.cells[usize::from(b)])
    }

    #[inline]
    pub(super) fn tail(&self, snake: &ModelSnake) -> Index {
        self.tracks[usize::from(snake.from)]
    }

    /// The cell that a tail leaves after `wait` more turns, if its snake does not eat meanwhile.
    #[inline]
    pub(super) fn leaves(&self, snake: &ModelSnake, wait: u16) -> Option<Index> {
        let at = snake.from + wait.checked_sub(snake.stacked)?;
        (at <= snake.to && snake.is_alive() && self.tails_move)
            .then(|| self.tracks[usize::from(at)])
    }

    /// The cells that a snake can enter on this turn. Under the classic rules another's tail is
    /// not among them, since it stays if that snake eats or crashes.
    #[inline]
    pub(super) fn open_to(&self, position: &Position<WORDS>, seat: usize) -> Bits<WORDS> {
        let owners = if self.is_classic { seat..seat + 1 } else { 0..self.seats };
        let tails = position.snakes[owners].iter().filter_map(|snake| self.leaves(snake, 0));
        let open = position.free | tails.collect();
        if position.turn >= self.closes_on { open - self.hazards } else { open }
    }

    /// The position one turn on. Each target is [open](Self::open_to) to its snake, or [`NOWHERE`].
    #[inline]
    pub(super) fn after(
        &mut self,
        before: &Position<WORDS>,
        targets: &NextHeads,
    ) -> Position<WORDS> {
        let mut next = Position { turn: before.turn + 1, ..*before };
        let living = (0..self.seats).filter(|&seat| before.snakes[seat].is_alive());
        for seat in living.clone().filter(|&seat| targets[seat] != NOWHERE) {
            self.advance(&mut next, seat, targets[seat], before.food.has(targets[seat]));
        }
        for seat in living.clone() {
            let loses_to = |other: usize| {
                other != seat
                    && targets[other] == targets[seat]
                    && (self.is_classic
                        || before.snakes[other].length >= before.snakes[seat].length)
            };
            let snake = &mut next.snakes[seat];
            if targets[seat] == NOWHERE || (0..self.seats).any(loses_to) || !snake.is_alive() {
                (snake.health, snake.points) = (0, before.snakes[seat].points);
                // Under the classic rules a dead snake stays in the way for a while.
                if !self.is_classic {
                    let body = &self.tracks[snake.from.into()..=snake.to.into()];
                    next.free = next.free | body.iter().copied().collect();
                }
            }
        }
        for snake in next.snakes[..self.seats].iter().filter(|snake| snake.is_alive()) {
            next.free.remove(snake.head);
        }
        next
    }

    /// Moves one snake, and leaves it to the caller to judge that and to take the cell.
    #[inline]
    fn advance(&mut self, position: &mut Position<WORDS>, seat: usize, target: Index, eats: bool) {
        let snake = &mut position.snakes[seat];
        match self.leaves(snake, 0) {
            _ if eats && self.is_classic => {}
            Some(tail) => {
                position.free.insert(tail);
                snake.from += 1;
            }
            None => snake.stacked = snake.stacked.saturating_sub(1),
        }
        (snake.head, snake.to) = (target, snake.to + 1);
        self.tracks[usize::from(snake.to)] = target;
        if eats {
            let kind = if self.bonus.has(target) { FoodKind::Bonus } else { FoodKind::Fruit };
            position.food.remove(target);
            snake.points += kind.points() as i16;
            snake.length += 1;
            snake.stacked += u16::from(!self.is_classic);
            snake.health = Snake::FULL_HEALTH.into();
            snake.delay += position.turn as i16 - 1;
        } else if !self.is_classic && self.tails_move {
            snake.health -=
                1 + i16::from(self.hazards.has(target)) * i16::from(Board::HAZARD_DAMAGE);
        }
    }
}
