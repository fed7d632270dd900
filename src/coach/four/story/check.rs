//! The one kind of question that a story asks of the solver, beyond the scores of its game.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{
        Rules,
        four::{Column, Position, Score},
    },
    solver::{
        Cancel,
        four::{SolveError, Solver},
    },
};

/// Whether playing `column` gets the side to move a score of at least `floor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Check {
    pub(crate) position: Position,
    pub(super) column: Column,
    pub(super) floor: Score,
}

impl Check {
    pub(crate) fn answer(&self, solver: &mut Solver, cancel: &Cancel) -> Result<bool, SolveError> {
        let Ok(next) = self.position.play(self.column) else { return Ok(false) };
        solver.move_reaches(&next, self.floor.get(), cancel)
    }
}

/// Looks checks up, and keeps those that have no answer yet.
pub(super) struct Checks<'a> {
    known: &'a dyn Fn(&Check) -> Option<bool>,
    pub(super) open: Vec<Check>,
}

impl<'a> Checks<'a> {
    pub(super) fn new(known: &'a dyn Fn(&Check) -> Option<bool>) -> Self {
        Self { known, open: Vec::new() }
    }

    pub(super) fn reaches(
        &mut self,
        position: &Position,
        column: Column,
        floor: Score,
    ) -> Option<bool> {
        let check = Check { position: *position, column, floor };
        let answer = (self.known)(&check);
        if answer.is_none() && !self.open.contains(&check) {
            self.open.push(check);
        }
        answer
    }
}
