use super::*;
use crate::game::sketch::Sketch;
use crate::game::{Direction, Game, Outcome, Size, Symbol};
use crate::pilot::fill_bound;

/// Rows are split at `/`, and get a border.
fn level(header: &str, rows: &str) -> Level {
    let border = "#".repeat(rows.find('/').unwrap() + 2);
    let rows = format!("{border}\n#{}#\n{border}", rows.replace('/', "#\n#"));
    let text = format!("pieces = fruit exits keys plates patrols\n{header}\nstart\n{rows}\nend");
    Level::parse(&text, "Test").unwrap()
}

/// Such as `fatal at 7,1: this key lies behind its own door`, without the way out.
fn said(header: &str, rows: &str) -> String {
    let Some(finding) = Prospect::of(&level(header, rows), fill_bound).finding else {
        return "fine".to_owned();
    };
    let (Cell { x, y }, words) = (finding.flaw().cell(), finding.flaw().for_a_file());
    let weight = if finding.is_fatal() { "fatal" } else { "doubt" };
    format!("{weight} at {x},{y}: {}", words.split_once(": ").unwrap().0)
}

const EXIT: &str = "goal = exit";
const LOCKED: &str = "  @  #    /     K k  /     #  x /     #    ";
const OWN_DOOR: &str = "at 7,1: this key lies behind its own door";

#[test]
fn a_key_behind_its_own_door_is_fatal_only_if_the_goal_lies_there_too() {
    assert_eq!(said(EXIT, LOCKED), format!("fatal {OWN_DOOR}"));
    assert_eq!(said("", LOCKED), format!("doubt {OWN_DOOR}"));
    assert_eq!(said(EXIT, &LOCKED.replace("@ ", "@x")), format!("doubt {OWN_DOOR}"));
    assert_eq!(said(EXIT, &LOCKED.replace("@ ", "@k")), "fine");
    let locked_away = Prospect::of(&level("", LOCKED), fill_bound).locked_away;
    assert_eq!(locked_away.iter().filter(|&&it| it).count(), 16);
}

#[test]
fn any_other_way_to_the_key_counts() {
    assert_eq!(said("goal = exit\ntwists = wrap", LOCKED), "fine");
    assert_eq!(said("goal = exit\ntwists = portals", LOCKED), "fine");
    let portal = "  @  #    /     K k  /     #  x / A   #  A /     #    ";
    assert_eq!(said("goal = exit\nportals = A", portal), "fine");
    let two_starts = "  @  #      /     K k    /     #  x   /     #   2  ";
    assert_eq!(said("goal = exit\nrivals = 1", two_starts), "fine");
    assert_eq!(said(EXIT, two_starts), format!("doubt {OWN_DOOR}"), "it takes two players");
}

#[test]
fn a_chain_of_keys_is_followed_to_its_end() {
    let rooms = |[near, left, right]: [char; 3]| {
        format!("   #  @  #   /{left}  L     K  {right}/   #  {near}  #  x/   #     #   ")
    };
    assert_eq!(said(EXIT, &rooms(['l', 'k', ' '])), "fine");
    assert_eq!(
        said(EXIT, &rooms([' ', 'k', 'l'])),
        "fatal at 0,1: this key lies behind a door or gate that cannot open without it"
    );
    let walled_off = "  @  #  #k/     K  ##/     # x  /     #    ";
    assert_eq!(said(EXIT, walled_off), "fatal at 9,0: this key is walled off");
    assert_eq!(
        said(EXIT, &LOCKED.replace('K', "P").replace('k', "p")),
        "fatal at 7,1: this plate lies behind its own gate"
    );
}

const FAR: &str = "         #  /  @p     P x/         #  /*        #  ";

#[test]
fn a_gate_must_be_near_enough_for_the_longest_snake() {
    assert_eq!(
        said(EXIT, FAR),
        "fatal at 9,1: this gate takes 5 segments from its plate, and the snake can have only 4"
    );
    for help in ["length = 4", "goal = exit 2", "rivals = 1", "format = trails"] {
        assert_eq!(said(&format!("{EXIT}\n{help}"), FAR), "fine", "{help}");
    }
    assert_eq!(said(EXIT, &FAR.replace("* ", "**")), "fine");
    let shedding = |rows: &str| said("goal = exit\ntwists = shedding\nlength = 1", rows);
    let further = FAR.replace("  @p", "p @ ");
    assert_eq!(shedding(&further.replace("*   ", "****")), "fine");
    assert!(shedding(&further.replace("*  ", "***")).starts_with("fatal"), "it takes four meals");
    assert_eq!(said(EXIT, &FAR.replace('*', " ")), "fine", "fruit goes on falling");
    assert!(said("goal = exit 2", &FAR.replace(" x", "*x")).starts_with("fatal at 9,1"));
}

#[test]
fn every_placed_fruit_must_be_within_reach() {
    let sealed = "  @  #    /  *  #    /     #  * /     #    ";
    assert_eq!(said("goal = fruit", sealed), "fatal at 8,2: this fruit is walled off");
    assert_eq!(said("goal = 9", sealed), "fine");
    let behind = LOCKED.replace('x', "*");
    assert_eq!(said("goal = fruit", &behind), format!("fatal {OWN_DOOR}"));
    assert_eq!(said("goal = fruit\nformat = shrink", &behind), format!("doubt {OWN_DOOR}"));
}

#[test]
fn a_snake_gets_out_of_no_dead_end() {
    let notches = "  @    /       /#*##*##/#*## ##";
    let trapped = "fatal at 1,3: no snake gets out of the dead end that holds this fruit";
    assert_eq!(said("goal = fruit", notches), trapped);
    assert_eq!([2, 3].map(|it| said(&format!("goal = {it}"), notches)), ["fine", trapped]);
    assert_eq!(said("goal = fruit\ntwists = swap-ends", notches), "fine");
    assert_eq!(said("goal = fruit", &notches.replace("#*##*", "#*## ")), "fine");

    let key = "  @  #  /     K x/#k####  /########";
    assert_eq!(
        said(EXIT, key),
        "fatal at 1,2: no snake gets out of the dead end that holds this key"
    );
    assert_eq!(said(EXIT, "  @     /        /#k######/#K x####"), "fine");
}

#[test]
fn points_need_fruit_and_room() {
    let held = LOCKED.replace('x', "*").replace("@ ", "@*");
    let (fatal, doubt) = (format!("fatal {OWN_DOOR}"), format!("doubt {OWN_DOOR}"));
    assert_eq!([said("goal = 1", &held), said("goal = 2", &held)], [&*doubt, &fatal]);
    assert_eq!(said("goal = 6\ntwists = bonus", &held), doubt);

    let (small, lack) =
        ("  @ /    /    /   x", "the goal needs 14 points, and the snake has room for only");
    assert_eq!(said("goal = exit 13", small), "fine");
    assert_eq!(said("goal = exit 14", small), format!("fatal at 0,0: {lack} 13"));
    assert_eq!(said("goal = exit 14\ntwists = shedding", small), "fine");
    assert_eq!(said("goal = 14", small), format!("doubt at 0,0: {lack} 13"), "a full board wins");
    assert_eq!(said("goal = 14", "# @ /    /    /   #"), format!("fatal at 0,0: {lack} 10"));
}

#[test]
fn a_start_is_fatal_if_every_way_from_it_is() {
    let corridor = |row: &str| format!("{row}/######  /######  /######  ");
    let patrol = "at 2,0: a snake that starts here cannot escape the patrols";
    for header in ["", "goal = 5", "goal = survive 9", "rivals = 1", "twists = swap-ends"] {
        assert_eq!(said(header, &corridor("  @<..  ")), format!("fatal {patrol}"), "{header}");
    }
    assert_eq!(said("", &corridor("  @..<  ")), format!("fatal {patrol}"));
    assert_eq!(said(EXIT, &corridor("  @..< x")), format!("fatal {patrol}"));
    assert_eq!(said("goal = 1", &corridor("  @ .<  ")), format!("doubt {patrol}"));
    assert_eq!(said("", &corridor("  @   .v")), "fine");
    assert_eq!(
        said("", &corridor("  @  K k")),
        "fatal at 2,0: a snake that starts here must crash"
    );
}

#[test]
fn a_patrol_can_shut_the_only_way() {
    let rooms = |way: &str| format!("  @ ###  /    {way} x/    ###  /    ###  ");
    assert_eq!(said(EXIT, &rooms(" < ")), "fatal at 5,1: this patrol stands in the way for ever");
    assert_eq!(
        said(EXIT, &rooms(".<.")),
        "fatal at 8,1: no snake gets past the patrols to this exit"
    );
    assert_eq!(said(EXIT, &rooms(".<.").replacen("###", "#.#", 1)), said(EXIT, &rooms(".<.")));
    assert_eq!(said(EXIT, "  @ #.#  /     ^  x/    ###  /    ###  "), "fine");
}

#[test]
fn nothing_is_found_in_a_built_in_level() {
    for level in (0..Level::CAMPAIGN_LENGTH).map(Level::of_campaign) {
        assert_eq!(Prospect::of(&level, fill_bound).finding, None, "{}", level.name());
    }
}

fn random_level(random: &mut Random) -> Option<Level> {
    use Piece::*;
    let (a, b) = (Symbol::Circle, Symbol::Square);
    let patrol = Patrol(Direction::ALL[random.below(4)]);
    let sets: [&[Piece]; 6] = [
        &[Key(a), Door(a), Door(a), Door(a)],
        &[Plate(b), Gate(b), Gate(b), Gate(b)],
        &[patrol, Beat, Beat, Beat],
        &[Fruit, Fruit],
        &[Portal(b'A'), Portal(b'A')],
        &[Fruit],
    ];
    let mut pieces: Vec<Piece> =
        sets.into_iter().filter(|_| random.below(2) == 0).flatten().copied().collect();
    pieces.extend([Exit, Start(Seat::FIRST)]);
    let size = Size::clamped(7, 4);
    let mut sketch = Sketch::from_fn(size, |_| Floor);
    for piece in [Wall; 9].into_iter().chain(pieces) {
        sketch.put(size.cell(random.below(size.area())), piece);
    }
    let goals = ["exit", "exit", "exit 3", "fruit", "3", "survive 20"];
    let rules = [
        "",
        "",
        "",
        "length = 1",
        "rivals = 1",
        "format = trails",
        "format = shrink",
        "twists = swap-ends",
        "twists = wrap",
        "twists = bonus poison",
        "twists = moving-fruit",
        "twists = shedding",
        "twists = invincible",
        "twists = no-self-collision",
    ];
    let header = format!("goal = {}\n{}\n", random.pick(&goals)?, random.pick(&rules)?);
    Level::parse(&(header + &crate::game::level::LevelFile::text_of(&sketch)), "").ok()
}

/// Searches the real game, with random turns, for as many moves as are left.
fn is_won(game: &Game, random: &mut Random, moves_left: &mut u32) -> bool {
    if game.outcome().is_some() || game.board().tick() > 40 {
        return game.outcome() == Some(Outcome::Won(Seat::FIRST));
    }
    let mut ways = game.board().snakes()[0].heading().onward();
    ways.rotate_left(random.below(3));
    ways.into_iter().any(|way| {
        let Some(left) = moves_left.checked_sub(1) else { return false };
        *moves_left = left;
        let mut game = game.clone();
        game.step(&[way, Direction::ALL[random.below(4)]]);
        is_won(&game, random, moves_left)
    })
}

#[test]
fn no_level_that_is_failed_can_be_won() {
    let (mut random, mut failed) = (Random::new(1), 0);
    for _ in 0..1500 {
        let Some(level) = random_level(&mut random) else { continue };
        let Some(Finding::Fatal(flaw)) = Prospect::of(&level, fill_bound).finding else { continue };
        // The game leaves out a fruit that is walled off, and is won without it.
        if matches!(flaw, Flaw::WalledOff { piece: Piece::Fruit, .. }) {
            continue;
        }
        failed += 1;
        let setup = Setup::default().with_level(level.clone()).as_designed();
        for seed in 0..4 {
            let game = Game::new(&setup, seed).unwrap();
            assert!(!is_won(&game, &mut random, &mut 300), "seed {seed}: {flaw}\n{level}");
        }
    }
    assert!(failed > 30, "{failed}");
}
