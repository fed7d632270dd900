//! Picks out a best move once the position's score is known, with as little search as it can.

use std::convert::Infallible;

use super::near;
use crate::{
    rules::{
        Rules,
        four::{Column, Forecast, Position, Score},
    },
    solver::{
        Cancel,
        four::{SolveError, Solver},
    },
};

/// With more free cells than this, proving that a move is best can take long.
const COSTLY_FREE_CELLS: usize = 20;
/// A win that takes no more discs than this is cheap to prove on any board.
const QUICK_WIN: usize = 5;
/// A line that is known to be best up to this many discs has got past the slowest searches.
const FAR_ENOUGH: usize = 16;
/// How many known best moves are followed in looking for such a line.
const LOOKUPS: usize = 400;

/// Something that can pick out a best move, once the position's score is known.
pub(super) trait Prover {
    type Error;

    /// One of `columns` that achieves `score`, the position's best. Earlier columns are preferred.
    fn best_of(
        &mut self,
        position: &Position,
        score: Score,
        columns: &[Column],
    ) -> Result<Column, Self::Error>;
}

/// Proves wins of up to `horizon` discs with no solver.
pub(super) struct NearProver {
    pub(super) horizon: usize,
}

impl Prover for NearProver {
    type Error = Infallible;

    fn best_of(
        &mut self,
        position: &Position,
        score: Score,
        columns: &[Column],
    ) -> Result<Column, Infallible> {
        let is_best =
            |column: &Column| near::column_score(position, *column, self.horizon) == Some(score);
        Ok(columns.iter().copied().find(is_best).expect("some column gets the position's score"))
    }
}

/// Proves wins of any length.
pub(super) struct SolverProver<'a> {
    pub(super) solver: &'a mut Solver,
    pub(super) cancel: &'a Cancel,
}

impl Prover for SolverProver<'_> {
    type Error = SolveError;

    fn best_of(
        &mut self,
        position: &Position,
        score: Score,
        columns: &[Column],
    ) -> Result<Column, SolveError> {
        let is_costly = is_costly(position, score);
        if is_costly {
            let mut known = KnownLines { solver: self.solver, lookups_left: LOOKUPS };
            if let Some((column, _)) = known.furthest(position, score, columns) {
                return Ok(column);
            }
        }

        let opponents = -i32::from(score.get());
        let mut open: Vec<_> = columns
            .iter()
            .filter_map(|&column| Some((column, position.play(column).ok()?)))
            .filter(|(_, next)| *self.solver.known_bounds(next).start() <= opponents)
            .collect();
        if is_costly {
            let likeliest = Solver::ranked_columns(position, score);
            open.sort_by_key(|(column, _)| likeliest.iter().position(|other| other == column));
        }
        // One of them is best, so the last needs no proof.
        let (last, _) = open.pop().expect("some column gets the position's score");
        for (column, next) in open {
            if self.solver.move_reaches(&next, score.get(), self.cancel)? {
                return Ok(column);
            }
        }
        Ok(last)
    }
}

/// Follows the best moves that the book and the solver's tables hold already.
struct KnownLines<'a> {
    solver: &'a Solver,
    lookups_left: usize,
}

impl KnownLines<'_> {
    /// Of the `columns` that are known to get `score`, the one with the longest known line of best
    /// play, and the disc count at that line's end.
    fn furthest(
        &mut self,
        position: &Position,
        score: Score,
        columns: &[Column],
    ) -> Option<(Column, usize)> {
        let mut best: Option<(Column, usize)> = None;
        for &column in columns {
            let Ok(next) = position.play(column) else { continue };
            if *self.solver.known_bounds(&next).end() > -i32::from(score.get()) {
                continue;
            }
            let mut reach = next.disc_count();
            if reach < FAR_ENOUGH && self.lookups_left > 0 {
                self.lookups_left -= 1;
                let replies: Vec<Column> = position.board().center_first().collect();
                let onward = self.furthest(&next, -score, &replies);
                reach = onward.map_or(reach, |(_, further)| further);
            }
            if reach >= FAR_ENOUGH {
                return Some((column, reach));
            }
            if best.is_none_or(|(_, furthest)| reach > furthest) {
                best = Some((column, reach));
            }
        }
        best
    }
}

/// Whether to take the best move that is quickest to prove, rather than the most natural one.
fn is_costly(position: &Position, score: Score) -> bool {
    let is_quick = matches!(
        score.forecast(position),
        Forecast::WinIn(..=QUICK_WIN) | Forecast::LoseIn(..=QUICK_WIN)
    );
    position.board().cell_count() - position.disc_count() > COSTLY_FREE_CELLS && !is_quick
}
