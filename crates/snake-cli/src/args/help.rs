//! A short `--help` for a newcomer, with the rest one step further in.

use clap::Command;

/// The commands and flags that `--help` explains. It only names the others.
const FIRST_COMMANDS: &str = "replay scores levels edit host join export import";
const FIRST_FLAGS: &str = "frontend theme sound grid level speed wrap food portals poison \
    players rivals difficulty brawl campaign daily ghost autopilot continue help-all";

const EXAMPLES: &str = "\
Examples:
  snake                                  The home screen; Enter starts a game
  snake --speed fast --wrap --food 3     Twists combine
  snake --rivals 3 --difficulty hard     Against the computer";

pub const MORE_EXAMPLES: &str = "\
Examples:
  snake --frontend tty --grid fit        Fill the terminal
  snake --autopilot --auto-restart       A screensaver
  snake --ghost friend.replay            Race a friend's game
  snake --bot 'python3 bot.py'           Against your own bot
  snake replay --gif last.gif            A film of your last game

Every on-or-off flag has an opposite, such as --no-wrap or --self-collision, that
overrides the settings file. `snake paths` shows where that file is.";

pub fn shortened(command: Command) -> Command {
    let beyond = |first: &'static str| move |name: &str| !first.split(' ').any(|it| it == name);
    let (is_deep_command, is_deep) = (beyond(FIRST_COMMANDS), beyond(FIRST_FLAGS));
    let commands = command.get_subcommands().map(Command::get_name);
    let commands = commands.filter(|name| is_deep_command(name));
    let shown = command.get_arguments().filter(|arg| !arg.is_hide_set());
    let flags = shown.filter_map(|arg| arg.get_long()).filter(|name| is_deep(name));
    let more: Vec<String> =
        commands.map(str::to_owned).chain(flags.map(|it| format!("--{it}"))).collect();
    command
        .after_help(format!("{EXAMPLES}\n\n--help-all also explains: {}", more.join(" ")))
        .mut_args(|arg| if arg.get_long().is_some_and(is_deep) { arg.hide(true) } else { arg })
        .mut_subcommands(|it| if is_deep_command(it.get_name()) { it.hide(true) } else { it })
}
