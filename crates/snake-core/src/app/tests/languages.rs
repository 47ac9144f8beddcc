//! Which language is spoken, and what must not depend on it.

use std::collections::BTreeSet;
use std::io;

use super::model::{KEYS, STARTS};
use super::*;
use crate::app::play::lesson_names;
use crate::game::{Random, SetupKey};
use crate::language::Language;
use crate::language::tests::{language, names_from};
use crate::view::{SnakeColour, Theme};

fn german(words: impl FnOnce() -> String) -> String {
    language("de").during(words)
}

fn run_on_a_german_system(rig: &Rig, choices: &str, keys: &str) -> Run {
    let launch = launch(choices).at_home().with_system_language(language("de"));
    run_on(rig, Runner::default(), launch, &mut taught(), script(keys))
}

#[test]
fn the_system_gives_the_language_unless_a_setting_does() {
    let rig = Rig::default();
    run_on_a_german_system(&rig, "", "").shows(&german(|| say!("records"))).lacks("Records");
    run_on_a_german_system(&rig, "language=en", "").shows("Records");
    assert_eq!(Language::current(), Language::ENGLISH, "what is printed afterwards");
}

#[test]
fn a_new_language_reaches_the_game_beneath_at_once() {
    let change = "Space Up Space o click:Language click:Deutsch";
    run("rivals=1", change).shows(&german(|| say!("language"))).shows("Русский ru");
    let paused = run("rivals=1", &format!("{change} Esc Esc"));
    paused.shows(&german(|| say!("state-paused"))).shows(&german(|| say!("you") + " 0"));
}

#[test]
fn a_copy_of_a_built_in_level_keeps_its_words_on_screen() {
    let copy = run_on_a_german_system(&Rig::default(), "", "click:Bauen click:Garten d");
    copy.shows("Kopie von Garten")
        .shows(&german(|| format!("Tipp {}", say!("hint-garden"))))
        .lacks("Garden");
}

#[test]
fn a_screen_without_the_letters_stays_in_english_and_says_why() {
    let rig = Rig::default();
    rig.unwritable.set(Some(language("de")));
    run_on_a_german_system(&rig, "", "").shows("Records").shows("No font");
    let russian = run_on_a_german_system(&rig, "", "o click:Language click:Русский");
    russian.shows("Язык").lacks("No font");
}

#[test]
fn nobody_passes_for_you_in_the_screens_language() {
    let you = german(|| say!("you"));
    run(&format!("language=de players=2 name-2={you}"), "").shows(&format!("{you} 2 0"));
}

/// A save's number is drawn anew in each run, and is longer than any other.
fn without_ids(text: &str) -> String {
    let is_no_digit = |letter: char| !letter.is_ascii_digit();
    let ids = text.split(is_no_digit).filter(|number| number.len() > 10);
    ids.fold(text.to_owned(), |text, id| text.replace(id, "ID"))
}

/// Every write, in order.
#[derive(Default)]
struct Ledger(MemoryStore, Vec<String>);

impl Store for Ledger {
    fn read(&self, record: Record) -> io::Result<Option<String>> {
        self.0.read(record)
    }
    fn write(&mut self, record: Record, text: &str) -> io::Result<()> {
        self.1.push(without_ids(&format!("{record:?}: {text}")));
        self.0.write(record, text)
    }
    fn remove(&mut self, record: Record) -> io::Result<()> {
        self.0.remove(record)
    }
    fn remember(&mut self, choices: &[crate::store::Choice]) -> io::Result<()> {
        self.1.push(format!("{choices:?}"));
        Ok(())
    }
}

#[test]
#[ignore = "slow: use --profile thorough"]
fn the_same_keys_store_the_same_files_in_any_language() {
    let keys: Vec<&str> = KEYS.split_whitespace().chain(["300"; 12]).collect();
    for (seed, start) in (0..).zip(STARTS) {
        let mut random = Random::new(seed);
        let pressed: Vec<&str> = (0..250).map(|_| keys[random.below(keys.len())]).collect();
        let stored = |system| {
            let (mut ledger, launch) =
                (Ledger::default(), launch(start).with_system_language(system));
            run_with(
                Runner::default().with_seed(seed),
                launch,
                &mut ledger,
                script(&pressed.join(" ")),
            );
            ledger.1
        };
        let english = stored(Language::ENGLISH);
        assert!(english.len() > 1, "{start}: {english:?}");
        for other in ["ru", "ja"].map(language) {
            assert_eq!(stored(other), english, "{start} in {other:?}");
        }
    }
}

#[test]
fn each_rule_lesson_and_choice_has_its_messages_and_no_others_do() {
    let with_help = |id: String| [format!("{id}-help"), id];
    let rules = SetupKey::all().flat_map(|key| with_help(format!("rule-{}", key.name())));
    assert_eq!(names_from("rule-"), rules.collect());
    let lessons = lesson_names().into_iter().flat_map(|name| with_help(format!("lesson-{name}")));
    assert_eq!(names_from("lesson-"), lessons.collect());

    let mut values = BTreeSet::from([crate::text::AUTO.to_owned()]);
    values.extend(SetupKey::all().flat_map(SetupKey::words));
    values.extend(Theme::all().iter().map(ToString::to_string));
    values
        .extend(SnakeColour::named().iter().chain(&SnakeColour::prizes()).map(|it| it.to_string()));
    assert_eq!(names_from("choice-"), values.iter().map(|it| format!("choice-{it}")).collect());
}
