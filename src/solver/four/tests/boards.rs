//! The search on every board, against plain search.

use std::collections::HashMap;

use super::support::{
    board, endings, every_board, minimax, minimax_up_to, quiet_positions, win_with_disc,
};
use crate::solver::{
    Cancel,
    four::{Instructions, Solver},
};

/// One for each kind of lanes.
fn solvers() -> Vec<Solver> {
    let solver = |lanes| Solver::new().without_book().with_small_table().with_instructions(lanes);
    Instructions::available().into_iter().map(solver).collect()
}

#[test]
fn endings_on_every_board_score_as_in_plain_search() {
    let mut solvers = solvers();
    let mut kinds = HashMap::<_, usize>::new();
    for board in every_board() {
        for position in [1, 2, 3, 6, 8, 11, 12].into_iter().flat_map(|free| endings(board, free, 5))
        {
            let expected = minimax(position, &mut HashMap::new());
            for solver in &mut solvers {
                let score = solver.score(&position, &Cancel::default()).unwrap();
                assert_eq!(i32::from(score.get()), expected, "{position:?}");
            }
            *kinds.entry((board.connect(), board.height() % 2, expected.signum())).or_default() +=
                1;
        }
    }
    assert!(kinds.values().sum::<usize>() > 4000, "{kinds:?}");
    assert_eq!(kinds.len(), 4 * 2 * 3, "each length and parity has each outcome: {kinds:?}");
}

#[test]
fn quick_wins_on_every_board_are_those_of_plain_search() {
    const MOVES: usize = 5;
    let mut solvers = solvers();
    let mut decided = 0;
    for board in every_board() {
        let stages = [1, 2, 3, 4].map(|sixths| board.cell_count() * sixths / 6);
        for position in stages.into_iter().flat_map(|discs| quiet_positions(board, discs, 3)) {
            let last_disc = position.disc_count() + MOVES;
            let expected = minimax_up_to(position, last_disc, &mut HashMap::new());
            // A loss with the disc after the last would score the same as one with the last.
            let range = -win_with_disc(board, last_disc - 1)..=win_with_disc(board, last_disc);
            for solver in &mut solvers {
                let mut score_in = |range| solver.clamped(&position, range, &Cancel::default());
                let won = score_in(range.end() - 1..=50).unwrap();
                let lost = score_in(-50..=range.start() + 1).unwrap();
                assert_eq!(won, expected.max(range.end() - 1), "{position:?}");
                assert_eq!(lost, expected.min(range.start() + 1), "{position:?}");
            }
            decided += usize::from(expected != 0);
        }
    }
    assert!(decided > 300, "{decided}");
}

#[test]
fn every_set_of_instructions_searches_the_same_tree() {
    let boards = [board(7, 6, 4), board(8, 7, 4), board(9, 5, 4), board(10, 6, 4), board(9, 9, 5)];
    for board in boards {
        let search = |mut solver: Solver| {
            let score = |position| solver.score(&position, &Cancel::default()).unwrap();
            (endings(board, 25, 30).into_iter().map(score).collect::<Vec<_>>(), solver.nodes())
        };
        let results: Vec<_> = solvers().into_iter().map(search).collect();
        assert!(results[0].1 > 10_000, "{board:?} {results:?}");
        assert!(results.iter().all(|result| *result == results[0]), "{board:?}");
    }
}
