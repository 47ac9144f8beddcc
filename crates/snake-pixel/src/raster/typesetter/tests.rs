use super::system::SystemFonts;
use super::*;

fn without_system_fonts() -> Typesetter {
    let mut typesetter = Typesetter::default();
    typesetter.faces.system = Some(SystemFonts::none());
    typesetter
}

impl Typesetter {
    /// From left to right.
    fn glyphs_of(&mut self, text: &str) -> Vec<(FaceId, GlyphId)> {
        self.line(text).sorts.iter().map(|sort| (sort.face, sort.glyph)).collect()
    }

    /// Each letter by itself, in the order given.
    fn spelled(&mut self, text: &str) -> Vec<(FaceId, GlyphId)> {
        text.chars().flat_map(|letter| self.glyphs_of(&letter.to_string())).collect()
    }

    fn pixels_of(&mut self, letter: &str) -> Vec<u8> {
        let sort = self.line(letter).sorts[0];
        self.glyph(&sort, 40, 0).expect("an outline").coverage.clone()
    }
}

#[test]
fn european_languages_and_the_keys_of_common_layouts_need_no_font_of_the_system() {
    let mut typesetter = Typesetter::default();
    let keys = "ZQSDéñçİıςΑΣΔΙΞΚΛЦФЫВЇשדגصشسيՎწ↑←";
    for text in [keys, "¿Español? „Größe“ «Русский» № 1 — …", "Sam שרה\u{200e} محمد e\u{301}"]
    {
        assert!(typesetter.has(text), "{text}");
    }
    assert!(typesetter.faces.system.is_none());
}

#[test]
fn hebrew_runs_from_right_to_left_in_a_line_that_does_not() {
    let mut typesetter = without_system_fonts();
    for (text, seen) in [
        ("שרה", "הרש"),
        ("שרה לוי wins", "יול הרש wins"),
        ("Sam שרה 2", "Sam 2 הרש"),
        ("Sam שרה\u{200e} 2", "Sam הרש 2"),
        ("ש(ר)ה", "ה(ר)ש"),
    ] {
        assert_eq!(typesetter.glyphs_of(text), typesetter.spelled(seen), "{text}");
    }
}

#[test]
fn arabic_is_joined() {
    let mut typesetter = without_system_fonts();
    let (joined, apart) = (typesetter.glyphs_of("محمد"), typesetter.spelled("دمحم"));
    assert_eq!(joined.len(), 4);
    assert!(joined.iter().all(|glyph| !apart.contains(glyph)), "{joined:?}");
    assert_eq!(joined[0], typesetter.glyphs_of("بد")[0], "the last letter is on the left");
}

#[test]
fn an_accent_sits_on_its_letter_and_a_mark_of_direction_is_not_drawn() {
    let mut typesetter = without_system_fonts();
    assert_eq!(typesetter.glyphs_of("Jose\u{301}"), typesetter.glyphs_of("José"));
    assert_eq!(typesetter.width("q\u{301}"), typesetter.width("q"));
    assert_eq!(typesetter.line("AVTo fit\u{200e}").sorts, typesetter.line("AVTo fit").sorts);
    assert_eq!(typesetter.glyphs_of("\u{200e}"), []);
}

#[test]
fn a_letter_that_no_font_has_is_a_box() {
    let mut typesetter = without_system_fonts();
    assert!(!typesetter.has("a小"));
    assert_eq!(typesetter.glyphs_of("小明"), [(faces::NUNITO, GlyphId::NOTDEF); 2]);
    assert!(typesetter.pixels_of("小").contains(&255));
}

#[test]
fn old_lines_are_forgotten() {
    let mut typesetter = without_system_fonts();
    for number in 0..CACHED_TEXT {
        typesetter.width(&format!("{number:10}"));
    }
    assert!(typesetter.lines.len() <= CACHED_TEXT / 10 + 1);
}

#[test]
#[ignore = "needs fonts-noto-cjk and fonts-noto-core"]
fn the_system_gives_what_the_bundled_fonts_lack() {
    let mut typesetter = Typesetter::default();
    for name in ["小明", "한국어", "さくら。", "（ｗ）", "प्रिया", "สมศักดิ์", "ٹیپو", "Ɛɔ", "♞"]
    {
        assert!(typesetter.has(name), "{name}");
        assert!(typesetter.pixels_of(name).contains(&255), "{name}");
    }
    let urdu = typesetter.glyphs_of("ٹیپو");
    assert!(urdu.iter().all(|glyph| glyph.0 == urdu[0].0), "a word has one face");
    // Three letters make one sign, and a vowel above takes no room.
    assert_eq!(typesetter.glyphs_of("क्ष").len(), 1);
    assert_eq!(typesetter.width("กิ"), typesetter.width("ก"));
}

#[test]
#[ignore = "needs fonts-noto-cjk"]
fn han_letters_follow_the_language() {
    let mut typesetter = Typesetter::default();
    let [english, forms @ ..] = ["en", "zh-Hans", "zh-Hant", "ja", "ko"].map(|language| {
        typesetter.faces.language = language;
        typesetter.forget_lines();
        ["直", "骨", "返"].map(|letter| typesetter.pixels_of(letter))
    });
    assert!(english == forms[0]);
    assert!((1..forms.len()).all(|at| !forms[..at].contains(&forms[at])));
}
