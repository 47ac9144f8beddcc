//! What each page of the menu says and lists.

use super::setting_row::SettingRow;
use super::{Facts, MenuAction, keys_page};
use crate::Settings;
use crate::app::series::Stake;
use crate::editor::Document;
use crate::game::{Level, Term, Topic};
use crate::net::Entrance;
use crate::settings::Preference;
use crate::store::{LevelFile, Record, Records, Score};
use crate::view::{Control, Item, Line, Tone};

#[derive(Debug, Clone)]
pub(super) enum Page {
    Main,
    Rules,
    Opponents,
    Options,
    Keys,
    /// With the player's own.
    Levels(Vec<LevelFile>),
    Editor(Vec<LevelFile>),
    Scores {
        tables: Vec<String>,
        shown: usize,
    },
    Ask(Question),
    Name {
        current: String,
        typed: String,
    },
}

/// What is asked before something is lost.
#[derive(Debug, Clone)]
pub(super) enum Question {
    NewRules,
    ClearTable(String),
    StartOver,
    /// An unsaved level waits, and the editor was to open on the other.
    Draft {
        draft: Box<Document>,
        wanted: Option<Box<Document>>,
    },
}

#[derive(Debug, Clone)]
pub(super) enum LevelChoice {
    OpenBoard,
    BuiltIn(Level),
    Own(LevelFile),
}

/// What a row does.
#[derive(Debug, Clone)]
pub(super) enum Entry {
    /// What the app must do.
    Action(MenuAction),
    Play,
    Setting(SettingRow),
    Open(Page),
    Levels,
    Level(LevelChoice),
    Edit(LevelChoice),
    Scores,
    Table,
    SaveName,
    Back,
    Nothing,
}

/// What a page is drawn from.
pub(super) struct Context<'a, 'run> {
    pub(super) settings: &'a Settings,
    pub(super) facts: &'a Facts,
    pub(super) records: &'a Records<'run>,
}

pub(super) type Row = (Item, Entry);

fn button(label: &str, detail: &str, entry: Entry) -> Row {
    (Item::new(Control::Button, label, detail), entry)
}

fn action(label: &str, detail: &str, action: MenuAction) -> Row {
    button(label, detail, Entry::Action(action))
}

fn link(label: &str, entry: Entry) -> Row {
    (Item::new(Control::Link, label, ""), entry)
}

impl Context<'_, '_> {
    fn rows(&self, settings: impl IntoIterator<Item = SettingRow>) -> Vec<Row> {
        let row = |row: SettingRow| (row.item(self.settings, self.facts), Entry::Setting(row));
        settings.into_iter().map(row).collect()
    }

    fn terms(&self, topics: &[Topic]) -> Vec<Row> {
        let terms = Term::all().filter(|&it| topics.contains(&it.topic()) && it != Term::Speed);
        self.rows(terms.map(SettingRow::Term))
    }

    fn price(&self) -> &'static str {
        match self.facts.stake {
            Stake::Life => "costs a life",
            Stake::Match => "ends the match",
            Stake::Game | Stake::Nothing => "",
        }
    }
}

impl Page {
    pub(super) fn naming(current: &str) -> Self {
        Self::Name { current: current.to_owned(), typed: String::new() }
    }

    /// Whether its items stand side by side.
    pub(super) fn is_a_banner(&self) -> bool {
        matches!(self, Self::Ask(_) | Self::Name { .. })
    }

    pub(super) fn words(&self, context: &Context<'_, '_>) -> (&'static str, Vec<Line>) {
        let plain = |text: &str| vec![Line::new(Tone::Plain, text)];
        let (scores, campaign) = (context.records.scores(), context.records.campaign());
        match self {
            Self::Main => ("Menu", Vec::new()),
            Self::Rules => ("Rules", Vec::new()),
            Self::Opponents => ("Opponents", Vec::new()),
            Self::Options => ("Options", Vec::new()),
            Self::Keys => ("Keys", Vec::new()),
            Self::Levels(_) if campaign.has_begun() => {
                ("Levels", plain(&format!("Campaign total {}", campaign.total())))
            }
            Self::Levels(_) => ("Levels", Vec::new()),
            Self::Editor(_) => ("Level editor", Vec::new()),
            Self::Scores { tables, shown } => {
                let table = scores.table(&tables[*shown]);
                let mut lines = vec![Line::new(Tone::Strong, scores.title(&tables[*shown]))];
                lines.extend(table.is_empty().then(|| Line::new(Tone::Plain, "No scores yet")));
                let is_marked = table.iter().any(|score| score.is_stepped);
                lines.extend(is_marked.then(|| Line::new(Tone::Plain, "* stepped with pauses")));
                ("High scores", lines)
            }
            Self::Ask(Question::NewRules) => {
                ("New rules", plain("The new rules start with your next game."))
            }
            Self::Ask(Question::ClearTable(table)) => {
                ("Clear this table?", plain(&format!("{}. A copy is kept.", scores.title(table))))
            }
            Self::Ask(Question::StartOver) => {
                ("Start over?", plain("The campaign goes back to level 1. Your best clears stay."))
            }
            Self::Ask(Question::Draft { draft, .. }) => (
                "Unsaved level",
                plain(&format!("You were drawing {}, and it is not saved.", draft.title())),
            ),
            Self::Name { current, typed } => {
                let typed = Line::new(Tone::Strong, format!("{typed}_"));
                ("Your name", [vec![typed], plain(&format!("in place of {current}"))].concat())
            }
        }
    }

    pub(super) fn rows(&self, context: &Context<'_, '_>) -> Vec<Row> {
        let mut rows = match self {
            Self::Main => return main(context),
            Self::Ask(question) => return answers(question, context),
            Self::Name { .. } => {
                return vec![
                    button("Save", "Enter", Entry::SaveName),
                    button("Cancel", "Esc", Entry::Back),
                ];
            }
            Self::Rules => context.terms(&[Topic::Rules, Topic::Twists]),
            Self::Opponents => opponents(context),
            Self::Options => options(context),
            Self::Levels(own) => levels(own, context),
            Self::Editor(own) => editor(own),
            Self::Scores { tables, shown } => scores(tables, *shown, context),
            Self::Keys => keys_page::lines(&context.settings.keys)
                .into_iter()
                .map(|(label, keys)| button(label, &keys, Entry::Nothing))
                .collect(),
        };
        rows.push(button("Back", "", Entry::Back));
        rows
    }
}

fn main(context: &Context<'_, '_>) -> Vec<Row> {
    let mut rows = match (context.facts.stake, context.records.saved_game()) {
        (Stake::Nothing, None) => vec![button("Play", "", Entry::Play)],
        (Stake::Nothing, Some(_)) => {
            vec![
                button("Play", "", Entry::Play),
                action("Continue saved game", "", MenuAction::ContinueSaved),
            ]
        }
        _ => vec![
            button("Back to the game", "", Entry::Play),
            action("New game", context.price(), MenuAction::NewGame),
        ],
    };
    rows.extend(context.rows([
        SettingRow::Mode,
        SettingRow::Term(Term::Speed),
        SettingRow::Board,
        SettingRow::Theme,
    ]));
    rows.extend([
        link("Levels", Entry::Levels),
        link("Rules", Entry::Open(Page::Rules)),
        link("Opponents", Entry::Open(Page::Opponents)),
        link("High scores", Entry::Scores),
        action("Watch last game", "", MenuAction::Watch(Record::LastGame)),
        link("Options", Entry::Open(Page::Options)),
        link("Keys", Entry::Open(Page::Keys)),
        action("Quit", "", MenuAction::Quit),
    ]);
    rows
}

fn answers(question: &Question, context: &Context<'_, '_>) -> Vec<Row> {
    let cancel = button("Cancel", "Esc", Entry::Back);
    match question {
        Question::NewRules => vec![
            action("Finish this one", "Esc", MenuAction::Close),
            action("Give it up", context.price(), MenuAction::NewGame),
        ],
        Question::ClearTable(table) => {
            vec![cancel, action("Clear", "", MenuAction::ClearTable(table.clone()))]
        }
        Question::StartOver => {
            vec![cancel, action("Start over", "", MenuAction::StartCampaignOver)]
        }
        Question::Draft { draft, wanted } => vec![
            action("Carry on", "", MenuAction::Recover(draft.clone())),
            action("Discard it", "", MenuAction::DiscardDraft(wanted.clone())),
            action("Later", "Esc", MenuAction::PassOverDraft(wanted.clone())),
        ],
    }
}

fn opponents(context: &Context<'_, '_>) -> Vec<Row> {
    let mut rows = context.terms(&[Topic::Opponents]);
    let bots = (context.facts.bots > 0).then_some(SettingRow::Bots);
    rows.extend(context.rows(bots.into_iter().chain([SettingRow::Ghost])));
    if context.facts.has_network {
        let online = |entrance| Entry::Action(MenuAction::Online(entrance));
        rows.push(link("Host a game", online(Entrance::HostPage)));
        rows.push(link("Join a game", online(Entrance::JoinPage)));
    }
    rows
}

fn options(context: &Context<'_, '_>) -> Vec<Row> {
    let (name, screen) = (&context.settings.name, context.facts.screen);
    let mut settings = vec![SettingRow::SnakeColour];
    for preference in Preference::ALL.into_iter().filter(|&it| screen.offers(it)) {
        settings.push(SettingRow::Preference(preference));
        settings.extend((preference == Preference::Sound).then_some(SettingRow::Volume));
    }
    let naming = (Item::new(Control::Link, "Name", name), Entry::Open(Page::naming(name)));
    [naming].into_iter().chain(context.rows(settings)).collect()
}

fn levels(own: &[LevelFile], context: &Context<'_, '_>) -> Vec<Row> {
    let campaign = context.records.campaign();
    let current = campaign.progress().level;
    let built_in = |(number, level): (usize, Level)| {
        let mark = match campaign.best(number) {
            _ if number == current && campaign.has_begun() => "current".to_owned(),
            Some(best) => format!("cleared, best {}", best.points),
            None if number < current => "cleared".to_owned(),
            None => String::new(),
        };
        button(level.name(), &mark, Entry::Level(LevelChoice::BuiltIn(level.clone())))
    };
    let mut rows = vec![button("Open board", "", Entry::Level(LevelChoice::OpenBoard))];
    rows.extend((1..).zip(Level::built_in()).map(built_in));
    rows.extend(
        own.iter().map(|it| button(&it.title, "", Entry::Level(LevelChoice::Own(it.clone())))),
    );
    rows.extend(
        campaign
            .has_begun()
            .then(|| link("Start over", Entry::Open(Page::Ask(Question::StartOver)))),
    );
    rows.push(link("Level editor", Entry::Open(Page::Editor(own.to_vec()))));
    rows
}

fn editor(own: &[LevelFile]) -> Vec<Row> {
    let mut rows = vec![button("New level", "", Entry::Edit(LevelChoice::OpenBoard))];
    rows.extend(
        own.iter().map(|it| button(&it.title, "yours", Entry::Edit(LevelChoice::Own(it.clone())))),
    );
    let copy = |level: Level| {
        button(level.name(), "a copy", Entry::Edit(LevelChoice::BuiltIn(level.clone())))
    };
    rows.extend(Level::built_in().map(copy));
    rows
}

fn scores(tables: &[String], shown: usize, context: &Context<'_, '_>) -> Vec<Row> {
    let table = context.records.scores().table(&tables[shown]);
    // Where scores are level, as on every clear of a level, the moves decide.
    let is_tied = table.windows(2).any(|pair| pair[0].score == pair[1].score);
    let line = |(place, score): (usize, &Score)| {
        let mark = if score.is_stepped { "*" } else { "" };
        let then = if is_tied { format!("{} moves", score.moves) } else { score.date.clone() };
        let detail = format!("{}{mark}  {then}", score.score);
        action(&format!("{place}. {}", score.name), &detail, MenuAction::Watch(score.replay()))
    };
    let chooser = Item::new(Control::Choice, "Table", format!("{} of {}", shown + 1, tables.len()));
    let mut rows = vec![(chooser, Entry::Table)];
    rows.extend((1..).zip(table).map(line));
    if let Some(best) = table.first() {
        rows.push(action("Race the best", context.price(), MenuAction::Race(best.replay())));
        rows.push(link(
            "Clear this table",
            Entry::Open(Page::Ask(Question::ClearTable(best.table.clone()))),
        ));
    }
    rows
}
