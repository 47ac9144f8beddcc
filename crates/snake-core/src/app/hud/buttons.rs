//! The small panel over a game or a replay, and what its buttons do.

use crate::app::context::Context;
use crate::app::input::Command;
use crate::frontend::Target;
use crate::seats::keys::Action;
use crate::view::{Control, Item, Line, Panel, Tone};

/// Something to click, and what that does.
pub(in crate::app) type Button = (Item, Command);

pub(in crate::app) fn button(label: &str, key: &str, command: Command) -> Button {
    (Item::new(Control::Button, label, "").with_key(key), command)
}

/// A button that names the key of an action.
pub(in crate::app) fn keyed(
    label: &str,
    action: Action,
    command: Command,
    cx: &Context<'_>,
) -> Button {
    button(label, &cx.settings.keys.name(action).unwrap_or_default(), command)
}

pub(in crate::app) fn items(buttons: Vec<Button>) -> Vec<Item> {
    buttons.into_iter().map(|(item, _)| item).collect()
}

/// The banner's button that the pointer is on.
pub(in crate::app) fn item_under(target: Option<Target>) -> Option<usize> {
    if let Target::Item(index) = target? { Some(index) } else { None }
}

/// What a click on the banner or the status line asks for.
pub(in crate::app) fn clicked(
    target: Target,
    banner: &[Button],
    status: &[Button],
) -> Option<Command> {
    let button = if let Target::Button(index) = target {
        status.get(index)
    } else {
        banner.get(item_under(Some(target))?)
    };
    button.map(|&(_, command)| command)
}

/// Adds the buttons. Where the board cannot be seen, the panel says only that.
pub(in crate::app) fn finished(
    panel: Panel,
    buttons: Vec<Button>,
    hovered: Option<usize>,
    cx: &Context<'_>,
) -> Panel {
    let panel = match &cx.notices.too_small {
        Some(lack) => {
            Panel::new(panel.layout, "Too small").with_lines([Line::new(Tone::Plain, lack)])
        }
        None => panel,
    };
    let selected = hovered.filter(|&index| index < buttons.len()).unwrap_or(0);
    panel.with_items(items(buttons), Some(selected))
}

pub(in crate::app) fn quit_hint(cx: &Context<'_>) -> Option<String> {
    cx.settings.keys.hint(&[Action::Quit], "quit").filter(|_| cx.screen.can_quit)
}

/// The last hint, which says how to leave.
pub(in crate::app) fn leaving_hint(cx: &Context<'_>) -> String {
    quit_hint(cx).unwrap_or_else(|| "Esc back".to_owned())
}
