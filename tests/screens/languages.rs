//! Follows the English walk in every other language. What English shows whole must be whole there,
//! nothing may overlap, and no English may be left.
//!
//! With `SNAKE_SCREENS=FOLDER` every screen is saved in `FOLDER/CODE/`, as text and as a picture.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use snake_core::BoardView;
use snake_core::language::Language;
use snake_core::store::{MemoryStore, campaign_levels};
use snake_core::view::{Control, Frame, Layout, Line, Panel, Tone};

use super::explore;
use super::frontends::{Frontend, Terminal, Window};
use super::reading::{is_whole, latin_words, own_words};
use super::visit::{Route, Screen};

/// The names of the game, the walk's level, the snakes and the keys, which no language changes.
const NAMES: &str =
    "snake pond ada boa cobra krait mamba viper esc enter tab ctrl wasd hjkl ijkl tfgh";

static BUILT_IN: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let levels = campaign_levels(&MemoryStore::default()).unwrap();
    levels.iter().map(|it| it.level.name().to_owned()).collect()
});

/// A screen as it was drawn, with one of its items selected.
struct Shot {
    /// What the frame says, by the part that says it.
    texts: BTreeMap<String, String>,
    rows: String,
    shortened: Vec<String>,
    overlaps: Vec<String>,
    covers_the_board: bool,
    /// The words of what is stored or typed, which no language changes.
    verbatim: HashSet<String>,
}

impl Shot {
    fn of(frame: &Frame<'_>, frontend: &mut dyn Frontend) -> Self {
        frontend.renderer().draw(frame).unwrap();
        let covers_the_board = frontend.renderer().board_view() == BoardView::Covered;
        let rows = frontend.words();
        Self {
            texts: texts(frame),
            shortened: shortened(frame, &rows),
            overlaps: frontend.overlaps(),
            rows,
            covers_the_board,
            verbatim: verbatim(frame),
        }
    }

    /// The parts that are not all on screen, although they are in English.
    fn cut<'a>(&'a self, english: &'a Self) -> impl Iterator<Item = (&'a String, &'a String)> {
        self.texts.iter().filter(|(part, text)| {
            !is_whole(text, &self.rows)
                && english.texts.get(*part).is_some_and(|text| is_whole(text, &english.rows))
        })
    }

    fn latin_words(&self) -> HashSet<String> {
        let words = self.texts.values().chain([&self.rows]).flat_map(|text| latin_words(text));
        // A word that is cut short can only be told by its start.
        words.filter(|word| !self.verbatim.iter().any(|it| it.starts_with(word))).collect()
    }
}

/// Among the editor's tools, remarks give way to news and to the line about the selected tool.
fn has_crowded_remarks(panel: &Panel) -> bool {
    panel.layout == Layout::Tools
        && (!panel.about().is_empty() || panel.lines.iter().any(Line::is_news))
}

/// The rows that end in an ellipsis, but for those that give way by design: the snakes' names in
/// the status line, and crowded remarks.
fn shortened(frame: &Frame<'_>, rows: &str) -> Vec<String> {
    let names = frame.status.figures.iter().filter(|it| it.seat.is_some()).map(|it| &it.label);
    let crowded = frame.panel.iter().filter(|it| has_crowded_remarks(it)).flat_map(|it| &it.lines);
    let remarks = crowded.filter(|line| !line.is_news()).map(|line| &line.text);
    let giving_way: Vec<String> = names.chain(remarks).map(|it| it.to_uppercase()).collect();
    let is_a_fault = |row: &&str| {
        row.split_once('…').is_some_and(|(kept, _)| {
            let kept = kept.trim_start_matches(['│', ' ']).to_uppercase();
            !giving_way.iter().any(|text| text.contains(&kept))
        })
    };
    rows.lines().filter(is_a_fault).map(|row| row.trim().to_owned()).collect()
}

/// Not those that give way by design: later figures, earlier hints, and items on other pages.
fn texts(frame: &Frame<'_>) -> BTreeMap<String, String> {
    let (status, mut texts) = (&frame.status, BTreeMap::new());
    let mut add = |part: String, text: &str| texts.insert(part, text.to_owned());
    // A banner may take the place of the status line or of the hints.
    if frame.panel.as_ref().is_none_or(|it| !matches!(it.layout, Layout::Banner | Layout::Result)) {
        add("the last hint".to_owned(), &status.hint("", |_| false));
        if let Some(figure) = status.figures.first().filter(|it| it.seat.is_none()) {
            add("the first figure".to_owned(), &figure.label);
        }
        for (index, button) in status.buttons.iter().enumerate() {
            add(format!("button {index}"), &button.label);
        }
    }
    let Some(panel) = &frame.panel else { return texts };
    add("the title".to_owned(), &panel.title);
    // Where a highlight is drawn, the lines that repeat it are not.
    let lines = panel.lines.iter().filter(|it| it.tone != Tone::Literal && !it.repeats_highlight);
    let has_remarks = !has_crowded_remarks(panel);
    for (index, line) in lines.enumerate().filter(|(_, line)| has_remarks || line.is_news()) {
        add(format!("line {index}"), &line.text);
    }
    for (index, item) in panel.items.iter().enumerate() {
        if panel.selected.is_none_or(|selected| selected == index) {
            add(format!("the label of item {index}"), &item.label);
            add(format!("the value of item {index}"), &item.detail);
            add(format!("the line about item {index}"), &item.about);
            add(format!("the heading of item {index}"), item.heading.as_deref().unwrap_or(""));
        }
    }
    texts
}

/// Names, commands, fields, the names of tables, and the title of a level that is not built in.
fn verbatim(frame: &Frame<'_>) -> HashSet<String> {
    let lines = || frame.panel.iter().flat_map(|panel| &panel.lines);
    let items = || frame.panel.iter().flat_map(|panel| &panel.items);
    let hints = frame.status.hint("\n", |_| true);
    let commands = (lines().filter(|line| line.tone == Tone::Literal).map(|line| &*line.text))
        .chain(hints.lines().filter(|hint| hint.starts_with("snake ")));
    let fields = items().filter(|item| item.control == Control::Text).map(|item| &*item.detail);
    let said = lines().map(|line| &line.text).chain(items().map(|item| &item.about));
    let tables = said.flat_map(|text| text.split(['.', '。'])).filter(|it| it.contains(", speed "));
    let names = own_title(frame).into_iter().chain([NAMES]);
    names.chain(commands).chain(fields).chain(tables).flat_map(latin_words).collect()
}

fn own_title<'a>(frame: &'a Frame<'_>) -> Option<&'a str> {
    let in_editor = frame.panel.as_ref().filter(|panel| panel.layout == Layout::Tools);
    let in_play = frame.board.setup().level().map(|level| level.name());
    in_editor.map(|panel| &*panel.title).or(in_play).filter(|name| !BUILT_IN.contains(*name))
}

struct Reader {
    /// Each language, with the Latin words that are in order there.
    languages: Vec<(Language, HashSet<String>)>,
    folder: Option<PathBuf>,
    screens: usize,
    /// The items that have been selected, by the kind of their screen and all that they say.
    items: HashSet<(String, String)>,
    /// Each fault of each language, and the first screen that has it.
    faults: HashMap<(&'static str, String), String>,
}

impl Reader {
    fn new(languages: impl Iterator<Item = Language>) -> Self {
        let names = Language::all().flat_map(|it| [it.name(), it.code()]);
        let names: HashSet<String> = names.flat_map(latin_words).collect();
        let others = languages.filter(|&it| it != Language::ENGLISH);
        Self {
            languages: others.map(|it| (it, &own_words(it) | &names)).collect(),
            folder: env::var_os("SNAKE_SCREENS").map(PathBuf::from),
            screens: 0,
            items: HashSet::new(),
            faults: HashMap::new(),
        }
    }

    fn read(&mut self, route: &Route<'_>, screen: &Screen, frontend: &mut dyn Frontend) {
        self.screens += 1;
        let mut selections = vec![screen.selected()];
        for (index, item) in screen.list().iter().enumerate() {
            let is_new = self.items.insert((screen.kind(), item.caption(" ")));
            selections.extend((is_new && Some(index) != screen.selected()).then_some(Some(index)));
        }
        let english = self.shots(route, Language::ENGLISH, &selections, frontend);
        for (language, allowed) in &self.languages {
            let shots = self.shots(route, *language, &selections, frontend);
            for (shot, english) in shots.iter().zip(&english) {
                for (fault, part) in faults(screen, shot, english, allowed) {
                    let place = || format!("{part} of {route} ({:03})", self.screens);
                    self.faults.entry((language.code(), fault)).or_insert_with(place);
                }
            }
        }
    }

    /// None if the route chooses another language on its way.
    fn shots(
        &self,
        route: &Route<'_>,
        language: Language,
        selections: &[Option<usize>],
        frontend: &mut dyn Frontend,
    ) -> Vec<Shot> {
        let mut route = route.clone();
        route.language = language;
        route.visit(frontend, |visit| {
            let mut frame = visit.driver.frame();
            if frame.language != language {
                let has_chosen = route.to_string().contains(frame.language.name());
                assert!(has_chosen, "{route} is not in {language:?}");
                return Vec::new();
            }
            if let Some(folder) = self.folder.as_ref().map(|it| it.join(language.code())) {
                fs::create_dir_all(&folder).unwrap();
                let name = route.to_string().replace(|it: char| !it.is_alphanumeric(), " ");
                let name = Vec::from_iter(name.split_whitespace()).join("-");
                visit.frontend.save(&frame, &folder.join(format!("{:03}-{name}", self.screens)));
            }
            let shot = |&selected: &Option<usize>| {
                frame.panel.iter_mut().for_each(|panel| panel.selected = selected);
                Shot::of(&frame, visit.frontend)
            };
            selections.iter().map(shot).collect()
        })
    }
}

/// Each with the part of the screen that has it.
fn faults<'a>(
    screen: &Screen,
    shot: &'a Shot,
    english: &'a Shot,
    allowed: &HashSet<String>,
) -> Vec<(String, &'a str)> {
    let cut = shot.cut(english).map(|(part, text)| (format!("cut: {text}"), part.as_str()));
    let mut faults: Vec<_> = cut.collect();
    let has_own_ellipsis = shot.texts.values().any(|text| text.contains('…'));
    if faults.is_empty() && !has_own_ellipsis && shot.shortened.len() > english.shortened.len() {
        faults.extend(shot.shortened.iter().map(|row| (format!("cut: {row}"), "a row")));
    }
    faults.extend(shot.overlaps.iter().map(|pair| (format!("overlap: {pair}"), "two strings")));
    if shot.covers_the_board && !english.covers_the_board && screen.must_leave_the_board_in_view() {
        let lines = shot.texts.iter().filter(|(part, _)| part.starts_with("line"));
        let lines = Vec::from_iter(lines.map(|(_, text)| text.as_str())).join(" | ");
        faults.push((format!("covers the board: {lines}"), "the banner"));
    }
    for word in (&shot.latin_words() & &english.latin_words()).difference(allowed) {
        let text = shot.texts.iter().find(|(_, text)| latin_words(text).contains(word));
        faults.push((format!("English: {word}"), text.map_or("a row", |(_, text)| text)));
    }
    faults
}

fn all_is_shown(frontend: &mut dyn Frontend, languages: impl Iterator<Item = Language>) {
    let mut reader = Reader::new(languages);
    assert!(!reader.languages.is_empty());
    explore(frontend, |route, screen, frontend| reader.read(route, screen, frontend));
    let told = |((code, fault), place)| format!("{code}: {fault}\n    in {place}");
    let mut faults: Vec<String> = reader.faults.into_iter().map(told).collect();
    faults.sort();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

/// The window brings its own Latin and Cyrillic letters.
fn needs_system_fonts(language: &Language) -> bool {
    language.name().chars().any(|letter| letter > 'ӿ')
}

#[test]
#[ignore = "slow: use --profile thorough"]
fn every_language_fits_a_terminal() {
    all_is_shown(&mut Terminal::new(80, 24), Language::all());
}

#[test]
#[ignore = "slow: use --profile thorough"]
fn european_languages_fit_a_small_window() {
    all_is_shown(&mut Window::new(480, 360), Language::all().filter(|it| !needs_system_fonts(it)));
}

#[test]
#[ignore = "needs fonts-noto-cjk"]
fn the_other_languages_fit_a_small_window() {
    let languages = || Language::all().filter(needs_system_fonts);
    for language in languages() {
        assert_eq!(snake_pixel::Painter::default().cannot_write(language), None);
    }
    all_is_shown(&mut Window::new(480, 360), languages());
}
