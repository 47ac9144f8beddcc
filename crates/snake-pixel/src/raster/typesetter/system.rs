//! The system's fonts: through fontconfig, DirectWrite or Core Text.

use fontique::{
    Collection, CollectionOptions, FallbackKey, FamilyId, FontStyle, FontWeight, FontWidth,
    GenericFamily,
};
use harfrust::{Font, Script};

/// The languages that have Han letters of their own. The first is used for any other language.
const HAN_LANGUAGES: [&str; 4] = ["zh-Hans", "zh-Hant", "ja", "ko"];
/// For signs, and for letters that their script's usual font lacks.
const LAST_RESORTS: [GenericFamily; 3] =
    [GenericFamily::SansSerif, GenericFamily::Emoji, GenericFamily::Math];

/// It is empty where the system has no fonts, or no fontconfig.
pub(super) struct SystemFonts(Collection);

impl SystemFonts {
    pub(super) fn open() -> Self {
        Self(Collection::new(CollectionOptions { shared: false, system_fonts: true }))
    }

    #[cfg(test)]
    pub(super) fn none() -> Self {
        Self(Collection::new(CollectionOptions { shared: false, system_fonts: false }))
    }

    /// Offers `take` the families that may have a letter, best first, until it takes one.
    pub(super) fn search<T>(
        &mut self,
        letter: char,
        script: Script,
        language: &str,
        mut take: impl FnMut(&mut Self, FamilyId) -> Option<T>,
    ) -> Option<T> {
        let han = fontique::Script::from_bytes(*b"Hani");
        let own = fontique::Script::from_bytes(script.tag().to_be_bytes());
        let first = han_language(letter, script, language);
        let languages =
            first.into_iter().flat_map(|first| [first].into_iter().chain(HAN_LANGUAGES));
        let keys = languages.map(|language| FallbackKey::from((han, language)));
        // Han without a language shares its place in fontique's cache with simplified Chinese.
        for key in keys.chain((own != han).then(|| own.into())) {
            let family = self.0.fallback_families(key).next();
            if let Some(taken) = family.and_then(|family| take(self, family)) {
                return Some(taken);
            }
        }
        LAST_RESORTS.into_iter().find_map(|generic| {
            let families: Vec<FamilyId> = self.0.generic_families(generic).collect();
            families.into_iter().find_map(|family| take(self, family))
        })
    }

    /// The family's nearest to bold, unless it has only bitmaps, as colour emoji do.
    pub(super) fn bold(&mut self, family: FamilyId) -> Option<Font> {
        // Anything heavier would fill the gaps of a small Han letter.
        let (width, style, weight) = (FontWidth::NORMAL, FontStyle::Normal, FontWeight::BOLD);
        let family = self.0.family(family)?;
        let member = family.match_font(width, style, weight, false)?;
        let font = Font::new(member.load(None)?.into_raw_parts().0, member.index())?;
        let synthesis = member.synthesis(width, style, weight);
        let font = font.instance_builder().variations(synthesis.variation_settings()).build();
        (!font.outline_glyphs().is_empty()).then_some(font)
    }
}

/// The language whose font suits a letter, if that is Chinese, Japanese or Korean.
fn han_language(letter: char, script: Script, language: &str) -> Option<&str> {
    let is_wide_sign = matches!(letter, '\u{2e80}'..='\u{33ff}' | '\u{fe30}'..='\u{ffef}');
    match script {
        Script::HIRAGANA | Script::KATAKANA => Some("ja"),
        Script::HANGUL => Some("ko"),
        Script::BOPOMOFO => Some("zh-Hant"),
        Script::HAN => Some(own_han(language)),
        Script::COMMON | Script::LATIN if is_wide_sign => Some(own_han(language)),
        _ => None,
    }
}

fn own_han(language: &str) -> &str {
    let has_its_own = ["zh", "ja", "ko"].contains(&language.split('-').next().unwrap_or_default());
    if has_its_own { language } else { HAN_LANGUAGES[0] }
}
