use bevy::{input::touch::TouchPhase, prelude::*};

use bevy_egui::egui::accesskit::Role;

use super::harness::{Four, Harness};
use crate::{
    app::{
        engine::Engine,
        games::four::{
            board::{self, Disc},
            markers::{Ghost, Ring},
        },
        play::{GamePlugin, MoveRequested, Mover},
        ui::Notice,
    },
    players::{Controller, Level},
    rules::four::Column,
    store::Seat,
};

fn against_the_computer() -> Harness {
    let mut game = Harness::at_home();
    game.press("play");
    game
}

fn disc_count(game: &Harness) -> usize {
    game.table::<Four>().position().disc_count()
}

/// How far each disc is from its cell.
fn offsets(game: &mut Harness) -> Vec<Vec2> {
    game.all::<Disc, _>(|disc, entity| {
        entity.get::<Transform>().unwrap().translation.xy() - board::place(disc.cell)
    })
}

#[test]
fn a_click_drops_a_disc_that_falls_and_the_computer_replies_after_a_beat() {
    let mut game = against_the_computer();
    game.quick_click(game.column(3));
    assert_eq!(game.line::<Four>(), "four 3");
    let early = offsets(&mut game)[0].y;
    game.wait(0.15);
    assert!(early > 5.0 && (0.1..early - 1.0).contains(&offsets(&mut game)[0].y));
    game.wait(0.4);
    assert_eq!(offsets(&mut game), [Vec2::ZERO]);
    game.wait_until(|game| disc_count(game) == 2);
    assert!(game.is_animating());
    game.assert_entities_match_the_rules();
}

#[test]
fn a_game_against_the_computer_reaches_game_over_by_touch_alone() {
    let mut game = Harness::at_home();
    let play = game.reach("play");
    game.tap(play);
    while !game.is_game_over() {
        let open = (1..=7).find(|&number| {
            game.table::<Four>().position().landing(Column::ALL[number - 1]).is_some()
        });
        game.tap(game.column(open.unwrap()));
        game.wait_until(|game| {
            if game.shows("Play on") {
                let play_on = game.reach("play-on");
                game.tap(play_on);
            }
            game.table::<Four>().awaits_person() || game.is_game_over()
        });
    }
    game.assert_entities_match_the_rules();
    let rematch = game.reach("play-again");
    game.tap(rematch);
    assert_eq!(
        game.table::<Four>().round().seats[0],
        Seat { wins: 1, ..Seat::unnamed(Controller::Computer(Level::Easy)) }
    );
    game.wait_until(|game| disc_count(game) == 1);
}

#[test]
fn game_over_waits_for_the_last_disc_and_lights_the_whole_line() {
    let mut game = Harness::open("11224455");
    game.keys("3");
    assert!(game.is_animating() && !game.is_game_over());
    game.wait(1.0);
    assert!(game.is_game_over());
    let rings =
        game.all::<Ring, _>(|ring, entity| (ring.0, entity.get::<Sprite>().unwrap().color.alpha()));
    let lit: Vec<_> =
        rings.into_iter().filter(|&(_, alpha)| alpha > 0.5).map(|(cell, _)| cell).collect();
    assert_eq!((lit.len(), &lit), (5, &game.table::<Four>().position().winning_cells()));
    game.press("more undo");
    assert!(!game.is_game_over());
}

#[test]
fn a_rematch_swaps_the_colours_and_keeps_the_score() {
    let mut game = Harness::open("3344251");
    game.press("play-again");
    assert!(game.shows("The colours are swapped. Player 2 moves first."));
    game.keys("1 2 1 2 1 2 7 2");
    game.wait(1.0);
    game.keys("Enter");
    let round = game.table::<Four>().round();
    assert_eq!(
        (round.seats[0].number, [0, 1].map(|seat| round.seats[seat].wins)),
        (Some(1), [2, 0])
    );
    assert_eq!(game.line::<Four>(), "four");
}

#[test]
fn a_touch_previews_slides_and_drops_on_lifting() {
    let mut game = Harness::open("four");
    let ghost = |game: &mut Harness| {
        let seen = |entity: EntityRef| entity.get::<Sprite>().unwrap().color.alpha() > 0.0;
        game.all::<Ghost, _>(|_, entity| {
            seen(entity).then(|| entity.get::<Transform>().unwrap().translation.xy())
        })[0]
    };
    game.touch(TouchPhase::Started, game.column(2));
    assert_eq!(ghost(&mut game), Some(Vec2::new(1.0, 0.0)));
    game.touch(TouchPhase::Moved, game.column(6));
    assert_eq!((ghost(&mut game), disc_count(&game)), (Some(Vec2::new(5.0, 0.0)), 0));
    game.touch(TouchPhase::Ended, game.column(6));
    assert_eq!((ghost(&mut game), game.line::<Four>().as_str()), (None, "four 6"));
}

#[test]
fn fast_keys_are_all_played_and_finish_the_running_fall() {
    let mut game = Harness::open("four");
    game.keys("4 4 Left Enter Right Right Space 7 Ctrl+z Ctrl+z Ctrl+Shift+z Ctrl+z Ctrl+y 1");
    assert_eq!(game.line::<Four>(), "four 44351");
    assert_eq!(offsets(&mut game).iter().filter(|offset| offset.y > 0.0).count(), 1);
}

#[test]
fn a_double_click_is_one_move_but_quick_clicks_on_two_columns_are_two() {
    let mut game = Harness::open("four");
    for column in [4, 4, 5] {
        game.quick_click(game.column(column));
    }
    game.wait(0.3);
    game.click(game.column(5));
    assert_eq!(game.line::<Four>(), "four 455");
}

#[test]
fn a_full_column_shakes_and_keeps_the_turn() {
    let mut game = Harness::open("444444");
    game.keys("4");
    assert!(offsets(&mut game).iter().all(|offset| offset.x != 0.0));
    assert_eq!(
        (game.resource::<Notice>().text(), disc_count(&game)),
        (Some("Column 4 is full."), 6)
    );
}

#[test]
fn clicks_and_keys_during_the_computers_turn_do_nothing() {
    let mut game = against_the_computer();
    game.keys("4 5");
    game.quick_click(game.column(6));
    assert_eq!(game.line::<Four>(), "four 4");
    game.wait_until(|game| disc_count(game) == 2);
    game.wait(2.0);
    assert_eq!(disc_count(&game), 2);
}

#[test]
fn undo_a_new_game_or_back_throws_the_computers_late_move_away() {
    for (keys, line) in [("Ctrl+z", "four"), ("n", "four"), ("Esc", "four 4")] {
        let mut game = against_the_computer();
        game.keys("4");
        let late =
            MoveRequested::new(Column::CENTER, Mover::Computer(Level::Easy), game.table::<Four>());
        // The answer has arrived, but the computer's pause is not over.
        assert!(!game.resource::<Engine>().is_thinking());
        game.keys(keys);
        if game.screen() == Four::GAME {
            game.app.world_mut().write_message(late);
        }
        game.wait(3.0);
        assert_eq!(game.line::<Four>(), line, "after {keys}");
    }
}

#[test]
fn undo_and_redo_step_over_the_computers_moves() {
    let mut game = against_the_computer();
    game.keys("4");
    game.wait_until(|game| disc_count(game) == 2);
    let line = game.line::<Four>();
    game.press("undo");
    assert_eq!(disc_count(&game), 0);
    game.press("more redo");
    assert_eq!(game.line::<Four>(), line);
}

#[test]
fn the_game_before_a_new_one_waits_on_the_shelf() {
    let mut game = Harness::open("4453");
    game.press("more new-game");
    assert!(game.shows("The last game waits on the Play tab"));
    game.keys("1 Ctrl+z Ctrl+z");
    assert_eq!(game.line::<Four>(), "four");
    game.press("back continue-2");
    assert_eq!(game.line::<Four>(), "four 4453");
}

#[test]
fn the_strip_of_a_game_turns_its_pages_and_takes_no_move_back() {
    let mut game = Harness::open("444444333333555555");
    assert!(game.shows("Move 18: 5") && !game.shows("Move 1: 4"));
    game.press("moves-earlier moves-earlier moves-earlier moves-earlier");
    assert!(game.shows("Move 1: 4") && game.table::<Four>().ply() == 18);
}

#[test]
fn an_opponent_says_the_same_whoever_is_winning_and_whatever_is_threatened() {
    let words_after = |columns: &str| {
        let mut game = Harness::against_frog();
        game.play_out(columns);
        let labels = game.widgets(&[Role::Label]).into_iter().map(|label| label.name);
        labels.filter(|words| words.starts_with("Frog says: ")).collect::<String>()
    };
    // Red wins at once, is lost to two threats, and has a quiet position.
    let [winning, losing, quiet] = ["121213", "131475", "444444"].map(words_after);
    assert_eq!([&winning, &losing, &quiet], ["Frog says: One hop at a time."; 3]);
    assert_eq!(words_after("1212121"), "Frog says: You leapt right past me!");
}
