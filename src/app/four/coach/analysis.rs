use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::prelude::Resource;

use crate::{
    app::job::{Job, Jobs},
    rules::{
        Rules,
        four::{COLUMNS, Column, Position, Score},
    },
    solver::four::SharedSolver,
};

/// Enough for hundreds of games. Beyond it the scores are forgotten, and found again as needed.
const SCORES_KEPT: usize = 100_000;

#[derive(Clone, Default)]
struct Scores(Arc<Mutex<HashMap<Position, Score>>>);

impl Scores {
    /// Nobody holds this during a search, so a frame never waits for it.
    fn lock(&self) -> MutexGuard<'_, HashMap<Position, Score>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The exact scores that are known, and the job that is finding more.
#[derive(Resource, Default)]
pub(in crate::app) struct Analysis {
    pub(in crate::app::four) solver: SharedSolver,
    scores: Scores,
    studying: Option<(Vec<Position>, Job<()>)>,
}

impl Analysis {
    pub(in crate::app) fn score(&self, position: &Position) -> Option<Score> {
        Score::of_finished(position).or_else(|| self.scores.lock().get(position).copied())
    }

    /// What `column` scores for the side to move, if it is legal and that is known.
    pub(super) fn column_score(&self, position: &Position, column: Column) -> Option<Score> {
        Some(-self.score(&position.play(column).ok()?)?)
    }

    /// The scores of all legal columns, once every one is known.
    pub(in crate::app) fn column_scores(
        &self,
        position: &Position,
    ) -> Option<[Option<Score>; COLUMNS]> {
        let scores = Column::ALL.map(|column| self.column_score(position, column));
        (scores.iter().flatten().count() == position.legal_moves().len()).then_some(scores)
    }

    /// Works through `wanted` in order, and stops any work on something else.
    pub(super) fn study(&mut self, wanted: Vec<Position>, jobs: &Jobs) {
        self.studying.take_if(|(studied, _)| *studied != wanted);
        if self.studying.is_some() || wanted.is_empty() {
            return;
        }
        if self.scores.lock().len() > SCORES_KEPT {
            self.scores.lock().clear();
        }
        let (solver, scores) = (self.solver.clone(), self.scores.clone());
        let unknown: Vec<Position> =
            wanted.iter().copied().filter(|position| self.score(position).is_none()).collect();
        let job = jobs.start_reporting(move |cancel, show| {
            unknown.into_iter().try_for_each(|position| {
                let score = solver.lock().score(&position, cancel).ok()?;
                scores.lock().insert(position, score);
                show();
                Some(())
            })
        });
        self.studying = Some((wanted, job));
    }

    pub(super) fn stop(&mut self) {
        self.studying = None;
    }

    #[cfg(test)]
    pub(in crate::app) fn is_studying(&self) -> bool {
        self.studying.is_some()
    }
}
