use super::*;
use crate::game::level::HINT_LIMIT;
use crate::game::{Direction, Setup};
use crate::replay::{Recorder, Replay};

const KEPT: &str = "Your win is kept with the level.";
const UNPROVEN: &str = "Play and win to prove it.";
/// Ways to the exit, a letter a move. The detour eats the fruit.
const STRAIGHT: &str = "RRRRR";
const DETOUR: &str = "URRRRRD";

fn file(lines: &str) -> String {
    let picture = "##########\n#    *   #\n#  @    x#\n#        #\n#       *#\n##########";
    format!("; mine\npieces = fruit, exits\nspeed = 10\n{lines}\nstart\n{picture}\nend\n")
        .replace('\n', "\r\n")
}

fn rig(lines: &str) -> Rig {
    Rig::open(file(&format!("goal = exit\n{lines}")).as_bytes())
}

impl Rig {
    /// Plays a trial with these moves, over and over until it ends.
    fn play(&mut self, moves: &str) -> &mut Self {
        let level = self.keys("p").trial.take().unwrap().0;
        let mut game = Recorder::new(&Setup::default().with_level(level).as_designed(), 7).unwrap();
        let mut turns = moves.chars().map(|it| Direction::ALL["URDL".find(it).unwrap()]).cycle();
        while game.step(&[turns.next().unwrap()]).is_none() {}
        self.editor.tried(game.replay().unwrap());
        self
    }

    /// The value of a line of the file, once it is saved.
    fn saved(&mut self, key: &str) -> Option<String> {
        let file = self.keys("Ctrl-S").file("pond");
        file.lines().find_map(|line| Some(line.strip_prefix(key)?.strip_prefix(" = ")?.to_owned()))
    }
}

#[test]
fn a_win_adds_one_line_to_the_file_and_a_loss_none() {
    let mut rig = rig("");
    assert_eq!(rig.play("U").says(UNPROVEN).editor.draft(), None);
    let shared = rig.play(STRAIGHT).says(KEPT).says("Won in 0.5 s.").editor.portable().unwrap();
    assert_eq!(
        rig.keys("Ctrl-S").file("pond"),
        file("goal = exit\n\nproof = seed 7, speed 10, R5")
    );
    let level = Level::parse(&String::from_utf8(shared.bytes).unwrap(), "").unwrap();
    assert_eq!(Replay::proof_of(&level).unwrap().unwrap().result().ticks, 5);
}

#[test]
fn a_quicker_win_takes_the_place_of_the_last_unless_it_meets_fewer_marks() {
    let mut plain = rig("");
    plain.play(DETOUR).says("Won in 0.7 s.").play(STRAIGHT).says(KEPT);
    plain.play(DETOUR).says("The earlier win is kept, since that one was no better.");
    plain.says("Won in 0.5 s.");

    let mut marked = rig("stars = 1 point");
    marked.play(STRAIGHT).says("That win misses a mark.").play(DETOUR).says(KEPT);
    marked.play(STRAIGHT).says("The earlier win is kept, since it meets more marks.");
    marked.says("Won in 0.7 s.");
}

#[test]
fn where_the_goal_is_to_survive_more_points_are_better() {
    let mut rig = Rig::open(file("goal = survive 1").as_bytes());
    rig.play("RDLU").says("Won with 0 points.").play("RRULLDRDLU");
    rig.says("Won with 1 point.").play("RDLU").says("Won with 1 point.");
}

#[test]
fn a_win_of_too_many_moves_says_so() {
    let lines = "goal = survive 3600\nspeed = 30";
    let mut rig = Rig::open(file(lines).as_bytes());
    rig.play("RDLU").says("That win is too long to keep: the limit is 100000 moves.");
}

#[test]
fn a_proof_goes_when_the_play_changes_and_undo_brings_it_back() {
    let mut rig = rig("");
    rig.play(STRAIGHT).keys("d Pond Down Ada Down Run.").choose("Theme").keys("Esc");
    let proof = rig.says("Won in 0.5 s.").saved("proof");
    assert!(proof.is_some());
    for change in ["Space", "l Space Left Space", "d Up Up Up Up Right Esc"] {
        assert_eq!(rig.keys(change).says(UNPROVEN).saved("proof"), None, "{change}");
        assert_eq!(rig.keys("u").says("Won in 0.5 s.").saved("proof"), proof, "{change}");
    }
    rig.keys("d").choose("Goal").keys("Left Esc").says("Won in 0.5 s.");
    rig.keys("l Space Left").says(UNPROVEN).says("The level has changed, so its win is gone.");
    rig.keys("Esc").says("Won in 0.5 s.");
}

#[test]
fn a_win_is_no_step_to_undo_and_loses_nothing_that_can_be_redone() {
    let mut rig = rig("");
    let drawn = rig.keys("d Pond Esc").click(0, 3).picture();
    rig.keys("u").play(STRAIGHT).keys("u").says("pond").says("Won in 0.5 s.");
    rig.keys("y y").looks(&drawn).says(UNPROVEN);
}

#[test]
fn a_proof_that_no_longer_wins_is_not_trusted_and_goes_with_the_next_change() {
    let mut rig = rig("proof = seed 7, speed 10, R4");
    let opened = rig.says("The game in its file no longer wins it.").says(UNPROVEN).file("pond");
    assert_eq!(rig.keys("Ctrl-S").file("pond"), opened);
    assert_eq!(rig.keys("d Pond Esc").saved("proof"), None);
    assert_eq!(rig.keys("u Ctrl-S").file("pond"), opened);
    rig.play(DETOUR).says(KEPT).keys("d ! Esc").says("Won in 0.7 s.");
}

#[test]
fn the_marks_step_through_none_their_own_and_those_that_the_win_meets() {
    let shown = |rig: &Rig| {
        let panel = rig.frame().panel.unwrap();
        let item = &panel.items[panel.selected.unwrap()];
        [item.detail.clone(), item.about.clone()]
    };
    let mut rig = rig("stars = 2 points");
    assert_eq!(
        shown(rig.keys("d").choose("Star 3")),
        ["none", "Play and win to be offered marks."]
    );
    assert_eq!(shown(rig.choose("Star 2"))[0], "none");
    assert_eq!(shown(rig.keys("Right"))[0], "Score 2 points");

    rig.keys("Esc").play(DETOUR).says("That win misses a mark.").keys("d");
    assert_eq!(shown(rig.choose("Star 2").keys("Left"))[1], "Score 2 points. Your win misses it.");
    assert_eq!(shown(rig.keys("Right"))[1], "Finish within 1 second. Your win meets it.");
    assert_eq!(shown(rig.choose("Star 3"))[0], "Score 1 point");
    assert_eq!(rig.saved("stars").unwrap(), "1 second, 1 point");
    assert_eq!(rig.saved("proof").unwrap(), "seed 7, speed 10, UR5D");
    assert!(rig.frame().panel.unwrap().lines.iter().all(|line| !line.text.contains("misses")));
}

#[test]
fn a_hint_is_typed_up_to_its_limit_and_keeps_the_line_that_it_came_from() {
    let mut rig = rig("comment = first\nComment=Go");
    rig.keys("d").choose("Hint").keys(&"o".repeat(200)).keys("Ctrl-S");
    let lines = format!("goal = exit\ncomment = first\nComment=G{}", "o".repeat(HINT_LIMIT - 1));
    assert_eq!(rig.file("pond"), file(&lines));
}
