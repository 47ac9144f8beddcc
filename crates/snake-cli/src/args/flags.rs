//! The flags that are also settings. They stay text here: the settings read a value in one
//! way, whether it came from a flag or from the file.

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint};
use snake_core::game::Setup;
use snake_core::view::Theme;

use crate::choices::Choices;
use crate::disk::Paths;
use crate::report::Usage;
use Takes::{Nothing, OneOf, Value};

/// What follows a flag.
#[derive(Clone, Copy)]
enum Takes {
    /// It is on, and its opposite is off.
    Nothing,
    Value(&'static str),
    OneOf(&'static str, fn() -> Vec<String>),
}

/// Name, value and help.
type Flag = (&'static str, Takes, &'static str);
/// Flags under a heading of the help.
type Group = (&'static str, &'static [Flag]);

#[rustfmt::skip]
const SCREEN: Group = ("Screen", &[
    ("frontend", OneOf("NAME", || words("auto pixel tty")), "A window (pixel) or the terminal (tty); auto, the default, prefers a window"),
    ("theme", OneOf("NAME", || Theme::all().iter().map(ToString::to_string).collect()), "The look"),
    ("cell-size", Value("PX"), "Pixels a cell: sets the size of a window or picture"),
    ("ascii", Nothing, "Draw the terminal in plain ASCII"),
    ("reduced-motion", Nothing, "Animate nothing but the snake"),
]);

#[rustfmt::skip]
const BOARD: Group = ("Board", &[
    ("grid", Value("WxH"), "4 to 500 a side; one number for a square; fit fills the screen [default: 24x18]"),
    ("width", Value("N"), "Cells across"),
    ("height", Value("N"), "Cells down"),
    ("level", Value("NAME|FILE"), "A level from `snake levels`, or a .nsnake file"),
]);

#[rustfmt::skip]
const RULES: Group = ("Rules", &[
    ("speed", Value("N"), "Moves a second, 0.5 to 1000, or slow, normal or fast [default: 8]"),
    ("length", Value("N"), "Segments at the start [default: 3]"),
    ("wrap", Nothing, "The edges join"),
    ("no-self-collision", Nothing, "The snake crosses itself"),
    ("invincible", Nothing, "Both of those, and it may reverse"),
    ("same-fruit", Nothing, "One seed gives the same fruit, whatever the route"),
    ("rules", OneOf("NAME", || words("classic battlesnake")), "Whose rules"),
]);

#[rustfmt::skip]
const TWISTS: Group = ("Twists", &[
    ("food", Value("N"), "Fruits at once [default: 1]"),
    ("accelerate", Nothing, "Faster as the score rises"),
    ("bonus", Nothing, "Now and then a star worth 5, for a while"),
    ("obstacles", Value("N"), "Random walls"),
    ("growing-walls", Nothing, "Eating adds a wall"),
    ("portals", Nothing, "Two cells lead into each other"),
    ("poison", Nothing, "Food that costs 3 points and 3 segments"),
]);

#[rustfmt::skip]
const OPPONENTS: Group = ("Opponents", &[
    ("players", Value("N"), "2 share a keyboard, arrows against WASD [default: 1]"),
    ("rivals", Value("N"), "Computer snakes, up to 5"),
    ("difficulty", OneOf("NAME", || words("easy normal hard")), "How well they play"),
]);

#[rustfmt::skip]
const PLAY: Group = ("Play", &[
    ("campaign", Nothing, "The built-in levels in order, with three lives"),
    ("daily", Nothing, "The game that everyone gets today (UTC)"),
    ("autopilot", Nothing, "The computer plays; Tab takes over, + and - set the speed"),
    ("show-path", Nothing, "Show what the autopilot plans"),
    ("auto-restart", Nothing, "A death goes straight to a fresh board"),
    ("name", Value("NAME"), "Your name in the high scores [default: your login name]"),
]);

/// The flags that make a game what it is. The daily game and a saved one bring their own.
const SETUP: [Group; 5] = [BOARD, RULES, SEED, TWISTS, OPPONENTS];
const SEED: Group = (
    "Rules",
    &[("seed", Value("N"), "The same seed and turns give the same game [default: random]")],
);

/// The flags given about the screen, as names and values.
#[derive(Debug, Default)]
pub struct ScreenFlags(pub Vec<(&'static str, String)>);

/// The flags given about the game, as names and values.
#[derive(Debug, Default)]
pub struct GameFlags(pub Vec<(&'static str, String)>);

impl GameFlags {
    /// Whether any of them is about the board or the rules.
    pub fn touch_setup(&self) -> bool {
        self.0.iter().any(|(name, _)| names(&SETUP).any(|rule| rule == *name))
    }
}

/// The flags about the board and the rules alone, for commands that play without a screen.
#[derive(Debug, Default)]
pub struct SetupFlags(pub Vec<(&'static str, String)>);

impl SetupFlags {
    /// The plain game changed by these flags. The settings file has no say, so that a result
    /// means the same on every machine.
    pub fn setup(&self, paths: &Paths) -> Result<Setup, Usage> {
        let mut choices = Choices::default();
        choices.take_flags(&self.0, paths)?;
        let no_screen =
            || Usage("--grid fit: there is no screen to fit, so give a size".to_owned());
        choices.settings.setup().ok_or_else(no_screen)
    }
}

macro_rules! args_from_groups {
    ($flags:ident, $groups:expr) => {
        impl Args for $flags {
            fn augment_args(command: Command) -> Command {
                command.args($groups.iter().flat_map(args))
            }

            fn augment_args_for_update(command: Command) -> Command {
                Self::augment_args(command)
            }
        }

        impl FromArgMatches for $flags {
            fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
                let flags = $groups.into_iter().flat_map(|(_, flags)| flags);
                Ok(Self(flags.filter_map(|flag| Some((flag.0, given(flag, matches)?))).collect()))
            }

            fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
                Self::from_arg_matches(matches).map(|flags| *self = flags)
            }
        }
    };
}

args_from_groups!(ScreenFlags, [SCREEN]);
args_from_groups!(GameFlags, [BOARD, RULES, SEED, TWISTS, OPPONENTS, PLAY]);
args_from_groups!(SetupFlags, [BOARD, RULES, TWISTS]);

fn args(&(heading, flags): &Group) -> impl Iterator<Item = Arg> {
    flags.iter().flat_map(move |&(name, takes, help)| {
        let arg = Arg::new(name)
            .long(name)
            .help(help)
            .help_heading(heading)
            .conflicts_with_all(excluded_by(name));
        match takes {
            Nothing => {
                let opposite =
                    Arg::new(opposite(name)).long(opposite(name)).hide(true).overrides_with(name);
                [arg, opposite].map(|arg| arg.action(ArgAction::SetTrue)).into()
            }
            Value(value) => {
                let hint =
                    if value.ends_with("FILE") { ValueHint::FilePath } else { ValueHint::Other };
                vec![arg.value_name(value).value_hint(hint).allow_negative_numbers(true)]
            }
            OneOf(value, choices) => vec![arg.value_name(value).value_parser(Suggesting(choices))],
        }
    })
}

fn excluded_by(name: &str) -> Vec<&'static str> {
    match name {
        "grid" => vec!["width", "height"],
        "level" => vec!["grid", "width", "height"],
        "campaign" => names(&[BOARD, OPPONENTS]).collect(),
        "daily" => names(&SETUP).chain(["campaign"]).collect(),
        _ => Vec::new(),
    }
}

fn given(&(name, takes, _): &Flag, matches: &ArgMatches) -> Option<String> {
    match takes {
        Nothing if matches.get_flag(name) => Some(true.to_string()),
        Nothing => matches.get_flag(&opposite(name)).then(|| false.to_string()),
        Value(_) | OneOf(..) => matches.get_one(name).cloned(),
    }
}

fn opposite(name: &str) -> String {
    name.strip_prefix("no-").map_or_else(|| format!("no-{name}"), str::to_owned)
}

fn names(groups: &[Group]) -> impl Iterator<Item = &'static str> {
    groups.iter().flat_map(|(_, flags)| flags.iter().map(|flag| flag.0))
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

/// Offers its choices to the help and the completions, and leaves judging a value to the settings.
#[derive(Clone)]
struct Suggesting(fn() -> Vec<String>);

impl TypedValueParser for Suggesting {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(self.0().into_iter().map(PossibleValue::new)))
    }
}
