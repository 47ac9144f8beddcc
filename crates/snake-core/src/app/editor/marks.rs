//! The two rows of the details that choose a level's marks among those that its proof meets.

use super::proof::Proof;
use crate::app::page::Way;
use crate::game::Star;
use crate::view::{Control, Item};

/// The marks for the second and the third star. Either row may have none.
#[derive(Debug, Clone)]
pub(super) struct Marks {
    /// As they were when the page opened. Each row can step back to its own.
    before: [Option<Star>; 2],
    chosen: [Option<Star>; 2],
}

impl Marks {
    pub(super) fn of(stars: &[Star]) -> Self {
        let chosen = [0, 1].map(|row| stars.get(row).copied());
        Self { before: chosen, chosen }
    }

    pub(super) fn stars(&self) -> Vec<Star> {
        self.chosen.into_iter().flatten().collect()
    }

    pub(super) fn step(&mut self, row: usize, way: Way, proof: Option<&Proof>) {
        self.chosen[row] = way.among(&self.choices(row, proof), self.chosen[row]);
    }

    /// No mark, the row's own and the proof's offers, but never the mark of the other row.
    fn choices(&self, row: usize, proof: Option<&Proof>) -> Vec<Option<Star>> {
        let offers = proof.map(Proof::offers).unwrap_or_default();
        let mut choices = vec![None];
        for mark in self.before[row].into_iter().chain(offers).map(Some) {
            if !choices.contains(&mark) && mark != self.chosen[1 - row] {
                choices.push(mark);
            }
        }
        choices
    }

    /// A row is too narrow for most marks, so its description repeats the mark.
    pub(super) fn item(&self, row: usize, has_goal: bool, proof: Option<&Proof>) -> Item {
        let mark = self.chosen[row];
        let advice = match (proof, mark) {
            _ if !has_goal => say!("editor-mark-no-goal"),
            (None, _) => say!("editor-mark-no-win"),
            (Some(_), None) => say!("editor-mark-choose"),
            (Some(proof), Some(mark)) if proof.meets(mark) => say!("editor-mark-met"),
            (Some(_), Some(_)) => say!("editor-mark-missed"),
        };
        let (value, about) = match mark.map(Star::in_words) {
            Some(words) => {
                (words.clone(), say!("editor-mark-about", mark = words, advice = advice))
            }
            None => (say!("editor-mark-none"), advice),
        };
        let item = Item::new(Control::Choice, say!("editor-star", number = row + 2), value);
        let can_change = self.choices(row, proof) != [mark];
        if can_change { item.with_about(about) } else { item.disabled(about) }
    }
}
