//! What the solver can tell a level of its moves in the time that a move may take.
//!
//! The classic board has no limit, since the book makes every search there short.

use std::time::Duration;

use parking_lot::Mutex;
use rand::seq::SliceRandom;

use super::{Context, PlayError, player::TIME_FOR_A_MOVE, seeds::Random};
use crate::{
    rules::{
        Rules,
        four::{Column, Position, Score},
    },
    solver::{Cancel, four::Solver},
};

/// The attempt to solve the position ends by then, so that a failure leaves time to look ahead.
const TIME_TO_SOLVE: Duration = Duration::from_millis(650);

pub(super) struct TimedSearch<'a> {
    position: &'a Position,
    /// Each column that is considered, with its score once that is known.
    scores: Vec<(Column, Option<Score>)>,
    solver: &'a Mutex<Solver>,
    context: &'a Context,
    limit: Cancel,
    limit_to_solve: Cancel,
}

impl<'a> TimedSearch<'a> {
    pub(super) fn new(
        position: &'a Position,
        columns: Vec<Column>,
        solver: &'a Mutex<Solver>,
        context: &'a Context,
    ) -> Self {
        let limit = |time| match position.board().is_classic() {
            true => context.cancel().clone(),
            false => context.cancel_after(time),
        };
        Self {
            position,
            scores: columns.into_iter().map(|column| (column, None)).collect(),
            solver,
            context,
            limit: limit(TIME_FOR_A_MOVE),
            limit_to_solve: limit(TIME_TO_SOLVE),
        }
    }

    pub(super) fn scores(&self) -> impl Iterator<Item = (Column, Option<Score>)> {
        self.scores.iter().copied()
    }

    /// Whether a best column is known: one wins, or every other is known to lose.
    pub(super) fn is_decided(&self) -> bool {
        let unknown = self.scores().filter(|(_, score)| score.is_none()).count();
        let best = self.scores().filter_map(|(_, score)| score).max();
        unknown == 0 || best > Some(Score::DRAW) || (unknown == 1 && best < Some(Score::DRAW))
    }

    /// Scores the columns after which the game ends within `horizon` moves. Returns whether the
    /// time was enough.
    pub(super) fn look_ahead(&mut self, horizon: usize) -> Result<bool, PlayError> {
        let mut is_whole = true;
        for (column, score) in self.scores.iter_mut().filter(|it| horizon > 0 && it.1.is_none()) {
            let next = self.position.play(*column).map_err(|_| PlayError::GameOver)?;
            let found = self.solver.lock().score_within(&next, horizon, &self.limit);
            match self.context.in_time(found)? {
                Some(found) => *score = found.map(|opponents| -opponents),
                None => is_whole = false,
            }
        }
        Ok(is_whole)
    }

    /// Looks ever further than `horizon`, until a best column is known or the time is up.
    pub(super) fn look_further(&mut self, mut horizon: usize) -> Result<(), PlayError> {
        while !self.is_decided() && self.look_ahead(horizon + 2)? {
            horizon += 2;
        }
        Ok(())
    }

    /// Any column that gets the position's score, or at least keeps its win or its draw.
    pub(super) fn prove_a_best_column(
        &self,
        random: &mut Random,
    ) -> Result<Option<Column>, PlayError> {
        let (solver, context) = (&mut self.solver.lock(), self.context);
        let outcome = solver.clamped(self.position, -1..=1, &self.limit_to_solve);
        let Some(outcome) = context.in_time(outcome)? else { return Ok(None) };
        let exact = context.in_time(solver.score(self.position, &self.limit_to_solve))?;
        let floors = exact.map(Score::get).into_iter().chain((outcome > 0).then_some(1));

        let mut columns: Vec<Column> = self.scores().map(|(column, _)| column).collect();
        columns.shuffle(random);
        for floor in floors {
            // Once the time is up, the table still has the column that proved the score.
            for &column in &columns {
                let next = self.position.play(column).map_err(|_| PlayError::GameOver)?;
                if context.in_time(solver.move_reaches(&next, floor, &self.limit))? == Some(true) {
                    return Ok(Some(column));
                }
            }
        }
        Ok(None)
    }
}
