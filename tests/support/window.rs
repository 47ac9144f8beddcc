//! A real window on an Xvfb of its own, worked with xdotool.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::{Home, Running, eventually, find_whole};

pub struct Desktop {
    display: String,
    _server: Running,
}

impl Desktop {
    pub fn start() -> Self {
        Self::sized(1400, 1000)
    }

    pub fn sized(width: u32, height: u32) -> Self {
        Self::with_screen(&format!("{width}x{height}x24"))
    }

    /// Width, height and depth, as in `800x600x16`.
    pub fn with_screen(screen: &str) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", screen]);
        let mut server =
            Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), _server: server }
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    /// Starts Openbox, with these rules for applications.
    pub fn manage(&self, home: &Home, rules: &str) -> Running {
        let defaults = std::fs::read_to_string("/etc/xdg/openbox/rc.xml").expect("Openbox");
        let settings = defaults.replace("<applications>", &format!("<applications>{rules}"));
        home.write(home.root().join(".config/openbox/rc.xml"), settings);
        let (mut openbox, ready) = (self.command("openbox"), home.root().join("managed"));
        openbox.envs(home.environment()).env_remove("XDG_CONFIG_HOME").stderr(Stdio::null());
        openbox.args(["--startup", &format!("touch {ready:?}")]);
        let manager = Running(openbox.spawn().expect("Openbox"));
        eventually(|| ready.exists().then_some(()).ok_or("Openbox did not start".to_owned()));
        manager
    }

    /// Another program on this display.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn xdotool(&self, args: &str) -> String {
        let output =
            self.command("xdotool").args(args.split_whitespace()).output().expect("xdotool");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// Runs xdotool's commands on the game's window.
    pub fn window(&self, args: &str) -> String {
        self.xdotool(&format!("search --name ^Snake.-.[0-9] {args}"))
    }

    /// The game, once its window has the keys.
    pub fn play(&self, home: &Home, args: &str) -> Running {
        let mut command = home.command(args);
        // minifb crashes on an input method that is named but not running.
        command.env("DISPLAY", &self.display).env("XMODIFIERS", "@im=ibus");
        let game = Running(command.stderr(Stdio::null()).spawn().unwrap());
        self.shows_title("Snake - ");
        self.window("windowfocus --sync");
        game
    }

    #[track_caller]
    pub fn shows_title(&self, start: &str) {
        eventually(|| {
            let title = self.window("getwindowname");
            (find_whole(&title, start) == Some(0)).then_some(()).ok_or(title)
        });
    }

    /// The colour of a pixel of the window, as `RRGGBB`.
    pub fn pixel(&self, x: u32, y: u32) -> String {
        let crop = format!("1x1+{x}+{y}");
        let args = ["-window", &self.window(""), "-crop", &crop, "-depth", "8", "rgb:-"];
        let bytes = self.command("import").args(args).output().expect("ImageMagick").stdout;
        bytes.iter().map(|byte| format!("{byte:02x}")).collect()
    }
}
