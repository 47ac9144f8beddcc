//! The pointer on the board. Its cells are counted on the screen, not in the level.

use super::Editor;
use super::edit_state::EditState;
use super::page::EditorPage;
use crate::app::input::RoutedInput;
use crate::app::page::Way;
use crate::frontend::Target;
use crate::game::Direction;

/// Rows that one notch of the wheel scrolls.
const NOTCH: u16 = 3;

impl Editor {
    /// Draws or scrolls, and returns whether the input was one for that.
    pub(super) fn follow_pointer(&mut self, input: RoutedInput<'_>) -> bool {
        match input {
            RoutedInput::Click(Some(Target::Cell(cell))) => {
                self.message = None;
                if self.page.is_drawing() {
                    self.page = EditorPage::Board;
                    self.viewport.point_at(cell);
                    self.draw(EditState::press);
                } else if self.page.details().is_some() {
                    // A click on the board closes the details, and draws nothing.
                    self.edits.finish();
                    self.page = EditorPage::Board;
                }
            }
            RoutedInput::Hover(Some(Target::Cell(_)))
            | RoutedInput::Drag(Some(Target::Cell(_)), _)
            | RoutedInput::Lift(Some(Target::Cell(_)))
                if !self.page.is_drawing() => {}
            RoutedInput::Hover(Some(Target::Cell(cell))) => {
                // The button is up, whether or not that was reported.
                if !self.edits.is_anchored() {
                    self.edits.finish();
                }
                self.viewport.point_at(cell);
            }
            RoutedInput::Drag(Some(Target::Cell(cell)), beyond) => {
                self.viewport.point_at(cell);
                beyond.into_iter().for_each(|way| self.viewport.scroll(way, 1));
            }
            RoutedInput::Lift(Some(Target::Cell(cell))) => {
                self.viewport.point_at(cell);
                self.edits.lift(self.viewport.cursor());
            }
            RoutedInput::Cancel if self.page.is_drawing() => {
                self.edits.cancel();
                self.message = None;
            }
            // The level follows the fingers, so the view goes the other way.
            RoutedInput::Swipe(way) if self.page.is_drawing() => {
                self.viewport.scroll(way.opposite(), 1);
            }
            RoutedInput::Click(Some(Target::Page(_))) => {
                self.edits.put_down();
                self.page = EditorPage::Tools;
            }
            RoutedInput::Scroll(way) if self.page.is_drawing() => {
                let way = if way == Way::Next { Direction::Down } else { Direction::Up };
                self.viewport.scroll(way, NOTCH);
            }
            _ => return false,
        }
        true
    }
}
