//! What a terminal can do, as far as the environment tells.

use std::collections::BTreeMap;

use termprofile::{DetectorSettings, TermProfile, TermVars};

use crate::colour::Depth;
use crate::draw::Alphabet;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Abilities {
    pub(crate) depth: Depth,
    /// Never `Rich`, which also depends on the colour depth.
    pub(crate) alphabet: Alphabet,
    /// Whether clearing the screen fills it with the present background colour.
    pub(crate) clears_in_colour: bool,
    /// Whether it is harmless to ask for reports of keys that come up.
    pub(crate) may_report_releases: bool,
    /// Whether the terminal may have a clipboard. Others would print the request to copy.
    pub(crate) may_copy: bool,
}

/// Environment variables. An empty one counts as unset.
struct Environment<F>(F);

impl Abilities {
    pub(crate) fn of(variable: impl Fn(&str) -> Option<String>) -> Self {
        let environment = Environment(variable);
        let alphabet = environment.alphabet();
        Self {
            depth: environment.wanted_depth(),
            alphabet,
            clears_in_colour: !environment.is_gnu_screen(),
            may_copy: !environment.is_antique() && !environment.is_called("linux"),
            // Over SSH, the release of the key that quits would arrive at the shell's prompt.
            may_report_releases: cfg!(unix)
                && alphabet == Alphabet::Blocks
                && environment.get("SSH_CONNECTION").is_none(),
        }
    }
}

impl<F: Fn(&str) -> Option<String>> Environment<F> {
    fn get(&self, name: &str) -> Option<String> {
        self.0(name).filter(|value| !value.is_empty())
    }

    fn is_on(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| value != "0" && value != "false")
    }

    fn is_called(&self, prefix: &str) -> bool {
        self.get("TERM").is_some_and(|name| name.starts_with(prefix))
    }

    /// A VT100 or one of its kin, with neither colour nor UTF-8.
    fn is_antique(&self) -> bool {
        ('1'..='5').any(|series| self.is_called(&format!("vt{series}")))
    }

    /// tmux may also call itself `screen`, so the name alone does not tell.
    fn is_gnu_screen(&self) -> bool {
        self.get("STY").is_some() || (self.is_called("screen") && self.get("TMUX").is_none())
    }

    fn alphabet(&self) -> Alphabet {
        // No locale at all, as in a container, says nothing about the terminal.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(|name| self.get(name));
        let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
        if self.is_antique() || (cfg!(unix) && !locale.is_none_or(is_utf8)) {
            Alphabet::Ascii
        } else if self.is_called("linux") || self.is_called("screen.linux") {
            Alphabet::Console
        } else {
            Alphabet::Blocks
        }
    }

    /// The depth that the player asks for, following no-color.org, force-color.org and
    /// bixense.com/clicolors. `termprofile` reads these variables differently, so they are hidden
    /// from it.
    fn wanted_depth(&self) -> Depth {
        let forced = match self.get("FORCE_COLOR").as_deref() {
            Some("3") => Depth::True,
            Some("2") => Depth::Indexed,
            _ => Depth::Basic,
        };
        let is_refused = self.get("NO_COLOR").is_some();
        if self.is_on("FORCE_COLOR") || (self.is_on("CLICOLOR_FORCE") && !is_refused) {
            self.depth().max(forced)
        } else if is_refused || self.get("CLICOLOR").is_some_and(|value| value == "0") {
            Depth::None
        } else {
            self.depth()
        }
    }

    fn depth(&self) -> Depth {
        let names = ["TERM", "COLORTERM", "TERM_PROGRAM", "TERM_PROGRAM_VERSION"];
        let told: BTreeMap<String, String> =
            names.into_iter().filter_map(|name| Some((name.to_owned(), self.get(name)?))).collect();
        let settings = DetectorSettings::new().enable_tmux_info(false);
        let mut variables = TermVars::from_source(&told, &std::io::stdout(), settings);
        variables.meta.is_terminal = true;
        // tmux reduces true colour by itself where it must.
        let has_true_colour = self.get("COLORTERM").is_some_and(|value| value == "truecolor")
            || self.get("WT_SESSION").is_some()
            || (cfg!(windows) && self.get("TERM").is_none())
            || (self.is_called("xterm") && self.get("XTERM_VERSION").is_some());
        let depth = match TermProfile::detect_with_vars(variables) {
            _ if self.is_antique() => Depth::None,
            _ if self.alphabet() == Alphabet::Console => Depth::Basic,
            _ if has_true_colour => Depth::True,
            TermProfile::TrueColor => Depth::True,
            TermProfile::Ansi256 => Depth::Indexed,
            TermProfile::Ansi16 => Depth::Basic,
            TermProfile::NoColor | TermProfile::NoTty => Depth::None,
        };
        // GNU Screen garbles true colour, although it passes on `COLORTERM`.
        if self.is_gnu_screen() { depth.min(Depth::Indexed) } else { depth }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn with(variables: &str) -> Abilities {
        let pairs = || variables.split(' ').filter_map(|pair| pair.split_once('='));
        Abilities::of(|name| pairs().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned()))
    }

    #[test]
    fn each_terminal_gets_the_colours_that_it_has() {
        for (variables, depth) in [
            ("TERM=xterm-kitty", Depth::True),
            ("TERM=alacritty", Depth::True),
            ("TERM=foot", Depth::True),
            ("TERM=xterm-ghostty", Depth::True),
            ("WT_SESSION=1", Depth::True),
            ("TERM=xterm XTERM_VERSION=XTerm(379)", Depth::True),
            ("TERM=tmux-256color TMUX=1 COLORTERM=truecolor", Depth::True),
            ("TERM=screen TMUX=1 COLORTERM=truecolor", Depth::True),
            ("TERM=screen COLORTERM=truecolor", Depth::Indexed),
            ("TERM=screen.xterm-256color COLORTERM=truecolor", Depth::Indexed),
            ("TERM=xterm-256color STY=1 COLORTERM=truecolor", Depth::Indexed),
            ("TERM=xterm-256color COLORTERM=", Depth::Indexed),
            ("TERM=screen.xterm-256color", Depth::Indexed),
            ("TERM=xterm", Depth::Basic),
            ("TERM=linux COLORTERM=truecolor", Depth::Basic),
            ("TERM=vt100", Depth::None),
        ] {
            assert_eq!(with(variables).depth, depth, "{variables}");
        }
    }

    #[test]
    fn colour_is_refused_and_forced_by_the_conventions() {
        for (variables, depth) in [
            ("NO_COLOR=1", Depth::None),
            ("NO_COLOR=0", Depth::None),
            ("NO_COLOR=", Depth::Indexed),
            ("CLICOLOR=0", Depth::None),
            ("CLICOLOR=0 CLICOLOR_FORCE=1", Depth::Indexed),
            ("NO_COLOR=1 CLICOLOR_FORCE=1", Depth::None),
            ("NO_COLOR=1 FORCE_COLOR=1", Depth::Indexed),
            ("NO_COLOR=1 FORCE_COLOR=", Depth::None),
            ("NO_COLOR=1 FORCE_COLOR=0", Depth::None),
            ("FORCE_COLOR=0", Depth::Indexed),
            ("FORCE_COLOR=3", Depth::True),
            ("FORCE_COLOR=1 COLORTERM=truecolor", Depth::True),
            ("CLICOLOR_FORCE=1 TERM=vt100", Depth::Basic),
            ("CLICOLOR_FORCE=0 TERM=vt100", Depth::None),
            ("CLICOLOR_FORCE= TERM=vt100", Depth::None),
        ] {
            assert_eq!(
                with(&format!("{variables} TERM=xterm-256color")).depth,
                depth,
                "{variables}"
            );
        }
    }

    #[test]
    fn the_locale_and_the_name_choose_the_characters() {
        for (variables, alphabet) in [
            ("LANG=en_GB.UTF-8", Alphabet::Blocks),
            ("LANG=de_DE.utf8@euro LC_ALL=", Alphabet::Blocks),
            ("LANG=C LC_CTYPE=UTF-8", Alphabet::Blocks),
            ("TERM=vte-256color", Alphabet::Blocks),
            ("LANG=en_GB.UTF-8 LC_ALL=C", Alphabet::Ascii),
            ("LANG=de_DE.ISO-8859-1", Alphabet::Ascii),
            ("LANG=C.UTF-8 TERM=vt220", Alphabet::Ascii),
            ("LANG=C.UTF-8 TERM=linux", Alphabet::Console),
        ] {
            assert_eq!(with(variables).alphabet, alphabet, "{variables}");
        }
    }

    #[test]
    fn releases_are_asked_for_only_nearby() {
        let asked = ["TERM=foot", "TERM=foot SSH_CONNECTION=1", "TERM=linux"].map(with);
        assert_eq!(asked.map(|it| it.may_report_releases), [true, false, false]);
    }
}
