//! Fingers: resting, tapping twice, and on slow frames.

use std::time::Duration;

use bevy::{input::touch::TouchPhase, prelude::*, time::TimeUpdateStrategy};

use super::{
    harness::{Four, Harness},
    pegs_shapes::in_empty_editor,
};
use crate::{
    app::{games::four::board, input::PressTime, play::GamePlugin, scene::TARGET},
    rules::four::{Cell, Column},
};

#[test]
fn touching_the_marked_cell_of_a_warning_takes_the_move_back_and_blocks_there() {
    let mut game = Harness::at_home();
    game.resize(390, 780);
    game.press("play");
    game.play_out("1424142");
    game.wait_for("Touch the cell with the arrow");
    game.pause_engine(true);
    let cell = |column: usize| board::place(Cell::new(Column::ALL[column - 1], 3).unwrap());
    game.tap(game.on_screen(cell(6)));
    assert_eq!(game.line::<Four>(), "four 1424142");
    game.tap(game.on_screen(cell(4)));
    assert_eq!(game.line::<Four>(), "four 1424144");
}

#[test]
fn touching_a_marked_cell_that_blocks_nothing_takes_no_move_back() {
    let mut game = Harness::at_home();
    game.press("play");
    // Red's last disc lies under yellow's threat.
    game.play_out("132332714");
    game.wait_for("Take it back");
    game.pause_engine(true);
    game.tap(game.on_screen(board::place(Cell::new(Column::ALL[3], 1).unwrap())));
    assert_eq!(game.line::<Four>(), "four 132332714");
}

#[test]
fn a_finger_that_rests_on_the_grid_goes_on_painting() {
    let mut game = in_empty_editor();
    let [from, to] = [2, 6].map(|column| game.on_grid(column, 3));
    game.touch(TouchPhase::Started, from);
    game.wait(1.5);
    game.touch(TouchPhase::Moved, to);
    game.touch(TouchPhase::Ended, to);
    assert!(game.shows("5 of 64 holes"));
}

#[test]
fn on_a_phone_the_places_of_the_triangular_grid_are_a_fingers_width_apart() {
    let mut game = in_empty_editor();
    game.resize(390, 780);
    game.press("more lattice-triangular");
    let middle = game.reach("grid");
    game.drag(&[middle - TARGET * Vec2::X, middle + TARGET * Vec2::X]);
    assert!(game.shows("2 of 64 holes") || game.shows("3 of 64 holes"));
}

/// Sends a whole tap that happened `at` this many milliseconds, in a frame that takes a second.
fn tap_in_slow_frames(game: &mut Harness, position: Vec2, at: u64) {
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1)));
    for (phase, time) in [(TouchPhase::Started, at), (TouchPhase::Ended, at + 60)] {
        let mut presses = game.app.world_mut().resource_mut::<PressTime>();
        presses.own_times.push_back(Duration::from_millis(time));
        game.touch(phase, position);
    }
    game.wait(0.1);
}

#[test]
fn a_tap_is_judged_by_its_own_times_however_slow_the_frames_are() {
    let mut game = Harness::at_home();
    game.resize(390, 780);
    game.press("opponents");
    let play = game.reach("play");
    tap_in_slow_frames(&mut game, play, 100_000);
    assert_eq!(game.screen(), Four::GAME);
    // The second half of a double tap, where Hint has appeared.
    let hint = game.control("hint").unwrap().rect;
    let beside_play = play.clamp(hint.min + 2.0, hint.max - 2.0);
    assert!(beside_play.distance(play) < 20.0);
    tap_in_slow_frames(&mut game, beside_play, 100_200);
    assert!(game.shows("Rated game"));
    tap_in_slow_frames(&mut game, beside_play, 101_000);
    assert!(game.shows("Not rated"));
}
