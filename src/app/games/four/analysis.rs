//! What the engine's answers so far say of a position or a game.

use bevy::prelude::SystemSet;

use crate::{
    app::engine::Engine,
    coach::four::{
        grade::{Grade, Graded},
        review::Review,
    },
    engine::four::{BestLine, ScoreOf},
    rules::{
        Game, Rules,
        four::{Column, Position, Score},
    },
};

/// The systems that request the panel's explanation. The columns' values are requested after them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct WantExplanation;

#[derive(Clone, Copy)]
pub(crate) struct Analysis<'a>(pub(crate) &'a Engine);

impl Analysis<'_> {
    pub(crate) fn score(self, position: &Position) -> Option<Score> {
        Score::of_finished(position).or_else(|| self.0.answer(ScoreOf(*position)).copied())
    }

    /// Whether the score of `position` was not found in time.
    pub(crate) fn is_unknown(self, position: &Position) -> bool {
        !position.is_over() && self.0.has_given_up(ScoreOf(*position))
    }

    pub(crate) fn is_column_unknown(self, position: &Position, column: Column) -> bool {
        position.play(column).is_ok_and(|next| self.is_unknown(&next))
    }

    /// Whether some column's score was not found in time, and no other is still being searched.
    pub(crate) fn has_unknown_columns(self, position: &Position) -> bool {
        let mut open = position.legal_moves();
        open.retain(|&column| self.column_score(position, column).is_none());
        !open.is_empty() && open.iter().all(|&column| self.is_column_unknown(position, column))
    }

    /// What `column` scores for the side to move, if it is legal and that is known.
    pub(crate) fn column_score(self, position: &Position, column: Column) -> Option<Score> {
        Some(-self.score(&position.play(column).ok()?)?)
    }

    /// The scores of all legal columns, once every one is known.
    pub(crate) fn column_scores(self, position: &Position) -> Option<Vec<Option<Score>>> {
        let columns = position.board().columns();
        let scores: Vec<_> = columns.map(|column| self.column_score(position, column)).collect();
        (scores.iter().flatten().count() == position.legal_moves().len()).then_some(scores)
    }

    /// The positions of `game` that are worth scoring: from its end, where scores are cheap, back to
    /// one that is unknown. Those before that are harder still.
    pub(crate) fn within_reach(self, game: &Game<Position>) -> impl Iterator<Item = &Position> {
        game.positions().iter().rev().take_while(move |position| !self.is_unknown(position))
    }

    pub(crate) fn review(self, game: &Game<Position>) -> Review {
        let review = Review::of(game, |position| self.score(position));
        if game.start().board().is_classic() {
            return review;
        }
        let is_settled = self.within_reach(game).all(|position| self.score(position).is_some());
        let review = review.with_oversights(game);
        if is_settled { review.settled() } else { review }
    }

    /// The last move of `game`, once it is graded. If it cannot be, an oversight still is.
    pub(crate) fn last_move(self, game: &Game<Position>) -> Option<Graded> {
        let ply = game.moves().len().checked_sub(1)?;
        let oversight =
            || Graded::of_oversight(game, ply).filter(|_| self.is_last_move_unknown(game));
        Graded::of(game, ply, |position| self.score(position)).or_else(oversight)
    }

    pub(crate) fn is_last_move_unknown(self, game: &Game<Position>) -> bool {
        game.positions().iter().rev().take(2).any(|position| self.is_unknown(position))
    }

    /// What should have been played instead, unless the move was a best one.
    pub(crate) fn better_line(self, graded: &Graded) -> Option<Vec<Column>> {
        self.0
            .answer(BestLine(graded.before))
            .filter(|_| graded.is_exact && graded.grade() != Grade::Best)
            .cloned()
    }
}
