//! Two people with clocks at one screen.

use super::harness::{Four, Harness};

/// With 3 minutes each and 2 seconds a move, or with `clock-bullet` 1 minute and none.
fn timed_game(preset: &str) -> Harness {
    let mut game = Harness::at_home();
    game.press(&format!("opponents two-at-this-screen clock {preset} start"));
    game
}

fn seconds_left(game: &Harness) -> [u32; 2] {
    [0, 1].map(|seat| game.table::<Four>().round().seats[seat].clock.unwrap().seconds_shown())
}

#[test]
fn only_the_movers_clock_runs_and_only_while_the_game_is_in_sight() {
    let mut game = timed_game("clock-blitz");
    game.keys("4");
    game.wait(3.0);
    assert_eq!(seconds_left(&game), [180, 180]);
    game.keys("4");
    game.wait(10.2);
    game.keys("3");
    game.wait(5.2);
    assert_eq!(seconds_left(&game), [172, 175]);
    assert!(game.mentions("2:52") && !game.asks_for_frames());

    game.go_home();
    game.wait(10.0);
    let mut game = game.restart();
    game.press("continue-1");
    let [red, yellow] = seconds_left(&game);
    assert!(red == 172 && (174..=175).contains(&yellow), "{red}, {yellow}");
    assert_eq!(game.stored(), ["four 443"]);
}

#[test]
fn whoever_runs_out_of_time_has_lost_for_good() {
    let mut game = timed_game("clock-bullet");
    game.keys("4 4");
    game.wait(59.0);
    assert!(!game.is_game_over());
    game.wait(1.5);
    assert!(game.is_game_over() && game.mentions("Player 1 ran out of time"));
    game.keys("3 Ctrl+z");
    assert_eq!(game.line::<Four>(), "four 44");

    game.press("play-again");
    let seats = &game.table::<Four>().round().seats;
    assert_eq!((seats[0].number, seats[0].wins, seats[1].wins), (Some(2), 1, 0));
    assert_eq!(seconds_left(&game), [60, 60]);
    let mut game = game.restart();
    game.go_home();
    game.press("tab-you my-games");
    assert!(game.name_of("game-1").contains("Player 1 lost on time"));
}

#[test]
fn a_game_lost_on_time_says_so_in_its_review_and_takes_no_pasted_move() {
    let mut game = timed_game("clock-bullet");
    game.keys("4 4");
    game.wait(61.0);
    game.press("review");
    assert!(game.shows("Review") && game.mentions("Red lost on time"));
    game.press("back");
    game.paste("four 443");
    assert!(game.stored().contains(&"four 44".to_owned()));
}
