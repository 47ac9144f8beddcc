//! What a run opens on: the kept settings, then the address, then a link or a file.

use snake_core::game::Level;
use snake_core::language::Language;
use snake_core::net::Joining;
use snake_core::replay::Replay;
use snake_core::store::{Document, saved_games};
use snake_core::text::{BadValue, is_binary};
use snake_core::{Launch, Settings, say};

use crate::browser::{self, Browser};
use crate::link::{self, Kind};
use crate::{address, levels, store};

/// A phone has a shape of its own, and no keys for a second player.
const TOUCH_DEFAULTS: [(&str, &str); 4] =
    [("grid", "fit"), ("party.grid", "fit"), ("party.players", "1"), ("party.rivals", "3")];

/// The settings that start a game even at home.
const STARTERS: [&str; 3] = ["daily", "campaign", "autopilot"];
/// What an invitation's fragment is called. It is also the mark of a tab that is in such a game.
pub const JOIN: &str = "join";

/// What the browser says of itself and its player. The player's chosen settings override it.
#[derive(Debug, Clone)]
pub struct Device {
    /// The name and port that the page came from.
    pub host: String,
    pub is_touch_screen: bool,
    pub prefers_reduced_motion: bool,
    pub language: Language,
}

/// A run's beginning. Whatever is wrong on the way becomes a warning, so the game always opens.
pub struct Opening {
    settings: Settings,
    subject: Subject,
    device: Device,
    /// The game that this tab was last invited to.
    invitation: Option<Joining>,
    warnings: Vec<String>,
}

/// What the player came for.
pub enum Subject {
    Home,
    /// The game that the settings describe.
    NewGame,
    /// By its number.
    SavedGame(u64),
    Race(Replay),
    Watch(Replay),
    /// With its file, which is added to the player's levels.
    Level(Level, Document),
    Join(Joining),
}

impl Opening {
    /// An opening with the settings of earlier visits.
    pub fn new(device: &Device) -> Self {
        let mut opening = Self {
            settings: Settings::default(),
            subject: Subject::Home,
            invitation: browser::tabs_code().and_then(|code| joining(&device.host, &code).ok()),
            device: device.clone(),
            warnings: Vec::new(),
        };
        if device.is_touch_screen {
            TOUCH_DEFAULTS.into_iter().for_each(|(name, value)| opening.set(name, value));
        }
        if device.prefers_reduced_motion {
            opening.set("reduced-motion", "true");
        }
        opening.warnings = store::apply_settings(&mut opening.settings);
        opening
    }

    fn set(&mut self, name: &str, value: &str) {
        self.settings.set(name, value).expect("these are settings");
    }

    /// The player's language at an address, which a run's first words must already be in.
    pub fn language_at(mut self, query: &str) -> Language {
        address::apply(query, &mut self.settings, &levels::find);
        self.language()
    }

    fn language(&self) -> Language {
        self.settings.language().unwrap_or(self.device.language)
    }

    /// A language from the address lasts for the whole visit.
    pub fn in_language(mut self, language: Language) -> Self {
        if self.language() != language {
            self.set("language", language.code());
        }
        self
    }

    /// Only the first visit to an address starts the game that it describes. `is_return` is true
    /// after a reload, or on the way back from another site.
    pub fn at_address(mut self, query: &str, fragment: &str, is_return: bool) -> Self {
        let kept = self.settings.clone();
        self.warnings.extend(address::apply(query, &mut self.settings, &levels::find));
        let subject = match link_in(fragment) {
            Some((name, spelled)) => match Kind::named(&name) {
                Some(kind) => linked(kind, &spelled),
                None => self.accept(&spelled).map_err(|cause| cause.to_string()),
            },
            None if is_return => Ok(self.tabs_game().unwrap_or(Subject::Home)),
            None if self.settings.has_same_game(&kept) => Ok(Subject::Home),
            None => Ok(Subject::NewGame),
        };
        if matches!(subject, Ok(Subject::Home) | Err(_)) {
            STARTERS.into_iter().for_each(|name| self.set(name, "false"));
        }
        match subject {
            Ok(subject) => self.on(subject),
            Err(cause) => self.warning([say!("page-bad-link", cause = cause)]),
        }
    }

    fn accept(&mut self, code: &str) -> Result<Subject, BadValue> {
        let joining = self.invitation.insert(joining(&self.device.host, code)?).clone();
        browser::set_tabs_code(code);
        Ok(Subject::Join(joining))
    }

    /// The game that this tab had on screen, if it is still unfinished.
    fn tabs_game(&self) -> Option<Subject> {
        let mark = browser::tabs_game()?;
        if mark == JOIN {
            return self.invitation.clone().map(Subject::Join);
        }
        let number = mark.parse().ok()?;
        let is_saved = saved_games(&Browser).iter().any(|saved| saved.number() == number);
        is_saved.then_some(Subject::SavedGame(number))
    }

    pub fn on(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    pub fn warning(mut self, warnings: impl IntoIterator<Item = String>) -> Self {
        self.warnings.extend(warnings);
        self
    }

    pub fn needs_network(&self) -> bool {
        self.invitation.is_some()
    }

    pub fn launch(self) -> Launch {
        let Self { mut settings, subject, device, invitation, mut warnings } = self;
        if let Subject::Level(level, file) = &subject {
            settings.set_level(level.clone());
            let failure = levels::keep(file, level).err();
            warnings.extend(
                failure.map(|cause| say!("page-level-not-kept", cause = cause.to_string())),
            );
        }
        warnings.extend(settings.warnings());
        let launch = Launch::new(settings).with_invitation(invitation).with_warnings(warnings);
        let launch = launch.with_system_language(device.language);
        match subject {
            Subject::Home => launch.at_home(),
            Subject::NewGame | Subject::Level(..) => launch,
            Subject::SavedGame(number) => launch.continuing_game(number),
            Subject::Race(ghost) => launch.racing(Some(ghost)),
            Subject::Watch(replay) => launch.watching(replay, None),
            Subject::Join(joining) => launch.joining(joining),
        }
    }
}

/// The name and the value of the game, level or invitation in a fragment. Other sites add
/// fragments of their own.
pub fn link_in(fragment: &str) -> Option<(String, String)> {
    address::pairs(fragment).find(|(name, _)| name == JOIN || Kind::named(name).is_some())
}

fn joining(host: &str, code: &str) -> Result<Joining, BadValue> {
    Ok(Joining::new(host.parse()?, code.parse()?).from_link())
}

fn linked(kind: Kind, spelled: &str) -> Result<Subject, String> {
    let bytes = link::unpack(spelled)?;
    Ok(match kind {
        Kind::Level => level("Shared level", bytes)?,
        Kind::Game => match replay(&bytes)? {
            ghost if ghost.check_raceable().is_ok() => Subject::Race(ghost),
            replay => Subject::Watch(replay),
        },
    })
}

/// Whether a file is meant to be imported. Every zip begins with these bytes.
pub fn is_progress(name: &str, bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || name.to_lowercase().ends_with(".zip")
}

/// A replay or a level, by what the file holds, since a phone's apps change names.
pub fn file(name: &str, bytes: Vec<u8>) -> Result<Subject, String> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]).to_lowercase();
    let is_replay = start.contains("snake replay") || name.to_lowercase().ends_with(".replay");
    let is_text = !is_binary(&bytes);
    let subject = if is_replay { replay(&bytes).map(Subject::Watch) } else { level(name, bytes) };
    subject.map_err(|cause| if is_text { cause } else { say!("page-file-unknown") })
}

fn replay(bytes: &[u8]) -> Result<Replay, String> {
    Replay::parse(&snake_core::text::decoded(bytes)).map_err(|mistake| mistake.to_string())
}

fn level(name: &str, bytes: Vec<u8>) -> Result<Subject, String> {
    if bytes.len() as u64 > Level::MAX_BYTES {
        return Err(say!("page-level-large", size = Level::MAX_BYTES >> 20));
    }
    // The browser stores levels as text, so decode this one before it is compared with those.
    let file = Document::open(name, snake_core::text::decoded(&bytes).into_owned().into());
    file.and_then(|file| Ok(Subject::Level(file.level()?, file)))
        .map_err(|mistake| mistake.to_string())
}
