//! The panels around a level: its hint and marks, its result, the picture of a rule, and the map.

use std::cell::Cell;
use std::time::{Duration, SystemTime};

use snake_core::store::MemoryStore;
use snake_core::view::{Highlight, Measure, Picture, ScoreCard};
use snake_core::{Clock, Driver, Event, Key, Launch, Target};

use super::panels::{NoScreen, listing, panel_after};
use super::*;

const HINT: &str = "A gate stays open only while you lie on its plate, so eat until you are long \
                    enough to reach from the one to the other";
const MARKS: [&str; 3] = ["Reach the exit", "Leave a key unused", "Finish within 30 seconds"];
const TERMINALS: [Terminal; 4] = [ASCII, CONSOLE, COLOURLESS, MODERN];

/// Only the first star is earned.
fn with_marks(layout: Layout, buttons: usize) -> Panel {
    let mut panel = listing(layout, buttons, &[&[HINT], &MARKS[..]].concat());
    for (index, line) in panel.lines[1..].iter_mut().enumerate() {
        line.star = Some(index == 0);
    }
    panel
}

fn shown(setup: &Setup, panel: &Panel, terminal: Terminal, screen: Extent) -> (Vec<String>, Drawn) {
    let mut projector = piloted(setup, 1, 1);
    let mut still = projector.still(0);
    still.panel = Some(panel.clone());
    let (canvas, drawn) = drawn(&still, terminal, screen);
    (canvas.text(), drawn)
}

/// The column and the row at which some words begin.
fn place_of(words: &str, rows: &[String]) -> (usize, usize) {
    let place = |(y, row): (usize, &String)| Some((row[..row.find(words)?].chars().count(), y));
    let found = rows.iter().enumerate().find_map(place);
    found.unwrap_or_else(|| panic!("no {words} in\n{}", rows.join("\n")))
}

#[test]
fn the_hint_and_the_marks_are_whole_with_any_level_and_the_stars_stand_in_a_column() {
    for (width, height) in [(17, 13), (24, 18), (39, 11), (35, 15), (37, 17), (35, 19), (39, 20)] {
        for panel in [with_marks(Layout::Banner, 4), with_marks(Layout::Result, 5)] {
            for terminal in [ASCII, MODERN] {
                let (rows, drawn) = shown(&grid(width, height), &panel, terminal, USUAL);
                let text = rows.join("\n");
                let mut words = panel.lines.iter().flat_map(|line| line.text.split(' '));
                assert!(words.all(|word| text.contains(word)), "{text}");
                let [empty, full] = if terminal == ASCII { ["[ ]", "[*]"] } else { ["☆", "★"] };
                let starts =
                    [format!("{full} Reach"), format!("{empty} Leave"), format!("{empty} Finish")];
                let [(x, y), second, third] = starts.map(|start| place_of(&start, &rows));
                assert_eq!([second, third], [(x, y + 1), (x, y + 2)], "{text}");
                let may_cover = height > 18 || panel.layout == Layout::Result;
                assert!(may_cover || drawn.board_view == BoardView::InPlace, "{text}");
            }
        }
    }
}

#[test]
fn a_starred_line_wraps_below_its_own_words_in_every_layout() {
    let layouts = [Layout::Banner, Layout::Result, Layout::Sheet, Layout::Tools, Layout::Home];
    for layout in layouts.into_iter().chain([Layout::Cards, Layout::Map]) {
        let mut panel = listing(layout, 1, &["Finish within 100 milliseconds"]);
        panel.lines[0].star = Some(true);
        let (rows, _) = shown(&grid(8, 6), &panel, COLOURLESS, Extent { columns: 27, rows: 24 });
        let (x, y) = place_of("★ Finish", &rows);
        assert_eq!(place_of("milliseconds", &rows), (x + 2, y + 1), "{}", rows.join("\n"));
    }
}

fn picture_of(twist: &str) -> Picture {
    let keys = [Key::Char('t'), Key::Down, Key::Down, Key::Enter];
    let twists = panel_after(Launch::default().at_home(), &keys).items;
    twists.into_iter().find(|item| item.label == twist).unwrap().picture.unwrap()
}

#[test]
fn the_picture_of_a_rule_is_in_the_letters_of_the_board_unless_there_is_no_room() {
    let mut panel = listing(Layout::Result, 1, &["The rear half stays behind"]);
    panel.highlight = Some(Highlight::Picture(picture_of("Shedding")));
    let after = ["%%%%%%o o @", "%%%%%%████oo", "%%%%%%▇▇▇▇◑◑", "%%%%%%    ◐◐"];
    for (terminal, after) in TERMINALS.into_iter().zip(after) {
        let (rows, _) = shown(&grid(39, 20), &panel, terminal, USUAL);
        assert_eq!(place_of(after, &rows).1 + 2, place_of("The rear half", &rows).1);
    }
    for layout in [Layout::Result, Layout::Sheet] {
        panel.layout = layout;
        let (rows, _) = shown(&grid(39, 20), &panel, ASCII, Extent { columns: 40, rows: 9 });
        assert!(rows.concat().contains("behind"), "{layout:?}");
        assert!(!rows.concat().contains('%'), "{layout:?}");
    }
}

#[test]
fn a_map_says_all_about_the_selected_level_and_keeps_still() {
    let mut map = panel_after(Launch::default().at_home(), &[Key::Char('1')]);
    map.items[0].about = format!("Score 22, then reach the exit. Best 123.4 s. {HINT}");
    map.items[1].about = "Short".to_owned();
    for screen in [USUAL, Extent { columns: 40, rows: 14 }] {
        let targets = [0, 1].map(|selected| {
            map.selected = Some(selected);
            let (rows, drawn) = shown(&grid(8, 6), &map, MODERN, screen);
            let text = rows.iter().map(|row| row.trim()).collect::<Vec<_>>().join(" ");
            assert!(text.contains(map.about()), "{}", rows.join("\n"));
            (0..screen.rows).map(|row| drawn.targets.at(3, row)).collect::<Vec<_>>()
        });
        assert!(targets[0] == targets[1]);
        assert!(targets[0].contains(&Some(Target::Item(0))));
    }
}

struct SetClock(Cell<Duration>);

impl Clock for SetClock {
    fn now(&self) -> Duration {
        self.0.get()
    }

    fn calendar(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH
    }
}

/// The score card of a snake that runs into the wall. Only the core can make one.
fn score_card() -> ScoreCard {
    let (clock, mut store) = (SetClock(Cell::default()), MemoryStore::default());
    let mut driver = Driver::new(&NoScreen, &clock, &mut store, Launch::default());
    driver.handle(Event::Key(Key::Right), &mut NoScreen);
    for tenth in 0..100 {
        clock.0.set(Duration::from_millis(100 * tenth));
        driver.advance();
    }
    match driver.frame().panel.and_then(|panel| panel.highlight) {
        Some(Highlight::Score(card)) => card,
        other => panic!("{other:?} is no score"),
    }
}

#[test]
fn a_time_is_large_with_its_point_and_its_best_goes_below_it_in_a_narrow_box() {
    let (mut card, mut panel) = (score_card(), with_marks(Layout::Result, 5));
    let time = |millis| Measure::Time(Duration::from_millis(millis));
    (card.result, card.best, card.is_record) = (time(23_400), Some(time(123_400)), false);
    panel.highlight = Some(Highlight::Score(card));
    panel.lines.remove(0);
    for (board, rows_down) in [(grid(39, 20), -1), (grid(24, 18), 1)] {
        let (rows, _) = shown(&board, &panel, COLOURLESS, USUAL);
        // The full blocks of large digits are spaces in reverse.
        let (_, foot) = place_of(" ▄▄ ▄▄  ▄     s", &rows);
        assert_eq!(place_of("Best 123.4 s", &rows).1, foot.wrapping_add_signed(rows_down));
    }
}
