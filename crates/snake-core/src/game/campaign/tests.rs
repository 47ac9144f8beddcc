use crate::replay::{Series, stars_of};
use crate::view::prizes;
use std::collections::BTreeSet;

use super::*;
use crate::game::Size;
use crate::replay::{Recorder, Replay};
use crate::view::Theme;

impl LevelNumber {
    /// The game that shows its three stars to be possible.
    pub(crate) fn proof(self) -> Recorder {
        let proof = Replay::proof_of(&self.level()).unwrap_or_else(|it| panic!("{self}: {it}"));
        Recorder::resume(proof.expect("every level has a proof"))
    }
}

#[test]
fn every_level_has_a_replay_that_earns_three_stars() {
    for number in LevelNumber::all() {
        let stars = stars_of(number.proof().game(), Series::Campaign(number));
        assert_eq!(stars, Some(Stars::new(3)), "run the `marks` example on level {number}");
    }
}

#[test]
fn every_level_is_on_the_map_once_in_its_worlds_look_and_fits_80x24() {
    let mut numbers: Vec<usize> = LevelNumber::all().map(|it| it.0.into()).collect();
    numbers.sort_unstable();
    assert_eq!(numbers, Vec::from_iter(1..=Level::CAMPAIGN_LENGTH));
    let mut titles = BTreeSet::new();
    for (number, level) in LevelNumber::all().map(|it| (it, it.level())) {
        let theme = Theme::named(level.design().theme.as_ref().unwrap());
        assert_eq!(theme.unwrap(), Theme::named(number.world().name).unwrap(), "{number}");
        let (size, most): (Size, Size) = (level.size(), Level::largest_built_in());
        assert!(size.width() <= most.width() && size.height() <= most.height(), "{number}");
        assert!(titles.insert(level.name().to_owned()), "{number}");
    }
}

#[test]
fn one_star_on_all_earlier_levels_but_one_opens_each_world() {
    for (before, world) in World::ALL.iter().enumerate().skip(1) {
        assert!((world.stars_needed as usize) < before * World::LEVELS, "{}", world.name);
    }
    assert!(prizes().all(|(_, stars)| stars as usize <= 3 * Level::CAMPAIGN_LENGTH));
}
