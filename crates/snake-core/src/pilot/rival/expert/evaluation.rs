//! How good a position is for the first snake.

use super::bits::Bits;
use super::position::{Model, ModelSnake, Position};

/// The value of having won now. Each turn until a win takes one off.
pub(super) const WIN: i32 = 1 << 24;
/// Worse than any position that is still in the balance.
const DRAW: i32 = -30_000;
/// Ground within this many moves counts extra.
const NEAR: u16 = 4;
/// The health, on reaching the nearest food, below which a snake is in danger of starving.
const RESERVE: i32 = 20;
/// The two longest snakes together are this long when a game counts as late.
const LATE: i32 = 64;

/// What one unit of each feature is worth. Each is counted as the snake's own less its opponents'.
struct Weights {
    /// A cell that it gets to first.
    ground: i32,
    /// The same, if it is away from the walls.
    inner: i32,
    near: i32,
    /// The same, if a body has yet to leave it.
    covered: i32,
    /// The same, if it holds a tail, behind which a snake can wait for ever.
    tail: i32,
    /// A cell by which its ground is too small for its body.
    shortfall: i32,
    /// A food that it gets to first.
    food: i32,
    /// A move to the nearest of those.
    food_distance: i32,
    /// A turn by which a meal was put off. Without this, there would always be time to eat later.
    delay: i32,
    /// A point of health that is missing from the reserve.
    hunger: i32,
    /// A segment of lead over the longest opponent, or a point under the classic rules.
    lead: i32,
    /// The extra worth of each unit of lead, up to a lead of 1, 3 and 8 in turn.
    first_leads: [i32; 3],
}

const CLASSIC: Weights = Weights {
    ground: 4,
    inner: 0,
    near: 0,
    covered: 0,
    tail: 0,
    shortfall: -1200,
    food: 6000,
    food_distance: -120,
    delay: -100,
    hunger: 0,
    lead: 20_000,
    first_leads: [0; 3],
};
const CLASSIC_IDLE: Weights = Weights { ground: 16, ..CLASSIC };
const EARLY: Weights = Weights {
    ground: 6,
    inner: 34,
    near: 7,
    covered: -28,
    tail: 0,
    shortfall: -30,
    food: 0,
    food_distance: -45,
    delay: -24,
    hunger: -40,
    lead: 1200,
    first_leads: [200, 220, 100],
};
const LATER: Weights = Weights {
    ground: 42,
    inner: 50,
    near: 0,
    covered: -40,
    tail: 90,
    shortfall: -70,
    food: 120,
    food_distance: -3,
    delay: -12,
    hunger: -40,
    lead: 630,
    first_leads: [115, 0, 90],
};
/// The extra worth of two cells side by side, in games where no tail moves and so only ground
/// counts. It favours ground in one piece, which can be filled.
const PAIR: i32 = 7;
/// The worth of an opponent's death in a game that goes on, in segments or points of lead.
const KILL: i32 = 2;

/// The value of a game that is over.
#[inline]
pub(super) fn outcome<const WORDS: usize>(
    model: &Model<WORDS>,
    position: &Position<WORDS>,
) -> Option<i32> {
    let (own, others) = (&position.snakes[0], &position.snakes[1..model.seats]);
    let win = WIN - i32::from(position.turn);
    let has_scored = |snake: &ModelSnake| snake.points >= model.goal;
    let lead = || i32::from(own.points - others.iter().map(|it| it.points).max().unwrap_or(0));
    match (own.is_alive(), others.iter().any(ModelSnake::is_alive)) {
        (true, true) if !has_scored(own) && !others.iter().any(has_scored) => None,
        // In a brawl the dead come back, so a death ends only the search, and costs some points.
        (lives, others_live) if model.is_brawl && model.is_classic => {
            let deaths = KILL * (i32::from(!others_live) - 2 * i32::from(!lives));
            Some(CLASSIC.lead * (lead().clamp(-LATE, LATE) + deaths))
        }
        (false, true) => Some(-win),
        (true, false) => Some(win),
        _ if lead() != 0 && model.is_classic => Some(lead().signum() * win),
        _ => Some(DRAW),
    }
}

/// The cells that one side gets to first.
#[derive(Clone, Copy)]
struct Territory<const WORDS: usize> {
    cells: Bits<WORDS>,
    near: Bits<WORDS>,
    moves_to_food: i32,
}

/// Floods from the snake's head and from all the others at once, a move at a time, while the tails
/// draw back. A cell that both sides reach together goes to the one that `ties` favours, if any.
#[inline]
fn territories<const WORDS: usize>(
    model: &Model<WORDS>,
    position: &Position<WORDS>,
    ties: i32,
) -> [Territory<WORDS>; 2] {
    let snakes = &position.snakes[..model.seats];
    let heads = |snakes: &[ModelSnake]| {
        snakes.iter().filter(|it| it.is_alive()).map(|it| it.head).collect()
    };
    let mut fronts: [Bits<WORDS>; 2] = [heads(&snakes[..1]), heads(&snakes[1..])];
    let mut sides =
        [Territory { cells: Bits::EMPTY, near: Bits::EMPTY, moves_to_food: model.span }; 2];
    let mut free = position.free;
    for moves in 1.. {
        snakes.iter().filter_map(|it| model.leaves(it, moves - 1)).for_each(|it| free.insert(it));
        let (own, other) = (model.around(fronts[0]) & free, model.around(fronts[1]) & free);
        if (own | other).is_empty() {
            break;
        }
        free = free - (own | other);
        fronts =
            [if ties > 0 { own } else { own - other }, if ties < 0 { other } else { other - own }];
        for (side, front) in sides.iter_mut().zip(fronts) {
            side.cells = side.cells | front;
            if moves <= NEAR {
                side.near = side.cells;
            }
            if !(front & position.food).is_empty() {
                side.moves_to_food = side.moves_to_food.min(moves.into());
            }
        }
    }
    sides
}

/// The value of a game that goes on.
#[inline]
pub(super) fn evaluate<const WORDS: usize>(
    model: &Model<WORDS>,
    position: &Position<WORDS>,
) -> i32 {
    let snakes = &position.snakes[..model.seats];
    let others = || snakes[1..].iter().filter(|snake| snake.is_alive());
    let standing =
        |snake: &ModelSnake| i32::from(if model.is_classic { snake.points } else { snake.length });
    // The opponents count as one snake, with the best that any of them has.
    let (own, other) = (&snakes[0], others().max_by_key(|it| standing(it)).unwrap_or(&snakes[1]));
    let lead = standing(own) - standing(other);
    let [own_side, other_side] =
        territories(model, position, if model.is_classic { 0 } else { lead.signum() });
    if !model.tails_move {
        let room = |side: Territory<WORDS>| side.cells.count() + PAIR * model.pairs(side.cells);
        return room(own_side) - room(other_side);
    }
    let tails: Bits<WORDS> =
        snakes.iter().filter(|it| it.is_alive()).map(|it| model.tail(it)).collect();
    let counts = |side: Territory<WORDS>, snake: &ModelSnake| {
        let cells = side.cells - model.hazards;
        [
            cells.count(),
            (cells & model.inner).count(),
            (side.near - model.hazards).count(),
            (cells - position.free).count(),
            (cells & tails).count(),
            (i32::from(snake.length) - side.cells.count()).max(0),
            (side.cells & position.food).count(),
            side.moves_to_food,
            snake.delay.into(),
            (RESERVE + side.moves_to_food - i32::from(snake.health)).max(0),
        ]
    };
    let (own_counts, other_counts) = (counts(own_side, own), counts(other_side, other));
    // With several opponents, what they gain is only partly this snake's loss.
    let crowd = model.seats as i32 - 1;
    let kills = crowd - others().count() as i32;
    let value = |it: &Weights| {
        let weights = [
            it.ground,
            it.inner,
            it.near,
            it.covered,
            it.tail,
            it.shortfall,
            it.food,
            it.food_distance,
            it.delay,
            it.hunger,
        ];
        let sides = (0..weights.len())
            .map(|at| weights[at] * (own_counts[at] * crowd - other_counts[at]) / crowd);
        let leads = [1, 3, 8]
            .into_iter()
            .zip(it.first_leads)
            .map(|(most, weight)| weight * lead.clamp(-most, most));
        sides.chain(leads).sum::<i32>() + it.lead * (lead.clamp(-LATE, LATE) + KILL * kills)
    };
    if model.is_classic {
        // Ground wins the next food, so it matters most to a snake that has none to go for.
        let is_idle = own_side.moves_to_food == model.span;
        return value(if is_idle { &CLASSIC_IDLE } else { &CLASSIC });
    }
    let lateness = i32::from(own.length + other.length).min(LATE);
    (value(&EARLY) * (LATE - lateness) + value(&LATER) * lateness) / LATE
}
