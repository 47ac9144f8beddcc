use std::collections::BTreeSet;

use super::*;
use crate::game::{Count, Game, Goal, Rule, Size, Star};
use crate::replay::{Recorder, Replay, Series, stars_of};
use crate::view::{Theme, prizes};

impl LevelNumber {
    /// The game that shows its three stars to be possible.
    pub(crate) fn proof(self) -> Recorder {
        let proof = Replay::proof_of(&self.level()).unwrap_or_else(|it| panic!("{self}: {it}"));
        let mut game = Recorder::resume(proof.expect("every level on the map has a proof"));
        game.notes.series = Series::Campaign(self);
        game
    }
}

#[test]
fn every_level_has_a_proof_that_earns_three_stars() {
    for number in LevelNumber::all() {
        let proof = number.proof();
        let stars = stars_of(proof.game(), &proof.notes);
        assert_eq!(stars, Some(Stars::new(3)), "run the `marks` example on level {number}");
    }
}

#[test]
fn every_level_has_a_mark_of_its_own_and_one_for_its_result() {
    for number in LevelNumber::all() {
        let setup = number.setup();
        let &[own, second] = setup.marks() else { panic!("level {number} needs two marks") };
        assert!(!matches!(own, Star::Seconds(_) | Star::Moves(_) | Star::Points(_)), "{number}");
        match setup.goal() {
            Some(Goal::Survive { .. }) => assert!(matches!(second, Star::Points(_)), "{number}"),
            _ => assert!(second.is_for_time(), "{number}"),
        }
    }
}

#[test]
fn the_first_level_is_the_slowest_and_no_fruit_of_it_touches_a_wall() {
    let setup = LevelNumber::FIRST.setup();
    assert!(LevelNumber::all().all(|number| number.setup().speed() >= setup.speed()));
    // The same fruit falls whatever the route, so all of it can be laid out at once.
    assert!(setup.has(Rule::SameFruit));
    let all_at_once = setup.clone().with_count(Count::Food, setup.count(Count::Goal));
    let game = Game::new(&all_at_once, LevelNumber::FIRST.level().design().seed.unwrap()).unwrap();
    assert_eq!(game.board().foods().len(), 8);
    for fruit in game.board().foods() {
        assert_eq!(game.board().neighbours(fruit.cell).count(), 4, "{:?}", fruit.cell);
    }
}

#[test]
fn every_level_is_on_the_map_once_in_its_worlds_look_and_fits_80x24() {
    let mut numbers: Vec<usize> = LevelNumber::all_with_boards().map(|it| it.0.into()).collect();
    numbers.sort_unstable();
    assert_eq!(numbers, Vec::from_iter(1..=Level::CAMPAIGN_LENGTH));
    let boards =
        LevelNumber::all_with_boards().skip(LevelNumber::all().count()).map(LevelNumber::get);
    assert_eq!(Vec::from_iter(boards), [4, 5, 7, 8, 9, 11, 12]);
    let mut titles = BTreeSet::new();
    for (number, level) in LevelNumber::all().map(|it| (it, it.level())) {
        let theme = Theme::named(level.design().theme.as_ref().unwrap());
        assert_eq!(theme.unwrap(), Theme::named(number.world().unwrap().name).unwrap(), "{number}");
        let (size, most): (Size, Size) = (level.size(), Level::largest_built_in());
        assert!(size.width() <= most.width(), "{number}");
        assert!(size.height() <= most.height(), "{number}");
        assert!(!level.hint().is_empty(), "{number}");
        assert!(titles.insert(level.name().to_owned()), "{number}");
    }
}

#[test]
fn one_star_on_all_earlier_levels_but_one_opens_each_world() {
    let mut before = World::ALL[0].levels().count();
    for world in &World::ALL[1..] {
        assert!((world.stars_needed as usize) < before, "{}", world.name);
        assert!(world.levels().count() <= World::MOST_LEVELS, "{}", world.name);
        before += world.levels().count();
    }
    assert!(prizes().last().unwrap().1 as usize <= 3 * before);
}

#[test]
fn no_world_or_look_needs_more_stars_than_it_did_in_a_release() {
    let worlds = World::ALL.iter().map(|world| world.stars_needed).zip([0, 4, 10, 16, 22, 29, 35]);
    let looks = prizes().map(|(_, stars)| stars).zip([12, 40, 75, 110]);
    for (needed, released) in worlds.chain(looks) {
        assert!(needed <= released, "{needed} is over {released}");
    }
}
