//! What a window reports, turned into events in the order in which it happened.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use glam::Vec2;
use snake_core::{Event, Key, Point};

use crate::Extent;
use crate::paint::Viewport;

/// A held key is reported as presses without releases. A later press than this is a new one,
/// whose release was missed.
const LONGEST_REPEAT_GAP: Duration = Duration::from_millis(750);

/// A scroll after this long a rest is a new one.
const SCROLL_REST: Duration = Duration::from_millis(250);

/// The key that is reported as [`Event::Paste`]. Backends map the system's other paste keys to it.
pub(super) const PASTE: Key = Key::Ctrl('v');

/// The scan code of each letter on a US keyboard.
#[cfg(not(target_os = "macos"))]
pub(super) fn us_letters() -> impl Iterator<Item = (u32, char)> {
    let rows = [("qwertyuiop", 16), ("asdfghjkl", 30), ("zxcvbnm", 44)];
    rows.into_iter().flat_map(|(row, first)| (first..).zip(row.chars()))
}

/// Tells one key of the keyboard from the others, whatever it types.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct KeyId(pub(super) u32);

#[derive(Debug)]
struct Held {
    id: KeyId,
    /// The key as it was when it went down. Shift or a new layout does not change it afterwards.
    key: Key,
    reported_at: Instant,
}

#[derive(Debug)]
pub(super) struct EventQueue {
    events: VecDeque<Event>,
    viewport: Viewport,
    pointer: Option<Vec2>,
    is_pressed: bool,
    has_focus: bool,
    held: Vec<Held>,
    /// The part of a notch that has yet to count, and when the wheel last turned.
    wheel: Option<(f32, Instant)>,
}

impl EventQueue {
    pub(super) fn new(viewport: Viewport) -> Self {
        let (events, held, pointer, wheel) = Default::default();
        Self { events, viewport, pointer, is_pressed: false, has_focus: false, held, wheel }
    }

    pub(super) fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub(super) fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    pub(super) fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub(super) fn take(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    pub(super) fn note(&mut self, event: Event) {
        // Of a run of sizes or places, only the last matters.
        if let (Some(Event::Resize), Event::Resize) | (Some(Event::Hover(_)), Event::Hover(_)) =
            (self.events.back(), event)
        {
            self.events.pop_back();
        }
        self.events.push_back(event);
    }

    pub(super) fn note_extent(&mut self, extent: Extent) {
        let extent = extent.within(Extent::square(Extent::LONGEST_PAINTED));
        if std::mem::replace(&mut self.viewport.extent, extent) != extent {
            self.note(Event::Resize);
        }
    }

    /// The window is now on a screen with this many pixels to an ordinary one.
    pub(super) fn note_density(&mut self, density: f32) {
        if std::mem::replace(&mut self.viewport.density, density) != density {
            self.note(Event::Resize);
        }
    }

    /// Notches towards the top. A trackpad reports many small parts of one: the first counts at
    /// once, and the rest as they add up.
    pub(super) fn note_wheel(&mut self, notches: f32) {
        if notches == 0.0 {
            return;
        }
        let total = match self.wheel.filter(|(_, at)| at.elapsed() < SCROLL_REST) {
            Some((part, _)) => part + notches,
            None => notches.signum(),
        };
        self.wheel = Some((total.fract(), Instant::now()));
        if total.abs() >= 1.0 {
            self.note(if total > 0.0 { Event::ScrollUp } else { Event::ScrollDown });
        }
    }

    /// Releases every held key, for when the real releases will go to another window.
    pub(super) fn release_keys(&mut self) {
        self.events.extend(self.held.drain(..).map(|held| Event::Release(held.key)));
    }

    /// Without a window manager focus may never be reported, so only a change counts.
    pub(super) fn note_focus(&mut self, has_focus: bool) {
        match (std::mem::replace(&mut self.has_focus, has_focus), has_focus) {
            (false, true) => self.note(Event::FocusGained),
            (true, false) => {
                self.release_keys();
                self.note(Event::FocusLost);
            }
            _ => {}
        }
    }

    /// `None` is a pointer that has left the window.
    pub(super) fn note_pointer(&mut self, pointer: Option<Vec2>) {
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            let point = self.point();
            self.note(if self.is_pressed { Event::Drag(point) } else { Event::Hover(point) });
        }
    }

    pub(super) fn note_button(&mut self, is_pressed: bool) {
        if self.is_pressed != is_pressed && (self.pointer.is_some() || !is_pressed) {
            self.is_pressed = is_pressed;
            let point = self.point();
            self.note(if is_pressed { Event::Click(point) } else { Event::Lift(point) });
        }
    }

    pub(super) fn note_key_down(&mut self, id: KeyId, key: Key) {
        if key == PASTE {
            return self.note(Event::Paste);
        }
        let now = Instant::now();
        let held = self.held.iter_mut().find(|held| held.id == id);
        if let Some(held) = held.filter(|held| now - held.reported_at < LONGEST_REPEAT_GAP) {
            held.reported_at = now;
            return self.events.push_back(Event::Repeat(held.key));
        }
        self.note_key_up(id);
        self.held.push(Held { id, key, reported_at: now });
        self.note(Event::Key(key));
    }

    pub(super) fn note_key_up(&mut self, id: KeyId) {
        let released = self.held.extract_if(.., |held| held.id == id);
        self.events.extend(released.map(|held| Event::Release(held.key)));
    }

    /// A letter that comes from no one key, such as a composed one.
    pub(super) fn note_tap(&mut self, key: Key) {
        self.events.extend([Event::Key(key), Event::Release(key)]);
    }

    /// A pointer that has left is off the picture, so that nothing stays lit.
    fn point(&self) -> Point {
        let Vec2 { x, y } = self.pointer.unwrap_or(Vec2::NEG_ONE);
        Point { x, y }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_repeats_and_comes_up_as_what_it_went_down_as() {
        let (mut queue, key) = (EventQueue::new(Extent::square(9).into()), Key::Char('w'));
        queue.note_key_down(KeyId(1), key);
        queue.note_key_down(KeyId(1), Key::Char('W'));
        queue.note_key_up(KeyId(2));
        queue.note_key_up(KeyId(1));
        queue.note_key_down(KeyId(1), key);
        assert_eq!(
            queue.events,
            [Event::Key(key), Event::Repeat(key), Event::Release(key), Event::Key(key)]
        );
    }

    #[test]
    fn a_light_scroll_is_one_row_and_each_notch_is_one() {
        let mut queue = EventQueue::new(Extent::square(9).into());
        queue.note_wheel(-0.125);
        assert_eq!(queue.events, [Event::ScrollDown]);
        for notches in [-0.125; 7].into_iter().chain([-0.125, 1.0, 1.0]) {
            // However slow the machine, it is all one scroll.
            queue.wheel = queue.wheel.map(|(part, at)| (part, at + Duration::from_secs(60)));
            queue.note_wheel(notches);
        }
        let (down, up) = (Event::ScrollDown, Event::ScrollUp);
        assert_eq!(queue.events, [down, down, up, up]);
    }

    #[test]
    fn losing_the_focus_releases_every_key() {
        let mut queue = EventQueue::new(Extent::square(9).into());
        queue.note_focus(false);
        queue.note_focus(true);
        queue.note_key_down(KeyId(1), Key::Up);
        queue.note_focus(false);
        assert_eq!(
            queue.events,
            [Event::FocusGained, Event::Key(Key::Up), Event::Release(Key::Up), Event::FocusLost]
        );
    }

    #[test]
    fn the_pointer_drags_between_a_click_and_a_lift() {
        let mut queue = EventQueue::new(Extent::square(9).into());
        for (x, is_pressed) in [(1.0, false), (2.0, true), (3.0, true), (4.0, false), (5.0, false)]
        {
            queue.note_pointer(Some(Vec2::new(x, 0.0)));
            queue.note_button(is_pressed);
        }
        let at = |x| Point { x, y: 0.0 };
        let stroke = [
            Event::Click(at(2.0)),
            Event::Drag(at(3.0)),
            Event::Drag(at(4.0)),
            Event::Lift(at(4.0)),
        ];
        assert_eq!(
            queue.events,
            [&[Event::Hover(at(2.0))], &stroke[..], &[Event::Hover(at(5.0))]].concat()
        );
    }
}
