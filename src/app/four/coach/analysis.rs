use bevy::prelude::Resource;

use crate::{
    app::{job::Jobs, study::Study},
    coach::four::review::{Grade, Graded, MOVES_OF_A_LINE, Review},
    rules::{
        Game, Rules,
        four::{COLUMNS, Column, Position, Score},
    },
    solver::{Shared, four::Solver},
};

/// The exact scores and best lines that are known, and the solver that finds more.
#[derive(Resource, Default)]
pub(in crate::app) struct Analysis {
    pub(in crate::app::four) solver: Shared<Solver>,
    pub(in crate::app) scores: Study<Position, Score>,
    lines: Study<Position, Vec<Column>>,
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

    pub(in crate::app::four) fn review(&self, game: &Game<Position>) -> Review {
        Review::of(game, |position| self.score(position))
    }

    pub(in crate::app::four) fn last_move(&self, game: &Game<Position>) -> Option<Graded> {
        Graded::of(game, game.moves().len().checked_sub(1)?, |position| self.score(position))
    }

    /// What should have been played instead, unless the move was a best one.
    pub(in crate::app::four) fn better_line(&self, graded: &Graded) -> Option<Vec<Column>> {
        self.lines.answer(&graded.before).filter(|_| graded.grade() != Grade::Best)
    }

    pub(super) fn study(
        &mut self,
        mut scores: Vec<Position>,
        line_from: Option<Position>,
        jobs: &Jobs,
    ) {
        scores.retain(|position| !position.is_over());
        let solver = self.solver.clone();
        self.scores.pursue(scores, jobs, move |position, cancel| {
            solver.lock().score(&position, cancel).ok()
        });
        let solver = self.solver.clone();
        self.lines.pursue(line_from.into_iter().collect(), jobs, move |position, cancel| {
            solver.lock().best_line(&position, MOVES_OF_A_LINE, cancel).ok()
        });
    }

    pub(super) fn stop(&mut self) {
        self.scores.stop();
        self.lines.stop();
    }
}
