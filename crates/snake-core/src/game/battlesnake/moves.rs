//! One turn of Battlesnake: all move, go hungry and eat, and only then are they judged.

use crate::game::moves::Hits;
use crate::game::{
    Board, Cause, Cell, Crash, Direction, Food, FoodKind, Format, Rule, Seat, Snake, Tile,
};

/// Where a turn leaves a snake, if it lives.
#[derive(Debug, Clone, Copy)]
struct SnakeStep {
    /// The cell that the head enters, or the obstacle that it hits. Other snakes are judged later.
    head: Result<Cell, Cause>,
    health: u8,
}

/// Each seat's step, or `None` for a snake that does not move on this turn.
type SnakeSteps = [Option<SnakeStep>; Seat::MOST];

/// Makes one move with every living snake, and returns how many fruits went.
pub(in crate::game) fn move_snakes(board: &mut Board, turns: &[Direction], hits: Hits) -> u32 {
    for (snake, &turn) in board.snakes.iter_mut().zip(turns).filter(|(snake, _)| snake.is_alive()) {
        snake.face(turn);
    }
    let steps: SnakeSteps = std::array::from_fn(|seat| {
        board
            .snakes
            .get(seat)
            .filter(|snake| snake.is_alive() && snake.rest() == 0)
            .map(|snake| step(board, snake))
    });
    // Snakes that starve or hit an obstacle are removed first, so they block no one.
    let movers = steps.map(|step| step.filter(|step| step.health > 0 && step.head.is_ok()));
    let deaths: [Option<Cause>; Seat::MOST] = std::array::from_fn(|seat| match steps[seat]? {
        SnakeStep { health: 0, .. } => Some(Cause::Starved),
        SnakeStep { head: Err(cause), .. } => Some(cause),
        SnakeStep { head: Ok(head), .. } => collision(board, &board.snakes[seat], head, &movers),
    });
    let (steps, deaths) = match hits {
        Hits::Kill => (steps, deaths),
        Hits::Stop => (without_the_stopped(board, steps, &deaths), [None; Seat::MOST]),
    };
    let meals = take_meals(board, &steps);
    carry_out(board, &steps, &deaths, &meals);
    constrict(board);
    meals.iter().filter(|food| food.kind == FoodKind::Fruit).count() as u32
}

/// In constrictor, at the start and after each turn: full health, and a tail that will not move.
#[inline]
pub(in crate::game) fn constrict(board: &mut Board) {
    if board.setup.format() != Format::Trails {
        return;
    }
    for snake in board.snakes.iter_mut().filter(|snake| snake.is_alive()) {
        snake.set_health(Snake::FULL_HEALTH);
        if snake.visible_body().len() == snake.length() {
            snake.stack_on_tail(&mut board.field);
        }
        if snake.moved() {
            snake.note_trail();
        }
    }
}

fn step(board: &Board, snake: &Snake) -> SnakeStep {
    let mut head = board.field.next(snake.head(), snake.heading()).ok_or(Cause::Wall);
    let mut hunger = 1;
    if !board.is_plain
        && let Ok(cell) = head
    {
        head = board.obstacle(snake, cell).map_or(head, Err);
        if board.is_hazard(cell) && board.tile(cell) != Tile::Food {
            hunger += Board::HAZARD_DAMAGE;
        }
    }
    let meal = head.ok().and_then(|cell| board.food_at(cell));
    let hungrier = snake.health().map_or(0, |health| health.saturating_sub(hunger));
    let is_fed = meal.is_some_and(Food::is_meal);
    SnakeStep { head, health: if is_fed { Snake::FULL_HEALTH } else { hungrier } }
}

/// What kills a snake whose head enters `head`, if a snake does. The board from before the turn is
/// enough to judge by: a body keeps all its cells but its last segment's, whether it eats or not,
/// and heads that meet have eaten the same.
fn collision(board: &Board, snake: &Snake, head: Cell, movers: &SnakeSteps) -> Option<Cause> {
    if let Tile::Snake(owner) = board.field.tile(head)
        && match movers[owner.index()] {
            Some(_) => board.snake(owner).tail() != head || board.field.is_crossed(head),
            None => board.snake(owner).rest() > 0,
        }
    {
        if owner != snake.seat() {
            return Some(Cause::Snake);
        } else if !board.setup.has(Rule::NoSelfCollision) {
            return Some(Cause::Itself);
        }
    }
    let loses_to = |(other, step): (&Snake, &Option<SnakeStep>)| {
        other.seat() != snake.seat()
            && step.is_some_and(|step| step.head == Ok(head))
            && other.length() >= snake.length()
    };
    board.snakes.iter().zip(movers).any(loses_to).then_some(Cause::Snake)
}

/// A snake that is stopped instead of killed keeps all its cells, which may stop another.
fn without_the_stopped(board: &Board, steps: SnakeSteps, deaths: &[Option<Cause>]) -> SnakeSteps {
    let mut steps: SnakeSteps =
        std::array::from_fn(|seat| steps[seat].filter(|_| deaths[seat].is_none()));
    for _ in &board.snakes {
        steps = steps.map(|step| {
            step.filter(|step| match step.head.map(|head| board.field.tile(head)) {
                Ok(Tile::Snake(owner)) => steps[owner.index()].is_some(),
                _ => true,
            })
        });
    }
    steps
}

/// Takes away every food that a head reaches, even one that dies there.
fn take_meals(board: &mut Board, steps: &SnakeSteps) -> Vec<Food> {
    let mut meals = Vec::new();
    for head in steps.iter().flatten().filter_map(|step| step.head.ok()) {
        if let Some(food) = board.food_at(head) {
            board.withdraw(food);
            meals.push(food);
        }
    }
    meals
}

/// The dead stay where they were, so that the end of a game can be seen, unless they are in the way.
fn carry_out(board: &mut Board, steps: &SnakeSteps, deaths: &[Option<Cause>], meals: &[Food]) {
    let Board { snakes, field, tick, .. } = board;
    for ((snake, step), death) in snakes.iter_mut().zip(steps).zip(deaths) {
        snake.stay();
        let Some(step) = step else { continue };
        snake.set_health(step.health);
        match *death {
            Some(cause) => snake.die(Crash { cause, tick: *tick }),
            None => snake.lift_tail(field),
        }
    }
    for (seat, step) in steps.iter().enumerate() {
        let Some(SnakeStep { head: Ok(head), .. }) = *step else { continue };
        if snakes[seat].is_alive() {
            if let Tile::Snake(owner) = field.tile(head)
                && !snakes[owner.index()].is_alive()
            {
                snakes[owner.index()].clear(field);
            }
            snakes[seat].push_head(head, field);
        }
        match meals.iter().copied().find(|food| food.cell == head) {
            Some(food) if food.is_meal() => snakes[seat].double_tail(food, field),
            Some(poison) if snakes[seat].is_alive() => snakes[seat].digest(poison, field),
            _ => {}
        }
    }
}
