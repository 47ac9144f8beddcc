//! The pages that ask how to host, what to join, or for the name that the others see.

use super::{OnlineScene, Opener, still};
use crate::app::context::Context;
use crate::app::scene::{Activity, Effect, Scene};
use crate::app::ui::{List, Pick, RoutedInput, TextField};
use crate::frontend::sound::Cue;
use crate::game::Game;
use crate::net::{HostRole, Hosting, Joining, Request};
use crate::seats::GameKind;
use crate::store::FormValues;
use crate::text::{BadValue, NAME_LIMIT};
use crate::view::{Control, Frame, Item, Layout, Line, Panel, Tone};

/// Room for a whole `snake join` line.
const LONGEST_TEXT: usize = 320;

#[derive(Debug, Clone, Copy, PartialEq)]
enum FormRow {
    Address,
    Code,
    Name,
    Seats,
    Watch,
    /// Leads to the host's address and code.
    Details,
    Submit,
    Back,
}

#[derive(Debug, Clone, Copy)]
enum FormPage {
    Host,
    HostDetails,
    Join,
    Name,
}

pub(in crate::app) struct Form {
    page: FormPage,
    address: TextField,
    code: TextField,
    name: TextField,
    seats: u8,
    watches: bool,
    list: List,
    trouble: Option<String>,
    /// The game that waits for the name.
    waiting: Option<Box<OnlineScene>>,
    backdrop: Game,
}

impl Form {
    /// Filled in, so that one key opens the lobby.
    pub(in crate::app) fn for_hosting(cx: &Context<'_>) -> Self {
        let (mut values, usual) = (cx.records.online().host.clone(), Hosting::default());
        if values.address.is_empty() {
            values.address = usual.listen.to_string();
        }
        if values.code.is_empty() {
            values.code = usual.code.to_string();
        }
        Self::new(FormPage::Host, &values, cx)
    }

    pub(in crate::app) fn for_joining(cx: &Context<'_>) -> Self {
        Self::new(FormPage::Join, &cx.records.online().join, cx)
    }

    pub(super) fn for_name(waiting: OnlineScene, cx: &Context<'_>) -> Self {
        let form = Self::new(FormPage::Name, &FormValues::default(), cx);
        Self { waiting: Some(Box::new(waiting)), ..form }
    }

    fn new(page: FormPage, values: &FormValues, cx: &Context<'_>) -> Self {
        let seats = values.seats.filter(|seats| Hosting::SEATS.contains(seats));
        Self {
            page,
            address: TextField::new(&values.address, LONGEST_TEXT).selected(),
            code: TextField::new(&values.code, LONGEST_TEXT).selected(),
            name: TextField::new(cx.settings.own_name(), NAME_LIMIT).selected(),
            seats: seats.unwrap_or(Hosting::default().seats),
            watches: values.watches,
            list: List::default(),
            trouble: None,
            waiting: None,
            backdrop: super::backdrop(),
        }
    }

    fn rows(&self) -> &'static [FormRow] {
        use FormRow::*;
        match self.page {
            FormPage::Host => &[Submit, Seats, Watch, Details, Back],
            FormPage::HostDetails => &[Address, Code, Submit, Back],
            FormPage::Join => &[Address, Code, Name, Watch, Submit, Back],
            FormPage::Name => &[Name, Submit],
        }
    }

    fn selected(&self) -> FormRow {
        self.rows()[self.list.selected(self.rows().len())]
    }

    fn go_to(&mut self, page: FormPage, row: FormRow) {
        self.page = page;
        self.list = List::at(self.rows().iter().position(|&it| it == row).unwrap_or(0));
    }

    /// Takes a whole invitation apart, and returns whether this is one.
    fn take_invitation(&mut self, text: &str) -> bool {
        let found = Joining::in_text(text).filter(|_| matches!(self.page, FormPage::Join));
        let Some((address, code)) = found else { return false };
        self.address = TextField::new(address, LONGEST_TEXT).selected();
        self.code = TextField::new(&code, LONGEST_TEXT).selected();
        true
    }

    fn request(&self) -> Result<Request, (FormRow, BadValue)> {
        let bad_address = |cause| (FormRow::Address, cause);
        let address = self.address.text().parse().map_err(bad_address)?;
        let code = self.code.text().parse().map_err(|cause| (FormRow::Code, cause))?;
        if let FormPage::Join = self.page {
            return Ok(Request::Join(Joining {
                watches: self.watches,
                ..Joining::new(address, code)
            }));
        }
        let role = if self.watches { HostRole::Watches } else { HostRole::Plays };
        let hosting = Hosting { seats: self.seats, code, role, ..Hosting::default() };
        hosting.with_listen(&address).map(Request::Host).map_err(bad_address)
    }

    fn submit(&mut self, cx: &Context<'_>) -> Vec<Effect> {
        let typed = self.address.clone();
        self.take_invitation(typed.text());
        let mut settings = cx.settings.clone();
        // Only an empty name is refused, and then the player goes by the one that they had.
        let _ = settings.set("name", self.name.text());
        if let Some(waiting) = self.waiting.take() {
            return vec![settings.into(), Effect::Replace, Effect::Open(waiting)];
        }
        let request = match self.request() {
            Ok(request) => request,
            Err((row, cause)) => {
                // Enter after the address just leads on to the code.
                let is_next = row == FormRow::Code
                    && self.selected() == FormRow::Address
                    && self.code.text().is_empty();
                let is_hidden = matches!(self.page, FormPage::Host);
                self.go_to(if is_hidden { FormPage::HostDetails } else { self.page }, row);
                self.trouble = (!is_next).then(|| format!("{}: {cause}.", self.item(row).label));
                return Vec::new();
            }
        };
        let scene = OnlineScene::new(request, cx.settings.game(GameKind::Online), Opener::Form);
        let open = match self.page {
            // This page has asked for the name itself.
            FormPage::Join => Effect::open(scene),
            _ => scene.after_asking_name(cx),
        };
        vec![settings.into(), self.remember(cx), open]
    }

    fn remember(&self, cx: &Context<'_>) -> Effect {
        let (mut memory, is_joining) = (cx.records.online(), matches!(self.page, FormPage::Join));
        *(if is_joining { &mut memory.join } else { &mut memory.host }) = FormValues {
            address: self.address.text().to_owned(),
            code: self.code.text().to_owned(),
            seats: (!is_joining).then_some(self.seats),
            watches: self.watches,
        };
        Effect::store(|it| it.remember_online(memory))
    }

    fn go_back(&mut self, cx: &Context<'_>) -> Vec<Effect> {
        match self.page {
            FormPage::HostDetails => self.go_to(FormPage::Host, FormRow::Details),
            FormPage::Name => return vec![Effect::Back],
            FormPage::Host | FormPage::Join => return vec![self.remember(cx), Effect::Back],
        }
        Vec::new()
    }

    fn item(&self, row: FormRow) -> Item {
        let is_joining = match &self.waiting {
            Some(waiting) => matches!(waiting.request, Request::Join(_)),
            None => matches!(self.page, FormPage::Join),
        };
        let text = |label: &str, field: &TextField, about: &str| {
            Item::new(Control::Text, label, field.text()).with_about(field.hint().unwrap_or(about))
        };
        match row {
            FormRow::Address if is_joining => {
                text("Address", &self.address, "Or paste the whole invitation")
            }
            FormRow::Address => {
                text("Listen", &self.address, "0.0.0.0 is every address of this machine")
            }
            FormRow::Code => text("Code", &self.code, "The word that lets friends in"),
            FormRow::Name => text("Name", &self.name, "What the others call you"),
            FormRow::Seats => Item::new(Control::Choice, "Seats", self.seats.to_string())
                .with_about("How many people play"),
            FormRow::Watch => {
                Item::new(Control::Switch(self.watches), "Only watch", "").with_about(
                    if is_joining { "Take no seat" } else { "For the big screen in the room" },
                )
            }
            FormRow::Details => Item::new(Control::Link, "Address and code", ""),
            FormRow::Submit if is_joining => Item::new(Control::Button, "Join", ""),
            FormRow::Submit => Item::new(Control::Button, "Open the lobby", "")
                .with_about("You choose the game there"),
            FormRow::Back => Item::new(Control::Button, "Back", "Esc"),
        }
    }

    fn panel(&self) -> Panel {
        let title = match self.page {
            FormPage::Host => "Host a game",
            FormPage::HostDetails => "Address and code",
            FormPage::Join => "Join a game",
            FormPage::Name => "Who is playing?",
        };
        let items = self.rows().iter().map(|&row| self.item(row)).collect();
        Panel::new(Layout::Sheet, title)
            .with_lines(self.trouble.iter().map(|trouble| Line::new(Tone::Warning, trouble)))
            .with_items(items, Some(self.list.selected(self.rows().len())))
    }
}

impl Scene for Form {
    fn handle(&mut self, input: RoutedInput<'_>, cx: &Context<'_>) -> Vec<Effect> {
        let is_typed = match (input, self.selected()) {
            (RoutedInput::Paste(text), _) if self.take_invitation(text) => {
                self.go_to(FormPage::Join, FormRow::Submit);
                true
            }
            (_, FormRow::Address) => self.address.handle(input),
            (_, FormRow::Code) => self.code.handle(input),
            (_, FormRow::Name) => self.name.handle(input),
            _ => false,
        };
        let pick = (!is_typed).then(|| self.list.handle(input, &self.panel(), &cx.settings.keys));
        let Some(pick) = pick.flatten() else { return Vec::new() };
        self.trouble = None;
        let mut effects = vec![Effect::Sound(Cue::Menu)];
        match (pick, self.selected()) {
            (Pick::Back, _) | (_, FormRow::Back) => effects.extend(self.go_back(cx)),
            (Pick::Item(_, way), FormRow::Seats) => {
                self.seats = way.among(&Vec::from_iter(Hosting::SEATS), self.seats)
            }
            (_, FormRow::Watch) => self.watches = !self.watches,
            (_, FormRow::Details) => self.go_to(FormPage::HostDetails, FormRow::Address),
            (_, row) if row != FormRow::Submit && matches!(input, RoutedInput::Click(_)) => {}
            _ => effects.extend(self.submit(cx)),
        }
        effects
    }

    fn frame(&self, _cx: &Context<'_>) -> Frame<'_> {
        let mut frame = still(&self.backdrop, self.panel());
        frame.status.hints = ["Arrows move", "Ctrl-U clear", "Esc back"].map(str::to_owned).into();
        frame
    }

    fn activity(&self, _cx: &Context<'_>) -> Activity {
        Activity::Typing
    }
}
