//! Moves that change the outcome in theory.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::rules::four::Score;

/// A move that made the outcome worse. A slower win or a faster loss is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slip {
    /// A win became a draw.
    WinToDraw,
    /// A win became a loss.
    WinToLoss,
    /// A draw became a loss.
    DrawToLoss,
}

impl Slip {
    /// Compares the `best` score that a player had with that of the move `played`, both their own.
    pub fn of(best: Score, played: Score) -> Option<Self> {
        match (best.cmp(&Score::DRAW), played.cmp(&Score::DRAW)) {
            (Ordering::Greater, Ordering::Equal) => Some(Self::WinToDraw),
            (Ordering::Greater, Ordering::Less) => Some(Self::WinToLoss),
            (Ordering::Equal, Ordering::Less) => Some(Self::DrawToLoss),
            _ => None,
        }
    }
}
