//! The example frontend shows the whole game.

use std::collections::{BTreeSet, HashMap};

use snake_core::Controllers;
use snake_core::game::{
    Board, Cell, Count, Feature, Format, Game, Rule, Ruleset, Setup, Thing, Tile,
};
use snake_core::pilot::Autopilot;
use snake_core::store::{MemoryStore, campaign_levels};

#[allow(dead_code, reason = "only its picture of a cell is tested")]
#[path = "../examples/teletype.rs"]
mod teletype;

/// What lies on each cell according to the board's lists, from which the other frontends draw.
fn listed(board: &Board) -> HashMap<Cell, Vec<Thing>> {
    let mut cells: HashMap<Cell, Vec<Thing>> = HashMap::new();
    let mut put = |cell, thing| cells.entry(cell).or_default().push(thing);
    for cell in board.size().cells() {
        match board.tile(cell) {
            Tile::Wall => put(cell, Thing::Wall),
            Tile::Sealed => put(cell, Thing::Sealed),
            Tile::Portal => {}
            _ => put(cell, Thing::Floor),
        }
    }
    for (pair, ends) in board.portals().iter().enumerate() {
        ends.iter().for_each(|&cell| put(cell, Thing::Portal(pair)));
    }
    board.features().for_each(|(cell, feature)| put(cell, Thing::Feature(feature)));
    board.foods().iter().for_each(|&food| put(food.cell, Thing::Food(food)));
    let snakes = || board.snakes().iter().filter(|snake| snake.is_on_board());
    for snake in snakes() {
        let mut body: Vec<Cell> = snake.body().map(|segment| segment.cell).collect();
        // Battlesnake stacks segments on one cell.
        body.dedup();
        body[1..].iter().for_each(|&cell| put(cell, Thing::Body(snake.seat())));
    }
    snakes().for_each(|snake| put(snake.head(), Thing::Head(snake.seat())));
    board.patrols().for_each(|patrol| put(patrol.cell, Thing::Patrol(patrol)));
    cells
}

/// What a player has to tell from everything else.
fn kind(thing: Thing) -> String {
    match thing {
        Thing::Sealed => kind(Thing::Wall),
        Thing::Food(food) => format!("{:?}", food.kind),
        Thing::Feature(Feature::Gate { open_for: None, .. }) => "ShutGate".to_owned(),
        Thing::Feature(Feature::Exit { is_open: false }) => "ShutExit".to_owned(),
        Thing::Feature(feature) => first_word(format!("{feature:?}")),
        _ => first_word(format!("{thing:?}")),
    }
}

fn first_word(text: String) -> String {
    text.chars().take_while(char::is_ascii_alphabetic).collect()
}

fn setups() -> Vec<Setup> {
    let levels = campaign_levels(&MemoryStore::default()).unwrap().into_iter();
    let designed = levels.map(|it| Setup::default().with_level(it.level).as_designed());
    let twists = [Rule::Bonus, Rule::Poison, Rule::Shedding];
    let twisted = twists.into_iter().fold(Setup::default(), |it, rule| it.with_rule(rule, true));
    let shrink = Setup::default().with_format(Format::Shrink).with_count(Count::Rivals, 1);
    designed.chain([twisted, shrink.clone(), shrink.with_ruleset(Ruleset::Battlesnake)]).collect()
}

#[test]
#[ignore = "slow: use --profile thorough"]
fn no_piece_of_any_level_or_twist_is_invisible_or_looks_like_another() {
    let mut kinds: HashMap<String, String> = HashMap::new();
    for setup in setups() {
        let mut game = Game::new(&setup, 1).unwrap();
        let pilots = game.board().snakes().iter().map(|_| Box::new(Autopilot::default()));
        let mut controllers = Controllers::of_pilots(pilots);
        while game.outcome().is_none() && game.board().tick() < 200 {
            let board = game.board();
            for (cell, things) in listed(board) {
                assert_eq!(Vec::from_iter(board.things_on(cell)), things, "{setup}, {cell:?}");
                let top = kind(*things.last().unwrap());
                let known = kinds.entry(teletype::symbol(board, cell)).or_insert(top.clone());
                assert_eq!(*known, top, "{setup}, {cell:?}");
            }
            for _ in 0..3 {
                game.step(controllers.take_turns(game.board()));
            }
        }
    }
    let all = "Floor Wall Portal Fruit Bonus Poison Body Head Patrol Beat Key Door Plate Gate \
               ShutGate Exit ShutExit Skin Closing Hazard";
    let seen: BTreeSet<&str> = kinds.values().map(String::as_str).collect();
    assert_eq!(seen, all.split(' ').collect());
}

#[test]
fn outside_the_board_there_is_only_wall() {
    for setup in setups() {
        let game = Game::new(&setup, 1).unwrap();
        assert!(game.board().things_on(Cell::new(u16::MAX, u16::MAX)).eq([Thing::Wall]));
    }
}
