//! The rules about keys and the pointer. They are checked once for each kind of screen.

use std::collections::BTreeSet;
use std::time::Duration;

use snake_core::view::{Control, Item, Layout};
use snake_core::{Event, Key, Target};

use super::frontends::Frontend;
use super::visit::{Route, Screen, Step, Visit};
use super::{Verdict, require};

/// A longer list is one of like things, such as levels, so only some of them are clicked.
const LONG_LIST: usize = 18;

type Rule = fn(&Route<'_>, &Screen, &mut dyn Frontend) -> Verdict;

pub const RULES: [Rule; 8] = [
    tab_and_shift_tab_reach_every_item,
    the_arrows_reach_every_item,
    the_pointer_reaches_every_item,
    the_highlight_is_on_screen,
    enter_does_what_a_click_on_the_highlight_does,
    escape_leads_back,
    typing_goes_to_the_chosen_field,
    a_binding_takes_no_key_of_a_menu,
];

/// What came of working an item. It leaves out texts, in which a lobby's random code may stand.
fn outcome(visit: &Visit<'_>) -> String {
    let screen = visit.screen();
    let value = |item: &Item| match item.control {
        Control::Choice => item.detail.clone(),
        control => format!("{control:?}"),
    };
    let values: Vec<String> = screen.items().iter().map(value).collect();
    let title = screen.panel.as_ref().map(|panel| &panel.title);
    let (kind, selected, has_left) = (screen.kind(), screen.selected(), screen.has_left);
    format!("{kind} {title:?} {values:?}, selected: {selected:?}, has left: {has_left}")
}

fn all_are_among(screen: &Screen, reached: &BTreeSet<usize>, by: &str) -> Verdict {
    let missed = screen.items().iter().enumerate().filter(|(index, _)| !reached.contains(index));
    let missed: Vec<&str> = missed.map(|(_, item)| item.label.as_str()).collect();
    require(missed.is_empty(), || format!("{by} cannot reach {missed:?}"))
}

/// Before a start the arrows steer, and so leave the banner. Among several players a snake answers.
fn arrows_steer(route: &Route<'_>, screen: &Screen, frontend: &mut dyn Frontend) -> bool {
    let starts = |visit: &mut Visit<'_>| {
        [Key::Up, Key::Right].into_iter().for_each(|key| visit.press(key));
        visit.screen().list().is_empty() || visit.screen().has_answering_snake
    };
    screen.is_before_a_start() && route.visit(frontend, starts)
}

fn tab_and_shift_tab_reach_every_item(
    route: &Route<'_>,
    screen: &Screen,
    frontend: &mut dyn Frontend,
) -> Verdict {
    if screen.list().is_empty() {
        return Ok(());
    }
    route.visit(frontend, |visit| {
        for key in [Key::Tab, Key::BackTab] {
            let mut reached = BTreeSet::new();
            for _ in screen.list() {
                visit.press(key);
                reached.extend(visit.screen().selected());
            }
            all_are_among(screen, &reached, &format!("{key:?}"))?;
        }
        Ok(())
    })
}

fn the_arrows_reach_every_item(
    route: &Route<'_>,
    screen: &Screen,
    frontend: &mut dyn Frontend,
) -> Verdict {
    let Some(panel) = screen.panel.as_ref().filter(|_| !screen.list().is_empty()) else {
        return Ok(());
    };
    if arrows_steer(route, screen, frontend) {
        return Ok(());
    }
    route.visit(frontend, |visit| {
        let mut waiting = Vec::from_iter(panel.selected);
        let mut reached = BTreeSet::from_iter(panel.selected);
        while let Some(from) = waiting.pop() {
            // Elsewhere Right works the item.
            let is_in_a_grid = panel.columns > 1 && panel.items[from].picture.is_some();
            for key in [Key::Down].into_iter().chain(is_in_a_grid.then_some(Key::Right)) {
                visit.tab_to(from);
                visit.press(key);
                let after = visit.screen();
                require(after.kind() == screen.kind(), || format!("{key:?} leaves the screen"))?;
                waiting.extend(after.selected().filter(|&index| reached.insert(index)));
            }
        }
        all_are_among(screen, &reached, "the arrows")
    })
}

/// Each is on screen, or comes into view as pages are turned: by a click, or else by the wheel.
fn the_pointer_reaches_every_item(
    route: &Route<'_>,
    screen: &Screen,
    frontend: &mut dyn Frontend,
) -> Verdict {
    route.visit(frontend, |visit| {
        let mut reached = BTreeSet::new();
        for _ in screen.items() {
            visit.draw();
            let mut pages = Vec::new();
            for (_, target) in visit.frontend.targets() {
                match target {
                    Some(Target::Item(index)) => _ = reached.insert(index),
                    Some(Target::Page(index)) => pages.push(index),
                    _ => {}
                }
            }
            if reached.len() == screen.items().len() {
                break;
            }
            match pages.into_iter().find(|index| !reached.contains(index)) {
                Some(index) => _ = visit.click(Target::Page(index)),
                None => visit.send(Event::ScrollDown),
            }
        }
        all_are_among(screen, &reached, "the pointer")
    })
}

fn the_highlight_is_on_screen(
    route: &Route<'_>,
    screen: &Screen,
    frontend: &mut dyn Frontend,
) -> Verdict {
    route.visit(frontend, |visit| {
        for (index, item) in screen.list().iter().enumerate() {
            visit.tab_to(index);
            visit.draw();
            let is_on_screen = visit.frontend.find(Target::Item(index)).is_some();
            require(is_on_screen, || format!("{} is highlighted, but out of view", item.label))?;
        }
        Ok(())
    })
}

fn enter_does_what_a_click_on_the_highlight_does(
    route: &Route<'_>,
    screen: &Screen,
    frontend: &mut dyn Frontend,
) -> Verdict {
    let count = screen.list().len();
    let is_tried =
        |index: usize| count <= LONG_LIST || index.is_multiple_of(7) || index + 1 == count;
    for (index, item) in screen.list().iter().enumerate().filter(|&(index, _)| is_tried(index)) {
        let mut outcome_of = |work: &dyn Fn(&mut Visit<'_>)| {
            route.visit(frontend, |visit| {
                visit.tab_to(index);
                visit.draw();
                work(visit);
                visit.settle();
                outcome(visit)
            })
        };
        let clicked = outcome_of(&|visit| _ = visit.click(Target::Item(index)));
        // A click only chooses a field, where Enter says that its text is finished.
        let expected = match item.control {
            Control::Text => outcome_of(&|_| {}),
            _ => outcome_of(&|visit| visit.press(Key::Enter)),
        };
        require(clicked == expected, || {
            format!(
                "a click on {} leads to\n    {clicked}\n  and not to\n    {expected}",
                item.label
            )
        })?;
    }
    Ok(())
}

fn escape_leads_back(route: &Route<'_>, screen: &Screen, frontend: &mut dyn Frontend) -> Verdict {
    let escape = Step::Press(Key::Escape);
    let escaped = route.visit(frontend, |visit| {
        // A game that nobody steers cannot be paused before its first move.
        if screen.panel.is_none() && screen.tick == 0 {
            visit.wake_before(visit.now() + Duration::from_secs(1));
        }
        visit.press(Key::Escape);
        visit.screen()
    });
    let has_moved = escaped.has_left || escaped.wording() != screen.wording();
    require(has_moved || screen.layout() == Some(Layout::Home), || "Esc does nothing".to_owned())?;
    for (index, item) in screen.list().iter().enumerate() {
        if item.key == "Esc" {
            let worked = route.visit(frontend, |visit| {
                visit.tab_to(index);
                visit.press(Key::Enter);
                visit.screen()
            });
            require(worked.kind() == escaped.kind(), || format!("Esc is not {}", item.label))?;
        } else if item.control == Control::Link && item.is_enabled {
            let back = route
                .then(Step::Work(index), screen)
                .then(escape, screen)
                .visit(frontend, |visit| visit.screen());
            // A network game goes on beneath its menu, so the state may have changed meanwhile.
            let page = |it: &Screen| {
                (it.layout(), it.labels(), it.panel.as_ref().map(|panel| panel.title.clone()))
            };
            require(page(&back) == page(screen) && back.selected() == Some(index), || {
                format!(
                    "from {}, Esc leads to {:?} of {}",
                    item.label,
                    back.selected(),
                    back.kind()
                )
            })?;
        }
    }
    Ok(())
}

/// Each field in turn is clicked and typed in, while the pointer strays over the other items.
fn typing_goes_to_the_chosen_field(
    route: &Route<'_>,
    screen: &Screen,
    frontend: &mut dyn Frontend,
) -> Verdict {
    let is_field = |item: &Item| item.control == Control::Text && item.is_enabled;
    let texts = |visit: &Visit<'_>| -> Vec<String> {
        let text = |item: &Item| if is_field(item) { item.detail.clone() } else { String::new() };
        visit.screen().items().iter().map(text).collect()
    };
    route.visit(frontend, |visit| {
        for (index, item) in screen.list().iter().enumerate().filter(|(_, item)| is_field(item)) {
            visit.draw();
            if !visit.click(Target::Item(index)) {
                visit.tab_to(index);
            }
            visit.draw();
            let mut expected = texts(visit);
            for other in 0..screen.list().len() {
                if let Some(point) = visit.frontend.find(Target::Item(other)) {
                    visit.send(Event::Hover(point));
                }
            }
            for key in [Key::Ctrl('u'), Key::Char('1'), Key::Char('2')] {
                visit.press(key);
            }
            expected[index] = "12".to_owned();
            let typed = texts(visit);
            require(typed == expected, || format!("typing in {} gives {typed:?}", item.label))?;
        }
        Ok(())
    })
}

fn a_binding_takes_no_key_of_a_menu(
    route: &Route<'_>,
    screen: &Screen,
    frontend: &mut dyn Frontend,
) -> Verdict {
    if screen.list().is_empty() || arrows_steer(route, screen, frontend) {
        return Ok(());
    }
    let mut rebound = route.clone();
    rebound.settings.bind("quit", &["down"]).unwrap();
    let [usual, rebound] = [route, &rebound].map(|route| {
        route.visit(frontend, |visit| {
            visit.press(Key::Down);
            visit.screen()
        })
    });
    require(!rebound.has_left && rebound.selected() == usual.selected(), || {
        "with quit = \"down\", Down is not the menu's".to_owned()
    })
}
