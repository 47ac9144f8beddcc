//! Walks every screen by its items, and checks on each the rules that all screens keep.
//!
//! It knows no screen by name. From a few launches it works every item, and goes on from whatever
//! it has not seen before, so a new screen is covered without a new test. It needs no display,
//! and its clock is never waited for.

mod drawn;
mod frontends;
mod keys;
mod languages;
mod launches;
mod reading;
mod visit;

use std::collections::{BTreeMap, HashSet, VecDeque};

use snake_core::store::{MemoryStore, campaign_levels};
use snake_core::view::{Control, Layout};
use snake_core::{BoardView, Key};

use frontends::{Frontend, Terminal, Window};
use visit::{Route, Screen, Step, Visit};

/// More would mean that something in a label makes every screen look new.
const MOST_PLACES: usize = 500;

/// What is wrong, if a rule is broken.
type Verdict = Result<(), String>;

fn require(holds: bool, fault: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(fault()) }
}

#[derive(Default)]
struct Walk {
    /// The screens on which the keys and the pointer have been tried, by [`Screen::kind`].
    screens: BTreeMap<String, Screen>,
    /// How many have been drawn and checked.
    wordings: usize,
    /// The levels that were seen under a banner.
    levels: HashSet<String>,
    /// The routes to banners that had no room beside the board.
    covering: Vec<String>,
    answers: usize,
    faults: Vec<String>,
}

/// Hands over each screen whose [`Screen::wording`] is new, with the route to it.
fn explore(
    frontend: &mut dyn Frontend,
    mut found: impl FnMut(&Route<'_>, &Screen, &mut dyn Frontend),
) {
    let (mut places, mut wordings) = (HashSet::new(), HashSet::new());
    let starts = launches::all();
    let mut routes: VecDeque<Route<'_>> = starts.iter().map(Route::from).collect();
    while let Some(route) = routes.pop_front() {
        let screen = route.visit(frontend, |visit| visit.screen());
        // In another language every screen would look new.
        if screen.has_left || screen.language != route.language {
            continue;
        }
        if places.insert(place(&route, &screen)) {
            assert!(places.len() < MOST_PLACES, "{places:#?}");
            routes.extend(ways_on(&screen).into_iter().map(|step| route.then(step, &screen)));
        }
        if wordings.insert(screen.wording()) {
            found(&route, &screen, frontend);
        }
    }
}

impl Walk {
    fn of(frontend: &mut dyn Frontend) -> Self {
        let mut walk = Self::default();
        explore(frontend, |route, screen, frontend| {
            route.visit(frontend, |visit| walk.look_at(route, screen, visit));
            if !walk.screens.contains_key(&screen.kind()) {
                for rule in keys::RULES {
                    walk.note(route, screen, rule(route, screen, frontend));
                }
                walk.screens.insert(screen.kind(), screen.clone());
            }
        });
        walk
    }

    /// Checks how a screen is drawn.
    fn look_at(&mut self, route: &Route<'_>, screen: &Screen, visit: &mut Visit<'_>) {
        self.wordings += 1;
        if screen.layout() == Some(Layout::Banner) {
            let level = visit.driver.frame().board.setup().level().cloned();
            self.levels.extend(level.map(|level| level.name().to_owned()));
            visit.draw();
            let view = visit.frontend.renderer().board_view();
            if view == BoardView::Covered && screen.must_leave_the_board_in_view() {
                self.covering.push(route.to_string());
            }
        }
        self.answers += screen.answers().count();
        for rule in drawn::RULES {
            self.note(route, screen, rule(visit));
        }
    }

    fn note(&mut self, route: &Route<'_>, screen: &Screen, verdict: Verdict) {
        if let Err(fault) = verdict {
            self.faults.push(format!("{route}\n  on {}\n  {fault}", screen.kind()));
        }
    }
}

/// Games look alike until they end, so those that were reached in different ways are all played.
fn place(route: &Route<'_>, screen: &Screen) -> String {
    let is_a_game = screen.is_before_a_start() || screen.items().is_empty();
    format!("{} {}", if is_a_game { route.origin() } else { String::new() }, screen.kind())
}

/// All that a player can do to get to another screen.
fn ways_on(screen: &Screen) -> Vec<Step> {
    let mut steps = vec![Step::Press(Key::Escape), Step::Wait];
    if screen.list().is_empty() {
        steps.extend([Key::Char(' '), Key::Tab].map(Step::Press));
    }
    let usable = screen.list().iter().enumerate().filter(|(_, item)| item.is_enabled);
    steps.extend(usable.map(|(index, _)| Step::Work(index)));
    if screen.layout() == Some(Layout::Result) {
        steps.push(Step::PlayOn);
    }
    steps
}

fn keeps_the_rules(frontend: &mut dyn Frontend) -> Walk {
    let walk = Walk::of(frontend);
    println!("{} screens, in {} wordings:", walk.screens.len(), walk.wordings);
    walk.screens.keys().for_each(|kind| println!("  {kind}"));
    assert!(walk.faults.is_empty(), "{} faults:\n{}", walk.faults.len(), walk.faults.join("\n"));

    // A walk that got nowhere would break no rule either.
    let screens = || walk.screens.values();
    let beside_a_game = [Layout::Banner, Layout::Result, Layout::Flash];
    let menus = [Layout::Home, Layout::Sheet, Layout::Cards, Layout::Map, Layout::Tools];
    for layout in beside_a_game.into_iter().chain(menus) {
        assert!(screens().any(|screen| screen.layout() == Some(layout)), "no {layout:?} was found");
    }
    assert!(screens().flat_map(Screen::list).any(|item| item.control == Control::Text));
    assert!(walk.answers > 0);
    assert!(screens().flat_map(Screen::list).any(|item| item.label == "Got it"));
    let levels = campaign_levels(&MemoryStore::default()).unwrap().into_iter();
    for level in levels.filter(|it| it.world != "Boards").map(|it| it.level) {
        assert!(walk.levels.contains(level.name()), "{} was not found", level.name());
    }
    walk
}

#[test]
#[ignore = "slow: use --profile thorough"]
fn every_screen_keeps_the_rules_in_a_terminal() {
    let walk = keeps_the_rules(&mut Terminal::new(80, 24));
    assert!(walk.covering.is_empty(), "every banner should fit: {:#?}", walk.covering);
}

#[test]
#[ignore = "slow: use --profile thorough"]
fn every_screen_keeps_the_rules_in_a_small_window() {
    keeps_the_rules(&mut Window::new(480, 360));
}
