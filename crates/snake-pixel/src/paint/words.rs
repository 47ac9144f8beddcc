//! What a picture says, and where.

use crate::raster::Rect;

#[derive(Debug, Default)]
pub(super) struct Words {
    /// A line for each string.
    text: String,
    /// Where each string is, unless a card has covered it.
    places: Vec<Option<Rect>>,
}

impl Words {
    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.places.clear();
    }

    pub(super) fn add(&mut self, text: &str, place: Rect) {
        self.text.extend([text, "\n"]);
        self.places.push(Some(place));
    }

    /// Notes a card that is painted over what has been written so far.
    pub(super) fn cover(&mut self, card: Rect) {
        for place in &mut self.places {
            place.take_if(|place| meet(*place, card));
        }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &str> {
        self.text.lines()
    }

    pub(super) fn overlapping(&self) -> Vec<[&str; 2]> {
        let placed = self.all().zip(&self.places).filter_map(|(text, &place)| Some((text, place?)));
        let (placed, mut pairs) = (Vec::from_iter(placed), Vec::new());
        for (index, &(text, place)) in placed.iter().enumerate() {
            let met = placed[..index].iter().filter(|(_, earlier)| meet(*earlier, place));
            pairs.extend(met.map(|&(earlier, _)| [earlier, text]));
        }
        pairs
    }
}

/// Whether they share more than an edge.
fn meet(one: Rect, other: Rect) -> bool {
    (one.max.min(other.max) - one.min.max(other.min)).min_element() > 0.5
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::*;

    #[test]
    fn strings_overlap_unless_they_only_touch_or_a_card_lies_between() {
        let at = |x| Rect::new(Vec2::new(x, 0.0), Vec2::splat(10.0));
        let mut words = Words::default();
        words.add("covered", at(40.0));
        words.cover(at(35.0));
        for (text, x) in [("one", 0.0), ("touching", 10.0), ("over", 15.0), ("on the card", 40.0)] {
            words.add(text, at(x));
        }
        assert_eq!(words.overlapping(), [["touching", "over"]]);
    }
}
