//! What each page of the menu lists.

use super::dial::Dial;
use super::{Entry, Menu, Page};
use crate::app::App;
use crate::game::{Count, Direction, Rule};
use crate::settings::{Action, Preference};
use crate::view::{Control, Edge, Item, Layout, Line, Panel, Tone};

impl App<'_> {
    pub(in crate::app) fn menu_panel(&self) -> Option<Panel> {
        let menu = self.menu.as_ref()?;
        let plain = |text: &str| vec![Line::new(Tone::Plain, text)];
        let (title, mut lines) = match &menu.page {
            Page::Main => ("Menu", Vec::new()),
            Page::Rules => ("Rules", Vec::new()),
            Page::Opponents => ("Opponents", Vec::new()),
            Page::Options => ("Options", Vec::new()),
            Page::Keys => ("Keys", Vec::new()),
            Page::Levels(_) => ("Levels", Vec::new()),
            Page::Scores { tables, shown } => {
                let empty = self
                    .archive
                    .scores()
                    .table(&tables[*shown])
                    .is_empty()
                    .then(|| Line::new(Tone::Plain, "No scores yet"));
                (
                    "High scores",
                    [Line::new(Tone::Strong, &tables[*shown])].into_iter().chain(empty).collect(),
                )
            }
            Page::Confirm => ("New rules", plain("The new rules start with your next game.")),
            Page::Name { current, typed } => {
                let typed = Line::new(Tone::Strong, format!("{typed}_"));
                ("Your name", [vec![typed], plain(&format!("in place of {current}"))].concat())
            }
        };
        lines.extend(menu.note.iter().map(|note| Line::new(Tone::Warning, note)));
        let layout = match menu.page {
            Page::Confirm | Page::Name { .. } => Layout::Banner(Edge::Bottom),
            _ => Layout::Sheet,
        };
        let items = self.rows(menu).into_iter().map(|(item, _)| item).collect();
        Some(Panel { layout, title: title.to_owned(), lines, items, selected: Some(menu.selected) })
    }

    pub(super) fn rows(&self, menu: &Menu) -> Vec<(Item, Entry)> {
        let dial = |dial: Dial| (dial.item(&self.settings), Entry::Dial(dial));
        let button = |label: &str, entry| (Item::new(Control::Button, label, ""), entry);
        let link = |label: &str, entry| (Item::new(Control::Link, label, ""), entry);
        let keyed = |label: &str, key: &str, entry| (Item::new(Control::Button, label, key), entry);
        let mut rows = Vec::new();
        match &menu.page {
            Page::Main => {
                let is_in_progress = self.is_in_progress();
                rows.push(button(
                    if is_in_progress { "Back to the game" } else { "Play" },
                    Entry::Play,
                ));
                rows.extend(is_in_progress.then(|| button("New game", Entry::NewGame)));
                rows.extend(
                    (!is_in_progress && self.offer.is_some())
                        .then(|| button("Continue saved game", Entry::ContinueSaved)),
                );
                rows.extend([Dial::Mode, Dial::Speed, Dial::Board, Dial::Theme].map(dial));
                rows.extend([
                    link("Levels", Entry::Levels),
                    link("Rules", Entry::Open(Page::Rules)),
                    link("Opponents", Entry::Open(Page::Opponents)),
                    link("High scores", Entry::Scores),
                    button("Watch last game", Entry::WatchLast),
                    link("Options", Entry::Open(Page::Options)),
                    link("Keys", Entry::Open(Page::Keys)),
                    button("Quit", Entry::Quit),
                ]);
                return rows;
            }
            Page::Confirm => {
                return vec![
                    keyed("Finish this one", "Esc", Entry::KeepGame),
                    button("Give it up", Entry::NewGame),
                ];
            }
            Page::Name { .. } => {
                return vec![
                    keyed("Save", "Enter", Entry::SaveName),
                    keyed("Cancel", "Esc", Entry::Back),
                ];
            }
            Page::Rules => {
                rows.extend(
                    [Count::Length, Count::Food, Count::Obstacles].map(Dial::Count).map(dial),
                );
                rows.extend(Rule::ALL.map(Dial::Rule).map(dial));
            }
            Page::Opponents => rows.extend(
                [Dial::Count(Count::Players), Dial::Count(Count::Rivals), Dial::Difficulty]
                    .map(dial),
            ),
            Page::Options => {
                rows.push((Item::new(Control::Link, "Name", &self.settings.name), Entry::EditName));
                let shown = Preference::ALL
                    .into_iter()
                    .filter(|&it| it != Preference::Ascii || self.screen.draws_characters);
                rows.extend(shown.map(Dial::Preference).map(dial));
            }
            Page::Levels(levels) => {
                rows.push(button("Open board", Entry::Level(None)));
                rows.extend(
                    levels
                        .iter()
                        .map(|level| button(level.name(), Entry::Level(Some(level.clone())))),
                );
            }
            Page::Scores { tables, shown } => {
                rows.push((
                    Item::new(
                        Control::Choice,
                        "Table",
                        format!("{} of {}", shown + 1, tables.len()),
                    ),
                    Entry::Table,
                ));
                rows.extend((1..).zip(self.archive.scores().table(&tables[*shown])).map(
                    |(place, score)| {
                        keyed(
                            &format!("{place}. {}", score.name),
                            &format!("{}  {}", score.score, score.date),
                            Entry::Watch(score.replay()),
                        )
                    },
                ));
            }
            Page::Keys => rows.extend(
                self.keys_in_words()
                    .into_iter()
                    .map(|(label, keys)| keyed(label, &keys, Entry::Nothing)),
            ),
        }
        rows.push(button("Back", Entry::Back));
        rows
    }

    fn keys_in_words(&self) -> Vec<(&'static str, String)> {
        let keys = &self.settings.keys;
        let all = |action| keys.names(action).join(" ");
        let both = |first, second| format!("{} {}", keys.name(first), keys.name(second));
        let steer = |way: Direction| {
            [keys.names(Action::Steer(way)), keys.names(Action::SteerSecond(way))]
                .concat()
                .join(" ")
        };
        vec![
            ("Up", steer(Direction::Up)),
            ("Down", steer(Direction::Down)),
            ("Left", steer(Direction::Left)),
            ("Right", steer(Direction::Right)),
            ("Second player", keys.steering(Action::SteerSecond).join(" ")),
            ("Start, pause", all(Action::Pause)),
            ("Restart", all(Action::Restart)),
            ("Autopilot", all(Action::Autopilot)),
            ("Its path", all(Action::ShowPath)),
            ("Faster, slower", both(Action::Faster, Action::Slower)),
            ("Continue saved", all(Action::Continue)),
            ("Watch, rename", both(Action::Watch, Action::Rename)),
            ("Replay: seek", "Left Right".to_owned()),
            ("Replay: step", both(Action::StepBack, Action::StepOn)),
            ("Menu", "Esc".to_owned()),
            ("Quit", all(Action::Quit)),
        ]
    }

    pub(in crate::app) fn menu_hint(&self) -> Option<Vec<&'static str>> {
        let menu = self.menu.as_ref()?;
        Some(match self.rows(menu).get(menu.selected).map(|(_, entry)| entry) {
            _ if matches!(menu.page, Page::Name { .. }) => vec!["Type your name"],
            Some(Entry::Dial(dial)) => vec![dial.help()],
            Some(Entry::Watch(_)) => vec!["Enter watches this game"],
            Some(Entry::Nothing) => vec!["Keys can be changed in the settings file"],
            _ => vec!["Arrows move", "Enter choose", "Esc back"],
        })
    }
}
