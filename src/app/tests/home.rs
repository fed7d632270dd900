//! The tabs: the shelf, what is suggested, and the list of games.

use super::harness::{Four, Harness, Pegs};
use crate::app::play::GamePlugin;

#[test]
fn the_shelf_has_every_unfinished_game_and_no_other() {
    let mut game = Harness::open("four");
    game.keys("1 n 2 n 1 2 1 2 1 2 1");
    game.paste("pegs english b4-r");
    game.go_home();
    assert!(game.control("continue-3").is_some() && game.control("more-unfinished").is_none());
    game.resize(1000, 800);
    game.press("more-unfinished");
    let on_shelf = game.controls().into_iter().filter(|it| it.id.starts_with("continue-"));
    assert_eq!(on_shelf.count(), 3);
    game.press("continue-3");
    assert_eq!(game.line::<Four>(), "four 1");
    game.press("back classic");
    assert_eq!(game.line::<Pegs>(), "pegs english");
}

#[test]
fn a_player_who_has_solved_the_english_board_is_offered_nothing_for_beginners() {
    let suggestions = |game: &mut Harness| {
        game.go_home();
        let problem = game.name_of("next-problem");
        game.press("tab-puzzles pegs");
        let puzzle = game.name_of("for-you");
        game.press("tab-learn");
        game.keys("Enter");
        assert_eq!(game.screen(), Pegs::TASK);
        [problem.contains("First jumps"), puzzle.contains("Warm-up"), game.shows("The jump")]
    };
    let mut game = Harness::at_home();
    assert_eq!(suggestions(&mut game), [true; 3]);
    game.paste("pegs english");
    game.solve_the_central_game();
    assert_eq!(suggestions(&mut game), [false; 3]);
}

#[test]
fn a_strong_player_is_offered_no_warm_up() {
    let mut game = Harness::at_home();
    game.press("opponents coach red-coaching-off done hard play");
    game.play_out("1212121");
    game.go_home();
    assert_eq!(game.name_of("play"), "Play Owl");
    game.press("tab-puzzles");
    assert!(!game.name_of("for-you").contains("Warm-up"));
}

fn with_three_games() -> Harness {
    let mut game = Harness::against_frog();
    game.play_out("1212121");
    game.press("play-again");
    game.play_out("4");
    game.paste("pegs english b4-r");
    game.go_home();
    game.press("tab-you my-games");
    game.wait_for("3 games");
    game
}

#[test]
fn games_are_named_searched_and_filtered() {
    let mut game = with_three_games();
    game.press("more-3 name-game");
    game.type_in("game-name", "Zoë’s <best> win");
    game.press("done");
    game.stored();
    let mut game = game.restart();
    for (filter, found) in
        [("only-won", "1 game"), ("only-lost", "No game"), ("only-pegs", "1 game")]
    {
        let toggle = format!("filter {filter} filter-done");
        game.press(&toggle);
        game.wait_for(found);
        game.press(&toggle);
    }
    game.type_in("search", "WIN zoe");
    assert!(game.shows("1 game") && game.name_of("game-1").starts_with("Zoë’s <best> win"));
    game.press("game-1");
    assert_eq!(game.line::<Four>(), "four 1212121");
}

#[test]
fn a_deletion_announces_nothing_else_and_can_be_undone() {
    let mut game = with_three_games();
    let all = game.stored();
    for row in [3, 2] {
        game.press(&format!("more-{row} delete"));
        assert!(game.shows("Deleted: ") && game.notice().is_empty(), "{}", game.notice());
    }
    assert_eq!(game.stored(), all[..1]);
    game.press("undo-deletion undo-deletion");
    assert_eq!(game.stored(), all);
    game.wait_for("3 games");
}
