//! Finding a way to one cell that fingers could follow: A* over copies of the game.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet, VecDeque};

use snake_core::game::{Board, Cell, Direction, Feature, Game, Outcome, Seat, Tile};

use crate::aim::{Aim, is_trip};

const MOST_STATES: usize = 8000;
/// What a move costs, and what is added for things that a player would rather not do.
const MOVE: u32 = 2;
const TURN: u32 = 3;
const CLOSE_CALL: u32 = 12;
const HASTE: u32 = 60;
/// The moves that a player who wants few trips would make to save one.
const DETOUR: u32 = 40;

/// The limits of a player's fingers. Two turns may come together, but a third must wait.
#[derive(Clone, Copy)]
pub struct Fingers {
    turned: [Option<u64>; 2],
    /// Moves that three turns take at least.
    span: u64,
    is_clockwise: bool,
}

impl Fingers {
    pub fn new(span: u64, is_clockwise: bool) -> Self {
        Self { turned: [None; 2], span, is_clockwise }
    }

    /// The fingers after going `way` on this board, or `None` if they cannot make that turn now.
    pub fn after(self, board: &Board, way: Direction) -> Option<Self> {
        let (snake, now) = (board.snake(Seat::FIRST), board.tick());
        if way == snake.heading() {
            return Some(self);
        }
        let is_ready = self.turned[0].is_none_or(|then| now >= then + self.span);
        let (across, down) = snake.heading().offset();
        let is_allowed = way.offset() == (-down, across)
            || (!self.is_clockwise && way != snake.heading().opposite());
        (is_ready && is_allowed).then_some(Self { turned: [self.turned[1], Some(now)], ..self })
    }
}

/// A game as the player imagines it.
#[derive(Clone)]
pub struct ImaginedGame {
    pub game: Game,
    pub fingers: Fingers,
}

impl ImaginedGame {
    /// The game one move on, unless the move is impossible or fatal. Rivals are taken to go
    /// straight on where they can.
    pub fn after(&self, way: Direction) -> Option<Self> {
        let board = self.game.board();
        let fingers = self.fingers.after(board, way)?;
        let is_open = |cell| matches!(board.tile(cell), Tile::Free | Tile::Food);
        let mut turns = vec![way];
        turns.extend(board.snakes()[1..].iter().map(|rival| {
            let mut ways = [rival.heading()].into_iter().chain(Direction::ALL);
            ways.find(|&way| board.next(rival.head(), way).is_some_and(is_open)).unwrap_or(way)
        }));
        let mut game = self.game.clone();
        let is_lost = game.step(&turns).is_some_and(|it| it != Outcome::Won(Seat::FIRST));
        (!is_lost).then_some(Self { game, fingers })
    }

    /// Whether the snake can go on for about its own length.
    pub fn has_a_future(&self) -> bool {
        self.lasts((self.game.board().snake(Seat::FIRST).length() + 8).min(50), &mut 400)
    }

    fn lasts(&self, moves: usize, tries: &mut u32) -> bool {
        let ahead = self.game.board().snake(Seat::FIRST).heading();
        let mut ways =
            [ahead].into_iter().chain(Direction::ALL.into_iter().filter(|&it| it != ahead));
        moves == 0
            || self.game.outcome().is_some()
            || ways.any(|way| {
                *tries = tries.saturating_sub(1);
                *tries > 0 && self.after(way).is_some_and(|next| next.lasts(moves - 1, tries))
            })
    }

    /// The search treats games with the same key as one.
    fn key(&self) -> (Cell, u8, u32, u64) {
        let board = self.game.board();
        let snake = board.snake(Seat::FIRST);
        let gates = board.features().map(|(_, feature)| match feature {
            Feature::Gate { symbol, open_for: Some(moves) } => {
                moves.min(snake.length() as u32).div_ceil(2) << (8 * symbol as u32)
            }
            _ => 0,
        });
        let gates = gates.fold(0, |all, gate| all | gate);
        let phase = if board.patrols().next().is_some() { board.tick() / 4 % 5 } else { 0 };
        (snake.head(), snake.heading() as u8, gates, phase + 5 * u64::from(snake.rest()))
    }

    /// How dangerously near the head is to a patrol or a rival's head: 0, 1 or 2.
    fn danger(&self) -> u32 {
        let board = self.game.board();
        let head = board.snake(Seat::FIRST).head();
        let gap = |cell: Cell| cell.x.abs_diff(head.x) + cell.y.abs_diff(head.y);
        let rivals = board.snakes()[1..].iter().filter(|it| it.is_alive()).map(|it| it.head());
        let gaps = board.patrols().map(|patrol| patrol.cell).chain(rivals).map(gap);
        gaps.min().map_or(0, |gap| 3u16.saturating_sub(gap.max(1)).into())
    }
}

/// By index, the moves from a cell if snakes, skin and gates were not there.
pub fn distances(board: &Board, from: Cell, aim: Aim) -> Vec<Option<u32>> {
    let size = board.size();
    let mut moves = vec![None; size.area()];
    moves[size.index(from)] = Some(0);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((cell, so_far)) = queue.pop_front() {
        for way in Direction::ALL {
            let (across, down) = way.offset();
            let beside =
                Cell::new(cell.x.wrapping_add_signed(across), cell.y.wrapping_add_signed(down));
            let gives_way = matches!(board.tile(beside), Tile::Gate | Tile::Skin);
            let Some(next) = board.next(cell, way).or(gives_way.then_some(beside)) else {
                continue;
            };
            let is_shunned = aim == Aim::FewTrips && is_trip(cell, next);
            let total = so_far + 1 + DETOUR * u32::from(is_shunned);
            if moves[size.index(next)].is_none_or(|known| total < known) {
                moves[size.index(next)] = Some(total);
                queue.push_back((next, total));
            }
        }
    }
    moves
}

/// The moves to `target`, or to a fruit on the way, after which the board `is_good` and the snake
/// can go on. Before the tick `ready` it turns only to save itself.
pub fn find(
    start: &ImaginedGame,
    target: Cell,
    ready: u64,
    aim: Aim,
    is_good: fn(&Board) -> bool,
) -> Option<VecDeque<Direction>> {
    let board = start.game.board();
    let (left, score) = (distances(board, target, aim), board.snake(Seat::FIRST).score());
    let is_exit = |cell| board.features().any(|it| it == (cell, Feature::Exit { is_open: true }));
    let mut steps: Vec<(usize, Direction)> = vec![(0, Direction::Up)];
    let mut states = vec![Some(start.clone())];
    let mut queue = BinaryHeap::from([(Reverse(0), 0, 0)]);
    let mut seen = HashSet::new();
    while let Some((_, cost, index)) = queue.pop().filter(|_| states.len() < MOST_STATES) {
        let state = states[index].take()?;
        let (now, snake) = (state.game.board(), state.game.board().snake(Seat::FIRST));
        let has_arrived = snake.head() == target || snake.score() > score;
        if index > 0 && (has_arrived || state.game.outcome().is_some()) {
            if (snake.head() != target && is_exit(snake.head()))
                || !is_good(now)
                || !state.has_a_future()
            {
                continue;
            }
            let back = std::iter::successors(Some(index), |&it| Some(steps[it].0));
            let mut route: Vec<_> = back.take_while(|&it| it > 0).map(|it| steps[it].1).collect();
            route.reverse();
            return Some(route.into());
        }
        for way in Direction::ALL {
            let Some(next) = state.after(way) else { continue };
            let head = next.game.board().snake(Seat::FIRST).head();
            let turn = if now.tick() < ready { HASTE } else { TURN };
            let cost = cost
                + MOVE
                + turn * u32::from(way != snake.heading())
                + CLOSE_CALL * next.danger()
                + aim.cost(now, way, next.game.board());
            if let Some(moves) = left[board.size().index(head)]
                && seen.insert((next.key(), cost / HASTE % 2))
            {
                queue.push((Reverse(cost + (MOVE + 1) * moves), cost, states.len()));
                states.push(Some(next));
                steps.push((index, way));
            }
        }
    }
    None
}
