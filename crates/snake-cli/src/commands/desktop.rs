//! `snake desktop`: the launcher and icon for a desktop that follows freedesktop.org.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use etcetera::base_strategy::{BaseStrategy, Xdg};
use snake_core::text::printable;

use crate::disk::{NewFile, make_folders};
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
    let window = Looks::of_window()?;
    if args.install {
        return install(&window, out);
    }
    if !args.icon {
        return Ok(out.write_all(launcher("snake", window.class).as_bytes())?);
    }
    if io::stdout().is_terminal() {
        return Err(Usage(
            "the icon is a picture: use `snake desktop --icon > snake.png`".to_owned(),
        )
        .into());
    }
    Ok(out.write_all(&window.icon)?)
}

fn install(window: &Looks, out: &mut impl Write) -> Result<()> {
    ensure!(
        cfg!(all(unix, not(target_os = "macos"))),
        "this system has no use for a .desktop file: make a shortcut to snake instead"
    );
    let data = Xdg::new().ok().map(|home| home.data_dir()).filter(|data| data.is_absolute());
    let data = data.context("there is no home folder: set HOME to one")?;
    // A desktop's PATH often lacks the folder that cargo installs to.
    let program = std::env::current_exe().context("cannot tell where this program is")?;
    let launcher = launcher(&quoted(&program)?, window.class);
    for (name, content) in [(ICON, &window.icon[..]), (LAUNCHER, launcher.as_bytes())] {
        let path = data.join(name);
        let shown = printable(&path.display().to_string()).to_string();
        write(&path, content).with_context(|| format!("cannot write {shown}"))?;
        writeln!(out, "Wrote {shown}")?;
    }
    Ok(())
}

fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), make_folders)?;
    let mut file = NewFile::open(path)?;
    file.writer().write_all(content)?;
    file.commit()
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

/// How a desktop knows the game's window.
struct Looks {
    class: &'static str,
    /// A PNG.
    icon: Vec<u8>,
}

impl Looks {
    #[cfg(feature = "pixel")]
    fn of_window() -> Result<Self> {
        const SIDE: u8 = 128;
        let rgba = |argb: u32| argb.rotate_left(8).to_be_bytes();
        let (pixels, mut icon) = (snake_pixel::icon(SIDE), Vec::new());
        let mut encoder = png::Encoder::new(&mut icon, SIDE.into(), SIDE.into());
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixels.into_iter().flat_map(rgba).collect::<Vec<u8>>())?;
        writer.finish()?;
        Ok(Self { class: snake_pixel::WINDOW_CLASS, icon })
    }

    #[cfg(not(feature = "pixel"))]
    fn of_window() -> Result<Self> {
        anyhow::bail!(
            "a launcher opens the window, and this snake was built without the `pixel` feature"
        )
    }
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
