//! What a window reports, turned into events in the order in which it happened.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use glam::Vec2;
use snake_core::{Event, Key, Point};

use crate::Extent;

/// A held key is reported as presses without releases. A later press than this is a new one,
/// whose release was missed.
const LONGEST_REPEAT_GAP: Duration = Duration::from_millis(750);

/// Tells one key of the keyboard from the others, whatever it types.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct KeyId(pub(super) u32);

#[derive(Debug)]
struct Held {
    id: KeyId,
    /// What it was when it went down, which Shift or a new layout does not change.
    key: Key,
    reported_at: Instant,
}

#[derive(Debug)]
pub(super) struct Journal {
    events: VecDeque<Event>,
    extent: Extent,
    pointer: Option<Vec2>,
    is_pressed: bool,
    has_focus: bool,
    held: Vec<Held>,
}

impl Journal {
    pub(super) fn new(extent: Extent) -> Self {
        let (events, held) = Default::default();
        Self { events, extent, pointer: None, is_pressed: false, has_focus: false, held }
    }

    pub(super) fn extent(&self) -> Extent {
        self.extent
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
        if std::mem::replace(&mut self.extent, extent) != extent {
            self.note(Event::Resize);
        }
    }

    /// Without a window manager focus may never be reported, so only a change counts.
    pub(super) fn note_focus(&mut self, has_focus: bool) {
        match (std::mem::replace(&mut self.has_focus, has_focus), has_focus) {
            (false, true) => self.note(Event::FocusGained),
            (true, false) => {
                // Their releases will go to another window.
                self.events.extend(self.held.drain(..).map(|held| Event::Release(held.key)));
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
        let (mut journal, key) = (Journal::new(Extent::square(9)), Key::Char('w'));
        journal.note_key_down(KeyId(1), key);
        journal.note_key_down(KeyId(1), Key::Char('W'));
        journal.note_key_up(KeyId(2));
        journal.note_key_up(KeyId(1));
        journal.note_key_down(KeyId(1), key);
        assert_eq!(
            journal.events,
            [Event::Key(key), Event::Repeat(key), Event::Release(key), Event::Key(key)]
        );
    }

    #[test]
    fn losing_the_focus_releases_every_key() {
        let mut journal = Journal::new(Extent::square(9));
        journal.note_focus(false);
        journal.note_focus(true);
        journal.note_key_down(KeyId(1), Key::Up);
        journal.note_focus(false);
        assert_eq!(
            journal.events,
            [Event::FocusGained, Event::Key(Key::Up), Event::Release(Key::Up), Event::FocusLost]
        );
    }

    #[test]
    fn the_pointer_drags_between_a_click_and_a_lift() {
        let mut journal = Journal::new(Extent::square(9));
        for (x, is_pressed) in [(1.0, false), (2.0, true), (3.0, true), (4.0, false), (5.0, false)]
        {
            journal.note_pointer(Some(Vec2::new(x, 0.0)));
            journal.note_button(is_pressed);
        }
        let at = |x| Point { x, y: 0.0 };
        let stroke = [
            Event::Click(at(2.0)),
            Event::Drag(at(3.0)),
            Event::Drag(at(4.0)),
            Event::Lift(at(4.0)),
        ];
        assert_eq!(
            journal.events,
            [&[Event::Hover(at(2.0))], &stroke[..], &[Event::Hover(at(5.0))]].concat()
        );
    }
}
