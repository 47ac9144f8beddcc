//! A friend plays a level that carries its maker's game.

use super::*;
use crate::game::Level;

/// The maker takes the long way to the exit, in 7 moves where 5 would do.
const PROOF: &str = "proof = seed 3, speed 5, UR5D";

fn play(store: &mut dyn Store, lines: &str, keys: &str) -> Run {
    let picture = "##########\n#        #\n#  @    x#\n#        #\n#        #\n##########";
    let head = "name = Yard\nhint = Go east.\npieces = exits\ngoal = exit\nspeed = 5";
    let level = Level::parse(&format!("{head}\n{lines}\nstart\n{picture}\nend"), "").unwrap();
    let mut launch = launch("");
    launch.settings.next.set_level(level);
    run_steps(launch, store, script(keys))
}

#[test]
fn a_friend_sees_that_it_can_be_won_and_can_ask_to_be_shown() {
    let ready = play(&mut taught(), PROOF, "");
    ready.shows("Yard | Go east. | Reach the exit | It can be won. To beat: the maker's 1.4 s");
    assert_eq!(play(&mut taught(), PROOF, "y 5000").shows("That is one way to win").last().tick, 7);
    for lines in ["", "proof = seed 3, speed 5, U"] {
        play(&mut taught(), lines, "y").lacks("can be won").lacks("Show me").lacks("maker");
    }
}

#[test]
fn a_friend_races_the_makers_time() {
    play(&mut taught(), PROOF, "Right 3000").shows("You beat the maker's 1.4 s!");
    let race = play(&mut taught(), PROOF, "g");
    assert!(race.shows("Race the maker's 1.4 s").last().ghost.is_some());
    play(&mut taught(), PROOF, "g Right 3000")
        .shows("You beat the maker's 1.4 s!")
        .shows("Race it G");
    play(&mut taught(), PROOF, "Up 3000 g").shows("Race the maker's 1.4 s");
    play(&mut taught(), "", "Up 100 Right 1000 Down 3000 g Right 3000")
        .shows("You beat the ghost by 0.4 s!");
}

#[test]
fn a_levels_table_ranks_wins_by_their_time() {
    let store = &mut taught();
    play(store, "", "Up 100 Right 1000 Down 3000").shows("You win! | Time 1.4 s");
    play(store, "", "Right 3000").shows("New best! | Time 1.0 s, down from 1.4 s");
    play(store, "", "Right 3000").shows("You win! | Time 1.0 s, best 1.0 s");
    play(store, "", "- Right 3000").shows("Slowed to 75%: no best");
    let times = high_scores(store).unwrap().into_iter().map(|score| score.result().to_string());
    assert_eq!(Vec::from_iter(times), ["1.0 s", "1.0 s", "1.4 s"]);
    home_in(store, "", "r").shows("Yard, Slow 1.0 s");
}
