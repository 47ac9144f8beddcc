//! Names in other scripts.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use crate::support::{Desktop, Home, Running, eventually};

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_name_in_any_script_can_be_pasted() {
    const NAME: &str = "小明 שרה";
    let (home, desktop) = (Home::new(), Desktop::start());
    let _game = desktop.play(&home, "");
    let mut xclip = desktop.command("xclip");
    xclip.args(["-quiet", "-selection", "clipboard"]).stdin(Stdio::piped()).stderr(Stdio::null());
    let mut owner = Running(xclip.spawn().expect("xclip"));
    owner.0.stdin.take().unwrap().write_all(NAME.as_bytes()).unwrap();
    eventually(|| {
        let read = desktop.command("xclip").args(["-o", "-selection", "clipboard"]).output();
        (read.unwrap().stdout == NAME.as_bytes())
            .then_some(())
            .ok_or("nothing is copied".to_owned())
    });
    desktop.xdotool("key o Up Up Up Up Return ctrl+v Return");
    eventually(|| {
        let config = fs::read_to_string(home.kept("settings")).unwrap_or_default();
        config.contains(&format!("name = \"{NAME}\"")).then_some(()).ok_or(config)
    });
}
