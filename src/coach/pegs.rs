//! Advice for Peg Solitaire.

use std::time::Duration;

use crate::{
    rules::pegs::{Board, Hole, Position},
    solver::{
        Cancel, Limit,
        pegs::{Best, Solver, Verdict},
    },
};

/// How long the coach thinks about one position before it says that it could not tell.
pub(crate) const PATIENCE: Duration = Duration::from_secs(3);
/// Enough to win from any start that can be won.
const NODES_FOR_A_START: u64 = 300_000;

/// A start near the middle of `board` that can end with one peg.
pub(crate) fn solvable_start(board: Board, solver: &mut Solver, cancel: &Cancel) -> Option<Hole> {
    let limit = Limit::nodes(NODES_FOR_A_START).or_cancel(cancel);
    board.holes_from_the_middle().into_iter().find(|&hole| {
        Position::with_empty_hole(board, hole)
            .is_ok_and(|start| matches!(solver.verdict(&start, None, &limit), Verdict::Yes(_)))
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
