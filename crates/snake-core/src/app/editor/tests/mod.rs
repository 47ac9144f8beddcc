//! The editor worked through its events, with a disk in memory and a screen of one point a cell.

mod drawing;
mod keeping;
mod proving;
mod random;

use crate::store::LevelFiles;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::*;
use crate::app::input::Pointer;
use crate::app::page::{Focus, Reply};
use crate::frontend::{Event, Key, Point, Renderer, Target};
use crate::game::Tile;
use crate::seats::keys::Keys;
use crate::view::{Frame, Mark};

/// The board is at the origin, and the items are to its left.
struct Screen {
    room: Size,
    board: Size,
}

impl Renderer for Screen {
    fn draw(&mut self, _: &Frame<'_>) -> io::Result<()> {
        Ok(())
    }

    fn room(&self) -> Size {
        self.room
    }

    fn target_at(&self, Point { x, y }: Point) -> Option<Target> {
        let cell = Cell::new(x as u16, y as u16);
        match x {
            ITEMS => Some(Target::Item(y as usize)),
            BUTTONS => Some(Target::Button(y as usize)),
            _ => (x >= 0.0 && y >= 0.0 && self.board.contains(cell)).then_some(Target::Cell(cell)),
        }
    }
}

const ITEMS: f32 = -100.0;
const BUTTONS: f32 = -200.0;

#[derive(Default)]
struct Disk {
    files: BTreeMap<PathBuf, Vec<u8>>,
    is_full: bool,
}

impl LevelFiles for Disk {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.get(path).cloned())
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.is_full {
            return Err(io::Error::other("the disk is full"));
        }
        self.files.insert(path.to_owned(), bytes.to_owned());
        Ok(())
    }

    fn create(&mut self, title: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        self.write(Path::new(title), bytes).map(|()| title.into())
    }
}

/// An editor, and all that the app would do for it.
struct Rig {
    editor: Editor,
    focus: Focus,
    pointer: Pointer,
    disk: Disk,
    now: Duration,
    draft: Option<String>,
    trial: Option<(Level, Trial)>,
    has_left: bool,
}

impl Rig {
    fn of(document: Document) -> Self {
        Self {
            editor: Editor::new(document, Size::default(), false),
            focus: Focus::default(),
            pointer: Pointer::default(),
            disk: Disk::default(),
            now: Duration::ZERO,
            draft: None,
            trial: None,
            has_left: false,
        }
    }

    fn blank(size: &str) -> Self {
        Self::of(Document::blank(size.parse().unwrap()))
    }

    fn open(bytes: &[u8]) -> Self {
        let mut rig = Self::of(Document::open("pond", bytes.into()).unwrap());
        rig.disk.files.insert("pond".into(), bytes.into());
        rig
    }

    fn obey(&mut self, action: Option<EditorEffect>) {
        match action {
            Some(EditorEffect::KeepDraft(draft)) => self.draft = Some(draft),
            Some(EditorEffect::ForgetDraft) => self.draft = None,
            Some(EditorEffect::Save(save)) => {
                let next = self.editor.saved(save.carry_out(Some(&mut self.disk)));
                self.obey(next);
            }
            Some(EditorEffect::Try(level, trial)) => self.trial = Some((level, trial)),
            Some(EditorEffect::Leave) => self.has_left = true,
            Some(EditorEffect::Share(_) | EditorEffect::Download(_)) | None => {}
        }
    }

    fn event(&mut self, event: Event) -> &mut Self {
        let screen = Screen { room: Size::default(), board: self.frame().board.size() };
        let input = self.pointer.route(event, &screen).unwrap();
        self.input(input)
    }

    fn input(&mut self, input: RoutedInput<'_>) -> &mut Self {
        let reply = match input {
            RoutedInput::Click(Some(Target::Button(index))) => {
                Reply::Command(self.editor.buttons(false)[index].pressed().unwrap().clone())
            }
            _ => self.focus.handle(&self.editor.page(false), input, &Keys::default()),
        };
        let action = match reply {
            Reply::Command(command) => self.editor.obey(command, self.now),
            Reply::Taken | Reply::Refused(_) => None,
            Reply::Left => self.editor.handle(input, self.now),
        };
        self.obey(action);
        self.focus.follow(self.editor.page.number());
        let action = self.editor.advance(self.now);
        self.obey(action);
        self
    }

    /// Until nothing more is due.
    fn wait(&mut self) -> &mut Self {
        while let Some(due) = self.editor.deadline() {
            self.now = self.now.max(due);
            let action = self.editor.advance(self.now);
            self.obey(action);
        }
        self
    }

    /// Keys by name, or words to type.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let keys = match word {
                "Up" => vec![Key::Up],
                "Down" => vec![Key::Down],
                "Left" => vec![Key::Left],
                "Right" => vec![Key::Right],
                "Enter" => vec![Key::Enter],
                "Esc" => vec![Key::Escape],
                "Tab" => vec![Key::Tab],
                "End" => vec![Key::End],
                "Backspace" => vec![Key::Backspace],
                "Space" => vec![Key::Char(' ')],
                "Ctrl-S" => vec![Key::Ctrl('s')],
                _ => word.chars().map(Key::Char).collect(),
            };
            keys.into_iter().for_each(|key| _ = self.event(Event::Key(key)));
        }
        self
    }

    fn drag(&mut self, path: &[(i16, i16)]) -> &mut Self {
        let points: Vec<Point> =
            path.iter().map(|&(x, y)| Point { x: x.into(), y: y.into() }).collect();
        self.event(Event::Click(points[0]));
        points[1..].iter().for_each(|&point| _ = self.event(Event::Drag(point)));
        self.event(Event::Lift(points[points.len() - 1]))
    }

    fn click(&mut self, x: i16, y: i16) -> &mut Self {
        self.drag(&[(x, y)])
    }

    fn choose(&mut self, label: &str) -> &mut Self {
        let items = self.frame().panel.unwrap().items;
        let index = items.iter().position(|item| item.label == label).expect(label);
        self.click(ITEMS as i16, index as i16)
    }

    fn frame(&self) -> Frame<'_> {
        let mut frame = self.editor.frame();
        frame.panel = Some(self.focus.panel(self.editor.page(false), &Keys::default()));
        let buttons = self.editor.buttons(false).into_iter();
        frame.status.buttons = buttons.map(|row| row.into_item(&Keys::default())).collect();
        frame
    }

    /// The board as a renderer is given it, with `/` between the rows.
    fn picture(&self) -> String {
        let frame = self.frame();
        let glyph = |cell: Cell| match frame.marks.iter().rfind(|it| it.0 == cell).map(|it| it.1) {
            Some(Mark::Unreachable) => '~',
            Some(Mark::DeadEnd) => '_',
            Some(Mark::Start(_, heading)) => ['^', '>', 'v', '<'][heading as usize],
            Some(Mark::Doomed) => '!',
            Some(Mark::Portal(number)) => (b'A' + number as u8).into(),
            Some(Mark::Stroke) => '+',
            None if let Some(mark) = self.piece(cell) => mark,
            None if frame.board.tile(cell) == Tile::Wall => '#',
            None if frame.board.tile(cell) == Tile::Free => '.',
            None => '?',
        };
        let size = frame.board.size();
        let row = |y| (0..size.width()).map(|x| glyph(Cell::new(x, y))).collect::<String>();
        (0..size.height()).map(row).collect::<Vec<_>>().join("/")
    }

    /// As in a file, but a beat is a comma.
    fn piece(&self, cell: Cell) -> Option<char> {
        let piece = self.editor.edits.sketch().piece(cell);
        let is_shown = self.editor.viewport.corner() == Cell::new(0, 0) && piece.is_fixture();
        is_shown.then(|| if piece.mark() == '.' { ',' } else { piece.mark() })
    }

    #[track_caller]
    fn looks(&mut self, picture: &str) -> &mut Self {
        assert_eq!(self.picture(), picture);
        self
    }

    #[track_caller]
    fn says(&mut self, words: &str) -> &mut Self {
        let panel = self.frame().panel.unwrap();
        let mut said = panel.lines.iter().map(|line| &line.text).chain([&panel.title]);
        assert!(said.any(|text| text == words), "{}: {:?}", panel.title, panel.lines);
        self
    }

    fn file(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.disk.files[Path::new(name)]).into_owned()
    }
}
