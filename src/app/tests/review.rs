use bevy_egui::egui::accesskit::Role;

use super::harness::{Four, Harness, Pegs};
use crate::{
    app::flow::Screen,
    players::{Controller, Level},
};

#[test]
fn a_review_steps_tries_other_moves_and_leaves_the_game_as_it_was() {
    let mut game = Harness::open("3344251");
    game.press("Review");
    game.wait_for("At move 4, Yellow’s column 4 turned");
    game.keys("Left Left Left");
    game.wait_for("Yellow’s 4: blunder");
    game.keys("7 7");
    assert_eq!(game.line::<Four>(), "four 334477");
    game.press("Back to the game");
    game.wait_until(|game| {
        game.nodes(&[Role::Status]).iter().any(|(words, _)| words.contains("Better: "))
    });
    game.press("Better line");
    game.keys("Right");
    assert!(game.table::<Four>().ply() == 5 && !game.line::<Four>().starts_with("four 3344"));
    game.keys("Left Left Right Right");
    assert_eq!(game.line::<Four>(), "four 33442");
    game.assert_entities_match_the_rules();
    game.keys("Esc");
    assert_eq!(
        (game.line::<Four>(), game.is_game_over(), game.stored()),
        ("four 3344251".to_owned(), true, vec!["four 3344251".to_owned()])
    );
}

#[test]
fn a_retry_refuses_the_same_mistake_and_accepts_a_better_move() {
    // Red leaves the middle at once, which gives the win away. Yellow's reply is fine.
    let mut game = Harness::open("34");
    game.keys("Esc");
    game.press("My games");
    game.wait_for("Review game 1");
    game.press("Review game 1");
    game.wait_for("At move 1");
    game.press("Retry my mistakes");
    assert!(game.shows("MISTAKE 1 OF 1") && game.line::<Four>() == "four");
    game.keys("3");
    game.wait_for("Try another move. After column 3, yellow answers with ");
    game.keys("4");
    game.wait_for("Well done. That column keeps the win.");
    game.keys("Enter");
    assert_eq!(game.line::<Four>(), "four 34");
    game.keys("Esc");
    assert_eq!(game.screen(), Screen::MyGames);
}

#[test]
fn a_peg_review_names_the_losing_jump_and_those_that_keep_the_game() {
    let mut game = Harness::open("pegs english d2-d4 d5-d3 d7-d5 b4-d4 e4-c4 g4-e4");
    game.press("Review");
    game.wait_for("Jump 6, G4-L, lost the game.");
    game.press("The losing jump");
    game.wait_for("G4-L lost the game. These keep it: ");
    assert!(game.table::<Pegs>().ply() == 5 && game.shows("G4-L: loses"));
    game.press("Retry my mistakes");
    game.press("Hint");
    game.wait_for("Jump ");
    game.follow_the_tutor::<Pegs>();
    game.wait_for("Well done");
}

#[test]
fn the_free_board_shows_every_value_is_stored_and_plays_on_against_a_level() {
    let mut game = Harness::open("77");
    game.keys("Esc");
    game.press("Analyse");
    game.wait_for("Column 4: Win in 21");
    game.keys("4 4 3");
    game.wait_for("Column 1: Lose in 2");
    game.press("Play on from here…");
    game.press("Hard");
    game.keys("2");
    game.wait_until(|game| game.table::<Four>().ply() == 5);
    assert_eq!(game.table::<Four>().round().seats[0].controller, Controller::Computer(Level::Hard));
    assert_eq!(game.stored()[1..], ["four 443", "four 77"]);
}
