//! What a panel shows large: a score, the standings, a podium or a picture.

use snake_core::say;
use snake_core::view::{Highlight, Measure, ScoreCard, Standing, Stars, Theme};

use super::look::{in_colour_of, swatch};
use super::picture;
use crate::element::Element;

/// The places that get a step. The others stand in rows below.
const STEPS: usize = 3;

/// `None` for what the panel's lines must say instead. A page never hosts, so it has no QR code.
pub fn element(highlight: &Highlight, theme: &Theme) -> Option<Element> {
    Some(match highlight {
        Highlight::Score(it) => score(it),
        Highlight::Standings(all) => standings(all, theme),
        Highlight::Podium(all) => {
            let (first, rest) = all.split_at(all.len().min(STEPS));
            let steps = (1..).zip(first).map(|(place, it)| step(place, it, theme));
            let podium = Element::new("ol", "podium").children(steps);
            Element::new("div", "").child(podium).child(standings(rest, theme))
        }
        Highlight::Picture(shown) => picture::element(shown, theme),
        _ => return None,
    })
}

fn score(score: &ScoreCard) -> Element {
    let figure = |class, label: &str, points: Measure| {
        let points = Element::new("dd", "").text(&points.to_string());
        Element::new("div", class).child(Element::new("dt", "").text(label)).child(points)
    };
    let record = if score.is_record { " record" } else { "" };
    let best_label = if score.is_record { say!("page-was") } else { say!("page-best") };
    let time = if matches!(score.result, Measure::Time(_)) { " time" } else { "" };
    let figures = Element::new("dl", &format!("score{record}{time}"))
        .child(figure("points", &score.result.label(), score.result))
        .children(score.best.map(|best| figure("best", &best_label, best)));
    Element::new("div", "").child(figures).children(score.stars.map(stars))
}

fn standings(all: &[Standing], theme: &Theme) -> Element {
    let row = |it: &Standing| {
        let row = Element::new("li", if it.has_just_won { "winner" } else { "" })
            .child(swatch(it.seat, theme))
            .child(Element::span("name", &it.name))
            .child(Element::span("points", &it.points.to_string()))
            .child(pips(it));
        in_colour_of(row, it.seat, theme)
    };
    Element::new("ul", "standings").children(all.iter().map(row))
}

fn step(place: u32, standing: &Standing, theme: &Theme) -> Element {
    let step = Element::new("li", "")
        .child(Element::span("name", &standing.name))
        .child(pips(standing))
        .child(Element::span("step", &place.to_string()));
    in_colour_of(step, standing.seat, theme)
}

fn pips(standing: &Standing) -> Element {
    let (count, all) = (standing.wins, standing.wins_needed);
    marks("pips", &say!("page-rounds-won", count = count, all = all), count, all)
}

pub fn stars(stars: Stars) -> Element {
    let (count, all) = (stars.earned().into(), Stars::MOST.into());
    marks("stars", &say!("page-stars", count = count, all = all), count, all)
}

/// So many marks, of which the first are filled.
fn marks(class: &str, label: &str, filled: u32, all: u32) -> Element {
    let mark = |index| Element::new("i", if index < filled { "filled" } else { "" });
    let row = Element::new("span", class).set("role", "img");
    row.set("aria-label", label).children((0..all).map(mark))
}
