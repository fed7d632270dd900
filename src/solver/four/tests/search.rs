use std::collections::HashMap;

use super::support::{board, endings, minimax, positions, successors};
use crate::{
    rules::{
        Rules,
        four::{Board, Forecast, Position, Score},
    },
    solver::{
        Cancel,
        four::{SolveError, Solver},
    },
};

/// One of each geometry, with odd and even numbers of rows and of cells.
fn boards() -> [Board; 4] {
    [Board::CLASSIC, board(7, 7, 4), board(10, 6, 4), board(9, 7, 5)]
}

/// For each of the boards, `count` endings with each number of `free` cells.
fn endings_of_each(free: impl Iterator<Item = usize> + Clone, count: usize) -> Vec<Position> {
    let of_board = |board| free.clone().flat_map(move |free| endings(board, free, count));
    let positions: Vec<_> = boards().into_iter().flat_map(of_board).collect();
    assert!(positions.len() >= 3 * count * free.count(), "only {}", positions.len());
    positions
}

#[test]
fn a_horizon_shows_exactly_the_endings_that_lie_within_it() {
    let mut near = Solver::new();
    let mut exact = Solver::new();
    let never = Cancel::default();
    for position in endings_of_each([19, 23].into_iter(), 40) {
        let score = exact.score(&position, &never).unwrap();
        let moves_left = match score.forecast(&position) {
            Forecast::WinIn(discs) => 2 * discs - 1,
            Forecast::LoseIn(discs) => 2 * discs,
            Forecast::Draw => position.board().cell_count() - position.disc_count(),
        };
        for horizon in [4, 9, 14, 30] {
            match near.score_within(&position, horizon, &never).unwrap() {
                Some(seen) => assert!(seen == score && moves_left <= horizon + 1),
                None => assert!(moves_left > horizon),
            }
        }
    }
}

#[test]
fn known_bounds_hold_the_score_and_close_on_it_after_a_search() {
    let mut solver = Solver::new();
    for position in endings_of_each(1..14, 15) {
        let mut known = HashMap::new();
        let score = minimax(position, &mut known);
        assert!(solver.known_bounds(&position).contains(&score), "{position:?}");
        solver.score(&position, &Cancel::default()).unwrap();
        assert_eq!(solver.known_bounds(&position), score..=score, "{position:?}");
        for next in successors(&position) {
            assert!(solver.known_bounds(&next).contains(&minimax(next, &mut known)), "{next:?}");
        }
    }
}

#[test]
fn the_ranked_columns_are_those_that_win_at_once_or_else_do_not_lose_at_once() {
    let wins = |position: &Position| position.winning_columns(position.to_move());
    let of_board = |board| (5..30).flat_map(move |discs| positions(board, discs, 20));
    for position in boards().into_iter().flat_map(of_board) {
        let mut expected = wins(&position);
        if expected.is_empty() {
            expected = position.legal_moves();
            expected.retain(|&column| wins(&position.play(column).unwrap()).is_empty());
        }
        let mut ranked = Solver::ranked_columns(&position, Score::DRAW);
        ranked.sort();
        assert_eq!(ranked, expected, "{position:?}");
    }
}

/// A flag that is raised already stops each search at its first poll: no slice can be shorter.
#[test]
fn a_search_in_the_shortest_slices_takes_few_more_nodes() {
    let raised = Cancel::default();
    raised.cancel();
    let mut slices = 0;
    for position in endings_of_each([23, 26].into_iter(), 4) {
        let mut whole = Solver::new().without_book().with_small_table();
        let expected = whole.column_scores(&position, &Cancel::default()).unwrap();
        let mut sliced = Solver::new().without_book().with_small_table();
        let scores = loop {
            match sliced.column_scores(&position, &raised) {
                Err(SolveError::Cancelled) => slices += 1,
                scores => break scores.unwrap(),
            }
            assert!(sliced.nodes() <= 2 * whole.nodes(), "{position:?}");
        };
        assert_eq!(scores, expected, "{position:?}");
    }
    assert!(slices > 500, "{slices}");
}

#[test]
fn known_bounds_on_one_board_ignore_what_the_tables_hold_of_another() {
    let [four, five] = [4, 5].map(|connect| Position::new(board(5, 4, connect)));
    let mut solver = Solver::new();
    let unknown = solver.known_bounds(&five);
    assert_eq!(solver.score(&four, &Cancel::default()).unwrap(), Score::DRAW);
    assert_eq!(solver.known_bounds(&four), 0..=0);
    assert_eq!(solver.known_bounds(&five), unknown);
}

#[test]
fn a_best_line_ends_the_game_with_the_score_of_its_start() {
    let mut solver = Solver::new();
    for start in endings_of_each([13, 20].into_iter(), 10) {
        let line = solver.best_line(&start, usize::MAX, &Cancel::default()).unwrap();
        let end = line.iter().fold(start, |position, &column| position.play(column).unwrap());
        let score = Score::of_finished(&end).unwrap();
        let for_start = if line.len().is_multiple_of(2) { score } else { -score };
        assert_eq!(for_start, solver.score(&start, &Cancel::default()).unwrap(), "{start:?}");
    }
}
