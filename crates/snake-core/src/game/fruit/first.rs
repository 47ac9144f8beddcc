//! The first fruit of a contest: every snake is equally far from its nearest.

use std::collections::BTreeMap;

use super::{Supply, is_good};
use crate::game::graph::DistanceMap;
use crate::game::random::Random;
use crate::game::{Board, Cell, Count, Snake, Tile};
use crate::order::Order;

/// A fruit nearer than this many moves would be eaten before anybody had looked at the board.
const NEAREST: u32 = 3;

/// Some of the snakes, a bit for each seat.
type Seats = u8;

/// A cell for a fruit, and the snakes that it would be nearest to.
#[derive(Clone, Copy)]
struct Site {
    cell: Cell,
    serves: Seats,
}

/// Lays the fruit that the setup asks for, or more if fewer cannot be equally near to all.
pub(super) fn serve(supply: &mut Supply, board: &mut Board, random: &mut Random) {
    let (size, wanted) = (board.size(), board.setup.count(Count::Food));
    let everybody: Seats = (1 << board.snakes.len()) - 1;
    // The distance from each cell to the nearest head, as if no body were in the way.
    let nearest = DistanceMap::of(&board.field, board.snakes.iter().map(Snake::head), |_| true);
    let rings = rings(board, &nearest);
    let Some((distance, mut fruits)) = choose_ring(&rings, everybody, wanted, random) else {
        return;
    };

    let (ring, mut unserved) = (&rings[&distance], everybody);
    let groups = groups(ring);
    while unserved != 0 {
        let helps = |site: &&Site| {
            site.serves & unserved != 0
                && fewest(&groups, unserved & !site.serves).is_some_and(|rest| rest < fruits)
        };
        let sites: Vec<&Site> = ring.iter().filter(helps).collect();
        let Some(site) = random.pick(&sites) else { return };
        supply.drop_on(site.cell, board, random);
        unserved &= !site.serves;
        fruits -= 1;
    }
    let is_as_far = |cell| nearest.moves_to(size.index(cell)).is_none_or(|it| it >= distance);
    while supply.is_short(board)
        && let Some(cell) =
            board.field.draw_where(random, |cell| is_as_far(cell) && is_good(board, cell))
    {
        supply.drop_on(cell, board, random);
    }
}

/// A distance at which every snake can be given a fruit, and how many fruits that makes.
fn choose_ring(
    rings: &BTreeMap<u32, Vec<Site>>,
    everybody: Seats,
    wanted: u32,
    random: &mut Random,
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
    random.pick(&ranked).map(|((_, fruits, _), distance)| (distance, fruits))
}

/// The different groups of snakes that one fruit on the ring can serve.
fn groups(ring: &[Site]) -> Vec<Seats> {
    let mut groups: Vec<Seats> = ring.iter().map(|site| site.serves).collect();
    groups.order_by(|&group| group);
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

/// The good cells by their distance. A cell serves a snake that can really get there in that many
/// moves, without turning back or going round a body.
fn rings(board: &Board, nearest: &DistanceMap<Cell>) -> BTreeMap<u32, Vec<Site>> {
    let (field, size) = (&board.field, board.size());
    let is_free = |cell: Cell| field.tile(cell) == Tile::Free;
    let mut serves: Vec<Seats> = vec![0; size.area()];
    for snake in &board.snakes {
        let steps = snake.heading().onward().map(|way| field.next(snake.head(), way));
        let steps = steps.into_iter().flatten().filter(|&cell| is_free(cell));
        for visit in DistanceMap::of(field, steps, is_free).visits() {
            let index = size.index(visit.node);
            let is_nearest = nearest.moves_to(index) == Some(visit.moves + 1);
            serves[index] |= Seats::from(is_nearest) << snake.seat().index();
        }
    }
    let mut rings: BTreeMap<u32, Vec<Site>> = BTreeMap::new();
    for (cell, serves) in size.cells().zip(serves).filter(|&(cell, _)| is_good(board, cell)) {
        if let Some(distance) = nearest.moves_to(size.index(cell)) {
            rings.entry(distance).or_default().push(Site { cell, serves });
        }
    }
    rings
}
