//! The lobby: the game on offer, who is here, and how friends get in.

use std::net::SocketAddr;

use super::pages::{Offer, OnlineCommand, OnlinePage, button};
use crate::app::ui::TextField;
use crate::game::{Count, Format, Level, Rule, Ruleset};
use crate::net::{Attention, Hosting, Lobby, Network, Person, RoundView, seat_among};
use crate::text::{capitalised, counted};
use crate::view::words::speed_name;
use crate::view::{Control, Highlight, Item, Layout, Line, Panel, QrCode, Tone};

/// The ways into a host's game.
pub(super) struct Invitation {
    pub(super) command: String,
    /// If the host serves the page.
    link: Option<(String, QrCode)>,
}

impl Invitation {
    pub(super) fn new(hosting: &Hosting, address: SocketAddr, network: &dyn Network) -> Self {
        let link = hosting.link(address);
        Self {
            command: hosting.invitation(address),
            link: network.qr_code(&link).map(|qr| (link, qr)),
        }
    }

    fn add_to(&self, panel: Panel) -> Panel {
        let panel = panel.with_lines([Line::new(Tone::Literal, &self.command)]);
        match &self.link {
            Some((link, qr)) => panel
                .with_lines([Line::new(Tone::Literal, link)])
                .with_highlight(Highlight::Qr(qr.clone()), []),
            None => {
                panel.with_lines([Line::new(Tone::Plain, "For phones, build with --features web.")])
            }
        }
    }

    fn offers(&self) -> impl Iterator<Item = Offer> {
        let copy = |label, key, text: &String| {
            (Item::new(Control::Button, label, "").with_key(key), OnlineCommand::Copy(text.clone()))
        };
        let link = self.link.as_ref().map(|(link, _)| copy("Copy the link", "L", link));
        [copy("Copy the invitation", "C", &self.command)].into_iter().chain(link)
    }
}

pub(super) fn offers(
    lobby: &Lobby,
    name: &TextField,
    invitation: Option<&Invitation>,
) -> Vec<Offer> {
    let you = lobby.you.map(|you| &lobby.people[you]);
    let ready = |you: &Person| {
        (Item::new(Control::Switch(you.is_ready), "Ready", ""), OnlineCommand::ToggleReady)
    };
    let mut offers = Vec::from_iter(you.map(ready));
    if invitation.is_some() {
        // G steers nobody, so it cannot still be held down from the last round.
        let start = Item::new(Control::Button, "Start now", "").with_key("G");
        let start =
            if lobby.people.is_empty() { start.disabled("Nobody has joined yet") } else { start };
        offers.push((start, OnlineCommand::Start));
        offers.push((Item::new(Control::Link, "Change the game", ""), OnlineCommand::ChangeGame));
    }
    if let Some(you) = you {
        let field = Item::new(Control::Text, "Name", name.text());
        offers.push((field.with_about(name.hint().unwrap_or_default()), OnlineCommand::Name));
        let colour = you.profile.colour().map_or("auto".to_owned(), |it| it.to_string());
        offers.push((
            Item::new(Control::Choice, "Colour", capitalised(colour)),
            OnlineCommand::Colour,
        ));
    }
    offers.extend(invitation.into_iter().flat_map(Invitation::offers));
    if invitation.is_some() && lobby.people.iter().any(|person| !person.is_host) {
        offers.push(button("Remove somebody", "", OnlineCommand::Show(OnlinePage::Menu)));
    }
    offers
}

pub(super) fn panel(
    lobby: &Lobby,
    view: &RoundView,
    notice: Option<&str>,
    invitation: Option<&Invitation>,
) -> Panel {
    let line = |person: &Person| {
        let distance = match person.is_host {
            true => "host".to_owned(),
            false => format!("{} ms", person.round_trip_ms),
        };
        let (tone, ready) =
            if person.is_ready { (Tone::Strong, "ready") } else { (Tone::Plain, "not ready") };
        let remark = match person.attention {
            Some(Attention::Autopilot) => ", pilot",
            Some(Attention::ScreenTooSmall) => ", screen too small",
            _ => "",
        };
        let seat = person.seat.and_then(|seat| seat_among(seat, view.board().snakes().len()));
        Line {
            seat,
            ..Line::new(tone, format!("{}: {distance}, {ready}{remark}", person.profile.name))
        }
    };
    let missing = usize::from(lobby.wanted).saturating_sub(lobby.people.len());
    let remarks = [
        notice.map(str::to_owned),
        (lobby.watchers > 0).then(|| format!("{} watching", lobby.watchers)),
        (missing > 0).then(|| format!("Waiting for {missing} more")),
        lobby.seconds_left.map(|seconds| format!("Starting in {seconds} s")),
    ];
    let remarks: Vec<String> = remarks.into_iter().flatten().map(|it| it + ".").collect();
    let panel = Panel::new(Layout::Sheet, "Lobby")
        .with_lines([Line::new(Tone::Plain, game_in_words(lobby, view))])
        .with_lines(lobby.people.iter().map(line))
        .with_lines((!remarks.is_empty()).then(|| Line::new(Tone::Plain, remarks.join(" "))));
    invitation.into_iter().fold(panel, |panel, invitation| invitation.add_to(panel))
}

fn game_in_words(lobby: &Lobby, view: &RoundView) -> String {
    let setup = view.board().setup();
    let board = match setup.level().map(Level::name) {
        _ if lobby.changes_level => "a new level each round".to_owned(),
        Some(name) => name.to_owned(),
        None => setup.size().to_string(),
    };
    let format = setup.format();
    let rivals = Some(setup.count(Count::Rivals)).filter(|&rivals| rivals > 0);
    let mut words = Vec::from_iter((format != Format::Outlast).then(|| format.name().to_owned()));
    words.extend((setup.ruleset() != Ruleset::Classic).then(|| setup.ruleset().to_string()));
    words.extend([board, speed_name(setup.speed()).to_lowercase()]);
    words.extend(
        rivals.map(|it| format!("{} ({})", counted(it, "rival", "rivals"), setup.difficulty())),
    );
    words.extend(Rule::ALL.into_iter().filter(|&rule| setup.chose(rule)).map(|it| it.to_string()));
    words.extend((setup.count(Count::Obstacles) > 0).then(|| "obstacles".to_owned()));
    capitalised(words.join(", "))
}
