use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};

use super::harness::{Four, Harness, Pegs};
use crate::{
    app::{
        base::{Dialog, Screen},
        input::Modifiers,
        play::GamePlugin,
        scene::Layout,
    },
    players::{Controller, Level},
};

#[test]
fn each_game_is_kept_while_the_other_is_played() {
    let mut game = Harness::open("4453");
    game.go_home();
    game.press("classic");
    game.click(game.hole("b4"));
    game.quick_click(game.hole("d4"));
    game.go_home();
    game.press("continue-2");
    game.assert_entities_match_the_rules();
    game.go_home();
    game.press("continue-1");
    game.assert_entities_match_the_rules();
    assert_eq!([game.line::<Four>(), game.line::<Pegs>()], ["four 4453", "pegs english B4-R"]);
}

#[test]
fn the_connect_four_set_up_seats_names_and_levels() {
    let mut game = Harness::at_home();
    game.press("opponents two-at-this-screen yellow-computer yellow-hard red-name");
    game.keys("A n n 4 Enter");
    game.press("swap-colors start");
    let seats = &game.table::<Four>().round().seats;
    assert_eq!(
        (seats[0].controller, seats[1].name.as_deref()),
        (Controller::Computer(Level::Hard), Some("Ann4"))
    );
}

#[test]
fn the_peg_set_up_chooses_a_hole_and_offers_a_start_that_can_be_solved() {
    let mut game = Harness::at_home();
    game.press("boards french hole-d4");
    game.wait_for("Start from d3 instead");
    game.press("hole-c1 play");
    assert_eq!(game.line::<Pegs>(), "pegs french start=c1");
}

#[test]
fn the_keyboard_alone_goes_through_the_menus_and_the_panel() {
    let mut game = Harness::at_home();
    game.keys("Tab Tab Enter");
    assert_eq!(game.screen(), Screen::Friends);
    game.keys("Esc Tab Enter");
    assert_eq!(game.screen(), Screen::Opponents);
    game.keys("Esc");
    assert_eq!(game.screen(), Screen::Play);
    game.keys("Tab Tab Tab Enter");
    assert_eq!(game.screen(), Pegs::GAME);

    let mut game = Harness::open("4453");
    game.keys("Tab Enter Esc Enter");
    assert_eq!((game.screen(), game.line::<Four>().as_str()), (Four::GAME, "four 4454"));
}

#[test]
fn a_click_on_the_panel_the_header_or_a_dialog_never_reaches_the_board() {
    let mut game = Harness::open("four");
    game.resize(600, 900);
    let layout = *game.resource::<Layout>();
    let x = game.column(4).x;
    game.click(Vec2::new(x, layout.panel.top() + 4.0));
    game.click(Vec2::new(x, layout.above_board.center().y));
    game.press("more");
    game.keys("4");
    game.click(game.on_screen(Vec2::new(3.0, 6.0)));
    assert_eq!((game.dialog(), game.line::<Four>().as_str()), (Dialog::CLOSED, "four"));
    game.click(game.on_screen(Vec2::new(3.0, 6.0)));
    assert_eq!(game.line::<Four>(), "four 4");
}

#[test]
fn a_double_click_does_not_hit_what_has_just_appeared() {
    let mut game = Harness::at_home();
    let play = game.reach("play");
    game.quick_click(play);
    game.click(play);
    assert_eq!((game.screen(), game.line::<Four>().as_str()), (Four::GAME, "four"));
    game.click(play);
    assert_ne!(game.line::<Four>(), "four");
}

#[test]
fn a_still_screen_asks_for_no_frames() {
    for mut game in [
        Harness::at_home(),
        Harness::open("4453"),
        Harness::open("3344251"),
        Harness::open("pegs 4 b4-r"),
    ] {
        game.hover(game.on_screen(Vec2::ZERO));
        assert!(game.asks_for_frames());
        game.wait(1.5);
        assert!(!game.asks_for_frames(), "{:?}", game.screen());
    }
}

#[test]
fn a_shift_key_that_is_released_as_caps_lock_does_not_stick() {
    let mut game = Harness::open("4453");
    game.key(Key::Shift, ButtonState::Pressed, Modifiers::default());
    game.key(Key::CapsLock, ButtonState::Released, Modifiers { shift: true, ..default() });
    game.keys("Ctrl+z");
    assert_eq!(game.line::<Four>(), "four 445");
}

#[test]
fn a_chord_with_alt_is_left_to_the_browser() {
    let mut game = Harness::open("4453");
    game.keys("Alt+2 Alt+n 3");
    assert_eq!(game.line::<Four>(), "four 44533");
}

#[test]
fn a_game_that_was_opened_gives_nobody_a_point_in_a_new_match() {
    let mut game = Harness::open("3344251");
    game.go_home();
    game.press("opponents two-at-this-screen start");
    assert!(game.table::<Four>().round().seats.iter().all(|seat| seat.wins == 0));
}
