//! The pages that ask how to host, and what to join.

use super::{Opener, after_asking_name, go_online, named};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::input::RoutedInput;
use crate::app::page::{Field, Page, Row, Way, item};
use crate::app::scene::{Offers, Scene};
use crate::net::{HostRole, Hosting, Joining, Request};
use crate::seats::GameKind;
use crate::store::FormValues;
use crate::text::{BadValue, NAME_LIMIT};
use crate::view::{Control, Item, Layout};

/// Room for a whole `snake join` line.
const LONGEST_TEXT: usize = 320;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(in crate::app) enum FormRow {
    Address,
    Code,
    Name,
    Seats,
    Watch,
    Submit,
}

#[derive(Clone)]
pub(in crate::app) enum FormCommand {
    Type(FormRow, String),
    StepSeats(Way),
    ToggleWatch,
    /// Submit the form from this row.
    Submit(FormRow),
    Back,
}

pub(in crate::app) struct Form {
    is_joining: bool,
    values: FormValues,
    name: String,
    /// The fields that no longer hold what was filled in, so that typing adds to them.
    typed_in: Vec<FormRow>,
    /// The rows that the form has led the player to.
    led_to: Vec<FormRow>,
}

impl Form {
    /// Filled in, so that one key opens the lobby.
    pub(in crate::app) fn for_hosting(cx: &Context<'_>) -> Self {
        let (mut values, usual) = (cx.records.online().host, Hosting::default());
        if values.address.is_empty() {
            values.address = usual.listen.to_string();
        }
        if values.code.is_empty() {
            values.code = usual.code.to_string();
        }
        Self { is_joining: false, values, ..Self::for_joining(cx) }
    }

    pub(in crate::app) fn for_joining(cx: &Context<'_>) -> Self {
        Self {
            is_joining: true,
            values: cx.records.online().join,
            name: cx.settings.own_name().to_owned(),
            typed_in: Vec::new(),
            led_to: Vec::new(),
        }
    }

    fn seats(&self) -> u8 {
        let seats = self.values.seats.filter(|seats| Hosting::SEATS.contains(seats));
        seats.unwrap_or(Hosting::default().seats)
    }

    /// Takes a whole invitation apart, and returns whether this is one.
    fn take_invitation(&mut self, text: &str) -> bool {
        let found = Joining::in_text(text).filter(|_| self.is_joining);
        let Some((address, code)) = found else { return false };
        (self.values.address, self.values.code) = (address.to_owned(), code);
        self.typed_in.clear();
        self.led_to.push(FormRow::Submit);
        true
    }

    fn request(&self) -> Result<Request, (FormRow, BadValue)> {
        let bad_address = |cause| (FormRow::Address, cause);
        let FormValues { address, code, watches, .. } = &self.values;
        let address = address.parse().map_err(bad_address)?;
        let code = code.parse().map_err(|cause| (FormRow::Code, cause))?;
        if self.is_joining {
            let joining = Joining::new(address, code).waiting();
            return Ok(Request::Join(Joining { watches: *watches, ..joining }));
        }
        let role = if *watches { HostRole::Watches } else { HostRole::Plays };
        let hosting = Hosting { seats: self.seats(), code, role, ..Hosting::default() };
        hosting.with_listen(&address).map(Request::Host).map_err(bad_address)
    }

    fn submit(&mut self, from: FormRow, cx: &Context<'_>) -> Vec<Effect> {
        self.take_invitation(&self.values.address.clone());
        let (row, cause) = match self.request() {
            Err(mistake) => mistake,
            Ok(request) => {
                let game = cx.settings.game(GameKind::Online);
                let open = match self.is_joining {
                    // This page has asked for the name itself.
                    true => go_online(request, game, Opener::Form),
                    false => after_asking_name(request, game, Opener::Form, cx),
                };
                let name = self.is_joining.then(|| named(&self.name, cx));
                return name.into_iter().chain([self.remember(cx), open]).collect();
            }
        };
        self.led_to.push(row);
        // Enter after the address just leads on to the code.
        if (from, row) == (FormRow::Address, FormRow::Code) && self.values.code.is_empty() {
            return Vec::new();
        }
        let (field, advice) = (self.item(row).label, cause.to_string());
        vec![Effect::Tell(say!("online-mistake", field = field, advice = advice))]
    }

    fn remember(&self, cx: &Context<'_>) -> Effect {
        let mut memory = cx.records.online();
        match self.is_joining {
            true => memory.join = self.values.clone(),
            false => memory.host = FormValues { seats: Some(self.seats()), ..self.values.clone() },
        }
        Effect::store(|it| it.remember_online(memory))
    }

    fn item(&self, row: FormRow) -> Item {
        let FormValues { address, code, watches, .. } = &self.values;
        let watch = Item::new(Control::Switch(*watches), say!("online-watch"), "");
        match (row, self.is_joining) {
            (FormRow::Address, true) => {
                item(say!("online-address"), address).with_about(say!("online-address-about"))
            }
            (FormRow::Address, false) => {
                item(say!("online-listen"), address).with_about(say!("online-listen-about"))
            }
            (FormRow::Code, _) => {
                item(say!("online-code"), code).with_about(say!("online-code-about"))
            }
            (FormRow::Name, _) => {
                item(say!("name"), &self.name).with_about(say!("online-name-about"))
            }
            (FormRow::Seats, _) => {
                Item::new(Control::Choice, say!("seats"), self.seats().to_string())
                    .with_about(say!("seats-help"))
            }
            (FormRow::Watch, true) => watch.with_about(say!("online-watch-guest")),
            (FormRow::Watch, false) => watch.with_about(say!("online-watch-host")),
            (FormRow::Submit, true) => item(say!("online-join"), ""),
            (FormRow::Submit, false) => {
                item(say!("online-open"), "").with_about(say!("online-open-about"))
            }
        }
    }

    fn row(&self, row: FormRow) -> Row<FormCommand> {
        let item = self.item(row);
        let limit = match row {
            FormRow::Seats => return Row::choice(item, FormCommand::StepSeats),
            FormRow::Watch => return Row::new(item, FormCommand::ToggleWatch),
            FormRow::Submit => return Row::new(item, FormCommand::Submit(row)),
            FormRow::Name => NAME_LIMIT,
            FormRow::Address | FormRow::Code => LONGEST_TEXT,
        };
        let field = if self.typed_in.contains(&row) {
            Field::adding(limit)
        } else {
            Field::replacing(limit)
        };
        Row::field(item, field, move |text| FormCommand::Type(row, text))
            .on_press(FormCommand::Submit(row))
    }
}

impl Scene for Form {
    fn page_number(&self, _cx: &Context<'_>) -> usize {
        self.led_to.len()
    }
}

impl Offers for Form {
    type Command = FormCommand;

    fn page(&self, _cx: &Context<'_>) -> Option<Page<FormCommand>> {
        use FormRow::{Address, Code, Name, Seats, Submit, Watch};
        let (title, rows) = match self.is_joining {
            true => (say!("home-join"), [Address, Code, Name, Watch, Submit]),
            false => (say!("home-host"), [Submit, Seats, Watch, Address, Code]),
        };
        let mut page = Page::new(Layout::Sheet, title).with_rows(rows.map(|row| self.row(row)));
        page.panel.selected = rows.iter().position(|row| Some(row) == self.led_to.last());
        Some(page.with_exit(say!("back"), FormCommand::Back))
    }

    fn obey(&mut self, command: FormCommand, cx: &Context<'_>) -> Vec<Effect> {
        match command {
            FormCommand::Type(row, text) => {
                match row {
                    FormRow::Address => self.values.address = text,
                    FormRow::Code => self.values.code = text,
                    _ => self.name = text,
                }
                self.typed_in.extend((!self.typed_in.contains(&row)).then_some(row));
            }
            FormCommand::StepSeats(way) => {
                self.values.seats = Some(way.among(&Vec::from_iter(Hosting::SEATS), self.seats()));
            }
            FormCommand::ToggleWatch => self.values.watches ^= true,
            FormCommand::Submit(from) => return self.submit(from, cx),
            FormCommand::Back => return vec![self.remember(cx), Effect::Back],
        }
        Vec::new()
    }

    fn intercept(&mut self, input: RoutedInput<'_>, _cx: &Context<'_>) -> bool {
        matches!(input, RoutedInput::Paste(text) if self.take_invitation(text))
    }

    /// Ignores other input, so that a stray Q does not lose what has been typed.
    fn handle(&mut self, _input: RoutedInput<'_>, _cx: &Context<'_>) -> Vec<Effect> {
        Vec::new()
    }
}
