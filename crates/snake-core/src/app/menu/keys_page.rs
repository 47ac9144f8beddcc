//! The page that lists the keys.

use crate::game::Direction;
use crate::settings::{Action, Cluster, Keys};

/// What can be done, and with which keys.
pub(super) fn lines(keys: &Keys) -> Vec<(&'static str, String)> {
    let all = |action| keys.names(action, 1).join(" ");
    let first_of = |actions: &[Action]| {
        actions.iter().filter_map(|&action| keys.name(action)).collect::<Vec<_>>().join(" ")
    };
    let steer = |way: Direction| {
        Cluster::ALL.map(|cluster| keys.names(Action::Steer(cluster, way), 1)).concat().join(" ")
    };
    let others = Cluster::ALL[1..].iter().flat_map(|&it| keys.sets(it, Cluster::ALL.len()));
    vec![
        ("Up", steer(Direction::Up)),
        ("Down", steer(Direction::Down)),
        ("Left", steer(Direction::Left)),
        ("Right", steer(Direction::Right)),
        ("P2 to P4", others.collect::<Vec<_>>().join(" ")),
        ("Dash (hold)", all(Action::Dash)),
        ("Start, pause", all(Action::Pause)),
        ("Restart", all(Action::Restart)),
        ("Autopilot, its path", first_of(&[Action::Autopilot, Action::ShowPath])),
        ("Faster, slower", first_of(&[Action::Faster, Action::Slower])),
        ("Continue saved", all(Action::Continue)),
        ("Watch, race, rename", first_of(&[Action::Watch, Action::Race, Action::Rename])),
        ("Replay: step, GIF", first_of(&[Action::StepBack, Action::StepOn, Action::Gif])),
        ("Sound, full screen", first_of(&[Action::Mute, Action::Fullscreen])),
        ("Menu", "Esc".to_owned()),
        ("Quit", all(Action::Quit)),
    ]
}
