//! A party at which people speak different languages.

use super::*;
use crate::game::Level;
use crate::language::Language;

/// Each language hosts the next one.
fn pairs() -> impl Iterator<Item = (Language, Language)> {
    Language::all().zip(Language::all().skip(1).chain([Language::ENGLISH]))
}

/// Ada's lobby, and Bob in it.
fn party_in(host: Language, guest: Language) -> (Party, usize) {
    let game = "rivals=1 difficulty=easy poison=on speed=20 seed=1 snake-color=blue";
    let mut settings = chosen(&format!("name=Ada {game} language={}", host.code()));
    settings.set_level(Level::built_in_named("Orchard").unwrap());
    let mut party = Party::empty(0);
    party.enter(Launch::new(settings).hosting(hosting(2)));
    let bob = party.join(&format!("name=Bob language={}", guest.code()));
    (party, bob)
}

#[test]
fn each_end_words_the_lobby_and_its_news_for_itself() {
    for (host, guest) in pairs() {
        let (mut party, bob) = party_in(host, guest);
        party.enter(Launch::new(chosen("name=Cy")).joining(joining(CODE).waiting()));
        for (who, language) in [(HOST, host), (bob, guest)] {
            let words = language.during(|| {
                [
                    say!("online-lobby"),
                    say!("online-is-not-ready"),
                    say!("online-queued", name = "Cy"),
                    say!("online-queue", names = "Cy"),
                    Level::title_of("Orchard"),
                ]
            });
            for wanted in words {
                party.shows(who, &wanted);
            }
        }
    }
}

#[test]
fn a_guest_changes_language_without_leaving() {
    let (mut party, _) = Party::playing("wrap=on", (0, 0));
    let bob = HOST + 1;
    party.press(bob, Key::Escape).choose(bob, "Language").choose(bob, "Deutsch");
    party.press(bob, Key::Escape).shows(bob, "Sprache").shows(bob, "Verlassen");
    party.press(HOST, Key::Escape).shows(HOST, "Remove Bob");
}

#[test]
fn players_without_a_name_are_named_in_the_language_of_each_screen() {
    for (host, guest) in pairs() {
        let mut party = Party::hosted(3, &format!("language={}", host.code()));
        let nameless = chosen(&format!("autopilot=on language={}", guest.code()));
        let [first, _] =
            [(); 2].map(|()| party.enter(Launch::new(nameless.clone()).joining(joining(CODE))));
        for (who, language) in [(HOST, host), (first, guest)] {
            party.shows(
                who,
                &language
                    .during(|| say!("online-joined", name = say!("player-number", number = 2))),
            );
        }
    }
}

#[test]
fn a_refusal_is_shown_in_the_guests_language_and_printed_in_english() {
    for (host, guest) in pairs() {
        let (mut party, _) = party_in(host, guest);
        let settings = chosen(&format!("name=Cy language={}", guest.code()));
        let launch = Launch::new(settings).joining(joining("wrong"));
        let cy = party.enter_with(launch, Screen::Window, Home::default(), Vec::new());
        party.shows(cy, &guest.during(|| say!("online-wrong-code")));
        party
            .press(cy, Key::Escape)
            .has_failed(cy, "cannot join localhost:7625: the code is wrong");
    }
}

#[test]
fn the_farewell_of_a_host_is_printed_in_english() {
    for (host, guest) in pairs() {
        let (mut party, bob) = party_in(host, guest);
        party.send(HOST, Event::Close).wait(ms(500));
        let farewell = party.machines[bob].ending.as_ref().and_then(|it| it.farewell.as_deref());
        assert_eq!(farewell, Some("The host has left."), "{guest:?}");
    }
}

#[test]
fn a_round_is_written_down_the_same_in_any_language() {
    let written = |host, guest| {
        let (mut party, bob) = party_in(host, guest);
        party.press(HOST, Key::Enter).press(bob, Key::Enter);
        party.until(|it| !it.kept(HOST).is_empty() && !it.kept(bob).is_empty());
        [(HOST, host), (bob, guest)].map(|(who, language): (usize, Language)| {
            language.during(|| party.kept(who)[0].to_string())
        })
    };
    let english = written(Language::ENGLISH, Language::ENGLISH);
    for (host, guest) in pairs() {
        assert_eq!(written(host, guest), english, "{host:?} and {guest:?}");
    }
}
