//! What the script calls. After any call it asks [`Page::wait`] when to [`Page::draw`].

mod language;

use std::rc::Rc;
use std::task::Waker;

use snake_core::game::Direction;
use snake_core::language::Language;
use snake_core::pad::{PadEvent, PadId};
use snake_core::replay::Replay;
use snake_core::text::printable;
use snake_core::{Clock, Driver, Event, Key, Point, Runner, Target, say};
use wasm_bindgen::prelude::*;

use self::language::speak;
use crate::browser::Browser;
use crate::devices::PageSpeaker;
use crate::lens::Pinch;
use crate::opening::{self, Device, Opening};
use crate::screen::PageRenderer;
use crate::shape::Area;
use crate::swipe::Stroke;
use crate::{browser, element, keys, touch_board};

/// What a pointer did.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Pointing {
    /// It moved, with no button down.
    Hover,
    /// Its button went down.
    Press,
    /// It moved with its button down.
    Drag,
    /// Its button came up.
    Lift,
    /// Its press has become a pinch, or a gesture of the system's.
    Cancel,
}

/// What a key did.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Keying {
    /// It went down.
    Down,
    /// It is being held.
    Held,
    /// It came up.
    Up,
}

/// The game in a page.
#[wasm_bindgen]
pub struct Page {
    /// `None` until it is opened.
    driver: Option<Driver<'static>>,
    device: Device,
    /// The player's language, once the game is open. It may not have been fetched yet.
    language: Option<Language>,
    screen: PageRenderer,
    layout: keys::KeyboardLayout,
    /// The fingers that are down, by the browser's numbers for them.
    fingers: Vec<(i32, Stroke)>,
}

#[wasm_bindgen]
impl Page {
    /// With no game yet: give it its sizes, then [`open`](Self::open) it.
    #[wasm_bindgen(constructor)]
    pub fn new(host: String, is_touch_screen: bool, prefers_reduced_motion: bool) -> Self {
        std::panic::set_hook(Box::new(|panic| browser::show_failure(&panic.to_string())));
        let screen = PageRenderer::new(is_touch_screen.then(touch_board::of_device));
        let language = Language::ENGLISH;
        let device = Device { host, is_touch_screen, prefers_reduced_motion, language };
        let layout = keys::KeyboardLayout::default();
        Self { driver: None, device, language: None, screen, layout, fingers: Vec::new() }
    }

    /// Opens the game on the parts of the page's address. A game that is open is saved and left.
    /// `is_return` says that the tab has been at this address before, as after a reload.
    pub fn open(&mut self, query: &str, fragment: &str, is_return: bool) {
        self.driver.take().map(Driver::finish);
        speak(Opening::new(&self.device).language_at(query));
        self.start(Opening::new(&self.device).at_address(query, fragment, is_return));
    }

    /// Tells the player of an iPhone's icon where their progress is.
    #[wasm_bindgen(js_name = tellOfSafari)]
    pub fn tell_of_safari() {
        browser::tell(&say!("page-from-safari"));
    }

    /// Tells the player that the browser could not read a file, which may be a folder.
    #[wasm_bindgen(js_name = tellOfUnreadable)]
    pub fn tell_of_unreadable(name: &str) {
        browser::tell(&say!("page-unreadable", file = printable(name)));
    }

    /// Whether a fragment holds a game, a level or an invitation.
    #[wasm_bindgen(js_name = isLink)]
    pub fn is_link(fragment: &str) -> bool {
        opening::link_in(fragment).is_some()
    }

    /// Whether a file of this size is worth reading. If not, the player is told.
    #[wasm_bindgen(js_name = takesFile)]
    pub fn takes_file(name: &str, bytes: f64) -> bool {
        let is_taken = bytes <= Replay::MAX_BYTES as f64;
        if !is_taken {
            refuse(name, &say!("page-file-large", size = Replay::MAX_BYTES >> 20));
        }
        is_taken
    }

    /// Imports progress, or leaves the game, which is saved, for a replay or a level.
    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, name: &str, bytes: Vec<u8>, is_for_import: bool) {
        if is_for_import || opening::is_progress(name, &bytes) {
            return self.import(name, &bytes);
        }
        match opening::file(name, bytes) {
            Ok(subject) => {
                self.driver.take().map(Driver::finish);
                self.start(self.opening().on(subject));
            }
            Err(cause) => refuse(name, &cause),
        }
    }

    /// Makes the moves that are due.
    pub fn advance(&mut self) {
        self.driver.iter_mut().for_each(Driver::advance);
        // A page has nowhere to quit to, so a run that ends is followed by the home screen.
        if let Some(summary) = self.driver.take_if(|driver| driver.is_done()).map(Driver::finish) {
            self.start(self.opening().warning(summary.failure.or(summary.farewell)));
        }
        self.follow_language();
    }

    /// Returns the changes to the document as JSON. If there are none it paints the board, and
    /// otherwise that is left to [`paint`](Self::paint), once the stage has its new size.
    pub fn draw(&mut self) -> Option<String> {
        self.driver.as_mut()?.draw_now(&mut self.screen).ok()?;
        serde_json::to_string(&self.screen.take_changes()?).ok()
    }

    /// Paints the board alone.
    pub fn paint(&mut self) {
        if let Some(driver) = &self.driver {
            self.screen.paint(&driver.frame());
        }
    }

    /// Has the next draw paint the whole board, since the canvas may have lost it.
    #[wasm_bindgen(js_name = forgetCanvas)]
    pub fn forget_canvas(&mut self) {
        self.screen.forget_canvas();
    }

    /// Whether something moves, so that the screen must not sleep.
    #[wasm_bindgen(js_name = keepsScreenOn)]
    pub fn keeps_screen_on(&self) -> bool {
        self.driver.as_ref().is_some_and(Driver::keeps_screen_on)
    }

    /// Milliseconds until the next advance and draw, unless only the player can change anything.
    pub fn wait(&self) -> Option<f64> {
        let wake = self.driver.as_ref()?.next_wake()?;
        Some(wake.saturating_sub(Browser.now()).as_secs_f64() * 1000.0)
    }

    /// Gives the size that the board has in play. A change pauses the game.
    #[wasm_bindgen(js_name = setRoom)]
    pub fn set_room(&mut self, width: f32, height: f32) {
        let room = Area { width, height };
        if std::mem::replace(&mut self.screen.room, room) != room {
            self.handle(Event::Resize);
        }
    }

    /// Gives the size that the board has now, and the screen's pixels to a CSS pixel. Returns
    /// whether the board must be drawn again.
    #[wasm_bindgen(js_name = setStage)]
    pub fn set_stage(&mut self, width: f32, height: f32, density: f32) -> bool {
        let stage = Area { width, height };
        let has_changed = (self.screen.stage, self.screen.density) != (stage, density);
        (self.screen.stage, self.screen.density) = (stage, density);
        has_changed
    }

    /// Says whether the player now uses a finger, or else keys or a pad.
    #[wasm_bindgen(js_name = setTouch)]
    pub fn set_touch(&mut self, is_touch_screen: bool) {
        if std::mem::replace(&mut self.screen.is_touch_screen, is_touch_screen) != is_touch_screen {
            self.handle(Event::Resize);
        }
    }

    /// Says whether keys come to the page.
    #[wasm_bindgen(js_name = setFocus)]
    pub fn set_focus(&mut self, has_focus: bool) {
        self.handle(if has_focus { Event::FocusGained } else { Event::FocusLost });
    }

    /// Says whether the browser gives the page the whole screen.
    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(&mut self, is_fullscreen: bool) {
        self.handle(Event::Fullscreen(is_fullscreen));
    }

    /// Pauses and saves, since the page may never run again.
    pub fn suspend(&mut self) {
        self.handle(Event::Suspend);
        let Some(driver) = &self.driver else { return };
        let saved = driver.saved_game().map(|number| number.to_string());
        browser::set_tabs_game(if driver.is_online() { Some(opening::JOIN.into()) } else { saved });
    }

    /// Shows what another tab has stored.
    pub fn reload(&mut self) {
        self.driver.iter_mut().for_each(Driver::reload);
    }

    /// Says what the key with a `KeyboardEvent`'s `code` types.
    #[wasm_bindgen(js_name = learnKey)]
    pub fn learn_key(&mut self, name: &str, code: &str) {
        if self.layout.learn(name, code) {
            self.follow_layout();
        }
    }

    /// Takes a `KeyboardEvent`, and returns whether the key is one of the game's.
    pub fn key(&mut self, what: Keying, name: &str, code: &str) -> bool {
        let name = &self.layout.name_of(name, code);
        let Some(key) = keys::key(name, code) else { return false };
        self.learn_key(name, code);
        self.handle(match what {
            Keying::Down => Event::Key(key),
            Keying::Held => Event::Repeat(key),
            Keying::Up => Event::Release(key),
        });
        key != Key::Other
    }

    /// Replaces the text of the field that is selected.
    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&mut self, text: &str) {
        self.handle(Event::Key(Key::Ctrl('u')));
        self.driver.iter_mut().for_each(|driver| driver.paste(text));
        // A letter beyond the field's limit changes nothing in the game, but must not stay in view.
        self.screen.view.forget_panel();
    }

    /// Takes what a pointer did on the element that has this `data-target`.
    pub fn point(&mut self, what: Pointing, target: &str) {
        self.pointer(what, element::target(target));
    }

    /// Takes what a pointer did at a point of the canvas, in CSS pixels.
    #[wasm_bindgen(js_name = pointAtBoard)]
    pub fn point_at_board(&mut self, what: Pointing, x: f32, y: f32) {
        self.pointer(what, self.screen.cell_at(Point { x, y }).map(Target::Cell));
    }

    /// Takes a movement of two fingers in the editor: where their middle was on the canvas, where
    /// it is now, and by what factor their distance has grown. Draw after it.
    pub fn pinch(&mut self, from_x: f32, from_y: f32, x: f32, y: f32, spread: f32) {
        let Area { width, height } = self.screen.stage;
        let centred = |x: f32, y: f32| Point { x: x - width / 2.0, y: y - height / 2.0 };
        let pinch = Pinch { from: centred(from_x, from_y), to: centred(x, y), spread };
        for pull in self.screen.pinch(pinch) {
            self.handle(Event::Swipe(pull));
        }
    }

    /// Takes what a finger that may swipe did, anywhere on the page. Returns whether it steered.
    pub fn finger(&mut self, what: Pointing, id: i32, x: f32, y: f32) -> bool {
        let point = Point { x, y };
        match what {
            Pointing::Press => self.fingers.push((id, Stroke::new(point))),
            Pointing::Lift | Pointing::Cancel => self.fingers.retain(|(down, _)| *down != id),
            Pointing::Hover | Pointing::Drag => {
                let stroke = self.fingers.iter_mut().rfind(|(down, _)| *down == id);
                if let Some(shown) = stroke.and_then(|(_, stroke)| stroke.move_to(point)) {
                    self.steer(shown as usize);
                    return true;
                }
            }
        }
        false
    }

    /// Steers towards a side of the screen, counted clockwise from the top.
    pub fn steer(&mut self, side: usize) {
        self.handle(Event::Swipe(self.screen.on_board(Direction::ALL[side % 4])));
    }

    /// Says whether the gamepad with this index is there.
    pub fn pad(&mut self, index: u32, is_there: bool) {
        let event = if is_there { PadEvent::Connected } else { PadEvent::Disconnected };
        self.handle(Event::Pad(PadId::new(index), event));
    }

    /// Takes a change to a gamepad's button, by its number in the standard mapping.
    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&mut self, index: u32, number: u8, is_down: bool) {
        let Some(button) = keys::button(number) else { return };
        let event = if is_down { PadEvent::Pressed(button) } else { PadEvent::Released(button) };
        self.handle(Event::Pad(PadId::new(index), event));
    }

    /// Takes the place of a gamepad's left stick.
    #[wasm_bindgen(js_name = padStick)]
    pub fn pad_stick(&mut self, index: u32, x: f32, y: f32) {
        self.handle(Event::Pad(PadId::new(index), PadEvent::Stick { x, y }));
    }
}

impl Page {
    fn opening(&self) -> Opening {
        let language = self.language.unwrap_or_default();
        speak(language);
        Opening::new(&self.device).in_language(language)
    }

    fn import(&mut self, name: &str, bytes: &[u8]) {
        let Some(driver) = &mut self.driver else { return };
        browser::tell(&match driver.import(bytes) {
            Ok(gains) => printable(&gains),
            Err(cause) => {
                say!("page-bad-import", file = printable(name), cause = printable(&cause))
            }
        });
    }

    fn start(&mut self, opening: Opening) {
        let mut runner = Runner::default()
            .with_speaker(Box::new(PageSpeaker::default()))
            .with_sharing(Box::new(Browser))
            .without_quit()
            .with_waker(Some(Waker::noop().clone()));
        if browser::can_vibrate() {
            runner = runner.with_vibrator(Box::new(Browser));
        }
        if opening.needs_network() {
            runner = runner.with_network(Rc::new(Browser));
        }
        // The store has no size, so nothing is leaked.
        let store = Box::leak(Box::new(Browser));
        self.driver = Some(runner.start(&self.screen, &Browser, store, opening.launch()));
        self.follow_layout();
    }

    fn follow_layout(&mut self) {
        if let Some(driver) = &mut self.driver {
            driver.follow_layout(|us| self.layout.letter_at(us));
        }
    }

    fn handle(&mut self, event: Event) {
        // Retry on any choice, since the game does not say when the same language is chosen again.
        if matches!(event, Event::Click(_) | Event::Key(Key::Enter)) {
            self.retry_language();
        }
        if let Some(driver) = &mut self.driver {
            driver.handle(event, &mut self.screen);
        }
    }

    fn pointer(&mut self, what: Pointing, target: Option<Target>) {
        self.screen.pointed = target;
        let point = Point { x: 0.0, y: 0.0 };
        self.handle(match what {
            Pointing::Hover => Event::Hover(point),
            Pointing::Press => Event::Click(point),
            Pointing::Drag => Event::Drag(point),
            Pointing::Lift => Event::Lift(point),
            Pointing::Cancel => Event::Cancel,
        });
    }
}

fn refuse(file_name: &str, cause: &str) {
    browser::tell(&say!("page-bad-file", file = printable(file_name), cause = printable(cause)));
}
