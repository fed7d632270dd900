use std::{collections::HashMap, num::NonZeroUsize};

use dropjump::{
    rules::{
        Rules,
        four::{Board, Outcome, Position, Score},
    },
    solver::{
        Cancel,
        four::{SolveError, Solver},
    },
};

use crate::support::{four, quiet_games, successors};

/// The score of a win with the game's `disc`th disc.
fn win_with_disc(board: Board, disc: usize) -> i8 {
    ((board.cell_count() + 2 - disc) / 2) as i8
}

/// Every move to the end of the game, with nothing but the rules.
fn minimax(position: Position, known: &mut HashMap<Position, i8>) -> i8 {
    match (position.outcome(), known.get(&position)) {
        (Some(Outcome::Draw), _) => 0,
        (Some(Outcome::Win(_)), _) => -win_with_disc(position.board(), position.disc_count()),
        (None, Some(&score)) => score,
        (None, None) => {
            let score = successors(&position).map(|next| -minimax(next, known)).max().unwrap();
            known.insert(position, score);
            score
        }
    }
}

fn columns(solver: &mut Solver, moves: &str) -> Vec<Option<i8>> {
    let scores = solver.column_scores(&four(moves), &Cancel::default()).unwrap();
    scores.into_iter().map(|score| score.map(Score::get)).collect()
}

#[test]
fn every_column_of_late_positions_agrees_with_plain_minimax() {
    let mut solver = Solver::new().without_book();
    for moves in (27..42).flat_map(|discs| quiet_games(discs, 60)) {
        let position = four(&moves);
        let mut known = HashMap::new();
        let score = |column| Some(-minimax(position.play(column).ok()?, &mut known));
        let expected: Vec<_> = position.board().columns().map(score).collect();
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

/// From Christophe Steininger's table: the size, and unless it is a draw the winner's last move.
const EMPTY_BOARDS: [(usize, usize, Option<usize>); 13] = [
    (4, 4, None),
    (5, 4, None),
    (6, 4, Some(24)),
    (7, 4, None),
    (8, 4, Some(32)),
    (4, 5, None),
    (5, 5, None),
    (6, 5, None),
    (4, 6, None),
    (5, 6, None),
    (6, 6, Some(36)),
    (5, 7, None),
    (4, 8, None),
];

#[test]
fn small_boards_have_their_published_winners_and_lengths() {
    let mut solver = Solver::new();
    for (width, height, last_disc) in EMPTY_BOARDS {
        let board = Board::new(width, height, 4).unwrap();
        let for_red = |disc| win_with_disc(board, disc) * if disc % 2 == 1 { 1 } else { -1 };
        let score = solver.score(&Position::new(board), &Cancel::default()).unwrap();
        assert_eq!(score.get(), last_disc.map_or(0, for_red), "{width}x{height}");
    }
}

#[test]
fn a_solver_that_alternates_between_boards_agrees_with_one_for_each() {
    let boards = ["size=5x4", "size=5x4 connect=3", "size=6x4", "size=6x10 connect=3"];
    let mut shared = Solver::new();
    let mut own = boards.map(|_| Solver::new());
    for moves in ["-", "1", "15", "153"] {
        for (board, own) in boards.iter().zip(&mut own) {
            let line = format!("{board} {moves}");
            assert_eq!(columns(&mut shared, &line), columns(own, &line), "{line}");
        }
    }
}

#[test]
fn several_threads_agree_with_one_on_other_boards() {
    let mut one = Solver::new();
    let mut three = Solver::new().with_threads(NonZeroUsize::new(3).unwrap());
    let lines = ["size=8x7 6478136623226658645788", "size=10x6 bjbdfcabhjcefbchjfjhffhihe"];
    for line in lines {
        assert_eq!(columns(&mut three, line), columns(&mut one, line), "{line}");
    }
    assert!(one.nodes() > 100_000, "{}", one.nodes());
}
