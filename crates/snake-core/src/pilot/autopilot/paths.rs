//! The paths that a search has tried, as a tree with the snake's head at its root.

use super::streets::{Streets, Vertex};
use crate::game::Cell;
use crate::game::graph::Marks;

/// What paths are compared by.
pub(super) type Cost = i32;

/// One path in the tree.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct SearchPath {
    last: u32,
    moves: u32,
    /// A bit for each vertex that it touches. On boards above 30x30 several vertices share a bit.
    vertices: [u64; 8],
    /// How awkwardly it leaves the body lying.
    pub(super) clutter: Cost,
    /// The first move on which it may end.
    pub(super) untangled_on: u32,
}

impl SearchPath {
    #[inline]
    pub(super) fn moves(&self) -> u32 {
        self.moves
    }

    #[inline]
    fn bit(vertex: Vertex) -> (usize, u64) {
        (vertex.index() / 64 % 8, 1 << (vertex.index() % 64))
    }
}

#[derive(Debug, Clone, Copy)]
struct PathNode {
    cell: Cell,
    vertices: [Vertex; 2],
    parent: u32,
}

/// Paths that share their beginnings.
#[derive(Debug, Default)]
pub(super) struct PathTree {
    nodes: Vec<PathNode>,
    /// By vertex, the first move on which any path touched it.
    first_touch: Marks,
    /// Nodes looked at by [`last_touch`](Self::last_touch).
    lookups: usize,
}

impl PathTree {
    /// Forgets every path, and returns the one of no moves.
    pub(super) fn start(&mut self, head: Cell, streets: &Streets) -> SearchPath {
        self.nodes.clear();
        self.first_touch.reset(streets.vertices());
        self.lookups = 0;
        let mut root = SearchPath::default();
        self.add(&mut root, head, streets);
        root
    }

    /// Makes `path` one move longer. Paths must be made in order of length.
    #[inline]
    pub(super) fn extend(&mut self, path: &mut SearchPath, to: Cell, streets: &Streets) {
        path.moves += 1;
        self.add(path, to, streets);
    }

    /// Where `path` ends, and where it was a move before.
    #[inline]
    pub(super) fn end(&self, path: &SearchPath) -> [Cell; 2] {
        let last = self.nodes[path.last as usize];
        [last.cell, self.nodes[last.parent as usize].cell]
    }

    /// The last cell of `path` that touches `vertex`, if it is among the last `within`.
    #[inline]
    pub(super) fn last_touch(
        &mut self,
        path: &SearchPath,
        vertex: Vertex,
        within: u32,
    ) -> Option<Cell> {
        let (word, bit) = SearchPath::bit(vertex);
        if path.vertices[word] & bit == 0 {
            return None;
        }
        let since_first = (path.moves + 1).saturating_sub(self.first_touch.get(vertex.index())?);
        let mut at = path.last;
        for _ in 0..within.min(since_first) {
            self.lookups += 1;
            let node = self.nodes[at as usize];
            // `contains` is not inlined in a quick build.
            if node.vertices[0] == vertex || node.vertices[1] == vertex {
                return Some(node.cell);
            }
            at = node.parent;
        }
        None
    }

    /// The cells that `path` enters, in order.
    pub(super) fn cells(&self, path: &SearchPath) -> Vec<Cell> {
        let parent = |node: &PathNode| Some(self.nodes[node.parent as usize]);
        let back = std::iter::successors(Some(self.nodes[path.last as usize]), parent);
        let mut cells: Vec<Cell> = back.take(path.moves as usize).map(|node| node.cell).collect();
        cells.reverse();
        cells
    }

    /// The effort so far, in units of one path made.
    pub(super) fn work(&self) -> usize {
        const LOOKUPS_PER_PATH: usize = 32;
        self.nodes.len() + self.lookups / LOOKUPS_PER_PATH
    }

    #[inline]
    fn add(&mut self, path: &mut SearchPath, cell: Cell, streets: &Streets) {
        let vertices = streets.vertices_at(cell);
        for vertex in vertices {
            let (word, bit) = SearchPath::bit(vertex);
            path.vertices[word] |= bit;
            if self.first_touch.get(vertex.index()).is_none() {
                self.first_touch.set(vertex.index(), path.moves);
            }
        }
        self.nodes.push(PathNode { cell, vertices, parent: path.last });
        path.last = self.nodes.len() as u32 - 1;
    }
}
