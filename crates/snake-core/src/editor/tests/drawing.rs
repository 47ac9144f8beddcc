use super::*;

const BLANK: &str = "......../......../..>...../......../........";

fn desk() -> Desk {
    Desk::blank("8x5")
}

#[test]
fn space_draws_and_rubs_out_and_each_can_be_undone_and_redone() {
    let drawn = "......../......../..>.#.../......../........";
    desk()
        .looks(BLANK)
        .keys("Space")
        .looks(drawn)
        .keys("Space")
        .looks(BLANK)
        .keys("u")
        .looks(drawn);
    desk()
        .keys("Space U")
        .looks(BLANK)
        .keys("u")
        .says("There is nothing to undo.")
        .keys("y")
        .looks(drawn);
    desk().keys("Space").event(Event::Repeat(Key::Char(' '))).looks(drawn);
}

#[test]
fn a_drag_leaves_no_gaps_reaches_the_edge_that_it_overshoots_and_is_one_step() {
    let mut desk = desk();
    desk.drag(&[(1, 0), (4, 0), (30, -7)]).looks("_#######/......../..>...../......../........");
    desk.drag(&[(6, 0), (-3, 0)]).looks(".......#/......../..>...../......../........");
    desk.keys("u u").looks(BLANK);
}

#[test]
fn a_shape_is_shown_until_it_is_finished_or_given_up() {
    let mut desk = desk();
    desk.keys("l Up Space Right Right").looks("......../....+++./..>...../......../........");
    desk.keys("Esc").looks(BLANK);
    desk.keys("r Space Left Left Down Down Space")
        .looks("......../....###./..>.#~#./....###./........");
    desk.says("1 cell cannot be reached.").keys("f").click(5, 2).click(5, 2).looks(BLANK);
}

#[test]
fn a_line_takes_a_drag_or_two_clicks_and_rubs_out_one_that_is_there() {
    let drawn = "......../.######./..>...../......../........";
    let mut desk = desk();
    desk.choose("Line").click(1, 1).click(3, 1).drag(&[(3, 1), (6, 4), (6, 1)]).looks(drawn);
    desk.drag(&[(6, 1), (1, 1)]).looks(BLANK);
}

#[test]
fn walls_go_round_a_start_and_the_first_start_stays() {
    let mut desk = desk();
    desk.drag(&[(1, 2), (3, 2)]).click(2, 2).looks("......../......../.#>#..../......../........");
    desk.says("Every level needs start 1. The Start tool moves it.");
}

#[test]
fn a_mirror_repeats_walls_starts_and_portals() {
    let mut desk = Desk::blank("8x6");
    desk.keys("m").click(0, 0).keys("mm s").click(1, 1).keys("o").click(2, 2);
    desk.looks("#......#/.>....<./..A..B../..B..A../.>....<./........");
    desk.keys("s").click(1, 1).keys("w").click(2, 2);
    desk.looks("#......#/.v....v./......../......../.^....^./........");
    desk.keys("v");
    assert_eq!(desk.trial.map(|it| it.1), Some(Trial::Rivals(3)));
}

#[test]
fn the_checks_follow_the_drawing_and_hold_back_a_trial() {
    let mut desk = desk();
    desk.wait().says("Can be filled.").keys("o Space p").says("It cannot be played yet.");
    desk.says("Portal A needs two ends in the picture, and has 1.").keys("u w");
    desk.drag(&[(0, 1), (7, 1)]).drag(&[(0, 3), (7, 3)]).keys("a");
    desk.looks("~~~~~~~~/########/__!_____/########/~~~~~~~~").says("8 cells lie in dead ends.");
    desk.says("A snake that starts here must crash: give it room to lie and to turn round.");
    assert_eq!(desk.trial, None);
    desk.keys("u ss").click(0, 0).says("Start 2 is walled off, so that snake starts elsewhere.");
    assert_eq!(desk.keys("a").trial.as_ref().map(|it| it.1), Some(Trial::Autopilot));
}

#[test]
fn details_are_typed_and_undone_like_anything_else() {
    let mut desk = desk();
    desk.keys("d Enter Quiet Space pool Enter Down Enter Ada Enter Down Enter lots Enter");
    desk.keys("Backspace Backspace Backspace Backspace 12 Enter Down Enter 4 Ctrl-S");
    let picture = "start\n######\n#    #\n#    #\n#  @ #\n#    #\n######\nend\n";
    assert_eq!(
        desk.file("Quiet pool"),
        format!("name = Quiet pool\nauthor = Ada\ngoal = 12\n{picture}")
    );
    desk.keys("uuuu").looks(BLANK).says("Quiet pool").keys("u").says("There is nothing to undo.");
}

#[test]
fn shrinking_moves_the_first_start_in_and_drops_a_portal_whole() {
    let mut desk = desk();
    desk.keys("s").click(7, 1).keys("o").click(0, 0).click(7, 4).keys("d Up Up Up Left");
    desk.looks("......./......>/......./......./.......");
}

#[test]
fn a_pad_or_a_mouse_alone_can_title_and_save_a_level() {
    let mut pad = desk();
    pad.keys("Space Tab")
        .keys(&"Down ".repeat(7))
        .keys("Space Space Down Space Down Right Up Space");
    pad.keys("Down Down Down Space Esc Tab Up Up Space");
    let mut mouse = desk();
    mouse.click(4, 2).choose("Title, size, goal").choose("Title").choose("Add a character");
    mouse
        .choose("Change the last")
        .choose("Add a character")
        .choose("Done")
        .choose("Back")
        .choose("Save");
    assert!(pad.file("Ba").starts_with("name = Ba\n") && pad.file("Ba").contains("#  @ #   #"));
    assert_eq!(pad.file("Ba"), mouse.file("Ba"));
}

#[test]
fn a_large_level_scrolls_by_keys_buttons_wheel_and_drag() {
    let mut desk = Desk::blank("100x60");
    let place =
        |desk: &mut Desk| (desk.frame().status.figures[0].value.clone(), desk.frame().cursor);
    let at = |cell: &str, x, y| (cell.to_owned(), Some(Cell::new(x, y)));
    assert_eq!(desk.frame().board.size(), Size::default());
    assert_eq!(place(desk.keys("End End End ] ]")), at("100,60", 23, 17));
    assert_eq!(place(desk.click(BUTTONS as i16, 0).event(Event::ScrollUp)), at("88,57", 23, 17));
    assert_eq!(place(desk.click(0, 0)), at("65,40", 0, 0));
    assert_eq!(place(desk.drag(&[(1, 1), (-1, 1), (-2, 1)])), at("63,41", 0, 1));
    assert!(desk.picture().starts_with("..#...................../####."), "{}", desk.picture());
}
