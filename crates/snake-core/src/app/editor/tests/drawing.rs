use super::*;

const BLANK: &str = "......../......../..>...../......../........";

fn rig() -> Rig {
    Rig::blank("8x5")
}

#[test]
fn space_draws_and_rubs_out_and_each_can_be_undone_and_redone() {
    let drawn = "......../......../..>.#.../......../........";
    rig().looks(BLANK).keys("Space").looks(drawn).keys("Space").looks(BLANK).keys("u").looks(drawn);
    rig()
        .keys("Space U")
        .looks(BLANK)
        .keys("u")
        .says("There is nothing to undo.")
        .keys("y")
        .looks(drawn);
    rig().keys("Space").event(Event::Repeat(Key::Char(' '))).looks(drawn);
}

#[test]
fn a_drag_leaves_no_gaps_reaches_the_edge_that_it_overshoots_and_is_one_step() {
    let mut rig = rig();
    rig.drag(&[(1, 0), (4, 0), (30, -7)]).looks("_#######/......../..>...../......../........");
    rig.drag(&[(6, 0), (-3, 0)]).looks(".......#/......../..>...../......../........");
    rig.keys("u u").looks(BLANK);
}

#[test]
fn a_shape_is_shown_until_it_is_finished_or_given_up() {
    let mut rig = rig();
    rig.keys("l Up Space Right Right").looks("......../....+++./..>...../......../........");
    rig.keys("Esc").looks(BLANK);
    rig.keys("r Space Left Left Down Down Space")
        .looks("......../....###./..>.#~#./....###./........");
    rig.says("1 cell cannot be reached.").keys("f").click(5, 2).click(5, 2).looks(BLANK);
}

#[test]
fn a_level_is_shown_with_its_own_edges_and_theme() {
    let picture = "start\n########\n#    # #\n# @  # #\n#    # #\n#    # #\n########\nend\n";
    Rig::open(picture.as_bytes()).looks("....#~/.>..#~/....#~/....#~");
    let file = format!("twists = wrap\ntheme = ember\n{picture}");
    let mut rig = Rig::open(file.as_bytes());
    let mut frame = rig.looks("....#./.>..#./....#./....#.").frame();
    let (settings, document) = (crate::Settings::default(), Document::open("pond", file.into()));
    settings.apply_look(&mut frame);
    let themes = [frame.theme, Poster::new(&document.unwrap()).frame(&settings).theme];
    assert_eq!(themes.map(ToString::to_string), ["ember"; 2]);
}

#[test]
fn a_line_takes_a_drag_or_two_clicks_and_rubs_out_one_that_is_there() {
    let drawn = "......../.######./..>...../......../........";
    let mut rig = rig();
    rig.choose("Line").click(1, 1).click(3, 1).drag(&[(3, 1), (6, 4), (6, 1)]).looks(drawn);
    rig.drag(&[(6, 1), (1, 1)]).looks(BLANK);
}

#[test]
fn walls_go_round_a_start_and_the_first_start_stays() {
    let mut rig = rig();
    rig.drag(&[(1, 2), (3, 2)]).click(2, 2).looks("......../......../.#>#..../......../........");
    rig.says("Every level needs start 1. The Start tool moves it.");
}

#[test]
fn a_mirror_repeats_walls_starts_and_portals() {
    let mut rig = Rig::blank("8x6");
    rig.keys("m").click(0, 0).keys("mm s").click(1, 1).keys("o").click(2, 2);
    rig.looks("#......#/.>....<./..A..B../..B..A../.>....<./........");
    rig.keys("s").click(1, 1).keys("w").click(2, 2);
    rig.looks("#......#/.v....v./......../......../.^....^./........");
    rig.keys("v");
    assert_eq!(rig.trial.map(|it| it.1), Some(Trial::Rivals(3)));
}

#[test]
fn the_checks_follow_the_drawing_and_hold_back_a_trial() {
    let mut rig = rig();
    rig.wait().says("Can be filled.").keys("o Space p");
    rig.says("It cannot be played yet. Portal A needs two ends in the picture, and has 1.");
    rig.says("Portal A needs two ends in the picture, and has 1.").keys("u w");
    rig.drag(&[(0, 1), (7, 1)]).drag(&[(0, 3), (7, 3)]).keys("a");
    rig.looks("~~~~~~~~/########/__!_____/########/~~~~~~~~").says("8 cells lie in dead ends.");
    rig.says("A snake that starts here must crash: give it room to lie and to turn round.");
    assert_eq!(rig.trial, None);
    rig.keys("u ss").click(0, 0).says("Start 2 is walled off, so that snake starts elsewhere.");
    assert_eq!(rig.keys("a").trial.as_ref().map(|it| it.1), Some(Trial::Autopilot));
}

#[test]
fn details_are_typed_and_undone_like_anything_else() {
    let mut rig = rig();
    rig.keys("d Four Space gates Down Ada Down Go. Down lots Ctrl-S");
    assert!(rig.disk.files.is_empty());
    assert!(rig.trial.is_none());
    rig.keys("Backspace Backspace Backspace Backspace 4 Down ua Down Down Right Down 12 Ctrl-S");
    let picture = "start\n######\n#    #\n#    #\n#  @ #\n#    #\n######\nend\n";
    assert_eq!(
        rig.file("Four gates"),
        format!("name = Four gates\nauthor = Ada\nhint = Go.\ngoal = 12\n{picture}")
    );
    rig.keys("u").looks(BLANK).says("Four gates").keys("u").says("There is nothing to undo.");
}

#[test]
fn the_details_set_a_goal_rivals_a_theme_and_twists() {
    let mut rig = rig();
    rig.choose("Title, size, goal")
        .choose("Goal")
        .keys("Left Left Left")
        .choose("Seconds")
        .keys("30");
    rig.choose("Rivals")
        .choose("Theme")
        .choose("Twists")
        .choose("Moving fruit")
        .keys("Esc Esc Ctrl-S");
    let saved = rig.file("Untitled");
    let theme = format!("theme = {}", crate::view::Theme::all()[0]);
    for line in ["goal = survive 30", "rivals = 1", "twists = moving-fruit", &theme] {
        assert!(saved.lines().any(|it| it == line), "{saved}");
    }
}

#[test]
fn shrinking_moves_the_first_start_in_and_drops_a_portal_whole_but_only_once_the_page_is_left() {
    let mut rig = rig();
    let drawn = rig.click(7, 2).keys("s").click(7, 1).keys("o").click(0, 0).click(7, 4).picture();
    let cut = "......./......>/......./......./.......";
    rig.keys("d Down Down Down Down Left").looks(cut).keys("Left Right Right").looks(&drawn);
    rig.keys("Left Esc").looks(cut).keys("u").looks(&drawn);
}

#[test]
fn pieces_are_put_down_given_other_shapes_and_rubbed_out() {
    let mut rig = Rig::blank("10x6");
    rig.keys("k").click(0, 0).keys("k").click(9, 5).keys("k").click(1, 0).click(1, 0);
    rig.says("This key has no door: draw one.").keys("k").click(2, 0);
    rig.keys("k")
        .click(4, 0)
        .keys("k")
        .click(5, 0)
        .keys("k")
        .drag(&[(8, 1), (6, 3)])
        .drag(&[(6, 3), (8, 3)]);
    rig.looks("*lL.qQ..../......,,<./......,.../..>...,,,./........../.........x");
    rig.keys("p");
    let level = rig.trial.take().unwrap().0.to_string();
    assert!(level.contains("goal = exit"), "{level}");
    assert!(level.contains("patrols"), "{level}");
    rig.keys("w")
        .click(0, 0)
        .click(8, 1)
        .looks(".lL.qQ..../......,,../......,.../..>...,,,./........../.........x");
}

#[test]
fn a_piece_is_chosen_from_the_palette_by_pointer_keys_or_pad() {
    use crate::frontend::pad::Button::{Dpad, North, South};
    use crate::game::Direction::Right;
    let in_hand = |rig: &mut Rig| {
        let panel = rig.frame().panel.unwrap();
        panel.items[panel.selected.unwrap()].label.clone()
    };
    let mut rig = rig();
    let panel = rig.frame().panel.unwrap();
    let tiles = panel.rows().into_iter().find(|row| row.len() > 1).unwrap();
    let pictures: Vec<_> =
        panel.items[tiles].iter().map(|it| it.picture.clone().unwrap()).collect();
    let shapes = pictures.iter().map(|it| format!("{:?}", it.shapes(rig.frame().theme)));
    assert_eq!(shapes.collect::<std::collections::BTreeSet<_>>().len(), 7);

    assert_eq!(in_hand(rig.choose("Plate").click(0, 0)), "Plate");
    assert_eq!(in_hand(rig.keys("Tab Left Left Enter").click(1, 0)), "Key");
    for button in [North, Dpad(Right), South] {
        rig.input(RoutedInput::Pad(0, button));
    }
    assert!(rig.click(2, 0).picture().starts_with("pkK"), "{}", rig.picture());
    assert_eq!(in_hand(rig.keys("w k")), "Door");
    assert_eq!(in_hand(rig.keys("kkkk")), "Fruit");
}

#[test]
fn a_pad_alone_can_title_and_save_a_level() {
    use crate::frontend::pad::Button::{Dpad, East, North, South};
    use crate::game::Direction::{Down, Right, Up};
    let mut rig = rig();
    let to_the_details = [South, North].into_iter().chain([Dpad(Down); 8]).chain([South]);
    let title = [South, Dpad(Right), Dpad(Up), Dpad(Right), South, East];
    for button in to_the_details.chain(title).chain([North, Dpad(Up), Dpad(Up), South]) {
        rig.input(RoutedInput::Pad(0, button));
    }
    assert!(rig.file("Ba").starts_with("name = Ba\n"));
    assert!(rig.file("Ba").contains("#  @ #   #"));
}

#[test]
fn a_large_level_scrolls_by_keys_buttons_wheel_and_drag() {
    let mut rig = Rig::blank("100x60");
    let place = |rig: &mut Rig| (rig.frame().status.figures[0].value.clone(), rig.frame().cursor);
    let at = |cell: &str, x, y| (cell.to_owned(), Some(Cell::new(x, y)));
    assert_eq!(rig.frame().board.size(), Size::default());
    assert_eq!(place(rig.keys("End End End ] ]")), at("100,60", 23, 17));
    assert_eq!(place(rig.click(BUTTONS as i16, 0).event(Event::ScrollUp)), at("88,57", 23, 17));
    assert_eq!(place(rig.click(0, 0)), at("65,40", 0, 0));
    assert_eq!(place(rig.drag(&[(1, 1), (-1, 1), (-2, 1)])), at("63,41", 0, 1));
    assert!(rig.picture().starts_with("..#...................../####."), "{}", rig.picture());
}

#[test]
fn a_press_that_becomes_a_pinch_leaves_no_trace_with_any_tool() {
    for tool in ["w", "l", "r", "f", "s", "o", "k"] {
        let mut rig = Rig::blank("8x5");
        let drawn = rig.click(6, 0).picture();
        let blank = rig.keys("u").keys(tool).picture();
        rig.event(Event::Click(Point { x: 4.0, y: 3.0 }));
        assert_ne!(rig.event(Event::Drag(Point { x: 5.0, y: 3.0 })).picture(), blank, "{tool}");
        assert_eq!(rig.event(Event::Cancel).picture(), blank, "{tool}");
        assert_eq!(rig.keys("y").picture(), drawn, "{tool}");
    }
}
