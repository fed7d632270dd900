//! The faults that a person sees afterwards at a glance.

use serde::{Deserialize, Serialize};

use super::near;
use crate::rules::four::{Column, Forecast, Position, Score};

/// No oversight looks further ahead than this many discs of the winner's.
pub(super) const HORIZON: usize = 2;

/// A fault that a person sees at a glance. It counts even if the outcome in theory stays the same.
/// Where several apply, a move has the first of them.
///
/// ```
/// use dropjump::coach::four::Oversight;
///
/// let position = "41414".parse()?;
/// assert_eq!(Oversight::of(&position, "2".parse()?), Some(Oversight::MissedBlock));
/// assert_eq!(Oversight::of(&position, "4".parse()?), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Oversight {
    /// Another column made four in a line.
    MissedWin,
    /// The move loses at once, to a threat that could have been blocked.
    MissedBlock,
    /// The move loses at once, because it goes right under a threat.
    PlayedUnder,
    /// Another column won in 2.
    MissedTrap,
    /// The move loses in 2, and another column does not.
    AllowedTrap,
}

impl Oversight {
    /// What playing `column` overlooks, if it is legal and overlooks anything. It needs no solver.
    pub fn of(position: &Position, column: Column) -> Option<Self> {
        let played = near::column_score(position, column, HORIZON)?;
        Self::from_scores(position, near::best_score(position, HORIZON)?, played)
    }

    /// Compares the `best` score of the side to move with that of the move `played`.
    pub(crate) fn from_scores(position: &Position, best: Score, played: Score) -> Option<Self> {
        if played >= best {
            return None;
        }
        let had_to_block = position.playable_threat_bits(position.to_move().other()) != 0;
        match (best.forecast(position), played.forecast(position)) {
            (Forecast::WinIn(1), _) => Some(Self::MissedWin),
            (_, Forecast::LoseIn(1)) if had_to_block => Some(Self::MissedBlock),
            (_, Forecast::LoseIn(1)) => Some(Self::PlayedUnder),
            (Forecast::WinIn(2), _) => Some(Self::MissedTrap),
            (_, Forecast::LoseIn(2)) => Some(Self::AllowedTrap),
            _ => None,
        }
    }

    /// Whether the mover overlooked a win of their own, rather than the opponent's.
    pub(crate) const fn is_missed_chance(self) -> bool {
        matches!(self, Self::MissedWin | Self::MissedTrap)
    }
}
