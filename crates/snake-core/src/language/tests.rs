use std::collections::BTreeSet;

use super::*;

pub(crate) fn language(code: &str) -> Language {
    Language::all().find(|it| it.code() == code).unwrap()
}

/// The names of the English messages that begin so.
pub(crate) fn names_from(prefix: &str) -> BTreeSet<String> {
    let lines = LOCALES[0].source.unwrap().lines().filter(|line| line.starts_with(prefix));
    lines.map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn a_system_finds_its_language_however_it_writes_it() {
    for (tags, code) in [
        ("zh_TW.UTF-8", "zh-Hant"),
        ("zh-HK", "zh-Hant"),
        ("zh-Hant-CN", "zh-Hant"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh_CN", "zh-Hans"),
        ("zh", "zh-Hans"),
        ("es_MX", "es"),
        ("es-419", "es"),
        ("DE_at@euro", "de"),
        ("ko-KR", "ko"),
        ("la_VA ru", "ru"),
        ("en-GB ja", "en"),
        ("C.UTF-8 de_DE", "en"),
        ("la", "en"),
        ("?! ../x", "en"),
        ("", "en"),
    ] {
        assert_eq!(Language::best_of(tags.split(' ')).code(), code, "{tags}");
    }
}

#[test]
fn a_setting_takes_a_tag_or_the_languages_own_name() {
    let named = |text| Language::named(text).map(Language::code);
    assert_eq!(
        [" ZH-hant ", "deutsch", "РУССКИЙ", "la"].map(named),
        ["zh-Hant", "de", "ru", "en"].map(Some)
    );
    assert_eq!(["german", "", "12"].map(named), [None; 3]);
}

#[test]
fn a_message_that_is_missing_or_broken_is_given_in_english() {
    let german = language("de");
    german.load(
        "\u{feff}back = Zurück\r\n\r\nquit = { oops\r\nmenu = { $nothing }\r\nkeys = Tasten".into(),
    );
    let said =
        german.during(|| [say!("back"), say!("cancel"), say!("quit"), say!("menu"), say!("keys")]);
    assert_eq!(said, ["Zurück", "Cancel", "Quit", "Menu", "Tasten"]);
    assert_eq!(say!("back"), "Back");
}

#[test]
fn numbers_take_the_plurals_of_the_language() {
    let points = |count: u32| language("ru").during(|| say!("points-count", count = count));
    assert_eq!([1, 3, 11, 21].map(points), ["1 очко", "3 очка", "11 очков", "21 очко"]);
}

#[test]
fn a_name_stays_text_and_keeps_its_direction_to_itself() {
    let rounds = |name| say!("rounds-won", name = name, wins = 2);
    assert_eq!(rounds("{ $wins }"), "{ $wins }: 2 rounds");
    assert_eq!(rounds("שרה"), "שרה\u{200e}: 2 rounds");
}
