//! Choosing a frontend. This is the only place that knows both.

use anyhow::{Context, Result, anyhow};
use snake_core::game::Size;
use snake_core::language::Language;
use snake_core::{Input, Launch, Renderer, Runner, Summary, SystemClock};

use crate::choices::{Choices, Frontend};
use crate::store::FileStore;
use crate::wake_lock::SystemWakeLock;

/// The two halves of an open frontend.
type Opened = (Box<dyn Renderer>, Box<dyn Input>);

/// Plays until the player leaves. `board` sizes a window; `None` is a board that will fill it.
pub fn run(
    runner: Runner,
    choices: &Choices,
    board: Option<Size>,
    store: &mut FileStore,
    launch: Launch,
) -> Result<Summary> {
    let (mut renderer, input) = match choices.frontend {
        Frontend::Pixel => window(board, choices.cell_size)?
            .map_err(|cause| anyhow!("cannot open a window: {cause}. Try --frontend tty."))?,
        Frontend::Tty => terminal().map_err(|cause| {
            anyhow!("cannot play in the terminal: {cause}. Run it in a terminal, or try --frontend pixel.")
        })?,
        Frontend::Auto => window(board, choices.cell_size)?.or_else(|no_window| {
            terminal().map_err(|no_terminal| {
                anyhow!("there is no window ({no_window}) and no terminal ({no_terminal}) to play in. Run it on a desktop or in a terminal.")
            })
        })?,
    };
    #[cfg(feature = "gamepad")]
    let input = crate::gamepad::with_pads(input);
    #[cfg(feature = "sound")]
    let runner = runner.with_speaker(crate::sound::speaker(input.waker()));
    let mut input = input;
    let launch = launch.with_system_language(Language::best_of(sys_locale::get_locales()));
    runner
        .with_wake_lock(Box::<SystemWakeLock>::default())
        .run(&mut *renderer, &mut *input, &SystemClock::default(), store, launch)
        .context("the screen failed; `snake --continue` takes up a game that was in progress")
}

#[cfg_attr(not(any(feature = "pixel", feature = "tty")), allow(dead_code))]
fn opened((renderer, input): (impl Renderer + 'static, impl Input + 'static)) -> Opened {
    (Box::new(renderer), Box::new(input))
}

/// The size of a window or picture for a board.
#[cfg(feature = "pixel")]
pub fn extent(
    board: Option<Size>,
    cell: Option<u16>,
) -> Result<snake_pixel::Extent, crate::report::Usage> {
    use snake_pixel::Extent;
    let fits = |extent: Extent| extent.width.max(extent.height) <= Extent::LONGEST_SIDE;
    let extent = Extent::for_board(board, cell);
    if fits(extent) {
        return Ok(extent);
    }
    let most = (1..).take_while(|&cell| fits(Extent::for_board(board, Some(cell)))).count();
    let (width, height, longest) = (extent.width, extent.height, Extent::LONGEST_SIDE);
    Err(crate::report::Usage(format!(
        "that cell size needs {width}x{height} pixels, and a side may have {longest}: use --cell-size 1 to {most} with this board"
    )))
}

/// The outer error is the player's mistake, the inner one the reason that there is no window.
#[cfg(feature = "pixel")]
#[allow(unsafe_code, reason = "opening a window changes the environment")]
fn window(board: Option<Size>, cell: Option<u16>) -> Result<std::io::Result<Opened>> {
    // A cell size that no window can have is refused.
    extent(board, cell)?;
    let extent = snake_pixel::Extent::for_window(board, cell);
    // SAFETY: no other thread has been started yet.
    let window = unsafe { snake_pixel::open(extent, cell) }.map(opened);
    #[cfg(windows)]
    if window.is_ok() {
        crate::console::close_if_alone();
    }
    Ok(window)
}

#[cfg(not(feature = "pixel"))]
fn window(_: Option<Size>, _: Option<u16>) -> Result<std::io::Result<Opened>> {
    Ok(Err(std::io::Error::other("this snake was built without the `pixel` feature")))
}

fn terminal() -> std::io::Result<Opened> {
    #[cfg(feature = "tty")]
    return snake_tty::open().map(opened);
    #[cfg(not(feature = "tty"))]
    Err(std::io::Error::other("this snake was built without the `tty` feature"))
}
