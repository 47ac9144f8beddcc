//! A level as it is opened for editing, and the draft that outlives the program.

mod checks;
mod files;
mod report;

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::game::level::{self, COPY, LevelFile, TEXT_LIMIT};
use crate::game::sketch::{Piece, Sketch};
use crate::game::{Cell, Level, PortableLevel, Seat, Size};
use crate::text::{Mistake, label};
use crate::view::{Picture, Theme};
pub(crate) use checks::Checks;
use files::Checksum;
pub use files::{LevelFiles, file_stem};
pub(crate) use files::{LevelPath, Save, Saved, Saving};

/// A level to edit or to check, which need not be playable. It displays as a tidy level file
/// that is safe to print.
///
/// ```
/// use snake_core::store::Document;
///
/// let file = "colour = red\nstart\n######\n#@   #\n#    #\n#  ###\n#  # #\n######\nend\n";
/// let document = Document::open("pond.nsnake", file.into())?;
/// assert_eq!(document.level()?.name(), "pond");
/// assert_eq!(document.warnings().len(), 1);
/// assert_eq!(document.remarks()[0], "1 cell cannot be reached");
/// # Ok::<(), snake_core::text::Mistake>(())
/// ```
#[derive(Debug, Clone)]
pub struct Document {
    pub(crate) source: Box<LevelFile>,
    pub(crate) file: Option<LevelPath>,
    /// Whether it is a draft, which holds changes that are in no file.
    pub(crate) is_recovered: bool,
}

impl Document {
    /// A new level with nothing on it but a start.
    pub fn blank(size: Size) -> Self {
        let mut sketch = Sketch::from_fn(size, |_| Piece::Floor);
        sketch.put(Cell::new(size.width() / 4, size.height() / 2), Piece::Start(Seat::FIRST));
        Self::new(LevelFile::of_sketch(&sketch), None)
    }

    /// A level as it is, in no file.
    pub fn of(level: &Level) -> Self {
        Self::new(LevelFile::of_sketch(level.sketch()), None)
    }

    /// A new level that begins as a copy. Its title says so, in English as all files do.
    pub fn copy_of(level: &Level) -> Self {
        let mut sketch = level.sketch().clone();
        sketch.title = label(level.name(), TEXT_LIMIT - COPY.len()) + COPY;
        Self::new(LevelFile::of_sketch(&sketch), None)
    }

    /// What a file holds. It is saved to the same file.
    ///
    /// # Errors
    /// If the bytes are not a level file.
    pub fn open(path: impl Into<PathBuf>, bytes: Vec<u8>) -> Result<Self, Mistake> {
        let file = LevelPath { path: path.into(), seen: Some(Checksum::of(&bytes)) };
        Ok(Self::new(LevelFile::read(bytes)?, Some(file)))
    }

    /// Has it saved at `path`, which is empty or not there yet, and not among the player's levels.
    pub fn bound_for(self, path: impl Into<PathBuf>) -> Self {
        Self { file: Some(LevelPath { path: path.into(), seen: None }), ..self }
    }

    fn new(source: LevelFile, file: Option<LevelPath>) -> Self {
        Self { source: Box::new(source), file, is_recovered: false }
    }

    /// The size of the board inside its border.
    pub fn size(&self) -> Size {
        self.source.sketch().size()
    }

    /// A small picture of it, whether or not it can be played. `theme` is given the level's own.
    pub(crate) fn picture(
        &self,
        theme: impl FnOnce(Option<&'static Theme>) -> &'static Theme,
    ) -> Picture {
        let sketch = self.source.sketch();
        let theme = theme(Theme::of_design(&sketch.design));
        match self.level() {
            Ok(level) => Picture::of_level(&level, theme),
            Err(_) => Picture::of_board(&sketch.board(Cell::new(0, 0), sketch.size()), theme),
        }
    }

    /// Its title on a screen, safe to print.
    pub(crate) fn title(&self) -> String {
        self.title_with(self.source.sketch())
    }

    /// The title that the document would have if it held `sketch`.
    pub(crate) fn title_with(&self, sketch: &Sketch) -> String {
        level::shown_title(&level::title(&sketch.title, &self.fallback_name()))
    }

    /// The level that it describes.
    ///
    /// # Errors
    /// If that cannot be played.
    pub fn level(&self) -> Result<Level, Mistake> {
        self.source.level(&self.fallback_name())
    }

    /// Its file, to be handed on.
    pub fn portable(&self) -> PortableLevel {
        self.portable_with(self.source.sketch().clone())
    }

    /// The file that the document would hand on if it held `sketch`.
    pub(crate) fn portable_with(&self, mut sketch: Sketch) -> PortableLevel {
        sketch.title = level::title(&sketch.title, &self.fallback_name());
        PortableLevel { bytes: self.source.rewritten(&sketch), title: sketch.title }
    }

    /// Lines of its file that were ignored, or that may not be read as they were meant.
    pub fn warnings(&self) -> &[Mistake] {
        self.source.warnings()
    }

    /// What the editor says of it, as commands print that, such as `3 cells lie in dead ends`.
    pub fn remarks(&self) -> Vec<String> {
        let mut checks = Checks::of(self.source.sketch());
        checks.finish();
        checks.remarks_for_a_command()
    }

    pub(crate) fn fallback_name(&self) -> String {
        let stem = self.file.as_ref().map(|file| file.path.as_path()).and_then(Path::file_stem);
        stem.unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The text that [`recovered`](Self::recovered) turns into this document, changed to `sketch`.
    pub(crate) fn draft(&self, sketch: &Sketch) -> String {
        let level = Content::of(self.source.rewritten(sketch));
        // JSON has no way to say a path that is not Unicode.
        let file = self.file.clone().filter(|file| file.path.to_str().is_some());
        serde_json::to_string(&Draft { file, level }).expect("text and numbers are always JSON")
    }

    pub(crate) fn recovered(draft: &str) -> Result<Self, String> {
        let draft: Draft = serde_json::from_str(draft).map_err(|cause| cause.to_string())?;
        let source = LevelFile::read(draft.level.bytes().to_vec()).map_err(|it| it.to_string())?;
        Ok(Self { is_recovered: true, ..Self::new(source, draft.file) })
    }
}

impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sketch = self.source.sketch().clone();
        sketch.title = level::title(&sketch.title, &self.fallback_name());
        f.write_str(&LevelFile::text_of(&sketch))
    }
}

#[derive(Serialize, Deserialize)]
struct Draft {
    file: Option<LevelPath>,
    level: Content,
}

/// A level's file inside JSON: as text, where it is text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Content {
    Text(String),
    Bytes(Vec<u8>),
}

impl Content {
    pub(crate) fn of(bytes: Vec<u8>) -> Self {
        String::from_utf8(bytes).map_or_else(|other| Self::Bytes(other.into_bytes()), Self::Text)
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }
}
