use snake_core::Target;
use snake_core::game::{Cell, Direction, Rule, Ruleset};
use snake_core::view::Mark;

use super::*;
use crate::canvas::Weight;

#[test]
fn ascii_shows_a_dead_snake_whole_with_its_crash() {
    assert_eq!(
        picture(&crash().still(5), ASCII, SMALL),
        "\
###########X######
#          @     #
#          o     #
#    o o o o     #
#        *       #
##################"
    );
}

#[test]
fn the_body_is_joined_and_the_head_faces_its_way() {
    assert_eq!(
        picture(&crash().still(4), COLOURLESS, SMALL),
        "\
▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄
█          ◓◓    █
█          █▉    █
█    ▇▇▇▇▇▇█▉    █
█        ●●      █
▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀"
    );
}

#[test]
fn a_board_too_large_for_two_columns_a_cell_uses_half_blocks() {
    assert_eq!(
        picture(&crash().still(4), COLOURLESS, Extent { columns: 10, rows: 6 }),
        "\
▄▄▄▄▄▄▄▄▄▄
█     ▙  █
█  ▀▀.▀  █
▀▀▀▀▀▀▀▀▀▀"
    );
}

#[test]
fn the_player_overrules_the_terminals_choice_of_ascii_either_way() {
    let mut projector = crash();
    let mut still = projector.still(4);
    still.unicode = true;
    assert!(picture(&still, ASCII, SMALL).contains("◓◓"));
    (still.ascii, still.unicode) = (true, false);
    assert!(picture(&still, MODERN, SMALL).is_ascii());
}

#[test]
fn the_console_gets_only_glyphs_that_its_fonts_have() {
    let twists = [Rule::Portals, Rule::Poison, Rule::Bonus, Rule::GrowingWalls];
    for (size, wraps) in [(grid(24, 18), false), (grid(60, 18), true)] {
        let setup = size.with_count(Count::Rivals, 2).with_rule(Rule::Wrap, wraps);
        let mut projector =
            piloted(&twists.into_iter().fold(setup, |it, rule| it.with_rule(rule, true)), 1, 150);
        for tenth in (0..200).step_by(7) {
            let mut shown = projector.at(std::time::Duration::from_millis(100 * tenth));
            (shown.is_triumph, shown.status.seek) = (true, Some(0.5));
            shown.panel = (tenth % 2 == 0).then(panels::banner);
            let text = drawn(&shown, CONSOLE, USUAL).0.text().concat();
            let lacks =
                |letter: &char| !letter.is_ascii() && !"█▒─│┌┐└┘═■▲•°←↑→↓".contains(*letter);
            assert_eq!(text.chars().find(lacks), None);
        }
    }
}

#[test]
fn the_viewer_is_the_at_sign_in_any_seat() {
    let mut projector = piloted(&with_rivals(2), 1, 1);
    let mut still = projector.still(0);
    still.viewer = still.board.snakes()[2].seat();
    let (canvas, _) = drawn(&still, ASCII, USUAL);
    let viewport = Viewport::in_play(&still, Look::new(&still, ASCII.0, ASCII.1), USUAL).unwrap();
    let letter = |cell| {
        canvas.glyph(viewport.area_of(cell).left, viewport.area_of(cell).top).letter.unwrap()
    };
    let ends = still.board.snakes().iter().flat_map(|it| [it.head(), it.tail()]);
    assert_eq!(ends.map(letter).collect::<String>(), "1s2x@o");
}

#[test]
fn stacked_segments_never_hide_the_head() {
    let mut projector = piloted(&with_rivals(1).with_ruleset(Ruleset::Battlesnake), 1, 3);
    for tick in 0..3 {
        let text = picture(&projector.still(tick), ASCII, Extent { rows: 22, ..USUAL });
        assert_eq!(['@', 'o'].map(|it| text.matches(it).count() as u64), [1, tick]);
    }
}

#[test]
fn the_ghost_is_faint_and_hides_neither_the_snake_nor_the_fruit() {
    let mut other = crash();
    let ghost = other.still(4).board.snakes()[0].clone();
    let mut projector = crash();
    let mut still = projector.still(0);
    let alone = [ASCII, COLOURLESS, MODERN].map(|terminal| drawn(&still, terminal, SMALL).0);
    still.ghost = Some(&ghost);
    assert_eq!(picture(&still, ASCII, SMALL).matches(['&', '~']).count(), 3);
    for (terminal, alone) in [ASCII, COLOURLESS, MODERN].into_iter().zip(alone) {
        let (canvas, _) = drawn(&still, terminal, SMALL);
        for segment in ghost.body() {
            let (column, row) = (1 + 2 * i32::from(segment.cell.x), 2 + i32::from(segment.cell.y));
            let (seen, is_free) = (
                canvas.glyph(column, row),
                still.board.tile(segment.cell) == snake_core::game::Tile::Free,
            );
            assert_eq!(seen != alone.glyph(column, row), is_free);
            assert_eq!(seen.style.weight == Weight::Faint, is_free && terminal != MODERN);
        }
    }
}

#[test]
fn the_editors_marks_differ_by_their_letters_alone() {
    let mut projector = crash();
    let mut still = projector.still(0);
    let start = Mark::Start(Seat::FIRST, Direction::Left);
    let marks = [Mark::Unreachable, Mark::DeadEnd, Mark::Stroke, Mark::Portal(1), start, start];
    still.marks = (0..).map(|x| Cell::new(x, 0)).zip(marks).collect();
    still.marks.extend([(Cell::new(5, 0), Mark::Doomed), (Cell::new(99, 0), Mark::Stroke)]);
    let mut top_row = |cursor, terminal| {
        still.cursor = Some(Cell::new(cursor, 0));
        picture(&still, terminal, SMALL).lines().nth(1).unwrap().to_owned()
    };
    assert_eq!(top_row(7, ASCII), "#//??++BB1<!<  []#");
    assert_eq!(top_row(1, COLOURLESS), "█//[?++<>1←!←    █");
}

#[test]
fn a_point_is_a_cell_or_a_place_on_the_seek_bar() {
    let mut projector = crash();
    let mut still = projector.still(0);
    still.status.seek = Some(0.5);
    let (canvas, Drawn { targets, .. }) = drawn(&still, ASCII, Extent { rows: 9, ..SMALL });
    assert_eq!(canvas.text()[6..8], ["##################", "=========|--------"]);
    let cell = |x, y| Some(Target::Cell(Cell::new(x, y)));
    let points = [(1, 2), (16, 5), (0, 2), (0, 7), (17, 7)];
    let expected = [cell(0, 0), cell(7, 3), None, Some(Target::Seek(0)), Some(Target::Seek(1000))];
    assert_eq!(points.map(|(column, row)| targets.at(column, row)), expected);
}

#[test]
fn the_runs_of_a_coil_are_apart_at_either_scale() {
    let mut projector = piloted(&grid(12, 8).with_count(Count::Food, 60), 1, 3000);
    let still = projector.still(80);
    let (board, head) = (still.board, still.board.snakes()[0].head());
    let body: Vec<_> = board.snakes()[0].body().collect();
    let (wide, _) = drawn(&still, MODERN, Extent { columns: 26, rows: 12 });
    let (halves, _) = drawn(&still, MODERN, Extent { columns: 14, rows: 8 });
    let colour = |cell: Cell| {
        let glyph = halves.glyph(1 + i32::from(cell.x), 2 + i32::from(cell.y / 2));
        if cell.y % 2 == 1 && glyph.letter == Some('▄') {
            glyph.style.ink
        } else {
            glyph.style.paper
        }
    };
    let is_level = |heading| matches!(heading, Direction::Left | Direction::Right);
    let level: Vec<Cell> = body
        .windows(2)
        .filter(|it| is_level(it[0].heading) && is_level(it[1].heading))
        .map(|it| it[1].cell)
        .collect();
    let below = |cell: Cell| Cell::new(cell.x, cell.y + 1);
    let upper: Vec<Cell> =
        level.iter().copied().filter(|&it| it != head && level.contains(&below(it))).collect();
    assert!(upper.len() > 5, "{}", picture(&still, ASCII, USUAL));
    for cell in upper {
        assert_eq!(wide.glyph(2 + 2 * i32::from(cell.x), 2 + i32::from(cell.y)).letter, Some('▁'));
        assert_ne!(colour(cell), colour(below(cell)));
    }
}
