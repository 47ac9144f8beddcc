//! What a scene asks the app to do.

use super::command::Command;
use super::menu::MenuAction;
use crate::{editor, net};

pub(super) enum Effect {
    /// For the game or the replay that has the screen.
    Command(Command),
    Menu(MenuAction),
    Editor(editor::Action),
    Online(net::Action),
}
