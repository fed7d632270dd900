//! The editor of shapes, My boards, chains of jumps, and par.

use bevy::prelude::*;

use super::harness::{Harness, Pegs};
use crate::{app::storage::Stored, rules::GameLine, store::MyBoards};

const CHAIN: &str = "pegs custom position=PP.P./____P/____.";

impl Harness {
    /// Plays Bergholt's solution on the English board.
    pub(super) fn solve_the_central_game(&mut self) {
        let line = "pegs english d6-d4 f5-d5 e7-e5 e4-e6 e2-e4 g3-e3 d3-f3 g5-g3-e3 c5-e5 a5-c5 \
            b3-d3-f3-f5-d5-b5 c7-e7-e5-e3 c1-c3 c4-c2 e1-c1-c3 a3-a5-c5 c6-c4-c2-e2-e4-c4 b4-d4";
        self.jump_through(line);
    }

    fn jump_through(&mut self, line: &str) {
        let (solution, _) = line.parse::<GameLine>().unwrap().to_pegs().unwrap();
        solution.moves().iter().for_each(|&jump| self.make::<Pegs>(jump));
        self.wait_until(|game| game.is_game_over());
    }

    /// A place of the editor's square grid. Its border is three quarters of a pitch.
    pub(super) fn on_grid(&mut self, column: u8, row: u8) -> Vec2 {
        let sheet = self.control("grid").unwrap().rect;
        sheet.min + sheet.size() * (Vec2::new(column.into(), row.into()) + 0.75) / 12.5
    }
}

pub(super) fn in_empty_editor() -> Harness {
    let mut game = Harness::at_home();
    game.press("boards open-editor more sketch-clear");
    game
}

#[test]
fn a_board_is_drawn_judged_named_and_played_after_a_restart() {
    let mut game = in_empty_editor();
    let row = [2, 4, 5].map(|column| game.on_grid(column, 3));
    game.drag(&[row[0], row[2]]);
    game.wait_for("No peg can jump yet");
    game.press("sketch-pegs");
    game.click(row[1]);
    game.wait_until(|game| game.writings().iter().any(|it| it.words.contains("Par is 2 moves.")));

    game.press("sketch-keep board-name");
    game.keys("R o w");
    game.press("keeping-keep");
    let mut game = game.restart();
    game.go_home();
    game.press("boards own-board-0 play");
    assert_eq!(game.line::<Pegs>(), "pegs custom position=PP.P");
    game.assert_entities_match_the_rules();
}

#[test]
fn a_kept_board_has_its_name_everywhere_and_is_edited_in_place() {
    let mut game = Harness::at_home();
    game.press("boards open-editor sketch-pegs");
    let corner = game.on_grid(4, 2);
    game.click(corner);
    game.press("sketch-keep");
    game.type_in("board-name", "Attic");
    game.press("keeping-keep play");
    assert!(game.shows("Attic"));
    game.click(game.hole("d2"));
    game.click(game.hole("d4"));
    game.go_home();
    assert!(game.name_of("continue-1").starts_with("Continue Attic"));
    game.press("tab-you my-games");
    assert!(game.name_of("game-1").starts_with("Attic"));

    game.press("tab-play boards own-board-0 more edit-board sketch-pegs");
    let other = game.on_grid(5, 2);
    game.click(other);
    game.press("sketch-keep keeping-keep");
    let boards = game.resource::<Stored<MyBoards>>().all();
    assert_eq!(boards.len(), 1);
    assert_eq!((boards[0].name.as_str(), boards[0].start.peg_count()), ("Attic", 30));
}

#[test]
fn the_word_that_the_board_is_full_goes_away() {
    let mut game = in_empty_editor();
    for row in 1..=6 {
        let ends = [0, 11].map(|column| game.on_grid(column, row));
        game.drag(&ends);
    }
    assert!(game.shows("64 of 64 holes") && game.shows("The board is full"));
    game.wait(5.0);
    assert!(!game.mentions("The board is full"));
}

#[test]
fn a_mirrored_stroke_is_one_undo_and_a_problem_can_be_made_on_it() {
    let mut game = in_empty_editor();
    game.press("mirror");
    for row in [3, 4] {
        let ends = [3, 5].map(|column| game.on_grid(column, row));
        game.drag(&ends);
    }
    assert!(game.shows("10 of 64 holes"));
    game.keys("Ctrl+z");
    assert!(game.shows("5 of 64 holes"));
    game.press("more make-problem");
    game.wait_until(|game| game.writings().iter().any(|it| it.words.contains("Par is")));
}

#[test]
fn a_problem_that_was_made_on_a_large_board_is_known_to_be_solvable() {
    let mut game = in_empty_editor();
    for row in 1..=8 {
        let ends = [1, if row == 8 { 5 } else { 8 }].map(|column| game.on_grid(column, row));
        game.drag(&ends);
    }
    assert!(game.shows("61 of 64 holes"));
    game.press("more make-problem");
    game.wait_for("Leave one peg on ");
    game.wait_until(|game| !game.shows("Working out whether"));
    assert!(game.shows("It can be done."));
}

#[test]
fn one_drag_runs_through_a_chain_which_is_one_move_and_meets_par() {
    let mut game = Harness::open(CHAIN);
    let holes = ["a1", "c1", "e1", "e3"].map(|hole| game.hole(hole));
    game.drag(&holes);
    assert_eq!(game.line::<Pegs>(), format!("{CHAIN} A1-R C1-R E1-D"));
    game.wait_until(|game| game.writings().iter().any(|it| it.words.contains("that is par")));
    assert!(game.mentions("One peg in one move"));
}

#[test]
fn a_solution_at_par_can_be_watched_from_the_set_up() {
    let mut game = Harness::at_home();
    game.press("boards triangle");
    game.wait_for("Watch a solution at par");
    game.press("watch-par");
    // The published table has ten moves for this start, to any finish.
    game.wait_until(|game| game.writings().iter().any(|it| it.words == "Move 10 of 10"));
    assert!(game.shows("A solution at par"));
    game.wait_until(|game| game.table::<Pegs>().position().peg_count() == 1);
    assert_eq!(game.stored(), [""; 0]);
}

#[test]
fn the_english_starts_par_is_proved_and_solving_it_is_a_feat() {
    let mut game = Harness::open("pegs english");
    game.wait_for(
        "Leave one peg. It can be done. Par is 17 moves. To end in the centre, it is 18.",
    );
    game.solve_the_central_game();
    game.wait_for(
        "From 32 pegs to one. You solved the central game! One peg in 18 moves: that is par.",
    );
}

#[test]
fn ending_in_the_centre_from_another_start_is_not_the_central_game() {
    let mut game = Harness::open("pegs english start=d1");
    game.jump_through(
        "pegs english start=d1 D3-U F3-L E1-D E4-U E6-U G5-L C1-R E1-D E4-D E7-U G4-L D3-R G3-L \
         C7-R E4-D E7-U C6-R E6-U E3-D C4-D E5-L C6-U A5-R B3-R C5-U A4-R D4-L D3-L A3-R C2-D B4-R",
    );
    game.wait_until(|game| game.mentions("In the centre!"));
    assert!(!game.mentions("central game"));
}

#[test]
fn a_new_drawing_never_offers_to_replace_the_board_that_was_last_edited() {
    let mut game = Harness::at_home();
    game.press("boards open-editor sketch-keep keeping-keep more edit-board");
    game.go_home();
    game.press("boards open-editor sketch-keep");
    assert!(!game.mentions("Save changes"));
}
