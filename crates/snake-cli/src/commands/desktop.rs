//! `snake desktop`: the launcher and icon for a desktop that follows freedesktop.org.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use etcetera::base_strategy::{BaseStrategy, Xdg};
use snake_core::text::printable;

use crate::disk::write_own;
use crate::report::Usage;

/// Inside the user's data folder.
const LAUNCHER: &str = "applications/snake.desktop";
const ICON: &str = "icons/hicolor/128x128/apps/snake.png";

#[derive(Debug, clap::Args)]
pub struct DesktopArgs {
    /// Put the launcher and the icon in your applications menu
    #[arg(long, conflicts_with = "icon")]
    install: bool,
    /// Print the icon, a PNG, instead of the launcher
    #[arg(long)]
    icon: bool,
}

pub fn run(args: &DesktopArgs, out: &mut impl Write) -> Result<()> {
    let (class, icon) = window_class_and_icon()?;
    if args.install {
        return install(class, &icon, out);
    }
    if !args.icon {
        return Ok(out.write_all(launcher("snake", class).as_bytes())?);
    }
    if io::stdout().is_terminal() {
        return Err(Usage(
            "the icon is a picture: use `snake desktop --icon > snake.png`".to_owned(),
        )
        .into());
    }
    Ok(out.write_all(&icon)?)
}

fn install(class: &str, icon: &[u8], out: &mut impl Write) -> Result<()> {
    ensure!(
        cfg!(all(unix, not(target_os = "macos"))),
        "this system has no use for a .desktop file: make a shortcut to snake instead"
    );
    let data = Xdg::new().ok().map(|home| home.data_dir()).filter(|data| data.is_absolute());
    let data = data.context("there is no home folder: set HOME to one")?;
    // A desktop's PATH often lacks the folder that cargo installs to.
    let program = std::env::current_exe().context("cannot tell where this program is")?;
    let launcher = launcher(&quoted(&program)?, class);
    for (name, content) in [(ICON, icon), (LAUNCHER, launcher.as_bytes())] {
        let path = data.join(name);
        let shown = printable(&path.display().to_string()).to_string();
        write_own(&path, content).with_context(|| format!("cannot write {shown}"))?;
        writeln!(out, "Wrote {shown}")?;
    }
    Ok(())
}

fn launcher(program: &str, class: &str) -> String {
    format!(
        "[Desktop Entry]\n\
         Type=Application\n\
         Name=Snake\n\
         Comment=Eat, grow and keep clear of your tail\n\
         Exec={program} --frontend pixel\n\
         Icon=snake\n\
         Terminal=false\n\
         Categories=Game;ArcadeGame;\n\
         Keywords=arcade;worm;nibbles;\n\
         StartupWMClass={class}\n"
    )
}

/// A program as `Exec` wants it: escaped once as an argument, and again as a value.
fn quoted(program: &Path) -> Result<String> {
    let is_refused = |letter: char| letter.is_control() || "=%".contains(letter);
    let text = program.to_str().filter(|text| !text.contains(is_refused)).with_context(|| {
        let shown = program.display().to_string();
        format!(
            "a launcher cannot start {}: move it to a folder with a plainer name",
            printable(&shown)
        )
    })?;
    let argument = ["\\", "\"", "`", "$"]
        .iter()
        .fold(text.to_owned(), |text, it| text.replace(it, &format!("\\{it}")));
    Ok(format!("\"{}\"", argument.replace('\\', "\\\\")))
}

/// How a desktop knows the game's window. The icon is a PNG.
#[cfg(feature = "pixel")]
fn window_class_and_icon() -> Result<(&'static str, Vec<u8>)> {
    const SIDE: u8 = 128;
    let rgba = |argb: u32| argb.rotate_left(8).to_be_bytes();
    let (pixels, mut icon) = (snake_pixel::icon(SIDE), Vec::new());
    let mut encoder = png::Encoder::new(&mut icon, SIDE.into(), SIDE.into());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.into_iter().flat_map(rgba).collect::<Vec<u8>>())?;
    writer.finish()?;
    Ok((snake_pixel::WINDOW_CLASS, icon))
}

#[cfg(not(feature = "pixel"))]
fn window_class_and_icon() -> Result<(&'static str, Vec<u8>)> {
    anyhow::bail!(
        "a launcher opens the window, and this snake was built without the `pixel` feature"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_stays_one_argument_or_is_refused() {
        let quoted = |path| quoted(Path::new(path)).ok();
        assert_eq!(quoted("/my games/snake").unwrap(), r#""/my games/snake""#);
        assert_eq!(quoted(r#"/$a"b\c"#).unwrap(), r#""/\\$a\\"b\\\\c""#);
        assert_eq!(quoted("/a\nName=b"), None);
    }
}
