//! Words that are longer or taller than English ones.

use snake_core::game::Seat;
use snake_core::view::Control;

use super::*;

const SMALL: Extent = Extent { width: 560, height: 420 };

fn words_of(panel: Panel) -> Vec<String> {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let (mut frame, mut painter) = (projector.still(0), Painter::default());
    frame.panel = Some(panel);
    painter.paint(&frame, SMALL);
    painter.words().map(str::to_owned).collect()
}

#[test]
fn a_long_row_shrinks_before_it_is_cut() {
    let (label, value) = ("Geschwindigkeit der Schlange", "Unglaublich schnell");
    for control in [Control::Choice, Control::Link, Control::Button] {
        let mut list = panel(Layout::Sheet, &[], 1);
        let item = &mut list.items[0];
        (item.label, item.detail, item.key) = (label.into(), value.into(), String::new());
        item.control = control;
        let words = words_of(list);
        assert!(words.contains(&label.into()), "{words:?}");
        assert!(words.contains(&value.into()), "{words:?}");
    }
}

#[test]
fn what_an_item_is_about_is_whole_or_says_that_it_is_cut() {
    let about = |sentences: usize| {
        let mut list = panel(Layout::Sheet, &[], 1);
        list.items[0].about = "Змейка проходит сквозь стены. ".repeat(sentences) + "Конец";
        list.selected = Some(0);
        words_of(list).pop().unwrap()
    };
    assert!(about(4).ends_with("Конец"));
    assert!(about(20).ends_with('…'));
}

#[test]
#[ignore = "needs fonts-noto-cjk and fonts-noto-core"]
fn tall_letters_leave_nothing_behind() {
    let mut projector = piloted(&Setup::default(), 1, 1);
    let mut frame = projector.still(0);
    let bare = painted(&frame);
    frame.tags = vec![(Seat::FIRST, "龘 ปี๊ญู ट्ठूँ a\u{301}\u{302}\u{303}\u{304}".to_owned())];
    let mut painter = painted(&frame);
    assert!(painter.surface.pixels() != bare.surface.pixels());
    frame.tags.clear();
    assert!(painter.paint(&frame, WINDOW) == bare.surface.pixels());
}
