//! Where a snake can go on a sketch, under the usual rules or across edges that the level joins.
//!
//! Setting up a game would tell the same, but takes several frames on the largest board. A
//! property test holds the two to one verdict.

use super::Flaw;
use crate::game::graph::{self, Graph};
use crate::game::sketch::{Fixtures, Piece, Sketch};
use crate::game::{Cell, Direction, Rule, Seat, Size};

/// The length of a new snake, and the cells that it needs ahead.
const LENGTH: usize = 3;

/// What a cell is to a snake that sets out from the first start.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ground {
    Solid,
    Portal,
    Unreachable,
    /// A snake can go round for ever from here.
    Open,
    /// A dead end, with the one way that leads back towards open ground, if there is any.
    DeadEnd(Option<Direction>),
}

#[derive(Debug, Clone)]
pub(crate) struct Survey {
    size: Size,
    /// The cells, row after row and inside a solid border, so that a step is an addition.
    ground: Vec<Ground>,
    /// What each direction adds to an index.
    steps: [isize; 4],
    portals: Vec<[usize; 2]>,
    wraps: bool,
    /// Why the level cannot be played.
    pub(crate) flaw: Option<Flaw>,
    /// The starts that no snake can be put on.
    pub(crate) doomed: Vec<(Seat, Cell)>,
    pub(crate) unreachable: usize,
    pub(crate) dead_ends: usize,
}

impl Graph for Survey {
    type Node = usize;

    fn area(&self) -> usize {
        self.ground.len()
    }

    fn index(&self, index: usize) -> usize {
        index
    }

    #[inline]
    fn neighbours(&self, from: usize) -> impl Iterator<Item = usize> {
        let onward = Direction::ALL.into_iter().map(move |way| self.next(from, way));
        onward.filter(|&next| !matches!(self.ground[next], Ground::Solid | Ground::Portal))
    }
}

impl Survey {
    pub(crate) fn of(sketch: &Sketch) -> Self {
        let fixtures = sketch.fixtures();
        let mut map = Self::unexplored(sketch, &fixtures);
        let start = fixtures.starts[0].map(|first| map.index(first));
        let has_open_ground = map.explore(start);
        let is_doomed = |cell| !has_open_ground || !map.has_room_near(map.index(cell));
        let doomed: Vec<_> = fixtures.marked_starts().filter(|it| is_doomed(it.1)).collect();
        let flaw = match Flaw::check(sketch, &fixtures) {
            Ok((first, _)) => doomed.contains(&(Seat::FIRST, first)).then_some(Flaw::Doomed(first)),
            Err(flaw) => Some(flaw),
        };
        // The starts were judged under the usual rules. The ground is mapped as it will be played.
        if sketch.design.twists.contains(&Rule::Wrap) {
            map = Self { wraps: true, ..Self::unexplored(sketch, &fixtures) };
            map.explore(start);
        }
        Self { flaw, doomed, ..map }
    }

    /// Outside the board everything is solid.
    pub(crate) fn ground(&self, cell: Cell) -> Ground {
        if self.size.contains(cell) { self.ground[self.index(cell)] } else { Ground::Solid }
    }

    fn unexplored(sketch: &Sketch, fixtures: &Fixtures) -> Self {
        let size = sketch.size();
        let stride = usize::from(size.width()) + 2;
        let mut ground = vec![Ground::Solid; stride * (usize::from(size.height()) + 2)];
        for (row, pieces) in ground.chunks_mut(stride).skip(1).zip(sketch.rows()) {
            for (ground, piece) in row[1..].iter_mut().zip(pieces) {
                let is_floor = !matches!(piece, Piece::Wall | Piece::Portal(_));
                *ground = if is_floor { Ground::Unreachable } else { Ground::Solid };
            }
        }
        let step = |(dx, dy): (i16, i16)| isize::from(dy) * stride as isize + isize::from(dx);
        let steps = Direction::ALL.map(Direction::offset).map(step);
        let (portals, wraps, flaw, doomed, unreachable, dead_ends) = Default::default();
        let mut map =
            Self { size, ground, steps, portals, wraps, flaw, doomed, unreachable, dead_ends };
        map.portals = fixtures.pairs().iter().map(|pair| pair.map(|end| map.index(end))).collect();
        map.portals.iter().flatten().for_each(|&end| map.ground[end] = Ground::Portal);
        map
    }

    fn index(&self, cell: Cell) -> usize {
        (usize::from(cell.y) + 1) * (usize::from(self.size.width()) + 2) + usize::from(cell.x) + 1
    }

    /// What a move arrives at, through a portal too.
    #[inline]
    fn next(&self, from: usize, way: Direction) -> usize {
        let next = self.step(from, way);
        if self.ground[next] == Ground::Portal { self.step(self.twin(next), way) } else { next }
    }

    #[inline]
    fn step(&self, from: usize, way: Direction) -> usize {
        let next = from.wrapping_add_signed(self.steps[way as usize]);
        if self.wraps { self.wrapped(next) } else { next }
    }

    /// A place on the border stands for the cell at the opposite edge.
    #[cold]
    fn wrapped(&self, index: usize) -> usize {
        let (width, height) = (usize::from(self.size.width()), usize::from(self.size.height()));
        let inside = |place: usize, side: usize| (place + side - 1) % side + 1;
        inside(index / (width + 2), height) * (width + 2) + inside(index % (width + 2), width)
    }

    #[cold]
    fn twin(&self, end: usize) -> usize {
        let pair = self.portals.iter().find(|pair| pair.contains(&end));
        pair.map_or(end, |&[first, second]| if first == end { second } else { first })
    }

    fn is_reached(&self, index: usize) -> bool {
        matches!(self.ground[index], Ground::Open | Ground::DeadEnd(_))
    }

    /// Marks what can be reached from `start`, counts the rest and the dead ends, and returns
    /// whether any ground is open.
    fn explore(&mut self, start: Option<usize>) -> bool {
        let mut open = graph::reachable(self, start, |_| true);
        let dead_ends = graph::trim_dead_ends(self, 0..open.len(), &mut open);
        let mut has_open_ground = false;
        for (ground, _) in self.ground.iter_mut().zip(open).filter(|it| it.1) {
            *ground = Ground::Open;
            has_open_ground = true;
        }
        for end in &dead_ends {
            let leads_out = |&way: &Direction| Some(self.next(end.node, way)) == end.exit;
            self.ground[end.node] = Ground::DeadEnd(Direction::ALL.into_iter().find(leads_out));
        }
        self.dead_ends = dead_ends.len();
        self.unreachable = self.ground.iter().filter(|&&it| it == Ground::Unreachable).count();
        has_open_ground
    }

    /// Whether a snake can be laid on a start or a step or two from it, facing any way.
    fn has_room_near(&self, start: usize) -> bool {
        Direction::ALL.into_iter().any(|way| {
            let onward = |&head: &usize| self.is_reached(head).then(|| self.next(head, way));
            let heads = std::iter::successors(Some(start), onward).take(LENGTH);
            heads.filter(|&head| self.is_reached(head)).any(|head| self.has_room(head, way))
        })
    }

    fn has_room(&self, head: usize, heading: Direction) -> bool {
        let mut taken = vec![head];
        if !(self.walk(head, &[heading], LENGTH, &mut taken)
            && self.walk(head, &heading.opposite().onward(), LENGTH - 1, &mut taken))
        {
            return false;
        }
        let neck = taken[1 + LENGTH];
        match self.ground[head] {
            Ground::DeadEnd(exit) => exit.is_some_and(|way| self.next(head, way) != neck),
            _ => true,
        }
    }

    /// Adds a path of `steps` cells to those taken, as straight as can be.
    fn walk(&self, from: usize, ways: &[Direction], steps: usize, taken: &mut Vec<usize>) -> bool {
        steps == 0
            || ways.iter().any(|&way| {
                let next = self.next(from, way);
                if !self.is_reached(next) || taken.contains(&next) {
                    return false;
                }
                taken.push(next);
                let is_found = self.walk(next, &way.onward(), steps - 1, taken);
                taken.truncate(taken.len() - usize::from(!is_found));
                is_found
            })
    }
}
