use std::collections::HashMap;

use super::support::{minimax, positions, quiet_positions, successors};
use crate::{
    rules::{
        Rules,
        four::{Forecast, Position, Score},
    },
    solver::{
        Cancel,
        four::{Instructions, SolveError, Solver},
    },
};

#[test]
fn every_set_of_instructions_searches_the_same_tree() {
    let results: Vec<_> = (Instructions::available().into_iter())
        .map(|instructions| {
            let mut solver = Solver::new().without_book().with_instructions(instructions);
            let score = |position| solver.score(&position, &Cancel::default()).unwrap();
            (positions(14, 60).into_iter().map(score).collect::<Vec<_>>(), solver.nodes())
        })
        .collect();
    assert!(results[0].1 > 100_000 && results.iter().all(|result| *result == results[0]));
}

#[test]
fn a_horizon_shows_exactly_the_endings_that_lie_within_it() {
    let mut near = Solver::new();
    let mut exact = Solver::new();
    let never = Cancel::default();
    for position in [15, 20].into_iter().flat_map(|discs| positions(discs, 100)) {
        let score = exact.score(&position, &never).unwrap();
        let moves_left = match score.forecast(&position) {
            Forecast::WinIn(discs) => 2 * discs - 1,
            Forecast::LoseIn(discs) => 2 * discs,
            Forecast::Draw => 42 - position.disc_count(),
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
    for position in (28..42).flat_map(|discs| quiet_positions(discs, 30)) {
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
    for position in (5..30).flat_map(|discs| positions(discs, 20)) {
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
    for position in [10, 13, 16].into_iter().flat_map(|discs| quiet_positions(discs, 5)) {
        let mut whole = Solver::new().without_book();
        let expected = whole.column_scores(&position, &Cancel::default()).unwrap();
        let mut sliced = Solver::new().without_book();
        let scores = loop {
            match sliced.column_scores(&position, &raised) {
                Err(SolveError::Cancelled) => slices += 1,
                scores => break scores.unwrap(),
            }
            assert!(sliced.nodes() <= 2 * whole.nodes(), "{position:?}");
        };
        assert_eq!(scores, expected, "{position:?}");
    }
    assert!(slices > 2000, "{slices}");
}
