//! A finished or unfinished game, graded move by move.

use std::{collections::HashMap, time::Duration};

use serde::{Deserialize, Serialize};

use super::{grade::Graded, within};
use crate::{
    rules::{
        Game,
        four::{Color, Position, Score},
    },
    solver::four::{SolveError, Solver},
};

/// How much of a best line is worth telling.
pub(crate) const MOVES_OF_A_LINE: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Review {
    /// An entry for each move, empty while one of its two scores is not known.
    moves: Vec<Option<Graded>>,
    /// Whether the scores that are missing have been given up.
    is_settled: bool,
}

/// The scores that were found for the positions of a game.
pub(crate) type Scores = HashMap<Position, Score>;

impl Review {
    /// `score` gives what is known of a position, finished or not, for its side to move.
    pub(crate) fn of(game: &Game<Position>, score: impl Fn(&Position) -> Option<Score>) -> Self {
        let moves = (0..game.moves().len()).map(|ply| Graded::of(game, ply, &score)).collect();
        Self { moves, is_settled: false }
    }

    /// With the oversights among the moves that are not graded.
    pub(crate) fn with_oversights(mut self, game: &Game<Position>) -> Self {
        for (ply, entry) in self.moves.iter_mut().enumerate() {
            *entry = entry.or_else(|| Graded::of_oversight(game, ply));
        }
        self
    }

    /// The review once the scores that it lacks are given up.
    pub(crate) fn settled(self) -> Self {
        Self { is_settled: true, ..self }
    }

    /// Scores the positions of `game`. On a board other than the classic one, each may take `time`.
    pub(crate) fn find(
        game: &Game<Position>,
        solver: &mut Solver,
        mut time: Duration,
    ) -> Result<(Self, Scores), SolveError> {
        let mut scores = Scores::new();
        let time_for_a_quick_end = time / 50;
        // Score from the end, since the solver's results there speed up the earlier positions.
        for position in game.positions().iter().rev() {
            match within(time, position, |limit| solver.exact_score(position, limit))? {
                Some(score) => _ = scores.insert(*position, score),
                // The earlier positions are harder still, unless one side could win soon.
                None => time = time_for_a_quick_end,
            }
        }
        let review = Self::of(game, |position| scores.get(position).copied());
        Ok((review.with_oversights(game).settled(), scores))
    }

    pub(crate) fn of_move(&self, ply: usize) -> Option<Graded> {
        *self.moves.get(ply)?
    }

    pub(crate) fn of_exact_move(&self, ply: usize) -> Option<Graded> {
        self.of_move(ply).filter(|graded| graded.is_exact)
    }

    pub(crate) fn moves(&self) -> impl DoubleEndedIterator<Item = &Graded> {
        self.moves.iter().flatten()
    }

    /// The graded moves of `whose` side, or of both.
    pub(crate) fn moves_of(
        &self,
        whose: Option<Color>,
    ) -> impl DoubleEndedIterator<Item = &Graded> {
        self.moves().filter(move |graded| graded.is_by(whose))
    }

    /// Whether no more scores are to come.
    pub(crate) fn is_complete(&self) -> bool {
        self.is_settled || self.last_unknown().is_none()
    }

    /// How many moves came before the latest one whose scores are not known.
    pub(crate) fn last_unknown(&self) -> Option<usize> {
        (0..self.moves.len()).rfind(|&ply| self.of_exact_move(ply).is_none())
    }

    /// The mean of that player's points, as a percentage, over the moves at which something was at
    /// stake. There may be none, as in a game that was lost from the start.
    pub(crate) fn accuracy(&self, color: Color) -> Option<usize> {
        let choices = self.moves_of(Some(color)).filter(|graded| graded.was_a_choice());
        let points: Vec<usize> =
            choices.filter_map(|graded| graded.shown_grade().points()).collect();
        points.iter().sum::<usize>().checked_div(points.len())
    }

    /// The last move that changed the outcome, if that is known.
    pub(crate) fn turning_point(&self) -> Option<&Graded> {
        self.deciding_move(self.moves.len())
    }

    /// The move that gave the position after `ply` moves its outcome. There is none if the game
    /// began with that outcome, or while a later move is not graded.
    pub(crate) fn deciding_move(&self, ply: usize) -> Option<&Graded> {
        let latest_first = self.moves.get(..ply)?.iter().rev().map_while(Option::as_ref);
        latest_first.take_while(|graded| graded.is_exact).find(|graded| graded.slip().is_some())
    }
}
