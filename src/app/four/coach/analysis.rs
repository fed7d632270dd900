use bevy::prelude::Resource;

use crate::{
    app::{job::Jobs, study::Study},
    rules::{
        Rules,
        four::{COLUMNS, Column, Position, Score},
    },
    solver::{Shared, four::Solver},
};

/// The exact scores that are known, and the solver that finds more.
#[derive(Resource, Default)]
pub(in crate::app) struct Analysis {
    pub(in crate::app::four) solver: Shared<Solver>,
    pub(in crate::app) scores: Study<Position, Score>,
}

impl Analysis {
    pub(in crate::app) fn score(&self, position: &Position) -> Option<Score> {
        Score::of_finished(position).or_else(|| self.scores.answer(position))
    }

    /// What `column` scores for the side to move, if it is legal and that is known.
    pub(super) fn column_score(&self, position: &Position, column: Column) -> Option<Score> {
        Some(-self.score(&position.play(column).ok()?)?)
    }

    /// The scores of all legal columns, once every one is known.
    pub(super) fn column_scores(&self, position: &Position) -> Option<[Option<Score>; COLUMNS]> {
        let scores = Column::ALL.map(|column| self.column_score(position, column));
        (scores.iter().flatten().count() == position.legal_moves().len()).then_some(scores)
    }

    pub(super) fn study(&mut self, mut wanted: Vec<Position>, jobs: &Jobs) {
        wanted.retain(|position| !position.is_over());
        let solver = self.solver.clone();
        self.scores.pursue(wanted, jobs, move |position, cancel| {
            solver.lock().score(&position, cancel).ok()
        });
    }
}
