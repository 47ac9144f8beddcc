//! How each piece and twist works, in one picture and one line.

use crate::game::{Board, Count, Feature, Format, Goal, Rule};
use crate::language::message;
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
    /// It is stored once the lesson has been shown, so it must never change. Its words are the
    /// messages `lesson-NAME` and `lesson-NAME-help`.
    pub(super) name: &'static str,
    subject: Subject,
    icon: Icon,
}

const fn lesson(name: &'static str, subject: Subject, icon: Icon) -> Lesson {
    Lesson { name, subject, icon }
}

static ALL: &[Lesson] = &[
    lesson("fruit", Subject::PlacedFruit, Icon::PlacedFruit),
    lesson("exits", Subject::Exit, Icon::Exit),
    lesson("keys", Subject::Keys, Icon::Keys),
    lesson("plates", Subject::Plates, Icon::Plates),
    lesson("patrols", Subject::Patrols, Icon::Patrols),
    lesson("portals", Subject::Portals, Icon::Portals),
    lesson("wrap", Subject::Rule(Rule::Wrap), Icon::Wrap),
    lesson("accelerate", Subject::Rule(Rule::Accelerate), Icon::Accelerate),
    lesson("bonus", Subject::Rule(Rule::Bonus), Icon::Bonus),
    lesson("growing-walls", Subject::Rule(Rule::GrowingWalls), Icon::GrowingWalls),
    lesson("poison", Subject::Rule(Rule::Poison), Icon::Poison),
    lesson("moving-fruit", Subject::Rule(Rule::MovingFruit), Icon::MovingFruit),
    lesson("swap-ends", Subject::Rule(Rule::SwapEnds), Icon::SwapEnds),
    lesson("shedding", Subject::Rule(Rule::Shedding), Icon::Shedding),
    lesson("obstacles", Subject::Count(Count::Obstacles), Icon::Obstacles),
    lesson("rivals", Subject::Count(Count::Rivals), Icon::Rivals),
    lesson("shrink", Subject::Format(Format::Shrink), Icon::Shrink),
    lesson("trails", Subject::Format(Format::Trails), Icon::Trails),
    lesson("brawl", Subject::Format(Format::Brawl), Icon::Rivals),
];

/// The picture of a rule's lesson, which its card in the menu shows too.
pub(in crate::app) fn icon_of(rule: Rule) -> Option<Icon> {
    // The lesson about portals is also for those that a level has drawn.
    let subject = if rule == Rule::Portals { Subject::Portals } else { Subject::Rule(rule) };
    ALL.iter().find(|lesson| lesson.subject == subject).map(|lesson| lesson.icon)
}

impl Lesson {
    /// The lessons for every piece and twist of a game, given its board before the first move.
    pub(super) fn all_for(board: &Board) -> Vec<&'static Self> {
        ALL.iter().filter(|lesson| lesson.subject.is_on(board)).collect()
    }

    pub(super) fn panel(&self) -> Panel {
        let [title, line] =
            ["", "-help"].map(|end| message(&format!("lesson-{}{end}", self.name), &[]));
        let mut panel = Panel::new(Layout::Result, title);
        panel.highlight = Some(Highlight::Picture(self.icon.into()));
        panel.with_lines([Line::new(Tone::Strong, line)])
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
