use std::{collections::HashMap, num::NonZeroUsize};

use dropjump::{
    rules::{
        Rules,
        four::{Column, Outcome, Position, Score},
    },
    solver::{
        Cancel,
        four::{SolveError, Solver},
    },
};

use crate::support::{four, quiet_games, successors};

/// Every move to the end of the game, with nothing but the rules.
fn minimax(position: Position, known: &mut HashMap<Position, i8>) -> i8 {
    match (position.outcome(), known.get(&position)) {
        (Some(Outcome::Draw), _) => 0,
        (Some(Outcome::Win(_)), _) => position.disc_count().div_ceil(2) as i8 - 22,
        (None, Some(&score)) => score,
        (None, None) => {
            let score = successors(&position).map(|next| -minimax(next, known)).max().unwrap();
            known.insert(position, score);
            score
        }
    }
}

fn columns(solver: &mut Solver, moves: &str) -> [Option<i8>; 7] {
    solver
        .column_scores(&four(moves), &Cancel::default())
        .unwrap()
        .map(|score| score.map(Score::get))
}

#[test]
fn every_column_of_late_positions_agrees_with_plain_minimax() {
    let mut solver = Solver::new().without_book();
    for moves in (27..42).flat_map(|discs| quiet_games(discs, 60)) {
        let position = four(&moves);
        let mut known = HashMap::new();
        let expected =
            Column::ALL.map(|column| Some(-minimax(position.play(column).ok()?, &mut known)));
        assert_eq!(columns(&mut solver, &moves), expected, "{moves}");
        assert_eq!(
            solver.score(&position, &Cancel::default()).unwrap().get(),
            minimax(position, &mut known),
            "{moves}"
        );
    }
}

#[test]
fn mirror_images_agree() {
    // Two solvers, since one would answer the mirror image from its table.
    let mut solver = Solver::new();
    let mut other = Solver::new().without_book();
    for moves in quiet_games(16, 60) {
        let mirrored: String = moves.bytes().map(|column| (b'1' + b'7' - column) as char).collect();
        let mut expected = columns(&mut other, &mirrored);
        expected.reverse();
        assert_eq!(columns(&mut solver, &moves), expected, "{moves}");
    }
}

#[test]
fn several_threads_agree_with_one() {
    let mut one = Solver::new().without_book();
    let mut three = Solver::new().without_book().with_threads(NonZeroUsize::new(3).unwrap());
    for moves in quiet_games(13, 25) {
        assert_eq!(columns(&mut three, &moves), columns(&mut one, &moves), "{moves}");
    }
}

#[test]
fn published_scores_hold_with_and_without_the_book() {
    for mut solver in [Solver::new(), Solver::new().without_book()] {
        assert_eq!(columns(&mut solver, "44444353335"), [-3, -3, -3, -2, 3, -3, -3].map(Some));
        for (moves, score) in [("226744515337", 7), ("475772722323", 4)] {
            assert_eq!(solver.score(&four(moves), &Cancel::default()).unwrap().get(), score);
        }
    }
}

#[test]
fn the_book_has_the_published_first_moves_and_needs_no_search_for_them() {
    let mut solver = Solver::new();
    assert_eq!(columns(&mut solver, "-"), [-2, -1, 0, 1, 0, -1, -2].map(Some));
    assert_eq!(solver.nodes(), 0);
}

#[test]
fn a_cancelled_search_stops_within_a_thousand_nodes_and_spoils_nothing() {
    let mut solver = Solver::new().without_book();
    let cancel = Cancel::default();
    cancel.cancel();
    assert!(matches!(solver.score(&four("44444353335"), &cancel), Err(SolveError::Cancelled)));
    assert!(solver.nodes() < 1000);
    assert_eq!(solver.score(&four("44444353335"), &Cancel::default()).unwrap().get(), 3);
    assert!(matches!(
        solver.score(&four("3344251"), &Cancel::default()),
        Err(SolveError::GameOver)
    ));
}
