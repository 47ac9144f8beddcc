//! The first fruit of a contest: every snake is equally far from its nearest.

use std::collections::{BTreeMap, VecDeque};

use super::{Supply, is_good};
use crate::game::dice::Dice;
use crate::game::field::Field;
use crate::game::{Board, Cell, Count, Snake, Tile};

/// A fruit nearer than this many moves would be eaten before anybody had looked at the board.
const NEAREST: u32 = 3;
const UNREACHED: u32 = u32::MAX;

/// Some of the snakes, a bit for each seat.
type Seats = u8;

/// A cell for a fruit, and the snakes that it would be nearest to.
#[derive(Clone, Copy)]
struct Site {
    cell: Cell,
    serves: Seats,
}

/// Lays the fruit that the setup asks for, or more if fewer cannot be equally near to all.
pub(super) fn serve(supply: &mut Supply, board: &mut Board, dice: &mut Dice) {
    let (size, wanted) = (board.size(), board.setup.count(Count::Food));
    let everybody: Seats = (1 << board.snakes.len()) - 1;
    let nearest = nearest_head(board);
    let rings = rings(board, &nearest);
    let Some((distance, mut fruits)) = choose_ring(&rings, everybody, wanted, dice) else { return };

    let (ring, mut unserved) = (&rings[&distance], everybody);
    let groups = groups(ring);
    while unserved != 0 {
        let helps = |site: &&Site| {
            site.serves & unserved != 0
                && fewest(&groups, unserved & !site.serves).is_some_and(|rest| rest < fruits)
        };
        let sites: Vec<&Site> = ring.iter().filter(helps).collect();
        let Some(site) = dice.pick(&sites) else { return };
        supply.drop_on(site.cell, board, dice);
        unserved &= !site.serves;
        fruits -= 1;
    }
    while supply.is_short(board)
        && let Some(cell) = board
            .field
            .draw_where(dice, |cell| nearest[size.index(cell)] >= distance && is_good(board, cell))
    {
        supply.drop_on(cell, board, dice);
    }
}

/// A distance at which all can be served, and how many fruits there will then be.
fn choose_ring(
    rings: &BTreeMap<u32, Vec<Site>>,
    everybody: Seats,
    wanted: u32,
    dice: &mut Dice,
) -> Option<(u32, u32)> {
    let (mut cells_as_far, mut ranked) = (0, Vec::new());
    for (&distance, ring) in rings.iter().rev() {
        cells_as_far += ring.len() as u32;
        if let Some(needed) = fewest(&groups(ring), everybody) {
            let faults = (cells_as_far < wanted, needed.max(wanted), distance < NEAREST);
            ranked.push((faults, distance));
        }
    }
    let least = ranked.iter().map(|&(faults, _)| faults).min()?;
    ranked.retain(|&(faults, _)| faults == least);
    dice.pick(&ranked).map(|((_, fruits, _), distance)| (distance, fruits))
}

/// The different groups of snakes that one fruit on the ring can serve.
fn groups(ring: &[Site]) -> Vec<Seats> {
    let mut groups: Vec<Seats> = ring.iter().map(|site| site.serves).collect();
    groups.sort_unstable();
    groups.dedup();
    groups
}

/// How few fruits can serve all of these snakes.
fn fewest(groups: &[Seats], unserved: Seats) -> Option<u32> {
    if unserved == 0 {
        return Some(0);
    }
    let with_first = groups.iter().filter(|&group| group >> unserved.trailing_zeros() & 1 == 1);
    with_first.filter_map(|group| Some(1 + fewest(groups, unserved & !group)?)).min()
}

/// By index, the moves to the nearest head if no snake were in the way.
fn nearest_head(board: &Board) -> Vec<u32> {
    let heads = board.snakes.iter().map(Snake::head);
    distances(&board.field, heads, 0, |_| true)
}

/// The good cells by their distance. A cell serves a snake that can really get there in that many
/// moves, without turning back or going round a body.
fn rings(board: &Board, nearest: &[u32]) -> BTreeMap<u32, Vec<Site>> {
    let (field, size) = (&board.field, board.size());
    let is_free = |cell: Cell| field.tile(cell) == Tile::Free;
    let mut serves: Vec<Seats> = vec![0; size.area()];
    for snake in &board.snakes {
        let steps = snake.heading().onward().map(|way| field.next(snake.head(), way));
        let moves = distances(field, steps.into_iter().flatten(), 1, is_free);
        for ((serves, moves), nearest) in serves.iter_mut().zip(moves).zip(nearest) {
            *serves |= Seats::from(moves == *nearest) << snake.seat().index();
        }
    }
    let mut rings: BTreeMap<u32, Vec<Site>> = BTreeMap::new();
    for ((cell, serves), &distance) in size.cells().zip(serves).zip(nearest) {
        if distance != UNREACHED && is_good(board, cell) {
            rings.entry(distance).or_default().push(Site { cell, serves });
        }
    }
    rings
}

/// By index, the moves to each cell over `is_open` ones, if `starts` are `first` moves away.
fn distances(
    field: &Field,
    starts: impl Iterator<Item = Cell>,
    first: u32,
    is_open: impl Fn(Cell) -> bool,
) -> Vec<u32> {
    let size = field.size();
    let mut distances = vec![UNREACHED; size.area()];
    let mut pending: VecDeque<(Cell, u32)> = starts.map(|cell| (cell, first)).collect();
    while let Some((cell, moves)) = pending.pop_front() {
        if distances[size.index(cell)] == UNREACHED && is_open(cell) {
            distances[size.index(cell)] = moves;
            let onward =
                field.neighbours(cell).filter(|&it| distances[size.index(it)] == UNREACHED);
            pending.extend(onward.map(|next| (next, moves + 1)));
        }
    }
    distances
}
