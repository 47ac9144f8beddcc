//! Searches over a board's ground: what can be reached, how far it is, and where the dead ends are.

use std::collections::VecDeque;

use super::field::Field;
use super::{Board, Cell};

/// Cells and the moves between them. Every move can be made the other way too.
pub(crate) trait Graph {
    type Node: Copy;

    /// The length of a table with a place for every node.
    fn area(&self) -> usize;

    /// A node's place in such a table.
    fn index(&self, node: Self::Node) -> usize;

    fn neighbours(&self, node: Self::Node) -> impl Iterator<Item = Self::Node>;
}

impl Graph for Field {
    type Node = Cell;

    fn area(&self) -> usize {
        self.size().area()
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        self.size().index(cell)
    }

    #[inline]
    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Field::neighbours(self, cell)
    }
}

impl Board {
    /// Its ground, whatever lies on it.
    #[inline]
    pub(crate) fn graph(&self) -> &impl Graph<Node = Cell> {
        &self.field
    }
}

/// By index, the nodes that can be reached from `starts` over open ones.
pub(crate) fn reachable<G: Graph>(
    graph: &G,
    starts: impl IntoIterator<Item = G::Node>,
    is_open: impl Fn(G::Node) -> bool,
) -> Vec<bool> {
    let mut reached = vec![false; graph.area()];
    let mut pending: Vec<_> = starts.into_iter().collect();
    pending.iter().for_each(|&start| reached[graph.index(start)] = true);
    while let Some(here) = pending.pop() {
        for next in graph.neighbours(here) {
            if !reached[graph.index(next)] && is_open(next) {
                reached[graph.index(next)] = true;
                pending.push(next);
            }
        }
    }
    reached
}

/// A node from which no snake gets out again.
#[derive(Debug, Clone, Copy)]
pub(crate) struct DeadEnd<N> {
    pub(crate) node: N,
    /// 1 at a tip, and one more than the deepest branch behind it elsewhere.
    pub(crate) depth: usize,
    /// The neighbour that leads back towards open ground, if there is any.
    pub(crate) exit: Option<N>,
}

/// Takes every one of the `nodes` with fewer than two exits out of `kept`, until there is none.
pub(crate) fn trim_dead_ends<G: Graph>(
    graph: &G,
    nodes: impl IntoIterator<Item = G::Node>,
    kept: &mut [bool],
) -> Vec<DeadEnd<G::Node>> {
    let exit = |node, kept: &[bool], nth| {
        graph.neighbours(node).filter(|&next| kept[graph.index(next)]).nth(nth)
    };
    let is_tip = |&node: &G::Node| kept[graph.index(node)] && exit(node, kept, 1).is_none();
    let mut tips: VecDeque<_> = nodes.into_iter().filter(is_tip).map(|tip| (tip, 1)).collect();
    let mut trimmed = Vec::new();
    while let Some((node, depth)) = tips.pop_front() {
        if std::mem::take(&mut kept[graph.index(node)]) {
            let next = exit(node, kept, 0);
            trimmed.push(DeadEnd { node, depth, exit: next });
            tips.extend(next.filter(|&it| exit(it, kept, 1).is_none()).map(|it| (it, depth + 1)));
        }
    }
    trimmed
}

/// A node that a [`DistanceMap`] has reached.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Visit<N> {
    pub(crate) node: N,
    /// From the nearest start.
    pub(crate) moves: u32,
    /// Its own place among the visits.
    pub(crate) place: u32,
    /// The place of the visit before it, or its own at a start.
    from: u32,
}

/// A breadth-first search, and the memory that it reuses.
#[derive(Debug)]
pub(crate) struct DistanceMap<N> {
    moves: Marks,
    visits: Vec<Visit<N>>,
}

impl<N> Default for DistanceMap<N> {
    fn default() -> Self {
        Self { moves: Marks::default(), visits: Vec::new() }
    }
}

impl<N: Copy> DistanceMap<N> {
    /// The distances from `starts` over open nodes.
    pub(crate) fn of(
        graph: &impl Graph<Node = N>,
        starts: impl IntoIterator<Item = N>,
        is_open: impl Fn(N) -> bool,
    ) -> Self {
        let mut map = Self::default();
        map.spread(graph, starts, 0, |_, _| false, |_, next| is_open(next));
        map
    }

    /// Searches afresh from `starts`, which count as `first` moves away. The search enters each new
    /// node that `may_enter` allows. It stops at the first node for which `is_last` holds, given
    /// that node and the number of visits so far.
    #[inline]
    pub(crate) fn spread(
        &mut self,
        graph: &impl Graph<Node = N>,
        starts: impl IntoIterator<Item = N>,
        first: u32,
        is_last: impl Fn(N, usize) -> bool,
        mut may_enter: impl FnMut(Visit<N>, N) -> bool,
    ) {
        self.moves.reset(graph.area());
        self.visits.clear();
        for (place, node) in (0..).zip(starts) {
            self.moves.set(graph.index(node), first);
            self.visits.push(Visit { node, moves: first, place, from: place });
        }
        let mut from = 0;
        while let Some(&here) = self.visits.get(from as usize)
            && !is_last(here.node, self.visits.len())
        {
            for node in graph.neighbours(here.node) {
                if self.moves.get(graph.index(node)).is_none() && may_enter(here, node) {
                    let (moves, place) = (here.moves + 1, self.visits.len() as u32);
                    self.moves.set(graph.index(node), moves);
                    self.visits.push(Visit { node, moves, place, from });
                }
            }
            from += 1;
        }
    }

    /// The moves to the node with this index, if the search came as far.
    #[inline]
    pub(crate) fn moves_to(&self, index: usize) -> Option<u32> {
        self.moves.get(index)
    }

    /// Nearest first.
    pub(crate) fn visits(&self) -> &[Visit<N>] {
        &self.visits
    }

    /// A shortest way to a visit, beginning with its start.
    pub(crate) fn route_to(&self, last: &Visit<N>) -> Vec<N> {
        let before = |it: &&Visit<N>| (it.from != it.place).then(|| &self.visits[it.from as usize]);
        let mut route: Vec<N> =
            std::iter::successors(Some(last), before).map(|visit| visit.node).collect();
        route.reverse();
        route
    }
}

/// A number for some of the places `0..len`. Forgetting them all takes constant time, so a small
/// search costs little on a large board.
#[derive(Debug, Default)]
pub(crate) struct Marks {
    /// The round in which each mark was made, and its number.
    marks: Vec<[u32; 2]>,
    round: u32,
}

impl Marks {
    /// Forgets every mark, and makes room for `len` places.
    pub(crate) fn reset(&mut self, len: usize) {
        if self.marks.len() != len || self.round == u32::MAX {
            *self = Self { marks: vec![[0; 2]; len], round: 0 };
        }
        self.round += 1;
    }

    #[inline]
    pub(crate) fn get(&self, place: usize) -> Option<u32> {
        let [round, number] = self.marks[place];
        (round == self.round).then_some(number)
    }

    #[inline]
    pub(crate) fn set(&mut self, place: usize, number: u32) {
        self.marks[place] = [self.round, number];
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A square 0-1-2-3, with the tail 3-4-5 on it, and 6 apart.
    struct Kite;

    impl Graph for Kite {
        type Node = usize;
        fn area(&self) -> usize {
            7
        }
        fn index(&self, node: usize) -> usize {
            node
        }
        fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> {
            let edges = [(0, 1), (1, 2), (2, 3), (3, 0), (3, 4), (4, 5)].into_iter();
            edges.flat_map(|(a, b)| [(a, b), (b, a)]).filter(move |it| it.0 == node).map(|it| it.1)
        }
    }

    #[test]
    fn searches_go_round_what_is_closed() {
        assert_eq!(
            reachable(&Kite, [1], |it| it != 4),
            [true, true, true, true, false, false, false]
        );
        let map = DistanceMap::of(&Kite, [0], |_| true);
        assert_eq!([2, 5, 6].map(|node| map.moves_to(node)), [Some(2), Some(3), None]);
        let map = DistanceMap::of(&Kite, [1], |node| node != 0);
        assert_eq!(map.route_to(map.visits().last().unwrap()), [1, 2, 3, 4, 5]);
    }

    #[test]
    fn trimming_leaves_the_loop() {
        let mut kept = [true; 7];
        let trimmed = trim_dead_ends(&Kite, 0..7, &mut kept);
        let trimmed: Vec<_> = trimmed.iter().map(|it| (it.node, it.depth, it.exit)).collect();
        assert_eq!(trimmed, [(5, 1, Some(4)), (6, 1, None), (4, 2, Some(3))]);
        assert_eq!(kept, [true, true, true, true, false, false, false]);
    }
}
