//! How the searching levels judge a move.
//!
//! They err as people do. What is near enough they see exactly. The rest they guess at, from
//! threats and the middle columns, and the guess is a little off. So they miss deep ideas, but
//! never throw away what they can see.

use rand::RngExt;

use super::{Level, PlayError, seeds::Random};
use crate::{
    rules::{
        Rules,
        four::{CELLS, Column, Position},
    },
    solver::{
        Cancel, Shared,
        four::{Solver, lookahead},
    },
};

#[derive(Clone, Copy)]
pub(super) struct Sight {
    /// How many moves after its own it searches before it guesses.
    depth: u32,
    /// How far a guess may be off. This is also what varies its games.
    blur: i32,
    /// It knows every ending that is forced within this many moves after its own.
    horizon: usize,
    /// It knows the exact value of every move until there are this many discs.
    opening: usize,
}

impl Sight {
    /// These were set by matches between neighbours: see `docs/solver.md`.
    pub(super) fn of(level: Level) -> Option<Self> {
        Some(match level {
            Level::Random | Level::Gentle | Level::Beginner => return None,
            Level::Easy => Self { depth: 1, blur: 48, horizon: 0, opening: 0 },
            Level::Medium => Self { depth: 3, blur: 20, horizon: 0, opening: 0 },
            Level::Hard => Self { depth: 3, blur: 24, horizon: 18, opening: 4 },
            Level::Expert => Self { depth: 4, blur: 20, horizon: 18, opening: 13 },
            Level::Perfect => Self { depth: 0, blur: 0, horizon: CELLS, opening: 0 },
        })
    }

    /// What `column` seems to be worth. It must be legal.
    pub(super) fn judge(
        self,
        position: &Position,
        column: Column,
        solver: &Shared<Solver>,
        random: &mut Random,
        cancel: &Cancel,
    ) -> Result<i32, PlayError> {
        let next = position.play(column).map_err(|_| PlayError::GameOver)?;
        let horizon = if position.disc_count() < self.opening { CELLS } else { self.horizon };
        if horizon > 0
            && let Some(score) = solver.lock().score_within(&next, horizon, cancel)?
        {
            let score = -i32::from(score.get());
            return Ok(score.signum() * lookahead::WIN + score);
        }
        let value =
            lookahead::value(position, column, self.depth, cancel).ok_or(PlayError::Cancelled)?;
        let is_guess = value.abs() < lookahead::WIN / 2;
        Ok(value + if is_guess { random.random_range(-self.blur..=self.blur) } else { 0 })
    }
}
