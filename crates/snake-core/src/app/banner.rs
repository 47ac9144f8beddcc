//! The small panels of the play screen: waiting, paused and over.

use super::App;
use super::command::Command;
use super::play::Phase;
use crate::game::{Count, Level, Outcome};
use crate::replay::{Series, Tally};
use crate::settings::Action;
use crate::view::{Control, Item, Layout, Line, Panel, Tone, emptier_edge, words};

impl App<'_> {
    pub(super) fn banner(&self) -> Option<Panel> {
        let edge = emptier_edge(self.play.game().board());
        let (title, mut lines) = match (&self.lack, self.play.phase) {
            (Some(lack), _) => ("Too small".to_owned(), vec![Line::new(Tone::Plain, lack)]),
            (_, Phase::Countdown { .. }) => {
                let title = self.play.count().to_string();
                return Some(Panel {
                    layout: Layout::Flash(edge),
                    title,
                    lines: Vec::new(),
                    items: Vec::new(),
                    selected: None,
                });
            }
            (_, Phase::Running { .. }) => return None,
            // Somebody stepping through a replay wants to see all of the board.
            (_, Phase::Paused) if self.play.live().is_none() => return None,
            (_, Phase::Paused) => ("Paused".to_owned(), Vec::new()),
            (_, Phase::Ready) => self.invitation(),
            (_, Phase::Over { .. }) => self.verdict(),
        };
        lines.extend(self.news.iter().map(|news| Line::new(Tone::Strong, news)));
        lines.extend(self.unread_warning().map(|warning| Line::new(Tone::Warning, warning)));
        let items: Vec<Item> = self.banner_buttons().into_iter().map(|(item, _)| item).collect();
        let selected = self.hovered.filter(|&index| index < items.len()).or(Some(0));
        Some(Panel { layout: Layout::Banner(edge), title, lines, items, selected })
    }

    /// The first warning that is new, with a word on any others.
    pub(super) fn unread_warning(&self) -> Option<String> {
        let mut unread = self.archive.warnings().skip(self.warnings_read);
        let first = unread.next()?;
        Some(match unread.len() {
            0 => first.to_owned(),
            more => format!("{first} ({more} more, listed when you quit)"),
        })
    }

    pub(super) fn banner_buttons(&self) -> Vec<(Item, Command)> {
        let keyed = |label: &str, action, command| {
            (Item::new(Control::Button, label, self.settings.keys.name(action)), command)
        };
        let proceed = |label| keyed(label, Action::Pause, Command::Proceed);
        let escape = |label, command| (Item::new(Control::Button, label, "Esc"), command);
        let menu = escape("Menu", Command::OpenMenu);
        let Some(live) = self.play.live() else {
            let again = self.lack.is_none().then(|| proceed("Watch again"));
            return again.into_iter().chain([escape("Back", Command::StopWatching)]).collect();
        };
        match self.play.phase {
            _ if self.lack.is_some() => vec![menu, keyed("Quit", Action::Quit, Command::Quit)],
            Phase::Ready => {
                let saved = self
                    .offer
                    .as_ref()
                    .map(|_| keyed("Continue", Action::Continue, Command::ContinueSaved));
                [proceed("Start")].into_iter().chain(saved).chain([menu]).collect()
            }
            Phase::Paused => {
                vec![proceed("Resume"), keyed("Restart", Action::Restart, Command::Restart), menu]
            }
            Phase::Over { .. } => {
                let rename =
                    live.entry.as_ref().map(|_| keyed("Name", Action::Rename, Command::Rename));
                let first = [
                    proceed(self.next_in_words()),
                    keyed("Replay", Action::Watch, Command::WatchLast),
                ];
                first.into_iter().chain(rename).chain([menu]).collect()
            }
            Phase::Countdown { .. } | Phase::Running { .. } => Vec::new(),
        }
    }

    fn invitation(&self) -> (String, Vec<Line>) {
        let setup = self.play.game().board().setup();
        let (goal, level) = (setup.count(Count::Goal), setup.level().map(Level::name));
        let (title, aim) = match self.series() {
            Series::Casual => (level.unwrap_or("Snake").to_owned(), None),
            Series::Daily(date) => {
                (format!("Daily {date}"), Some("Everyone plays this same game today".to_owned()))
            }
            Series::Campaign(progress) => (
                format!(
                    "Level {} of {}: {}",
                    progress.level,
                    Level::CAMPAIGN_LENGTH,
                    level.unwrap_or_default()
                ),
                Some(format!("Score {goal} to clear it")),
            ),
            Series::Match(Tally(wins)) => (
                format!("Round {}", wins.iter().sum::<u8>() + 1),
                Some(format!("Outlast or score {goal}. First to {} rounds.", Tally::TO_WIN)),
            ),
        };
        let keys = self.settings.keys.steering_in_words(setup.players());
        let saved = self.offer.as_ref().map(|saved| {
            format!("A saved game (score {}) waits. A new save replaces it.", saved.result().score)
        });
        let strong = aim.into_iter().chain(saved).map(|text| Line::new(Tone::Strong, text));
        (title, strong.chain([Line::new(Tone::Plain, keys)]).collect())
    }

    fn verdict(&self) -> (String, Vec<Line>) {
        let game = self.play.game();
        let Some(outcome) = game.outcome() else {
            return (
                "End of replay".to_owned(),
                vec![Line::new(Tone::Plain, "The game was left unfinished here")],
            );
        };
        let (title, sequel) = match (self.series(), outcome) {
            (_, outcome) if game.board().snakes().len() > 1 || outcome == Outcome::Draw => {
                let (tally, roster) = (self.tally().unwrap_or_default(), self.roster());
                let rounds = words::rounds(tally, game.board().snakes().len(), &roster);
                (words::round_title(outcome, tally, &roster), Some(rounds))
            }
            (Series::Campaign(progress), Outcome::Won(_)) if progress.is_last_level() => {
                ("Campaign complete!".to_owned(), None)
            }
            (Series::Campaign(_), Outcome::Won(_)) => ("Level cleared!".to_owned(), None),
            (Series::Campaign(progress), _) => {
                match (progress.lives - 1, progress.after(outcome).level) {
                    (0, level) => (
                        "Game over".to_owned(),
                        Some(format!("No lives left: back to level {level}")),
                    ),
                    (1, _) => ("Ouch!".to_owned(), Some("1 life left".to_owned())),
                    (lives, _) => ("Ouch!".to_owned(), Some(format!("{lives} lives left"))),
                }
            }
            (_, Outcome::Won(_)) => ("You win!".to_owned(), None),
            _ => ("Game over".to_owned(), None),
        };
        let placing = self.play.live().and_then(|live| live.entry.as_ref()).map(
            |(entry, place)| match place {
                1 => format!("New best score for {}!", entry.name),
                place => format!("Number {place} in the table for {}", entry.name),
            },
        );
        let strong = sequel.into_iter().chain(placing).map(|text| Line::new(Tone::Strong, text));
        (
            title,
            [Line::new(Tone::Plain, self.result_in_words())].into_iter().chain(strong).collect(),
        )
    }

    /// Cause, score and seed.
    pub(super) fn result_in_words(&self) -> String {
        let game = self.play.game();
        let cause = words::cause(game.board(), &self.roster());
        match game.board().snakes() {
            [only] => format!("{cause} Score {}, seed {}.", only.score(), game.seed()),
            _ => format!("{cause} Seed {}.", game.seed()),
        }
    }

    fn next_in_words(&self) -> &'static str {
        match (self.series(), self.play.game().outcome()) {
            (Series::Campaign(progress), Some(Outcome::Won(_))) if !progress.is_last_level() => {
                "Next level"
            }
            _ if self.tally().is_some_and(|tally| !tally.is_decided()) => "Next round",
            _ => "Play again",
        }
    }
}
