//! The coach's time limit, and its quick searches of a start.

use std::time::Duration;

use crate::{
    rules::pegs::{Hole, Position, Shape},
    solver::{
        Cancel, Limit,
        pegs::{Best, Solver},
    },
};

/// How long the coach thinks about one position before it says that it could not tell.
pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(3);
/// Enough to win from any start that can be won, and for mirror images to get the same score.
const QUICK_SEARCH_NODES: u64 = 160_000;
/// A custom shape may have no solvable start, and trying them all would block the coach.
const STARTS_TRIED: usize = 13;

/// The best score from `start` that a short search finds.
pub(crate) fn quick_best(start: &Position, solver: &mut Solver, cancel: &Cancel) -> Best {
    solver.best(start, &Limit::nodes(QUICK_SEARCH_NODES).or_cancel(cancel))
}

/// A start near the middle of `board` that can end with one peg.
pub(crate) fn solvable_start(board: Shape, solver: &mut Solver, cancel: &Cancel) -> Option<Hole> {
    board.holes_from_the_middle().into_iter().take(STARTS_TRIED).find(|&hole| {
        Position::with_empty_hole(board, hole)
            .is_ok_and(|start| quick_best(&start, solver, cancel).pegs == 1)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::pegs::Board;

    #[test]
    fn a_quick_search_finds_exactly_the_starts_published_as_solvable() {
        let mut solver = Solver::new();
        for &board in Board::NUMBERED {
            let solvable = match board {
                Board::French => "c1 e1 d2 a3 d3 g3 b4 c4 e4 f4 a5 d5 g5 d6 c7 e7",
                Board::Diamond => "d2 f2 e3 b4 h4 c5 g5 b6 h6 e7 d8 f8",
                _ => "",
            };
            for &hole in board.holes() {
                let best = quick_best(
                    &Position::with_empty_hole(board, hole).unwrap(),
                    &mut solver,
                    &Cancel::default(),
                );
                assert_eq!(
                    best.pegs == 1,
                    solvable.is_empty() || solvable.contains(&hole.to_string()),
                    "{board} {hole}"
                );
            }
        }
    }
}
