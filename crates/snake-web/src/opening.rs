//! What a run opens on: the kept settings, then the address, then a link or a file.

use snake_core::game::Level;
use snake_core::net::Joining;
use snake_core::replay::Replay;
use snake_core::store::Document;
use snake_core::text::BadValue;
use snake_core::{Launch, Settings};

use crate::link::{self, Kind};
use crate::{address, levels, store, tab};

/// A phone has a shape of its own, and no keys for a second player.
const TOUCH_DEFAULTS: [(&str, &str); 4] =
    [("grid", "fit"), ("party.grid", "fit"), ("party.players", "1"), ("party.rivals", "3")];

/// A run's beginning. Whatever is wrong on the way becomes a warning, so the game always opens.
pub struct Opening {
    settings: Settings,
    subject: Subject,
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
    /// With its file, unless that has been added to the player's levels before.
    Level(Level, Option<Document>),
    Join(Joining),
}

impl Opening {
    /// With the settings of earlier visits.
    pub fn new(is_touch_screen: bool) -> Self {
        let mut settings = Settings::default();
        if is_touch_screen {
            for (name, value) in TOUCH_DEFAULTS {
                settings.set(name, value).expect("these are settings");
            }
        }
        let warnings = store::apply_settings(&mut settings);
        Self { settings, subject: Subject::Home, warnings }
    }

    pub fn at_address(mut self, host: &str, query: &str, fragment: &str) -> Self {
        let kept = self.settings.clone();
        self.warnings.extend(address::apply(query, &mut self.settings, &levels::find));
        let subject = match address::pairs(fragment).next() {
            Some((name, code)) if name == "join" => join(host, &code).map_err(|it| it.to_string()),
            _ if let Some(game) = tab::game() => Ok(Subject::SavedGame(game)),
            Some((name, spelled)) => linked(&name, &spelled),
            None if self.settings.has_same_game(&kept) => Ok(Subject::Home),
            None => Ok(Subject::NewGame),
        };
        match subject {
            Ok(subject) => self.on(subject),
            Err(cause) => self.warning([format!("This link cannot be opened: {cause}.")]),
        }
    }

    pub fn on(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    pub fn warning(mut self, warnings: impl IntoIterator<Item = String>) -> Self {
        self.warnings.extend(warnings);
        self
    }

    pub fn needs_network(&self) -> bool {
        matches!(self.subject, Subject::Join(_))
    }

    pub fn launch(self) -> Launch {
        let Self { mut settings, subject, mut warnings } = self;
        if let Subject::Level(level, file) = &subject {
            settings.set_level(level.clone());
            let failure = file.as_ref().and_then(|file| levels::keep(file, level).err());
            warnings.extend(failure.map(|cause| format!("This level is not kept: {cause}")));
        }
        warnings.extend(settings.warnings());
        let launch = Launch::new(settings).with_warnings(warnings);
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

fn join(host: &str, code: &str) -> Result<Subject, BadValue> {
    Ok(Subject::Join(Joining::new(host.parse()?, code.parse()?).from_link()))
}

fn linked(name: &str, spelled: &str) -> Result<Subject, String> {
    let kind = Kind::named(name).ok_or("it holds no game, level or invitation")?;
    let bytes = link::unpack(spelled)?;
    Ok(match kind {
        Kind::Level => {
            let (level, file) = level("Shared level", bytes)?;
            // The player may have changed or removed it since the link was first opened.
            Subject::Level(level, tab::is_first_visit().then_some(file))
        }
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
    if start.contains("snake replay") || name.to_lowercase().ends_with(".replay") {
        replay(&bytes).map(Subject::Watch)
    } else {
        level(name, bytes).map(|(level, file)| Subject::Level(level, Some(file)))
    }
}

fn replay(bytes: &[u8]) -> Result<Replay, String> {
    Replay::parse(&snake_core::text::decoded(bytes)).map_err(|mistake| mistake.to_string())
}

fn level(name: &str, bytes: Vec<u8>) -> Result<(Level, Document), String> {
    if bytes.len() as u64 > Level::MAX_BYTES {
        return Err(format!("a level has {} MiB at most", Level::MAX_BYTES >> 20));
    }
    // The browser keeps text, so it is as text that a level is compared with those that it has.
    let file = Document::open(name, snake_core::text::decoded(&bytes).into_owned().into());
    file.and_then(|file| Ok((file.level()?, file))).map_err(|mistake| mistake.to_string())
}
