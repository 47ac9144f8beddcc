//! How each piece and twist works, in one picture and one line.

use crate::game::{Board, Count, Feature, Format, Goal, Rule};
use crate::view::{Highlight, Icon, Layout, Line, Panel, Tone};

/// What a game must have for a lesson to concern it.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Subject {
    PlacedFruit,
    Exit,
    Keys,
    Plates,
    Patrols,
    Portals,
    Rule(Rule),
    Count(Count),
    Format(Format),
}

#[derive(Debug, PartialEq)]
pub(super) struct Lesson {
    /// It is stored once the lesson has been shown, so it must never change.
    pub(super) name: &'static str,
    subject: Subject,
    icon: Icon,
    title: &'static str,
    line: &'static str,
}

const fn lesson(
    name: &'static str,
    subject: Subject,
    icon: Icon,
    [title, line]: [&'static str; 2],
) -> Lesson {
    Lesson { name, subject, icon, title, line }
}

#[rustfmt::skip]
static ALL: [Lesson; 19] = [
    lesson("fruit", Subject::PlacedFruit, Icon::PlacedFruit,
        ["Placed fruit", "This fruit is laid out for you, and does not grow back."]),
    lesson("exits", Subject::Exit, Icon::Exit,
        ["The exit", "Steer into it to win. Some open only once you have the points."]),
    lesson("keys", Subject::Keys, Icon::Keys,
        ["Keys and doors", "Run over a key, and the doors of its shape open for good."]),
    lesson("plates", Subject::Plates, Icon::Plates,
        ["Plates and gates", "A gate stays open while some of you, or your shed skin, lies on its plate."]),
    lesson("patrols", Subject::Patrols, Icon::Patrols,
        ["Patrols", "A patrol walks over your body, but kills your head."]),
    lesson("portals", Subject::Portals, Icon::Portals,
        ["Portals", "Go into one, and you come out of its twin, heading the same way."]),
    lesson("wrap", Subject::Rule(Rule::Wrap), Icon::Wrap,
        ["Open edges", "Leave by one edge, and you come back in at the other."]),
    lesson("accelerate", Subject::Rule(Rule::Accelerate), Icon::Accelerate,
        ["Accelerate", "The more you eat, the faster you go."]),
    lesson("bonus", Subject::Rule(Rule::Bonus), Icon::Bonus,
        ["Bonus fruit", "A star is worth 5 points, but it does not stay long."]),
    lesson("growing-walls", Subject::Rule(Rule::GrowingWalls), Icon::GrowingWalls,
        ["Growing walls", "Each fruit that you eat adds a wall somewhere."]),
    lesson("poison", Subject::Rule(Rule::Poison), Icon::Poison,
        ["Poison", "Steer round it. It costs 3 points and 3 segments."]),
    lesson("moving-fruit", Subject::Rule(Rule::MovingFruit), Icon::MovingFruit,
        ["Moving fruit", "Fruit drifts and bounces. Head for where it is going."]),
    lesson("swap-ends", Subject::Rule(Rule::SwapEnds), Icon::SwapEnds,
        ["Swap ends", "After each fruit your tail becomes your head, so you back out of dead ends."]),
    lesson("shedding", Subject::Rule(Rule::Shedding), Icon::Shedding,
        ["Shedding", "Every fourth fruit leaves your rear half behind, as a wall for a while."]),
    lesson("obstacles", Subject::Count(Count::Obstacles), Icon::Obstacles,
        ["Obstacles", "Some walls are scattered by chance."]),
    lesson("rivals", Subject::Count(Count::Rivals), Icon::Rivals,
        ["Rivals", "They want your fruit. Whoever runs into another snake is out."]),
    lesson("shrink", Subject::Format(Format::Shrink), Icon::Shrink,
        ["The closing edge", "The marked ring is about to become wall. Keep your head inside it."]),
    lesson("trails", Subject::Format(Format::Trails), Icon::Trails,
        ["Trails", "No tail ever moves, so every cell that you cross becomes a wall."]),
    lesson("brawl", Subject::Format(Format::Brawl), Icon::Rivals,
        ["Brawl", "A snake that crashes turns into fruit, and soon comes back."]),
];

impl Lesson {
    /// For all that a game has, on its board before the first move.
    pub(super) fn all_for(board: &Board) -> Vec<&'static Self> {
        ALL.iter().filter(|lesson| lesson.subject.is_on(board)).collect()
    }

    pub(super) fn panel(&self) -> Panel {
        let mut panel = Panel::new(Layout::Result, self.title);
        panel.highlight = Some(Highlight::Picture(self.icon.into()));
        panel.with_lines([Line::new(Tone::Strong, self.line)])
    }
}

impl Subject {
    fn is_on(self, board: &Board) -> bool {
        let (setup, mut features) = (board.setup(), board.features().map(|(_, feature)| feature));
        match self {
            Self::PlacedFruit => board.placed_fruit() > 0,
            Self::Exit => matches!(setup.goal(), Some(Goal::Exit { .. })),
            Self::Keys => features.any(|feature| matches!(feature, Feature::Key(_))),
            Self::Plates => features.any(|feature| matches!(feature, Feature::Plate { .. })),
            Self::Patrols => board.patrols().next().is_some(),
            Self::Portals => !board.portals().is_empty(),
            Self::Rule(rule) => setup.has(rule),
            Self::Count(count) => setup.count(count) > 0,
            Self::Format(format) => setup.format() == format,
        }
    }
}

#[cfg(test)]
pub(in crate::app) fn lesson_names() -> Vec<&'static str> {
    ALL.iter().map(|lesson| lesson.name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Setup, SetupKey, Topic};

    #[test]
    fn every_twist_and_format_has_a_lesson_and_the_plain_game_has_none() {
        let lessons = |setup: Setup| Lesson::all_for(Game::new(&setup, 1).unwrap().board()).len();
        assert_eq!(lessons(Setup::default()), 0);
        let is_twist = |&rule: &Rule| SetupKey::Rule(rule).topic() == Topic::Twists;
        for rule in Rule::ALL.into_iter().filter(is_twist) {
            assert_eq!(lessons(Setup::default().with_rule(rule, true)), 1, "{rule}");
        }
        for format in Format::ALL.into_iter().filter(|&format| format != Format::default()) {
            assert_eq!(lessons(Setup::default().with_format(format)), 1, "{format}");
        }
    }
}
