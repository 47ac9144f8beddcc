//! Names beside the heads.

use snake_core::game::{Seat, Snake};
use snake_core::view::Frame;

use super::vital_areas;
use crate::area::{Area, Extent};
use crate::canvas::width;
use crate::draw::Pen;
use crate::draw::layout::Viewport;
use crate::draw::palette::LETTER;

pub(super) fn draw(pen: &mut Pen<'_>, viewport: Viewport) {
    for (seat, name, area) in place(pen.frame, viewport) {
        // A tag has a panel's background, or it would look like more of the snake.
        let paper = pen.theme.panel;
        let ink = pen.palette.on(pen.theme.body(seat), paper, LETTER);
        let is_answering = pen.frame.answers.iter().any(|&(answering, _)| answering == seat);
        let style = match is_answering {
            true => pen.look.badge(pen.theme.body(seat)),
            false => pen.look.strong(pen.look.style(ink, paper)),
        };
        pen.words(area.left, area.top, name, style);
    }
}

/// Places each tag inside the border and clear of the heads, the crashes and the other tags, where
/// it hides the least. A tag with no such place is left out.
pub(in crate::draw) fn place<'a>(
    frame: &'a Frame<'_>,
    viewport: Viewport,
) -> Vec<(Seat, &'a str, Area)> {
    if frame.tags.is_empty() {
        return Vec::new();
    }
    let (board, mut taken) = (frame.board, vital_areas(frame, viewport));
    let bodies = frame.snakes_on_board().flat_map(Snake::body).map(|segment| segment.cell);
    let things = bodies.chain(board.foods().iter().map(|food| food.cell));
    let things: Vec<Area> = things.map(|cell| viewport.area_of(cell)).collect();
    let mut tags = Vec::new();
    for (seat, name) in &frame.tags {
        let Some(snake) = frame.snakes_on_board().find(|snake| snake.seat() == *seat) else {
            continue;
        };
        let hidden = |area: &Area| things.iter().filter(|thing| thing.meets(*area)).count();
        let is_clear =
            |area: &Area| viewport.inside.holds(*area) && !taken.iter().any(|it| it.meets(*area));
        let spots = spots(viewport.area_of(snake.head()), width(name), viewport.inside);
        if let Some(area) = spots.filter(is_clear).min_by_key(hidden) {
            taken.push(area.grown(1, 0));
            tags.push((*seat, name.as_str(), area));
        }
    }
    tags
}

/// The places to try for a tag: above and below a head, then beside it.
fn spots(head: Area, columns: i32, inside: Area) -> impl Iterator<Item = Area> {
    let size = Extent { columns, rows: 1 };
    let lefts = [head.centred(columns), head.left, head.right - columns];
    let within = move |left: i32| left.min(inside.right - columns).max(inside.left);
    let stacked = lefts
        .into_iter()
        .flat_map(move |left| [-1, 1].map(|by| size.at(within(left), head.top + by)));
    stacked.chain([head.right + 1, head.left - 1 - columns].map(|left| size.at(left, head.top)))
}
