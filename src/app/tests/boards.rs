//! Connect Four on other boards, with a swap and with a fair start.

use super::harness::{Four, Harness};
use crate::{
    app::{engine::Engine, games::four::analysis::Analysis, storage::Stored},
    players::Controller,
    progress::Progress,
    rules::{
        Rules,
        four::{Board, Color, Score, Start, Terms},
    },
    solver::{Cancel, four::Solver},
};

fn board(game: &Harness) -> Board {
    game.table::<Four>().position().board()
}

fn progress(game: &Harness) -> &Progress {
    game.resource::<Stored<Progress>>()
}

fn has_started(game: &mut Harness) -> bool {
    !game.table::<Four>().round().is_starting()
}

#[track_caller]
fn wait_for_mention(game: &mut Harness, words: &str) {
    game.wait_until(|game| game.mentions(words));
}

/// Plays the leftmost column at each of the person's turns.
fn play_to_the_end(game: &mut Harness) {
    loop {
        game.wait_until(|game| game.table::<Four>().awaits_person() || game.is_game_over());
        let Some(column) = game.table::<Four>().position().legal_moves().first().copied() else {
            return;
        };
        game.keys(&column.to_string());
    }
}

#[test]
fn every_column_of_the_largest_board_takes_a_click_and_a_key() {
    let mut game = Harness::open("four size=10x10 connect=6");
    for number in 1..=10 {
        game.click(game.column(number));
        game.wait(1.0);
    }
    game.keys("8 9 0");
    game.wait(1.0);
    assert_eq!(game.line::<Four>(), "four size=10x10 connect=6 abcdefghijhij");
    game.assert_entities_match_the_rules();
    assert_eq!(game.restart().line::<Four>(), "four size=10x10 connect=6 abcdefghijhij");
}

#[test]
fn a_key_beyond_a_small_board_does_nothing() {
    let mut game = Harness::open("four size=4x4");
    game.keys("5 0 Right Right Right Right Enter");
    assert_eq!(game.line::<Four>(), "four size=4x4 4");
}

#[test]
fn any_board_within_the_limits_can_be_chosen_and_it_says_who_wins() {
    let mut game = Harness::at_home();
    game.press("opponents board");
    wait_for_mention(&mut game, "red, who starts, wins");
    game.press("board-large");
    wait_for_mention(&mut game, "yellow, who moves second, wins");
    game.press("board-small board-columns-less board-line-more");
    wait_for_mention(&mut game, "is a draw");
    // Each of these would go past a limit.
    game.press("board-columns-less board-rows-less board-line-more");
    game.press("board-rows-more board-line-less");
    wait_for_mention(&mut game, "red, who starts, wins");
    game.press("done play");
    assert_eq!(board(&game), Board::new(4, 5, 3).unwrap());
    game.assert_entities_match_the_rules();
}

#[test]
fn a_game_on_another_board_has_its_own_record_and_no_rating() {
    let mut game = Harness::at_home();
    game.press("opponents medium board board-small done order coach red-coaching-off done play");
    assert!(game.shows("Not rated · 5×4, three in a line"));
    play_to_the_end(&mut game);
    game.wait(1.0);
    let terms = Terms { board: board(&game), start: Start::Usual };
    let records = &progress(&game).records;
    assert_eq!(records.other_results[&terms]["medium"].unaided.losses, 1);
    assert!(records.results.is_empty() && progress(&game).rating.latest().is_none());

    game.keys("n");
    assert_eq!(board(&game), terms.board);
    let mut game = game.restart();
    game.go_home();
    game.press("tab-you");
    wait_for_mention(&mut game, "5×4, three in a line");
}

#[test]
fn the_entities_follow_when_one_board_replaces_another() {
    let mut game = Harness::open("four size=9x5 1289");
    game.press("more analyse more set-up-position board board-small done editor-analyse");
    game.wait(1.0);
    assert_eq!(game.table::<Four>().position().rows(), "...../...../...../RY...");
    game.assert_entities_match_the_rules();
    game.press("back");
    game.wait(1.0);
    assert_eq!(board(&game).width(), 9);
    game.assert_entities_match_the_rules();
}

#[test]
fn the_computer_takes_the_winning_colour_of_the_discs_that_it_is_offered() {
    for (discs, winner) in [("4 4 4", Color::Red), ("1 4 1", Color::Yellow)] {
        let mut game = Harness::at_home();
        game.press("opponents perfect board start-swap done play");
        game.keys(discs);
        // There is no fourth disc, and no way back.
        game.keys("7 Ctrl+z");
        game.wait_until(has_started);
        let round = game.table::<Four>().round();
        assert_eq!(round.game.start().disc_count(), 3);
        assert!(matches!(round.seats[winner.seat()].controller, Controller::Computer(_)));
        assert!(game.shows("Not rated · 7×6, swap") && !game.table::<Four>().can_undo());
    }
}

#[test]
fn a_person_chooses_a_colour_after_the_computer_has_placed_an_even_start() {
    let mut game = Harness::at_home();
    game.press("opponents perfect order board start-swap done play");
    game.wait_for("Choose your colour");
    let mut game = game.restart();
    game.press("take-yellow");
    game.wait_until(has_started);
    let start = *game.table::<Four>().position();
    assert_eq!(Solver::new().score(&start, &Cancel::default()).unwrap(), Score::DRAW);
    assert!(game.table::<Four>().awaits_person() && start.to_move() == Color::Yellow);
    assert!(game.stored().is_empty());
}

#[test]
fn the_players_take_turns_to_place_a_swaps_discs_whichever_colour_was_chosen() {
    for color in ["red", "yellow"] {
        let mut game = Harness::at_home();
        game.press(
            "opponents perfect order board start-swap done coach red-coaching-off done play",
        );
        game.wait_for("Choose your colour");
        game.press(&format!("take-{color}"));
        game.wait_until(has_started);
        play_to_the_end(&mut game);
        game.wait_until(|game| game.is_game_over());
        game.press("play-again");
        assert_eq!(game.table::<Four>().round().seats[0].controller, Controller::Person, "{color}");
    }
}

#[test]
fn a_fair_start_is_a_draw_even_after_a_restart_and_its_result_is_kept_apart() {
    let mut game = Harness::at_home();
    game.press("opponents hard board start-fair done coach red-coaching-off done play");
    game.wait_until(|game| game.table::<Four>().ply() == 2);
    let mut game = game.restart();
    game.wait_until(has_started);
    let start = *game.table::<Four>().position();
    assert_eq!(start.disc_count(), 4);
    assert_eq!(Solver::new().score(&start, &Cancel::default()).unwrap(), Score::DRAW);

    game.keys("1");
    let mut game = game.restart();
    play_to_the_end(&mut game);
    game.wait(1.0);
    let terms = Terms { board: Board::CLASSIC, start: Start::Fair };
    assert_eq!(progress(&game).records.other_results[&terms]["hard"].unaided.losses, 1);
    assert!(progress(&game).rating.latest().is_none());
}

#[test]
fn a_value_that_is_out_of_reach_is_unknown_and_can_be_searched_again() {
    // Red must block in column 9, so only that column needs a search.
    let mut game = Harness::open("four size=10x10 aibiji");
    game.press("coach red-coaching-values done");
    game.wait_for("Column 9 for red: Unknown");
    game.wait_for("Column 1 for red: Lose in 1");
    game.pause_engine(true);
    game.press("think-longer");
    let after_block = game.table::<Four>().position().play("9".parse().unwrap()).unwrap();
    assert!(!Analysis(game.resource()).is_unknown(&after_block));
    assert!(game.resource::<Engine>().is_thinking() && game.shows("Column 1 for red: Lose in 1"));
}

#[test]
fn a_hint_that_is_not_proved_says_so() {
    let mut game = Harness::open("four size=10x10 ef");
    game.keys("h h");
    wait_for_mention(&mut game, "but that is not proved");
    assert!(game.control("think-longer").is_some());
}

#[test]
fn a_game_that_cannot_be_graded_still_has_a_story_and_its_oversight_can_be_retried() {
    let mut game = Harness::open("four size=10x10 connect=5 eaeaeaebe");
    game.press("review");
    wait_for_mention(&mut game, "too deep to grade");
    wait_for_mention(&mut game, "missed a block");
    wait_for_mention(&mut game, "Five in a line");
    game.press("find-better-move");
    game.keys("5");
    wait_for_mention(&mut game, "That threat is blocked");
}
