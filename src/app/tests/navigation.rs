//! Back leads where the player was, and a restart forgets nothing that they entered.

use std::{fs, path::Path};

use super::{
    harness::{Four, Harness, Pegs},
    pegs_shapes::in_empty_editor,
};
use crate::app::{
    base::{Dialog, Screen},
    play::GamePlugin,
};

#[test]
fn back_retraces_the_way_that_the_player_came() {
    for ids in [
        "journey problem-3",
        "next-problem",
        "tab-learn four-centre",
        "boards triangle watch-par",
        "boards triangle play watch-par",
        "opponents two-at-this-screen start",
        "tab-puzzles past-dailies day-1",
        "tab-you pegs journey problem-1",
    ] {
        let mut game = Harness::at_home();
        let mut way = vec![game.screen()];
        for id in ids.split(' ') {
            game.press(id);
            game.wait_until(|game| id == "pegs" || way.last() != Some(&game.screen()));
            way.push(game.screen());
        }
        way.dedup();
        for &earlier in way.iter().rev().skip(1) {
            game.keys("Esc");
            assert_eq!(game.screen(), earlier, "{ids}");
        }
    }
}

#[test]
fn back_closes_a_dialog_first_and_leads_from_any_other_tab_to_play() {
    let mut game = Harness::at_home();
    game.press("tab-puzzles tab-you tab-learn how-to-play");
    game.keys("Esc");
    assert_eq!((game.screen(), game.dialog()), (Screen::Learn, Dialog::CLOSED));
    game.keys("Esc Esc");
    assert_eq!(game.screen(), Screen::Play);
}

#[test]
fn a_restart_keeps_a_review_with_its_move_and_the_way_back() {
    let mut game = Harness::open("3344251");
    game.press("review");
    game.wait_for("Move 1. Red let a win slip");
    game.press("page-moves entry-5");
    let mut game = game.restart();
    assert_eq!((game.screen(), game.line::<Four>().as_str()), (Four::ANALYSIS, "four 33442"));
    assert!(game.control("edit-note").is_some());
    game.press("back");
    assert_eq!((game.screen(), game.line::<Four>().as_str()), (Four::GAME, "four 3344251"));
}

#[test]
fn a_restart_keeps_a_puzzle_with_its_moves_and_its_hint() {
    let mut game = Harness::at_home();
    game.open_task::<Four>("daily-four");
    game.keys("h");
    game.follow_hint::<Four>();
    game.wait_until(|game| game.table::<Four>().awaits_person());
    let line = game.line::<Four>();
    let mut game = game.restart();
    assert_eq!((game.screen(), game.line::<Four>()), (Four::TASK, line));
    game.solve_task::<Four>();
    assert!(game.shows("1 of 3 stars"));
}

#[test]
fn a_position_that_is_being_set_up_outlasts_esc_and_a_restart() {
    let mut game = Harness::at_home();
    game.press("tab-learn analyse more set-up-position cell-d1 yellow cell-d2");
    game.go_home();
    let mut game = game.restart();
    game.press("tab-learn analyse more set-up-position editor-analyse");
    game.go_home();
    let mut game = game.restart();
    game.press("tab-learn study-1");
    assert_eq!(*game.table::<Four>().position(), "44".parse().unwrap());
}

#[test]
fn a_board_that_is_being_drawn_outlasts_esc_and_a_restart() {
    let mut game = in_empty_editor();
    let ends = [2, 6].map(|column| game.on_grid(column, 3));
    game.drag(&ends);
    let mut game = game.restart();
    assert!(game.shows("5 of 64 holes"));
    game.go_home();
    let mut game = game.restart();
    game.press("boards open-editor");
    assert!(game.shows("5 of 64 holes"));
}

#[test]
fn a_restart_during_a_warning_brings_it_back_before_the_computer_can_win() {
    let mut game = Harness::at_home();
    game.press("play");
    game.play_out("1424142");
    game.wait_for("Take it back");
    let mut game = game.restart();
    game.wait(3.0);
    assert_eq!(game.line::<Four>(), "four 1424142");
    assert!(game.name_of("take-back").ends_with("counts as a loss"));
    game.press("take-back");
    assert_eq!(game.line::<Four>(), "four 142414");
}

#[test]
fn two_windows_keep_their_own_places() {
    let mut first = Harness::open("pegs triangle");
    first.stored();
    let mut second = first.second_window();
    second.go_home();
    second.press("tab-learn");
    second.stored();
    first.wait(2.0);
    assert_eq!((first.screen(), second.screen()), (Pegs::GAME, Screen::Learn));
}

#[test]
fn a_place_that_was_edited_by_hand_opens_as_far_as_it_makes_sense() {
    for (from, to) in [
        ("\"first_ply\": 0", "\"first_ply\": 99"),
        ("\"view\": \"browsing\"", "\"view\": {\"defence\": {\"ply\": 1, \"attacker\": 7}}"),
        ("\"seats\": [", "\"seats\": [], \"unknown\": ["),
        ("\"screen\"", "\"scream\""),
    ] {
        let mut game = Harness::open("3344251");
        game.press("review");
        game.wait_for("Move 4");
        game.stored();
        let path = game.home().join("place.json");
        let place: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        let text = serde_json::to_string_pretty(&place).unwrap();
        assert!(text.contains(from), "{from} is not in {text}");
        fs::write(path, text.replace(from, to)).unwrap();
        let mut game = game.restart();
        assert!([Screen::Play, Four::GAME].contains(&game.screen()), "{to}");
        assert_eq!(game.stored(), ["four 3344251"]);
    }
}

#[test]
fn the_first_version_of_a_stored_place_opens() {
    let game = Harness::at_home();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/place-1");
    fs::create_dir_all(game.home().join("games")).unwrap();
    let stored = fs::read_dir(fixture.join("games")).unwrap().next().unwrap().unwrap();
    fs::copy(stored.path(), game.home().join("games").join(stored.file_name())).unwrap();
    for file in ["current.json", "place.json"] {
        fs::copy(fixture.join(file), game.home().join(file)).unwrap();
    }
    let mut game = game.second_window();
    assert_eq!((game.screen(), game.line::<Four>().as_str()), (Four::ANALYSIS, "four 3344"));
    assert!(game.control("edit-note").is_some());
    game.press("back");
    assert_eq!((game.screen(), game.line::<Four>().as_str()), (Four::GAME, "four 3344251"));
}

#[test]
fn a_page_opens_at_its_top_and_back_returns_to_where_it_was_scrolled() {
    let top_of_page = |game: &mut Harness| {
        game.wait(1.0);
        game.control("red").unwrap().rect.min.y
    };
    let mut game = Harness::at_home();
    game.resize(390, 780);
    game.press("tab-learn openings");
    let top = top_of_page(&mut game);
    // With the keyboard in use, the footer's main button shows that it has the focus.
    game.keys("x");
    assert_eq!(top_of_page(&mut game), top);
    game.press("ladder back");
    assert!(top_of_page(&mut game) < top);
    game.press("back openings");
    assert_eq!(top_of_page(&mut game), top);
}
