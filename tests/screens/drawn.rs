//! The rules about what is drawn. They are checked for every wording of a screen.

use std::collections::HashSet;
use std::time::Duration;

use snake_core::game::{Cell, Size};
use snake_core::view::Layout;
use snake_core::{BoardView, Key, Point, Target};

use super::frontends::Frontend;
use super::visit::Visit;
use super::{Verdict, require};

/// The last one plays on from the screen.
pub const RULES: [fn(&mut Visit<'_>) -> Verdict; 4] = [
    an_answer_is_drawn,
    the_status_drops_the_least_important_first,
    a_banner_leaves_the_board_in_view,
    the_board_is_seen_in_its_place_before_it_moves,
];

/// The least time for which a player sees a board that has moved, before the snake does.
const GLANCE: Duration = Duration::from_millis(300);

fn an_answer_is_drawn(visit: &mut Visit<'_>) -> Verdict {
    let screen = visit.screen();
    for answer in screen.answers() {
        visit.draw();
        let drawn = visit.frontend.words();
        // Word by word, since rows break anywhere between them.
        let mut words = answer.text.split(|letter: char| !letter.is_alphanumeric());
        require(words.all(|word| drawn.contains(word)), || {
            format!("the answer {:?} is not all in\n{drawn}", answer.text)
        })?;
    }
    Ok(())
}

fn the_status_drops_the_least_important_first(visit: &mut Visit<'_>) -> Verdict {
    let mut frame = visit.driver.frame();
    let status = &mut frame.status;
    status.cheer = None;
    let mut things: Vec<&mut String> = status.figures.iter_mut().map(|it| &mut it.value).collect();
    if !status.state.is_empty() {
        things.insert(status.state_rank.min(things.len()), &mut status.state);
    }
    // Values are alike, and may be said elsewhere too. So each is made to end in its own mark.
    let marks: Vec<String> =
        ('A'..).take(things.len()).map(|letter| format!("#{letter}")).collect();
    for (thing, mark) in things.into_iter().zip(&marks) {
        thing.pop();
        thing.push_str(mark);
    }
    visit.frontend.renderer().draw(&frame).unwrap();
    let drawn = visit.frontend.words();
    let shown: Vec<bool> = marks.iter().map(|mark| drawn.contains(mark)).collect();
    require(shown.iter().rev().is_sorted(), || {
        format!("in order of importance, the status shows {shown:?}\n{drawn}")
    })
}

/// The first and last points on the board, if all of it is in view with nothing over it.
fn whole_board(frontend: &mut dyn Frontend, size: Size) -> Option<[Point; 2]> {
    let targets = frontend.targets();
    let cell_of = |target| if let Some(Target::Cell(cell)) = target { Some(cell) } else { None };
    let mut on_board = targets.iter().filter(|(_, target)| cell_of(*target).is_some());
    let (first, last) = (on_board.next()?.0, on_board.next_back()?.0);
    let is_inside = |point: Point| {
        (first.x..=last.x).contains(&point.x) && (first.y..=last.y).contains(&point.y)
    };
    let inside = targets.iter().filter(|(point, _)| is_inside(*point));
    let cells: HashSet<Cell> = inside.map(|(_, target)| cell_of(*target)).collect::<Option<_>>()?;
    // In half blocks a character holds two cells, and the pointer is on the upper one.
    let rows_together = if cells.iter().all(|cell| cell.y % 2 == 0) { 2 } else { 1 };
    let mut wanted = size.cells().filter(|cell| cell.y % rows_together == 0);
    wanted.all(|cell| cells.contains(&cell)).then_some([first, last])
}

fn stands_by_a_waiting_board(layout: Option<Layout>) -> bool {
    matches!(layout, Some(Layout::Banner | Layout::Flash | Layout::Home))
}

/// Or else the frontend says truly what became of the board.
fn a_banner_leaves_the_board_in_view(visit: &mut Visit<'_>) -> Verdict {
    let layout = visit.screen().layout();
    if !stands_by_a_waiting_board(layout) {
        return Ok(());
    }
    let (mut frame, frontend) = (visit.driver.frame(), &mut *visit.frontend);
    frontend.renderer().draw(&frame).unwrap();
    let (said, words) = (frontend.renderer().board_view(), frontend.words());
    let beside_panel = whole_board(frontend, frame.board.size());
    frame.panel = None;
    frontend.renderer().draw(&frame).unwrap();
    let in_play = whole_board(frontend, frame.board.size());
    require(in_play.is_some(), || "even the bare board is not all in view".to_owned())?;
    let is_true = match said {
        BoardView::InPlace => beside_panel == in_play,
        BoardView::Moved => beside_panel.is_some(),
        BoardView::Covered => true,
    };
    require(is_true, || {
        format!("the board is said to be {said:?}, at {beside_panel:?} for {in_play:?}\n{words}")
    })?;
    require(layout != Some(Layout::Flash) || said == BoardView::InPlace, || {
        format!("under a countdown the board is {said:?}")
    })
}

fn the_board_is_seen_in_its_place_before_it_moves(visit: &mut Visit<'_>) -> Verdict {
    let before = visit.screen();
    if !stands_by_a_waiting_board(before.layout()) {
        return Ok(());
    }
    visit.draw();
    let view = visit.frontend.renderer().board_view();
    if view == BoardView::InPlace {
        return Ok(());
    }
    // An arrow is the quickest start. Where it only moves the highlight, Enter starts.
    visit.press(Key::Right);
    if visit.screen().kind() == before.kind() {
        visit.press(Key::Left);
        visit.press(Key::Enter);
    }
    let end = visit.now() + GLANCE;
    loop {
        let screen = visit.screen();
        if screen.has_left || !matches!(screen.layout(), None | Some(Layout::Flash)) {
            return Ok(());
        }
        require(screen.tick <= before.tick, || format!("the board was {view:?}, and ran at once"))?;
        visit.draw();
        if !visit.wake_before(end) {
            return Ok(());
        }
    }
}
