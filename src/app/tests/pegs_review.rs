//! The review of a lost peg game, and the analysis board.

use super::{
    fit::assert_everything_fits,
    harness::{Harness, Pegs},
    inline_engine::InlineEngine,
};
use crate::{
    app::{engine::Engine, play::GamePlugin},
    coach::pegs::{Chance, Target},
    engine::{Answer, Reply, pegs::ChanceOf},
    rules::Rules,
};

/// The shortest game of the English board that ends with no jump left.
const SHORTEST: &str = "pegs english d2-d4 d5-d3 d7-d5 b4-d4 e4-c4 g4-e4";

fn review_of_shortest() -> Harness {
    let mut game = Harness::open(SHORTEST);
    game.wait_for(
        "26 pegs left. The best possible from this start is 1. Jump 6, g4-e4, lost the game.",
    );
    game.press("review");
    game.wait_for("Jump 6 · The cause. g4-e4 lost the game");
    assert!(!game.shows("Trouble: "), "rings on all 26 pegs would bury the board");
    game
}

#[test]
fn it_names_the_losing_jump_and_plays_a_better_way_to_its_end() {
    let mut game = review_of_shortest();
    game.press("moment-better");
    game.wait_for("Jump 6 · A better way");
    game.wait_for("g4-e4: loses");
    assert_eq!(game.table::<Pegs>().ply(), 5);
    game.press("show-line");
    game.wait_until(|game| game.table::<Pegs>().position().peg_count() == 1);
    game.press("leave-line");
    game.wait_for("Jump 6 · A better way");
    game.wait(1.0);
    game.assert_entities_match_the_rules();
}

#[test]
fn the_losing_jump_can_be_retried() {
    let mut game = review_of_shortest();
    game.press("find-better-jump");
    game.follow_the_tutor::<Pegs>();
    assert_eq!(game.table::<Pegs>().ply(), 6);
}

#[test]
fn it_opens_where_the_trouble_can_be_seen_and_has_a_best_try_to_watch() {
    let mut game = Harness::open("pegs english");
    while let Some(&jump) = game.table::<Pegs>().position().legal_moves().first() {
        game.make::<Pegs>(jump);
    }
    let left = game.table::<Pegs>().position().peg_count();
    game.wait_for("Review");
    game.wait(0.5);
    game.press("review");
    game.wait_for("After jump ");
    game.wait_for("Trouble: ");
    let seen_at = game.table::<Pegs>().ply();
    game.press("moment-cause");
    assert!(game.table::<Pegs>().ply() < seen_at);
    game.press("show-line");
    game.wait_until(|game| game.table::<Pegs>().position().is_over());
    assert!((2..=left).contains(&game.table::<Pegs>().position().peg_count()));
}

#[test]
fn the_free_board_judges_each_jump_and_marks_where_the_last_peg_can_end() {
    let mut game = Harness::at_home();
    game.press("tab-learn pegs analyse more set-up-position clear hole-c4 more analyse");
    game.wait_for("c4-e4: keeps the win");
    game.wait_for("d4-b4: keeps the win");
    game.wait_for("The last peg can end on b4");
    assert!(game.shows("The last peg can end on e4") && !game.shows("The last peg can end on d4"));
    game.press("more play-on-from-here");
    assert_eq!(game.screen(), Pegs::GAME);
    assert_eq!(game.table::<Pegs>().position().peg_count(), 2);
}

#[test]
fn where_jumps_could_not_be_judged_the_game_is_lost_by_a_jump_and_not_at_it() {
    let mut game =
        Harness::open("pegs triangle A3-UR C4-UL A1-DL C3-UL E5-UL A4-UR A1-DL B5-UR C5-R");
    // Jump 3 lost, but the search after it has run out of time.
    let position = game.table::<Pegs>().game().positions()[3];
    let request = ChanceOf { position, target: Target::OnePeg }.into();
    let mut engine = InlineEngine::default();
    engine
        .given
        .push(Reply { request, answer: Some(Answer::PegsChance(Box::new(Chance::Unknown))) });
    game.app.insert_resource(Engine::new(engine));
    game.resize(360, 640);
    game.wait_for("Review");
    game.wait(0.5);
    game.press("review");
    game.wait_for("The game was lost by jump 4.");
    assert_everything_fits(&mut game, "the trouble");
    assert_eq!(game.misfits_in_translations(), [""; 0]);
    game.press("moment-proof");
    game.wait_for("By jump 4. Lost by now");
    assert_eq!(game.misfits_in_translations(), [""; 0]);
    assert!(game.control("moment-cause").is_none());

    game.press("think-longer");
    game.wait_until(|game| game.control("moment-cause").is_some());
    assert!(game.control("think-longer").is_none());
}
