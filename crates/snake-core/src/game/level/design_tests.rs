//! Pieces, goals, stars and rules in a level's file.

use super::*;
use crate::game::{Format, Game, Rule, Star, Symbol};

const ROWS: &str = "\
start
############
#  @  k  K #
# *  p P x #
# >..    A #
#   A      #
############
end";
const ALL: &str = "pieces = fruit, exits, keys, plates, patrols\nportals = A";

fn read(header: &str) -> Result<Level, Mistake> {
    Level::parse(&format!("{header}\n{ROWS}"), "Test")
}

fn warnings(header: &str) -> String {
    let source = LevelFile::read(format!("{header}\n{ROWS}").into()).unwrap();
    source.warnings().iter().map(Mistake::to_string).collect()
}

#[test]
fn a_mark_counts_only_where_its_family_is_named_and_no_portal_has_its_letter() {
    let blank: String = ROWS.replace(['k', 'K', '*', 'p', 'P', 'x', '>', '.', 'A'], " ");
    let blank = Level::parse(&blank, "Test").unwrap();
    assert_eq!(read("").map(|it| it.fingerprint()), Ok(blank.fingerprint()));
    assert_eq!(read("").unwrap(), blank);
    let at = |header: &str, x, y| read(header).unwrap().sketch().clone().piece(Cell::new(x, y));
    assert_eq!(at("Pieces = Door", 5, 0), Piece::Key(Symbol::Circle));
    assert_eq!(at("pieces = keys", 1, 1), Piece::Floor);
    assert_eq!(at("pieces = keys\nportals = K", 5, 0), Piece::Portal(b'A'));
}

#[test]
fn a_design_survives_being_written_by_the_level_and_by_the_editor() {
    let header = "GOAL = Exit  1\nstars = 30s,2 Points\ntwists = --swap-ends WRAP\nformat = shrink\n\
        speed = fast\nlength = 2\nrivals = 1\ndifficulty = hard\ntheme = Ember\nseed = 7";
    let level = read(&format!("{ALL}\n{header}")).unwrap();
    assert_eq!(warnings(&format!("{ALL}\n{header}")), "");
    assert_eq!(Level::parse(&level.to_string(), ""), Ok(level.clone()));
    assert_eq!(Level::parse(&LevelFile::text_of(level.sketch()), ""), Ok(level.clone()));
    let design = level.design();
    assert_eq!(design.stars, [Star::Seconds(30), Star::Points(2)]);
    assert_eq!((design.theme.as_deref(), design.seed), (Some("ember"), Some(7)));
    assert_eq!(level.goal_in_words().unwrap(), "Score 1, then reach the exit");

    let setup = Setup::default().with_rule(Rule::Bonus, true).with_level(level).as_designed();
    assert_eq!(
        setup.rules_in_words(),
        "speed 14, length 2, rivals 1, hard, wrap, bonus, swap-ends, shrink"
    );
    let bare = Setup::default().with_level(setup.level().unwrap().without_design()).as_designed();
    assert_eq!((bare.goal(), bare.format()), (None, Format::Outlast));
}

#[test]
fn a_level_is_played_to_its_goal_unless_it_is_one_of_the_first_twelve() {
    let goal = |level| Setup::default().with_level(level).outside_the_campaign().goal();
    assert_eq!(goal(read("goal = 3").unwrap()), Some(Goal::Score(3)));
    assert_eq!(goal(Level::of_campaign(0)), None);
}

#[test]
fn only_what_changes_the_game_changes_the_checksum() {
    let checksum = |header: &str| read(&format!("{ALL}\n{header}")).unwrap().fingerprint();
    assert_eq!(checksum(""), checksum("theme = ember\nstars = 9 moves\nseed = 1"));
    let mut all =
        ["", "goal = exit", "goal = exit 1", "goal = fruit", "goal = survive 9"].map(checksum);
    all.sort_unstable();
    assert!(all.is_sorted_by(|a, b| a < b));
}

#[test]
fn portals_leave_the_letters_of_other_pieces_alone() {
    let letters = "ABCDEFGHIJLZ";
    let row: String = letters.chars().flat_map(|letter| [letter, ' ']).collect();
    let (border, blank) = ("#".repeat(26), format!("#{:24}#", ""));
    let rows = format!(
        "{border}\n#{row}#\n{blank}\n#{row}#\n{blank}\n#{:24}#\n{blank}\n{border}",
        "  @   k K"
    );
    let level =
        Level::parse(&format!("pieces = keys\nportals = {letters}\nstart\n{rows}\nend"), "")
            .unwrap();
    assert_eq!(Level::parse(&level.to_string(), ""), Ok(level.clone()));
    assert!(!level.sketch().clone().can_hold(Piece::Portal(b'K')));
    assert!(!level.sketch().clone().can_hold(Piece::Key(Symbol::Square)));
    assert!(level.sketch().clone().can_hold(Piece::Key(Symbol::Diamond)));
}

#[test]
fn what_cannot_be_played_is_refused_with_its_place() {
    let refusal = |header: &str, old: &str, new: &str| {
        let text = format!("{ALL}\n{header}\n{}", ROWS.replace(old, new));
        Level::parse(&text, "").unwrap_err().to_string()
    };
    assert_eq!(
        refusal("", "k", " "),
        "line 6, column 10: this door has no key: draw one, marked k"
    );
    assert_eq!(
        refusal("", "P", " "),
        "line 7, column 6: this plate has no gate: draw one, marked P"
    );
    assert!(refusal("goal = fruit", "*", " ").contains("the goal needs a fruit"));
    assert!(
        refusal(
            "goal = exit",
            "k  K #\n# *  p P x #\n# >..    A",
            "k K###\n# *  pP #x##\n# >..  A #"
        )
        .contains("line 7, column 10: this exit is walled off")
    );
    assert!(refusal("length = 90", "", "").contains("the snakes do not fit"));
}

#[test]
fn a_value_that_makes_no_sense_is_ignored_with_a_warning_that_names_the_way_out() {
    for (line, way_out) in [
        ("pieces = lava", "use one of fruit, exits, keys"),
        ("goal = survive", "survive SECONDS"),
        ("goal = survive 0", "from 1 to 3600"),
        ("stars = 30", "200 moves"),
        ("stars = 1 move, 2 moves, 3 moves", "two marks at most"),
        ("twists = wrap, flying", "for `flying`, use one of wrap"),
        ("rivals = 9", "from 0 to 5"),
        ("speed = 0", "0.5 to 1000"),
    ] {
        assert!(warnings(line).contains(way_out), "{}", warnings(line));
        assert!(
            Game::new(&Setup::default().with_level(read(line).unwrap()).as_designed(), 1).is_ok()
        );
    }
}
