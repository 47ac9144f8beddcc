use super::*;
use crate::game::Dice;
use crate::store::high_scores;

const STARTS: [&str; 5] = [
    "grid=6x5",
    "grid=fit rivals=2",
    "campaign=on",
    "grid=9x9 players=2 auto-restart=on",
    "grid=8x8 poison=on bonus=on",
];

fn any_step(dice: &mut Dice, keys: &[Step]) -> Step {
    let point = Point { x: dice.below(16) as f32, y: dice.below(4) as f32 };
    match dice.below(20) {
        0 => Step::Wait(dice.below(900) as u64),
        1 | 2 => Step::Wait(dice.below(60) as u64),
        3 => Step::Send(Event::Click(point)),
        4 => Step::Send(
            [
                Event::Hover(point),
                Event::ScrollUp,
                Event::ScrollDown,
                Event::Repeat(Key::Left),
                Event::Key(Key::Backspace),
            ][dice.below(5)],
        ),
        _ => keys[dice.below(keys.len())],
    }
}

#[test]
fn a_million_random_events_break_nothing() {
    let keys = script(
        "Up Down Left Right Up Down Left Right w a s d Enter Esc Space Tab r c v n t , . + - Home End é \u{1b} blur resize suspend stall:500",
    );
    let (mut dice, mut store) = (Dice::new(1), MemoryStore::default());
    let (mut sent, mut titles) = (0, std::collections::HashSet::new());
    while sent < 1_000_000 {
        let steps: Vec<Step> = (0..2000).map(|_| any_step(&mut dice, &keys)).collect();
        let events = steps.iter().filter(|step| matches!(step, Step::Send(_))).count();
        let run = run_steps(launch(STARTS[dice.below(STARTS.len())]), &mut store, steps);
        // The menu's Quit ends a run early.
        sent += events - run.unsent;
        assert_eq!(run.summary.warnings, [""; 0], "it wrote something that it cannot read");
        for shot in run.shots {
            assert!(!shot.text.contains(char::is_control), "{}", shot.text);
            titles.extend(
                [
                    "Game over",
                    "Paused",
                    "Replay",
                    "Levels",
                    "High scores",
                    "Your name",
                    "New rules",
                    "Too small",
                ]
                .into_iter()
                .filter(|title| shot.text.contains(&format!("| {title} |"))),
            );
        }
    }
    assert_eq!(titles.len(), 8, "{titles:?}");
    assert!(!high_scores(&store).unwrap().is_empty());
}
