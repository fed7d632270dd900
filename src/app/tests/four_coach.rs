use super::harness::{Four, Harness};
use crate::{app::four::coach::Analysis, store::Coaching};

fn set_coach(game: &mut Harness, choice: &str) {
    for button in ["Coach", choice, "Done"] {
        game.press(button);
    }
}

#[test]
fn the_coach_is_off_and_idle_until_it_is_asked_for() {
    let mut game = Harness::open("4453");
    game.keys("1");
    game.wait(1.0);
    assert!(!game.resource::<Analysis>().scores.is_under_way() && !game.shows("Take it back"));
}

#[test]
fn values_appear_for_the_player_who_wants_them_and_not_for_the_other() {
    let mut game = Harness::open("44444353335");
    set_coach(&mut game, "Yellow: Values");
    for chip in ["Column 1: Lose in 13", "Column 4: Lose in 14", "Column 5: Win in 14"] {
        game.wait_until(|game| game.shows(chip));
    }
    game.keys("5");
    assert!(!game.controls().iter().any(|(label, _)| label.starts_with("Column")));
    assert!(!game.resource::<Analysis>().scores.is_under_way());
}

#[test]
fn a_warning_holds_the_computer_until_the_move_is_taken_back_or_kept() {
    let mut game = Harness::at_menu();
    for button in ["Choose players…", "Red's coach", "Start"] {
        game.press(button);
    }
    for (answer, discs) in [("Take it back", 0), ("Play on", 2), ("Take it back", 0)] {
        // The last time, the move is one that undo has just taken back.
        game.keys("Ctrl+z 1");
        game.wait_until(|game| game.shows("Take it back"));
        game.wait(3.0);
        assert_eq!(game.line::<Four>(), "four 1");
        game.press(answer);
        game.wait_until(|game| game.table::<Four>().position().disc_count() == discs);
        assert!(!game.shows("Take it back"));
    }
}

#[test]
fn a_good_move_gets_no_warning_and_the_setting_follows_its_player_into_a_rematch() {
    let mut game = Harness::open("3344");
    set_coach(&mut game, "Red: Warnings");
    game.wait_until(|game| {
        game.resource::<Analysis>().score(game.table::<Four>().position()).is_some()
    });
    game.keys("5");
    game.wait(1.0);
    assert!(!game.shows("Take it back"));
    game.keys("2 6 n");
    assert_eq!(
        [0, 1].map(|seat| game.table::<Four>().round().seats[seat].coaching),
        [Coaching::Off, Coaching::Warnings]
    );
}

#[test]
fn a_hint_gives_the_idea_then_the_column_and_ends_with_the_move() {
    let mut game = Harness::open("3344");
    game.keys("h");
    game.wait_until(|game| game.shows("Make two threats"));
    assert!(!game.shows("Play column 5"));
    game.press("Hint");
    assert!(game.shows("Play column 5"));
    game.keys("5");
    assert!(!game.shows("Play column 5"));
}

#[test]
fn leaving_the_game_stops_the_thinking() {
    let mut game = Harness::open("71621752");
    game.keys("h");
    assert!(game.resource::<Analysis>().scores.is_under_way());
    game.keys("Esc");
    assert!(!game.resource::<Analysis>().scores.is_under_way());
}
