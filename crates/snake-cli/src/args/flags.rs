//! The flags that are also settings. They stay text here: the settings read a value in one
//! way, whether it came from a flag or from the file.

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint};
use snake_core::RuleFlag;
use snake_core::game::{Game, Setup};
use snake_core::view::Theme;

use crate::choices::Choices;
use crate::disk::Paths;
use crate::report::Usage;
use Takes::{Nothing, OneOf, Value, Values};

/// What follows a flag.
enum Takes {
    /// A switch, which takes no value. The opposite flag turns it off.
    Nothing,
    Value(&'static str),
    /// The flag may be given again and again.
    Values(&'static str),
    OneOf(Vec<String>),
}

struct Flag {
    heading: String,
    name: &'static str,
    takes: Takes,
    /// Called only if the help may be shown, since wording it would delay a game's first frame.
    help: Box<dyn Fn() -> String>,
}

fn group<const N: usize>(
    heading: &str,
    flags: [(&'static str, Takes, &'static str); N],
) -> Vec<Flag> {
    let flag = |(name, takes, help): (_, _, &'static str)| Flag {
        heading: heading.to_owned(),
        name,
        takes,
        help: Box::new(|| help.to_owned()),
    };
    flags.map(flag).into()
}

#[rustfmt::skip]
fn screen() -> Vec<Flag> {
    group("Screen and sound", [
        ("frontend", OneOf(["auto", "pixel", "tty"].map(str::to_owned).into()), "A window (pixel) or the terminal (tty)"),
        ("theme", OneOf(Theme::all().iter().map(ToString::to_string).collect()), "The look"),
        ("language", Value("CODE"), "The language of the game's screens, such as de or zh-Hant"),
        ("snake-color", Value("NAME|#RRGGBB"), "Your snake's colour"),
        ("cell-size", Value("PX"), "Pixels a cell: sets the size of a window or picture"),
        ("fullscreen", Nothing, "The window fills the screen; F11 changes it"),
        ("ascii", Nothing, "Draw the terminal in plain ASCII [default: where it has nothing else]"),
        ("reduced-motion", Nothing, "Animate nothing but the snake"),
        ("sound", Nothing, "Sound, in a terminal too; --sound=false or the M key turns it off"),
        ("volume", Value("N"), "0 to 100 [default: 60]"),
    ])
}

#[rustfmt::skip]
fn board() -> Vec<Flag> {
    group("Board", [
        ("grid", Value("WxH"), "4 to 500 a side, or fit to fill the screen [default: 24x18]"),
        ("width", Value("N"), "Cells across"),
        ("height", Value("N"), "Cells down"),
        ("level", Value("NAME|FILE"), "A level from `snake levels`, or a .nsnake file"),
    ])
}

/// The rules under these headings, as the core declares them.
fn rules(headings: &[&str]) -> Vec<Flag> {
    let flag = |rule: RuleFlag| {
        let takes = match rule.words() {
            _ if rule.is_switch() => Nothing,
            words if words.is_empty() => Value("N"),
            words => OneOf(words),
        };
        Flag {
            heading: rule.heading(),
            name: rule.name(),
            takes,
            help: Box::new(move || rule.help()),
        }
    };
    let mut flags: Vec<Flag> = RuleFlag::all().map(flag).collect();
    flags.retain(|flag| headings.contains(&flag.heading.as_str()));
    flags.sort_by_key(|flag| headings.iter().position(|heading| *heading == flag.heading));
    flags
}

fn board_and_rules() -> Vec<Flag> {
    board().into_iter().chain(rules(&["Rules", "Twists"])).collect()
}

#[rustfmt::skip]
fn formats() -> Vec<Flag> {
    group("Opponents", [
        ("brawl", Nothing, "Two minutes: the dead turn into fruit and come back"),
        ("shrink", Nothing, "The edges close in until one snake is left"),
        ("trails", Nothing, "No fruit, and no tail ever moves"),
    ])
}

/// All that a command without a screen can be told about its games.
fn headless() -> Vec<Flag> {
    let format = rules(&["Opponents"]).into_iter().filter(|flag| flag.name == "format");
    board_and_rules().into_iter().chain(format).chain(formats()).collect()
}

#[rustfmt::skip]
fn opponents() -> Vec<Flag> {
    let bots = group("Opponents", [
        ("bot", Values("SPEC"), "Seats a bot: an http:// address, easy, normal, hard, expert or a command. --players 0 watches bots alone"),
        ("rotate-levels", Nothing, "A match takes a new level each round"),
        ("bot-timeout", Value("MS"), "How long a bot may think [default: 500]"),
    ]);
    rules(&["Opponents"]).into_iter().chain(formats()).chain(bots).collect()
}

/// The flags that make a game what it is. The daily game and a saved one bring their own.
fn setup() -> Vec<Flag> {
    let seed = ("seed", Value("N"), "The same seed and turns give the same game [default: random]");
    board_and_rules().into_iter().chain(group("Rules", [seed])).chain(opponents()).collect()
}

#[rustfmt::skip]
fn people() -> Vec<Flag> {
    group("Several players at one screen", [
        ("name-1", Value("NAME"), "The first player's name [default: yours]"),
        ("name-2", Value("NAME"), "The second player's name"),
        ("name-3", Value("NAME"), "The third player's name"),
        ("name-4", Value("NAME"), "The fourth player's name"),
        ("color-1", Value("NAME|#RRGGBB"), "The first player's colour [default: yours]"),
        ("color-2", Value("NAME|#RRGGBB"), "The second player's colour"),
        ("color-3", Value("NAME|#RRGGBB"), "The third player's colour"),
        ("color-4", Value("NAME|#RRGGBB"), "The fourth player's colour"),
    ])
}

#[rustfmt::skip]
fn game() -> Vec<Flag> {
    setup().into_iter().chain(group("Play", [
        ("campaign", Nothing, "The campaign, from the next level to clear"),
        ("daily", Nothing, "The game that everyone gets today"),
        ("autopilot", Nothing, "The computer plays; Tab takes over, + and - set the speed"),
        ("show-path", Nothing, "Show what the autopilot plans"),
        ("auto-restart", Nothing, "A death goes straight to a fresh board"),
        ("name", Value("NAME"), "Your name in the high scores and for friends [default: Player]"),
    ])).chain(people()).collect()
}

/// The flags given about the screen, as names and values.
#[derive(Debug, Default)]
pub struct ScreenFlags(pub Vec<(&'static str, String)>);

/// The flags given about the game, as names and values.
#[derive(Debug, Default)]
pub struct GameFlags(pub Vec<(&'static str, String)>);

impl GameFlags {
    /// Whether any of them is about the board or the rules.
    pub fn touch_setup(&self) -> bool {
        let setup = names(setup());
        self.0.iter().any(|(name, _)| setup.contains(name) && !name.starts_with("bot"))
    }

    /// Whether they ask for a particular game, which then opens without the home screen.
    pub fn describe_a_game(&self) -> bool {
        let others = [names(people()), vec!["name", "show-path", "auto-restart"]].concat();
        self.0.iter().any(|(name, _)| !others.contains(name))
    }

    pub fn name_bots(&self) -> bool {
        self.0.iter().any(|(name, _)| *name == "bot")
    }
}

/// The flags about the board and the rules alone, for commands that play without a screen.
#[derive(Debug, Default)]
pub struct SetupFlags(pub Vec<(&'static str, String)>);

impl SetupFlags {
    /// The plain game changed by these flags and by `choose`, if it can start. The settings file
    /// has no say, so that a result means the same on every machine. A level is only its board,
    /// whatever goal it sets.
    pub fn setup(
        &self,
        paths: &Paths,
        choose: impl FnOnce(&mut Choices) -> Result<(), Usage>,
    ) -> Result<Setup, Usage> {
        let mut choices = Choices::default();
        choices.take_flags(&self.0, paths)?;
        choose(&mut choices)?;
        if let Some(level) = choices.settings.setup().as_ref().and_then(Setup::level) {
            choices.settings.set_level(level.without_design());
        }
        let no_screen =
            || Usage("--grid fit: there is no screen to fit, so give a size".to_owned());
        let setup = choices.settings.setup().ok_or_else(no_screen)?;
        Game::new(&setup, 0).map_err(|cause| Usage(cause.to_string()))?;
        Ok(setup)
    }
}

macro_rules! args_from_groups {
    ($flags:ident, $groups:expr) => {
        impl Args for $flags {
            fn augment_args(command: Command) -> Command {
                let has_help = !command.is_disable_help_flag_set();
                command.args($groups.into_iter().flat_map(|flag| args(flag, has_help)))
            }

            fn augment_args_for_update(command: Command) -> Command {
                Self::augment_args(command)
            }
        }

        impl FromArgMatches for $flags {
            fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
                Ok(Self($groups.iter().flat_map(|flag| given(flag, matches)).collect()))
            }

            fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
                Self::from_arg_matches(matches).map(|flags| *self = flags)
            }
        }
    };
}

args_from_groups!(ScreenFlags, screen());
args_from_groups!(GameFlags, game());
args_from_groups!(SetupFlags, headless());

fn args(Flag { heading, name, takes, help }: Flag, has_help: bool) -> Vec<Arg> {
    let arg = Arg::new(name)
        .long(name)
        .help(if has_help { help() } else { String::new() })
        .help_heading(heading)
        .conflicts_with_all(excluded_by(name));
    match takes {
        // Only `--sound` takes `=false`. Otherwise every switch would show `[=<BOOL>]` in the help.
        Nothing => {
            let arg = match name {
                "sound" => arg
                    .value_name("BOOL")
                    .num_args(0..=1)
                    .require_equals(true)
                    .default_missing_value("true"),
                _ => arg.num_args(0).default_missing_value("true").action(ArgAction::Set),
            };
            let opposite =
                Arg::new(opposite(name)).long(opposite(name)).hide(true).overrides_with(name);
            vec![arg, opposite.action(ArgAction::SetTrue)]
        }
        Value(value) => {
            let hint = if value.ends_with("FILE") { ValueHint::FilePath } else { ValueHint::Other };
            vec![arg.value_name(value).value_hint(hint).allow_negative_numbers(true)]
        }
        Values(value) => vec![arg.value_name(value).action(ArgAction::Append)],
        OneOf(words) => vec![arg.value_name("NAME").value_parser(Suggesting(words))],
    }
}

fn excluded_by(name: &str) -> Vec<&'static str> {
    match name {
        "brawl" => vec!["shrink", "trails", "format"],
        "shrink" => vec!["trails", "format"],
        "trails" => vec!["format"],
        "grid" => vec!["width", "height"],
        "level" => vec!["grid", "width", "height"],
        "campaign" => [names(board()), names(opponents()), vec!["rules"]].concat(),
        "daily" => [names(setup()), vec!["campaign"]].concat(),
        _ => Vec::new(),
    }
}

fn given(flag: &Flag, matches: &ArgMatches) -> Vec<(&'static str, String)> {
    if matches!(flag.takes, Nothing) && matches.get_flag(&opposite(flag.name)) {
        return vec![(flag.name, false.to_string())];
    }
    let values = matches.get_many::<String>(flag.name).into_iter().flatten();
    values.map(|value| (flag.name, value.clone())).collect()
}

fn opposite(name: &str) -> String {
    name.strip_prefix("no-").map_or_else(|| format!("no-{name}"), str::to_owned)
}

fn names(flags: Vec<Flag>) -> Vec<&'static str> {
    flags.into_iter().map(|flag| flag.name).collect()
}

/// Offers its choices to the help and the completions, and leaves judging a value to the settings.
#[derive(Clone)]
struct Suggesting(Vec<String>);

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
        Some(Box::new(self.0.clone().into_iter().map(PossibleValue::new)))
    }
}
