//! How the searching levels judge a move.
//!
//! A level knows the exact value of a game that ends within its horizon. Beyond that it estimates,
//! from threats and the middle columns, and adds noise. So it misses deep ideas as a person does,
//! but never a win or a loss that it can see.

use rand::RngExt;

use super::{Level, seeds::Random};
use crate::{
    rules::four::{Board, Column, Position, Score},
    solver::four::lookahead,
};

/// A horizon that reaches the end of any game.
const WHOLE_GAME: usize = *Board::SIDES.end() * *Board::SIDES.end();

/// How far and how exactly a level looks ahead.
#[derive(Clone, Copy)]
pub(super) struct SearchProfile {
    /// How many moves after its own it searches before it guesses.
    depth: u32,
    /// The most that is added to a guess or taken from it at random. This also varies its games.
    noise: i32,
    /// It knows every ending that is forced within this many moves after its own.
    horizon: usize,
    /// It knows the exact value of every move until there are this many discs.
    opening_discs: usize,
}

impl SearchProfile {
    /// These were set by matches between neighbours: see `docs/development/solver.md`.
    pub(super) fn of(level: Level, board: Board) -> Option<Self> {
        let (depth, noise, horizon, opening_discs) = match (level, board.is_classic()) {
            (Level::Random | Level::Gentle | Level::Beginner, _) => return None,
            (Level::Easy, _) => (1, 48, 0, 0),
            (Level::Medium, true) => (3, 20, 0, 0),
            (Level::Hard, true) => (3, 24, 18, 4),
            (Level::Expert, true) => (4, 20, 18, 13),
            (Level::Perfect, true) => (0, 0, WHOLE_GAME, 0),
            // No other board has a book, and on a wide one 18 moves are out of reach.
            (Level::Medium, false) => (3, 36, 0, 0),
            (Level::Hard, false) => (3, 18, 8, 0),
            (Level::Expert, false) => (6, 3, 10, 0),
            (Level::Perfect, false) => (6, 2, 10, 0),
        };
        Some(Self { depth, noise, horizon, opening_discs })
    }

    /// Within how many moves after its own it knows every forced ending of `position`.
    pub(super) const fn horizon_in(self, position: &Position) -> usize {
        if position.disc_count() < self.opening_discs { WHOLE_GAME } else { self.horizon }
    }

    /// The same level with no more than `depth` moves of looking ahead.
    pub(super) fn no_deeper_than(self, depth: u32) -> Self {
        Self { depth: self.depth.min(depth), ..self }
    }

    /// What the legal `column` seems to be worth, where `score` is its score if that is known.
    pub(super) fn value(
        self,
        position: &Position,
        column: Column,
        score: Option<Score>,
        random: &mut Random,
    ) -> i32 {
        if let Some(score) = score {
            return lookahead::of_score(score);
        }
        let value = lookahead::value(position, column, self.depth).unwrap_or(i32::MIN / 2);
        let is_guess = value.abs() < lookahead::WIN / 2;
        value + if is_guess { random.random_range(-self.noise..=self.noise) } else { 0 }
    }
}
