//! The campaign's ending: the player's totals, beside a lap of honour.

use std::time::Duration;

use super::context::Context;
use super::effect::Effect;
use super::menu::stars_in_words;
use super::pacer::{Change, Pacer};
use super::page::Page;
use super::scene::{Offers, Scene};
use crate::frontend::sound::CueTracker;
use crate::game::Level;
use crate::game::campaign::LevelNumber;
use crate::replay::{Clear, Playback, Replay};
use crate::store::Campaign;
use crate::view::{Frame, Highlight, Icon, Layout, Line, Panel, Roster, Status, Tone};

pub(super) struct Finale {
    lap: Playback,
    roster: Roster,
    pacer: Pacer,
    cue_tracker: CueTracker,
}

impl Finale {
    pub(super) fn new(cx: &Context<'_>) -> Self {
        let level = Level::parse(include_str!("finale.nsnake"), "").ok();
        let lap = level.and_then(|level| Replay::proof_of(&level).ok()?);
        let lap = Playback::new(lap.expect("a test plays the lap of honour"));
        let mut pacer = Pacer::new(lap.game().board());
        pacer.run_from(cx.now() + pacer.interval());
        Self {
            roster: Roster::new(lap.replay().setup(), &[]),
            lap,
            pacer,
            cue_tracker: CueTracker::default(),
        }
    }
}

fn panel(campaign: &Campaign) -> Panel {
    let levels = LevelNumber::all();
    let cleared = levels.clone().filter(|&number| campaign.is_cleared(number)).count();
    let mut totals = vec![
        stars_in_words(campaign),
        say!("ending-levels", cleared = cleared, all = levels.clone().count()),
    ];
    let times = Vec::from_iter(levels.clone().filter_map(|it| campaign.best(it)).map(Clear::time));
    // A slowed clear has no best time, and a total without it would be too low.
    if times.len() == cleared {
        let seconds = times.iter().sum::<Duration>().as_secs();
        totals.push(say!("ending-time", time = format!("{}:{:02}", seconds / 60, seconds % 60)));
    }
    if let failures @ 1.. = levels.clone().map(|it| u64::from(campaign.failures(it))).sum::<u64>() {
        totals.push(say!("ending-mishaps", count = failures));
    }
    let (title, icon, more) = if campaign.has_every_star() {
        if let beaten @ 1.. = levels.filter(|&it| has_beaten_the_maker(campaign, it)).count() as u64
        {
            totals.push(say!("ending-makers", count = beaten));
        }
        let more = say!("ending-all-help");
        (say!("ending-all"), Icon::Crown, more)
    } else {
        let more = say!("ending-some-help");
        (say!("ending-some"), Icon::Trophy, more)
    };
    let mut panel = Panel::new(Layout::Sheet, title);
    panel.highlight = Some(Highlight::Picture(icon.into()));
    let totals = totals.into_iter().map(|total| Line::new(Tone::Strong, total));
    panel.with_lines(totals).with_lines([Line::new(Tone::Plain, more)])
}

fn has_beaten_the_maker(campaign: &Campaign, number: LevelNumber) -> bool {
    let both = campaign.best(number).zip(Clear::of_maker(&number.level()));
    both.is_some_and(|(best, makers)| best.beats(makers, &number.setup()))
}

impl Scene for Finale {
    fn advance(&mut self, cx: &Context<'_>) -> Vec<Effect> {
        if self.pacer.advance(cx.clock, &mut self.lap) == Change::None {
            return Vec::new();
        }
        let game = self.lap.game();
        let cues = self.cue_tracker.of_move(game.board(), game.outcome(), &self.roster, cx.now());
        cues.into_iter().map(Effect::Sound).chain([Effect::Redraw]).collect()
    }

    fn deadline(&self, _cx: &Context<'_>) -> Option<Duration> {
        self.pacer.deadline()
    }

    fn frame<'a>(&'a self, cx: &'a Context<'_>) -> Option<Frame<'a>> {
        let (game, mut status) = (self.lap.game(), Status::of_state(say!("state-end")));
        status.hints.push(say!("keys-back"));
        let motion = self.pacer.motion();
        Some(Frame::new(game.board(), game.outcome(), &self.roster, motion, cx.now(), status))
    }

    fn is_moving(&self, cx: &Context<'_>) -> bool {
        self.pacer.is_in_motion(cx.now())
    }
}

impl Offers for Finale {
    /// Its one row goes back.
    type Command = ();

    fn page(&self, cx: &Context<'_>) -> Option<Page<()>> {
        Some(Page::of(panel(cx.records.campaign())).with_exit(say!("back"), ()))
    }

    fn obey(&mut self, (): (), _cx: &Context<'_>) -> Vec<Effect> {
        vec![Effect::Back]
    }
}
