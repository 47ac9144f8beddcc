//! Saving a replay as a GIF while the game goes on.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::thread::{self, JoinHandle};

use anyhow::Result;
use snake_core::replay::Replay;
use snake_core::{GifMaker, Settings};

use crate::choices::Choices;
use crate::commands::replay::gif;
use crate::disk::{Paths, make_folders};
use crate::report;

/// The file's place, or the cause of the failure.
type GifResult = Result<String, String>;

#[derive(Clone)]
pub struct GifWriter {
    paths: Paths,
    jobs: Rc<RefCell<Vec<JoinHandle<GifResult>>>>,
}

impl GifWriter {
    pub fn new(paths: Paths) -> Self {
        Self { paths, jobs: Rc::default() }
    }

    /// Waits for a GIF that is still being made, and names them all, once the screen is gone.
    pub fn finish(&self) {
        for job in self.jobs.take() {
            if !job.is_finished() {
                report::say("Finishing the GIF...");
            }
            match job.join() {
                Ok(Ok(place)) => report::say(format_args!("GIF saved as {place}")),
                Ok(Err(cause)) => report::warn(format_args!("the GIF was not saved: {cause}")),
                Err(_) => {}
            }
        }
    }
}

impl GifMaker for GifWriter {
    fn begin(
        &mut self,
        replay: Replay,
        settings: &Settings,
        done: Box<dyn FnOnce(GifResult) + Send>,
    ) {
        let (paths, choices) =
            (self.paths.clone(), Choices { settings: settings.clone(), ..Choices::default() });
        self.jobs.borrow_mut().push(thread::spawn(move || {
            let made = make(&replay, &choices, &paths);
            let outcome = made.map(|path| paths.in_words(&path)).map_err(|it| format!("{it:#}"));
            done(outcome.clone());
            outcome
        }));
    }
}

fn make(replay: &Replay, choices: &Choices, paths: &Paths) -> Result<PathBuf> {
    let folder = paths.gifs()?;
    make_folders(&folder)?;
    let name = format!("score-{}-seed-{}", replay.result().score, replay.seed());
    let mut path = folder.join(format!("{name}.gif"));
    for copy in 2.. {
        if !path.exists() {
            break;
        }
        path = folder.join(format!("{name}-{copy}.gif"));
    }
    gif(replay, choices, &path).map(|()| path)
}
