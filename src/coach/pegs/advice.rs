//! Advice for Peg Solitaire.

use std::time::Duration;

use crate::{
    rules::pegs::{Board, Hole, Position},
    solver::{
        Cancel, Limit,
        pegs::{Best, Solver},
    },
};

/// How long the coach thinks about one position before it says that it could not tell.
pub(crate) const PATIENCE: Duration = Duration::from_secs(3);
/// Enough to win from any start that can be won, and for mirror images to get the same score.
const NODES_FOR_A_GLANCE: u64 = 160_000;

/// The best score from `start` that a moment's search finds.
pub(crate) fn glance(start: &Position, solver: &mut Solver, cancel: &Cancel) -> Best {
    solver.best(start, &Limit::nodes(NODES_FOR_A_GLANCE).or_cancel(cancel))
}

/// A start near the middle of `board` that can end with one peg.
pub(crate) fn solvable_start(board: Board, solver: &mut Solver, cancel: &Cancel) -> Option<Hole> {
    board.holes_from_the_middle().into_iter().find(|&hole| {
        Position::with_empty_hole(board, hole)
            .is_ok_and(|start| glance(&start, solver, cancel).pegs == 1)
    })
}

/// "best possible" only where that is proved.
pub(crate) const fn kind(best: &Best) -> &'static str {
    if best.is_exact() { "best possible" } else { "best known" }
}

/// What to tell a player before the first jump, unless one peg can be reached.
pub(crate) fn warning(best: &Best) -> Option<String> {
    let claim = match (best.pegs, best.floor) {
        (1, _) => return None,
        (_, 1) => "No way to end with one peg is known from this start",
        _ => "This start cannot end with one peg",
    };
    Some(format!("{claim}: the {} is {}.", kind(best), best.pegs))
}

/// What to tell a player who ended with `score` pegs, from a start that allows `best`.
pub(crate) fn judge(best: &Best, score: usize) -> String {
    match score {
        1 => "One peg left: nobody can do better.".to_owned(),
        _ if score < best.pegs => "That beats the best score known from this start.".to_owned(),
        _ if score == best.pegs => format!("That is the {} from this start.", kind(best)),
        _ => format!("The {} from this start is {}.", kind(best), best.pegs),
    }
}

/// How a game stands: a headline, and a sentence to follow it.
pub(crate) fn standing(best: &Best) -> (&'static str, String) {
    match (best.pegs, best.floor) {
        (1, _) => ("One peg is still possible", "You can still finish with one peg.".to_owned()),
        (pegs, 1) => {
            ("Could not tell", format!("No way to one peg was found; {pegs} can be reached."))
        }
        (pegs, _) if best.is_exact() => {
            ("One peg is out of reach", format!("The best now is {pegs}."))
        }
        (pegs, _) => ("One peg is out of reach", format!("The best known now is {pegs}.")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glance_finds_exactly_the_starts_published_as_solvable() {
        let mut solver = Solver::new();
        for &board in Board::ALL {
            let solvable = match board {
                Board::French => "c1 e1 d2 a3 d3 g3 b4 c4 e4 f4 a5 d5 g5 d6 c7 e7",
                Board::Diamond => "d2 f2 e3 b4 h4 c5 g5 b6 h6 e7 d8 f8",
                _ => "",
            };
            for &hole in board.holes() {
                let best = glance(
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
