//! The page on which somebody who came from the menu says how to host, or what to join.

use super::list::{Cursor, Gesture};
use crate::Key;
use crate::net::{Hosting, Joining};
use crate::text::{BadValue, printable};
use crate::view::{Control, Item, Layout, Line, Panel, Tone};

/// Room for a whole `snake join` line.
const LONGEST_TEXT: usize = 320;
/// Only the end of a longer text is shown.
const SHOWN: usize = 24;

/// What a form asks for.
#[derive(Debug, Clone)]
pub(super) enum Request {
    Host(Hosting),
    Join(Joining),
}

pub(super) enum Reply {
    Submit(Request),
    Back,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Row {
    Address,
    Code,
    /// The seats, or whether to watch.
    Extra,
    Submit,
    Back,
}

const ROWS: [Row; 5] = [Row::Address, Row::Code, Row::Extra, Row::Submit, Row::Back];

#[derive(Debug, Clone, Copy)]
enum Purpose {
    Host { seats: u8 },
    Join { watches: bool },
}

pub(super) struct Form {
    purpose: Purpose,
    address: String,
    code: String,
    cursor: Cursor,
    trouble: Option<String>,
}

impl Form {
    /// Filled in, so that one key opens the lobby.
    pub(super) fn for_hosting() -> Self {
        let Hosting { listen, code, seats } = Hosting::default();
        Self {
            purpose: Purpose::Host { seats },
            address: listen.to_string(),
            code: code.to_string(),
            ..Self::for_joining()
        }
    }

    pub(super) fn for_joining() -> Self {
        Self {
            purpose: Purpose::Join { watches: false },
            address: String::new(),
            code: String::new(),
            cursor: Cursor::default(),
            trouble: None,
        }
    }

    pub(super) fn complain(&mut self, trouble: String) {
        self.trouble = Some(trouble);
    }

    /// Takes the key as text if it is text: here W is a letter, and Q does not quit.
    pub(super) fn type_in(&mut self, key: Key) -> bool {
        let text = match ROWS[self.cursor.index()] {
            Row::Address => &mut self.address,
            Row::Code => &mut self.code,
            _ => return false,
        };
        match key {
            Key::Char(letter) if text.len() < LONGEST_TEXT => text.push(letter),
            Key::Char(_) => {}
            Key::Backspace => drop(text.pop()),
            Key::Ctrl('u') => text.clear(),
            _ => return false,
        }
        true
    }

    pub(super) fn obey(&mut self, gesture: Gesture) -> Option<Reply> {
        self.cursor.follow(gesture, ROWS.len());
        let seats = Hosting::SEATS;
        match (gesture, ROWS[self.cursor.index()], &mut self.purpose) {
            (Gesture::Cancel, ..) | (Gesture::Enter | Gesture::Click(_), Row::Back, _) => {
                return Some(Reply::Back);
            }
            (Gesture::Up | Gesture::Down | Gesture::Point(_), ..) => {}
            (Gesture::Less(_), Row::Extra, Purpose::Host { seats: chosen }) => {
                *chosen = if chosen == seats.start() { *seats.end() } else { *chosen - 1 };
            }
            (_, Row::Extra, Purpose::Host { seats: chosen }) => *chosen = *chosen % seats.end() + 1,
            (_, Row::Extra, Purpose::Join { watches }) => *watches = !*watches,
            (Gesture::Enter, ..) | (Gesture::Click(_), Row::Submit, _) => return self.submit(),
            _ => {}
        }
        None
    }

    fn submit(&mut self) -> Option<Reply> {
        self.take_pasted_command();
        match self.request() {
            Ok(request) => {
                self.trouble = None;
                return Some(Reply::Submit(request));
            }
            // Enter after the address just leads on to the code.
            Err((Row::Code, _))
                if self.code.is_empty() && ROWS[self.cursor.index()] == Row::Address =>
            {
                self.cursor.follow(Gesture::Down, ROWS.len());
                self.trouble = None;
            }
            Err((row, cause)) => {
                self.cursor.follow(Gesture::Point(row as usize), ROWS.len());
                self.trouble = Some(format!("{}: {cause}.", self.item(row).label));
            }
        }
        None
    }

    fn take_pasted_command(&mut self) {
        let words: Vec<&str> = self.address.split_whitespace().collect();
        if let ["snake", "join", address, "--code", code, ..] = words[..] {
            (self.address, self.code) = (address.to_owned(), code.to_owned());
        }
    }

    fn request(&self) -> Result<Request, (Row, BadValue)> {
        let bad_address = |cause| (Row::Address, cause);
        let address = self.address.parse().map_err(bad_address)?;
        let code = self.code.parse().map_err(|cause| (Row::Code, cause))?;
        Ok(match self.purpose {
            Purpose::Host { seats } => {
                let hosting = Hosting { seats, code, ..Hosting::default() };
                Request::Host(hosting.with_listen(&address).map_err(bad_address)?)
            }
            Purpose::Join { watches } => Request::Join(Joining { address, code, watches }),
        })
    }

    pub(super) fn panel(&self) -> Panel {
        let (title, help) = match self.purpose {
            Purpose::Host { .. } => {
                ("Host a game", "You will play the board and rules of your menu.")
            }
            Purpose::Join { .. } => ("Join a game", "Type what the host's lobby shows."),
        };
        let line = match &self.trouble {
            Some(trouble) => Line::new(Tone::Warning, printable(trouble)),
            None => Line::new(Tone::Plain, help),
        };
        Panel::new(Layout::Sheet, title)
            .with_lines([line])
            .with_items(ROWS.map(|row| self.item(row)).into(), Some(self.cursor.index()))
    }

    fn item(&self, row: Row) -> Item {
        let field = |label: &str, text: &str| {
            let end: String =
                text.chars().skip(text.chars().count().saturating_sub(SHOWN)).collect();
            let caret = if ROWS[self.cursor.index()] == row { "_" } else { "" };
            Item::new(Control::Button, label, printable(&end) + caret)
        };
        match (row, self.purpose) {
            (Row::Address, Purpose::Host { .. }) => field("Listen", &self.address),
            (Row::Address, Purpose::Join { .. }) => field("Address", &self.address),
            (Row::Code, _) => field("Code", &self.code),
            (Row::Extra, Purpose::Host { seats }) => {
                Item::new(Control::Choice, "Seats", seats.to_string())
            }
            (Row::Extra, Purpose::Join { watches }) => {
                Item::new(Control::Switch(watches), "Only watch", "")
            }
            (Row::Submit, Purpose::Host { .. }) => {
                Item::new(Control::Button, "Open the lobby", "Enter")
            }
            (Row::Submit, Purpose::Join { .. }) => Item::new(Control::Button, "Join", "Enter"),
            (Row::Back, _) => Item::new(Control::Button, "Back", "Esc"),
        }
    }
}
