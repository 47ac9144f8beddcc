//! How far the snakes get by taking each key and pressing each plate that they can reach.

use super::opened_board;
use crate::game::features::locks;
use crate::game::graph::{self, DeadEnd, DistanceMap};
use crate::game::level::{Flaw, Piece};
use crate::game::twists::shed::MEALS_A_SKIN;
use crate::game::{Board, Cell, Count, Format, Goal, Rule, Setup, Snake, Symbol};

/// Each round of opening goes over the whole board. After this many, any plate opens its gates from
/// any distance, which soon ends the work.
const MOST_ROUNDS: usize = 32;

pub(super) struct Reach {
    /// The board at the start, with every door and gate open.
    pub(super) board: Board,
    /// By index: all but the doors and gates that never open, and the patrols that never move.
    passable: Vec<bool>,
    /// By index, where some snake can go.
    reached: Vec<bool>,
}

/// Not all of the placed fruit can be eaten.
pub(super) struct Shortage {
    /// How many of the placed fruits can be eaten.
    pub(super) most: u32,
    pub(super) flaw: Flaw,
}

impl Reach {
    /// `None` if the snakes do not fit.
    pub(super) fn of(setup: &Setup) -> Option<Self> {
        let (board, size) = (opened_board(setup)?, setup.size());
        let mut passable = vec![true; size.area()];
        for layout in board.layout.iter() {
            let barriers = layout.barriers.iter().map(|it| it.0);
            barriers
                .chain(layout.standing_patrols())
                .for_each(|it| passable[size.index(it)] = false);
        }
        let mut reach = Self { board, passable, reached: Vec::new() };
        for round in 0.. {
            reach.reached = reach.flood(reach.board.snakes());
            let opening = reach.opening(reach.longest().filter(|_| round < MOST_ROUNDS));
            if opening.is_empty() {
                break;
            }
            opening.into_iter().for_each(|cell| reach.passable[size.index(cell)] = true);
        }
        Some(reach)
    }

    pub(super) fn is_alone(&self) -> bool {
        self.board.snakes().len() == 1
    }

    pub(super) fn is_reached(&self, cell: Cell) -> bool {
        self.reached[self.board.size().index(cell)]
    }

    /// Whether it is floor behind something that never opens.
    pub(super) fn is_locked_away(&self, cell: Cell) -> bool {
        !self.is_reached(cell) && self.is_passable(cell) && self.board.tile(cell).is_ground()
    }

    /// How many cells are within reach.
    pub(super) fn room(&self) -> usize {
        self.reached.iter().filter(|&&it| it).count()
    }

    pub(super) fn cells_of(&self, piece: Piece) -> impl Iterator<Item = Cell> {
        self.board.layout.iter().flat_map(move |layout| layout.cells_of(piece))
    }

    /// As `cells_of`, without the pieces that are walled off and so no part of the game.
    pub(super) fn laid(&self, piece: Piece) -> impl Iterator<Item = Cell> {
        self.cells_of(piece).filter(|&cell| self.board.tile(cell).is_ground())
    }

    /// Whether placed fruit may come to the snake: by drifting, or away from the closing edges.
    pub(super) fn has_loose_fruit(&self) -> bool {
        let setup = self.board.setup();
        setup.has(Rule::MovingFruit) || setup.format() == Format::Shrink
    }

    /// What keeps the players from every exit, if anything does.
    pub(super) fn exit_blocker(&self) -> Option<Flaw> {
        let of_players = self.flood(&self.board.snakes()[..self.board.setup().players()]);
        let is_shut_out = self.laid(Piece::Exit).all(|it| !of_players[self.board.size().index(it)]);
        self.laid(Piece::Exit).next().filter(|_| is_shut_out).and_then(|exit| self.blocker(exit))
    }

    pub(super) fn fruit_shortage(&self) -> Option<Shortage> {
        if self.has_loose_fruit() {
            return None;
        }
        let is_fruit = |cell| self.board.piece(cell) == Some(Piece::Fruit);
        // Of the fruit in dead ends, a snake gets only what lies on its way into one of them.
        let (size, dead_ends) = (self.board.size(), self.dead_ends());
        let (mut on_the_way, mut in_dead_ends, mut in_the_best) = (vec![0; size.area()], 0, 0);
        for end in &dead_ends {
            let own = u32::from(is_fruit(end.node));
            let from_here = own + on_the_way[size.index(end.node)];
            (in_dead_ends, in_the_best) = (in_dead_ends + own, from_here.max(in_the_best));
            if let Some(exit) = end.exit.map(|exit| size.index(exit)) {
                on_the_way[exit] = from_here.max(on_the_way[exit]);
            }
        }
        let flaw = match self.laid(Piece::Fruit).find(|&cell| !self.is_reached(cell)) {
            Some(cell) => self.blocker(cell)?,
            None if in_the_best == in_dead_ends => return None,
            None => {
                let cell = dead_ends.iter().map(|end| end.node).find(|&cell| is_fruit(cell))?;
                Flaw::InDeadEnd { piece: Piece::Fruit, cell }
            }
        };
        Some(Shortage { most: self.fruit_in_reach() - in_dead_ends + in_the_best, flaw })
    }

    /// A key or a plate that a snake can get to, but not away from.
    pub(super) fn opener_in_dead_end(&self) -> Option<Flaw> {
        self.dead_ends().into_iter().find_map(|DeadEnd { node: cell, .. }| {
            let piece = self.board.piece(cell)?;
            matches!(piece, Piece::Key(_) | Piece::Plate(_))
                .then_some(Flaw::InDeadEnd { piece, cell })
        })
    }

    /// Why the first player cannot get to a cell. It finds the door or gate that blocks the
    /// shortest way there, then what blocks the way to its key or plate, and so on.
    pub(super) fn blocker(&self, mut wanted: Cell) -> Option<Flaw> {
        let board = &self.board;
        let map = DistanceMap::of(board.graph(), [board.snakes()[0].head()], |_| true);
        let mut chain = Vec::new();
        loop {
            let route = map.route_to(map.visits().iter().find(|visit| visit.node == wanted)?);
            let shut = route.into_iter().find(|&cell| !self.is_passable(cell))?;
            if let Some(needed) = locks::length_for_gate(board, shut, &self.reached) {
                return Some(Flaw::FarGate { cell: shut, needed, longest: self.longest()? });
            }
            let Some(piece) = board.piece(shut)?.partner() else {
                return Some(Flaw::StandingPatrol(shut));
            };
            let mut nearest_first = map.visits().iter().map(|visit| visit.node);
            let Some(cell) = nearest_first.find(|&cell| board.piece(cell) == Some(piece)) else {
                return Some(Flaw::WalledOff { piece, cell: self.cells_of(piece).next()? });
            };
            if cell == wanted {
                return Some(Flaw::BehindOwn { piece, cell });
            }
            if chain.contains(&cell) {
                return Some(Flaw::InCircle { piece, cell });
            }
            chain.push(cell);
            wanted = cell;
        }
    }

    fn is_passable(&self, cell: Cell) -> bool {
        self.passable[self.board.size().index(cell)]
    }

    /// Whether a random portal, or a return in a brawl, may put a snake on any floor.
    fn may_leap(&self) -> bool {
        let setup = self.board.setup();
        setup.has(Rule::Portals) || setup.format() == Format::Brawl
    }

    fn flood(&self, snakes: &[Snake]) -> Vec<bool> {
        let is_floor = |cell| self.is_passable(cell) && self.board.tile(cell).is_ground();
        if self.may_leap() {
            return self.board.size().cells().map(is_floor).collect();
        }
        let bodies = snakes.iter().flat_map(Snake::body).map(|segment| segment.cell);
        graph::reachable(self.board.graph(), bodies, is_floor)
    }

    /// The doors and gates that are still shut, and that what has been reached would open for a
    /// snake of this length, or of any.
    fn opening(&self, longest: Option<u32>) -> Vec<Cell> {
        let mut opening = Vec::new();
        for symbol in Symbol::ALL {
            let shut = |piece| self.laid(piece).filter(|&cell| !self.is_passable(cell));
            let reached = |piece| self.cells_of(piece).filter(|&cell| self.is_reached(cell));
            if reached(Piece::Key(symbol)).next().is_some() {
                opening.extend(shut(Piece::Door(symbol)));
            }
            let (gate, plate) = (Piece::Gate(symbol), Piece::Plate(symbol));
            if shut(gate).next().is_none() || reached(plate).next().is_none() {
                continue;
            }
            let Some(longest) = longest else {
                opening.extend(shut(gate));
                continue;
            };
            let mut map = DistanceMap::default();
            map.spread(
                self.board.graph(),
                reached(plate),
                0,
                |_, _| false,
                |from, cell| {
                    from.moves < longest + locks::MOVES_BEYOND_LENGTH
                        && (self.is_passable(cell) || self.board.piece(cell) == Some(gate))
                },
            );
            let size = self.board.size();
            opening.extend(shut(gate).filter(|&cell| map.moves_to(size.index(cell)).is_some()));
        }
        opening
    }

    /// The longest that the snake can grow on what it has reached. `None` if fruit goes on falling,
    /// or if more than its own body can hold a gate open: another snake, skin or a trail.
    fn longest(&self) -> Option<u32> {
        let setup = self.board.setup();
        if !self.is_alone() || self.may_leap() || setup.format() != Format::Outlast {
            return None;
        }
        let laid = self.laid(Piece::Fruit).count() as u32;
        let in_reach = if self.has_loose_fruit() { laid } else { self.fruit_in_reach() };
        let has_own_fruit = self.cells_of(Piece::Fruit).next().is_some();
        let fruits = match setup.goal() {
            _ if in_reach < laid => in_reach,
            Some(Goal::Fruit) => laid,
            // Once the exit is open, what has fallen stays, and no more falls.
            Some(Goal::Exit { points: 0 }) if has_own_fruit => laid,
            Some(Goal::Exit { points }) if has_own_fruit => {
                laid.max(points - 1 + setup.count(Count::Food))
            }
            _ => return None,
        };
        let meals = if setup.has(Rule::Bonus) { 2 * fruits + 1 } else { fruits };
        // Poison shuts the exit again, and so brings more meals than segments.
        let has_skin =
            setup.has(Rule::Shedding) && (meals >= MEALS_A_SKIN || setup.has(Rule::Poison));
        (!has_skin).then(|| setup.count(Count::Length) + meals)
    }

    fn fruit_in_reach(&self) -> u32 {
        self.cells_of(Piece::Fruit).filter(|&cell| self.is_reached(cell)).count() as u32
    }

    /// The reached cells that the snake could never leave, each listed before the cell that
    /// leads to it. The list is empty if the snake can turn back or leap, is not alone, or
    /// starts in a dead end.
    fn dead_ends(&self) -> Vec<DeadEnd<Cell>> {
        let (board, setup) = (&self.board, self.board.setup());
        let may_turn_back = setup.has(Rule::SwapEnds) || setup.has(Rule::Invincible);
        if may_turn_back || self.may_leap() || !self.is_alone() {
            return Vec::new();
        }
        let mut open = self.reached.clone();
        let dead_ends = graph::trim_dead_ends(board.graph(), board.size().cells(), &mut open);
        if open[board.size().index(board.snakes()[0].head())] { dead_ends } else { Vec::new() }
    }
}
