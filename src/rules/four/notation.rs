//! A game as its columns: `3344251`, or `-` for the empty board.

use std::{fmt, str::FromStr};

use super::{NotAColumn, Position, Refusal};
use crate::rules::{Game, text};

/// Why a row of columns is not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// A character names no column.
    #[error("move {number}: {reason}")]
    NotAColumn {
        /// Which move, counted from 1.
        number: usize,
        /// What stands there.
        reason: NotAColumn,
    },
    /// The rules refuse a move.
    #[error("move {number}: {reason}")]
    Refused {
        /// Which move, counted from 1.
        number: usize,
        /// Why it is refused.
        reason: Refusal,
    },
}

/// Reads columns, with or without spaces or commas between them.
impl FromStr for Game<Position> {
    type Err = MovesError;

    fn from_str(moves: &str) -> Result<Self, MovesError> {
        let mut game = Self::default();
        let moves = text::trim(moves);
        if moves == "-" {
            return Ok(game);
        }
        let digits = moves.matches(|c: char| !c.is_whitespace() && c != ',');
        for (number, digit) in (1..).zip(digits) {
            let column =
                digit.parse().map_err(|reason| MovesError::NotAColumn { number, reason })?;
            game.play(column).map_err(|reason| MovesError::Refused { number, reason })?;
        }
        Ok(game)
    }
}

/// Reads the moves that lead to the position.
impl FromStr for Position {
    type Err = MovesError;

    fn from_str(moves: &str) -> Result<Self, MovesError> {
        Ok(*moves.parse::<Game<Self>>()?.position())
    }
}

/// Writes the columns from the empty board on. If the game starts later, some order of moves that
/// leads to its start comes first.
impl fmt::Display for Game<Position> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.position().disc_count() == 0 {
            return f.write_str("-");
        }
        let opening = self.start().moves_that_lead_here().expect("positions arise by legal moves");
        opening.iter().chain(self.moves()).try_for_each(|column| write!(f, "{column}"))
    }
}
