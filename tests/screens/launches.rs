//! Where the walk begins: a player who has played a lot, and a network on which nobody comes.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr};
use std::task::Waker;

use serde_json::json;
use snake_core::game::{Level, Size};
use snake_core::net::{Address, Arrivals, Hosting, Network};
use snake_core::replay::Replay;
use snake_core::store::{Document, LevelFile, MemoryStore, Record, Store};
use snake_core::{Launch, Settings};

const SCORES: &str = include_str!("../fixtures/df9795f/data/scores.json");
const DAILY: &str = include_str!("../fixtures/df9795f/data/daily.json");
const SAVE: &str = include_str!("../fixtures/df9795f/saves/solo.replay");
const LAST_GAME: &str = include_str!("../fixtures/df9795f/data/last.replay");
const OWN_LEVEL: &str = include_str!("../fixtures/df9795f/levels/pond.nsnake");

pub struct Start {
    pub name: &'static str,
    pub settings: Settings,
    pub store: Keepsakes,
    pub open: fn(Launch) -> Launch,
}

pub fn all() -> Vec<Start> {
    let start = |name, flags: &[(&str, &str)], open| {
        let mut settings = Settings::default();
        // Clever rivals would take most of the walk's time.
        let usual = [("difficulty", "easy"), ("party.difficulty", "easy")];
        for (flag, value) in usual.iter().chain(flags) {
            settings.set(flag, value).unwrap();
        }
        Start { name, settings, store: Keepsakes::new(), open }
    };
    vec![
        start("home", &[], Launch::at_home),
        start("home with a full board", &[("grid", "fit")], Launch::at_home),
        start("a full board", &[("grid", "fit")], |launch| launch),
        start("a feast", &[("grid", "12x8"), ("food", "93")], |launch| launch),
        start("a party", &[("players", "2"), ("rivals", "4")], |launch| launch),
        start("a brawl", &[("brawl", "true"), ("rivals", "5")], |launch| launch),
        start("the editor", &[], |launch| launch.editing(Document::blank(Size::default()))),
        start("a replay", &[], |launch| launch.watching(Replay::parse(LAST_GAME).unwrap(), None)),
        start("a lobby", &[("rivals", "1"), ("grid", "12x8")], |launch| {
            launch.hosting(Hosting::default())
        }),
    ]
}

/// Scores, a saved game, enough stars for every world, the daily's lessons still to come, and a level of one's own.
#[derive(Clone)]
pub struct Keepsakes(MemoryStore);

impl Keepsakes {
    fn new() -> Self {
        let best = json!({ "points": 8, "milliseconds": 123_400 });
        let cleared = json!({ "stars": 3, "best": best, "failures": 3 });
        let numbers = (1..=Level::built_in().len()).chain([42]);
        let levels: serde_json::Map<_, _> =
            numbers.map(|number| (number.to_string(), cleared.clone())).collect();
        // The walk goes on from only one lesson, so no level of the map may have any left.
        let lessons = "fruit exits keys plates patrols portals wrap accelerate moving-fruit \
                       swap-ends shedding rivals shrink trails";
        let lessons = Vec::from_iter(lessons.split(' '));
        let data = json!({ "at": 1, "reached": 1, "levels": levels, "lessons": lessons });
        let campaign = json!({ "version": 4, "data": data });
        let mut store = MemoryStore::default();
        for (record, text) in [
            (Record::Scores, SCORES),
            (Record::Daily, DAILY),
            (Record::SavedGame, SAVE),
            (Record::LastGame, LAST_GAME),
            (Record::Campaign, &campaign.to_string()),
        ] {
            store.write(record, text).unwrap();
        }
        Self(store)
    }
}

impl Store for Keepsakes {
    fn read(&self, record: Record) -> io::Result<Option<String>> {
        self.0.read(record)
    }

    fn write(&mut self, record: Record, text: &str) -> io::Result<()> {
        self.0.write(record, text)
    }

    fn remove(&mut self, record: Record) -> io::Result<()> {
        self.0.remove(record)
    }

    fn level_list(&self) -> Vec<LevelFile> {
        vec![LevelFile::new("Pond", String::new())]
    }

    fn level(&self, _: &LevelFile) -> Result<Level, String> {
        Ok(Level::parse(OWN_LEVEL, "").unwrap())
    }
}

/// It opens no socket.
pub struct EmptyNetwork;

fn nobody() -> Arrivals {
    Box::new(|| Err(ErrorKind::WouldBlock.into()))
}

impl Network for EmptyNetwork {
    fn listen(&self, address: SocketAddr, _: &Waker) -> io::Result<(SocketAddr, Arrivals)> {
        Ok((SocketAddr::new(Ipv4Addr::LOCALHOST.into(), address.port()), nobody()))
    }

    fn connect(&self, _: &Address, _: &Waker) -> io::Result<Arrivals> {
        Ok(nobody())
    }
}
