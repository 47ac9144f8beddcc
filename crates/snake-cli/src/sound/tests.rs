use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake_core::sound::Cue;

use super::RATE;
use super::mixer::{CEILING, Mixer};

fn every_cue() -> Vec<Cue> {
    use Cue::*;
    (0..8).map(Eat).chain([Bonus, Poison, Portal, Crash, Win, Record, Count, Menu]).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The sharpest bend, with silence on both sides. A jump in the wave bends it by the jump's height.
fn sharpest_bend(samples: &[f32]) -> f32 {
    let padded = [&[0.0; 2], samples, &[0.0; 2]].concat();
    peak(&padded.windows(3).map(|it| it[0] - 2.0 * it[1] + it[2]).collect::<Vec<_>>())
}

fn take(mixer: &mut Mixer, count: usize) -> Vec<f32> {
    let mut out = vec![f32::NAN; count];
    mixer.fill(&mut out);
    out
}

#[test]
fn each_cue_is_short_audible_its_own_and_free_of_clicks() {
    let sounds: Vec<_> = every_cue().into_iter().map(|cue| (cue, cue.samples())).collect();
    for (cue, sound) in &sounds {
        assert!(sound.len() <= RATE as usize, "{cue:?}");
        assert!((0.1..0.6).contains(&peak(sound)), "{cue:?}: {}", peak(sound));
        assert!(peak(&sound[..RATE as usize / 200]) > 0.05, "{cue:?} starts late");
        assert!(peak(&sound[..4]).max(peak(&sound[sound.len() - 4..])) < 0.001, "{cue:?}");
        assert!(sharpest_bend(sound) < 0.04, "{cue:?}: {}", sharpest_bend(sound));
        assert_eq!(sounds.iter().filter(|other| other.1 == *sound).count(), 1, "{cue:?}");
    }
}

#[test]
fn quick_meals_rise_in_pitch_to_a_top() {
    let waves = |run| {
        let sound = Cue::Eat(run).samples();
        sound.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    assert!((0..8).map(waves).is_sorted_by(|lower, higher| lower < higher));
    assert_eq!(waves(u8::MAX), waves(7));
}

#[test]
fn a_lone_cue_is_played_whole_at_its_volume() {
    let (cue, mut mixer) = (Cue::Win.samples(), Mixer::default());
    mixer.add(&cue, 100);
    assert_eq!(mixer.remaining().as_millis(), 1000);
    assert_eq!(take(&mut mixer, cue.len() + 9), [&cue[..], &[0.0; 9]].concat());
    mixer.add(&cue, 25);
    assert_eq!(peak(&take(&mut mixer, cue.len())), peak(&cue) / 8.0);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn overlapping_cues_neither_clip_nor_click(
        cues in prop::collection::vec((prop::sample::select(every_cue()), 0..400usize), 8..20),
    ) {
        let (mut mixer, mut heard) = (Mixer::default(), Vec::new());
        for (cue, gap) in cues {
            mixer.add(&cue.samples(), 100);
            heard.extend(take(&mut mixer, gap));
        }
        heard.extend(take(&mut mixer, RATE as usize));
        prop_assert!((0.5..CEILING + 1e-4).contains(&peak(&heard)), "{}", peak(&heard));
        prop_assert!(sharpest_bend(&heard) < 0.15, "{}", sharpest_bend(&heard));
    }
}
