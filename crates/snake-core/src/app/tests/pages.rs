//! The rules of every page, in the cases that a walk through the screens does not reach.

use super::*;
use crate::frontend::BoardView;
use crate::game::Size;
use crate::store::Document;

fn seeing(view: BoardView, launch: Launch, keys: &str) -> Run {
    let rig = Rig::default();
    rig.board_view.set(view);
    run_on(&rig, Runner::default(), launch, &mut MemoryStore::default(), script(keys))
}

#[test]
fn enter_does_what_is_highlighted_on_a_result_and_in_a_pause() {
    run("", "Right 3000 Right Right Enter").shows("Replay").lacks("Game over");
    run("", "Right 3000 Left Enter").shows("Snake");
    run("", "Right 250 p 500 Tab Tab Enter").shows("Options | Theme Meadow");
    run("", "Right 250 p 500 Up Up Enter 100").shows("Autopilot").lacks("Paused");
    run("", "Right 250 p 500 Tab Space 100 p 500 Enter").shows("Get ready");
}

#[test]
fn a_key_that_steered_a_moment_ago_moves_no_highlight() {
    run("", "Right 1750 Down 100 Down 3000 Enter").shows("Start Space");
    run("players=2", "w 250 p 100 s 1000 Enter").shows("Get ready");
    let held = [script("Right 250 blur 500"), vec![Step::Send(Event::Repeat(Key::Right))]];
    let steps = [held.concat(), script("Enter")].concat();
    run_steps(launch(""), &mut MemoryStore::default(), steps).shows("Get ready");
}

#[test]
fn a_binding_never_takes_a_menus_keys() {
    home("keys.quit=down", "o Down Right").shows("Options").lacks("Snake Auto");
    home("keys.fullscreen=down", "o Down Right").lacks("Snake Auto");
    run("keys.restart=down", "Right 250 p 500 Down").shows("Resume Space | Restart | Options O");
    run("keys.quit=down", "Down 20 Up").shows("Playing");
    run("keys.quit=down", "Right 3000 Down Down Enter").shows("Replay").lacks("Game over");
}

#[test]
fn a_key_that_cannot_be_bound_is_refused_in_words() {
    for key in [Key::Enter, Key::BackTab, Key::Ctrl('x'), Key::Other] {
        let steps = [script("o click:Keys click:Restart"), vec![Step::Send(Event::Key(key))]];
        run_steps(launch("").at_home(), &mut MemoryStore::default(), steps.concat())
            .shows("That key cannot be used: press another");
    }
}

#[test]
fn typing_goes_to_the_field_that_was_chosen() {
    let editing = launch("").editing(Document::blank(Size::default()));
    let steps = script(
        "d P o hover:Width n d click:Author A d a click:Width hover:Author hover:Height x click:Title s",
    );
    run_steps(editing, &mut MemoryStore::default(), steps).shows("Title Ponds | Author Ada");
}

#[test]
fn the_clock_waits_for_a_board_that_has_moved_or_was_covered() {
    let moved = |launch, keys| seeing(BoardView::Moved, launch, keys);
    assert_eq!(moved(launch(""), "20 Up 380").shows("Playing").last().tick, 0);
    assert_eq!(moved(launch(""), "20 Up 420").head(), (6, 8));
    assert_eq!(moved(launch("").at_home(), "20 Right 380").last().tick, 0);

    seeing(BoardView::Covered, launch("").at_home(), "20 swipe:up 1000").shows("Get ready");
    let covered = |keys| seeing(BoardView::Covered, launch(""), keys);
    assert_eq!(covered("20 Up 9000").shows("Steer to start").lacks("Start").last().tick, 0);
    assert_eq!(covered("20 Up 9000 Up").head(), (6, 8));
}

#[test]
fn a_phone_keeps_the_clock_and_the_time_star_longest() {
    assert!(run("rivals=4 brawl=on", "").last().text.starts_with("Time 2:00 | You 0 | Boa 0"));
    let steps = script("Right");
    let campaign = Launch::new(Settings::default()).at_home();
    let level =
        run_steps(campaign, &mut MemoryStore::default(), [script("key:1 Enter"), steps].concat());
    assert!(level.last().text.starts_with("Score 0/8 | Time star"), "{}", level.last().text);
}

#[test]
fn a_row_that_cannot_be_used_answers_with_the_reason() {
    home("", "t click:Race_your_best")
        .shows("Board and twists | Set a score with these rules first");
}
