use std::{fmt, ops::Neg};

use serde::{Deserialize, Serialize};

use super::{CELLS, Outcome, Position};

/// A win's score and the number of the winner's last disc add up to this.
const SCORE_PLUS_DISC: usize = CELLS / 2 + 1;

/// The exact value of a position for the side to move, as public solvers write it.
///
/// 0 is a draw. A positive `s` wins with the mover's own (22 − s)th disc against the best defence,
/// and a negative `s` loses to the opponent's (22 + s)th. People are shown a [`Forecast`] instead.
///
/// ```
/// use dropjump::rules::four::{Position, Score};
///
/// let position: Position = "44444353335".parse()?;
/// assert_eq!(Score::new(3).unwrap().forecast(&position).to_string(), "Win in 14");
/// assert_eq!(Score::new(-3).unwrap().forecast(&position).to_string(), "Lose in 13");
/// # Ok::<(), dropjump::rules::four::MovesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i8);

/// A [`Score`] in words: how the game ends, and after how many more of the winner's discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Forecast {
    /// The side to move wins with this many more discs.
    WinIn(usize),
    /// Neither side can force a win.
    Draw,
    /// The opponent wins with this many more discs.
    LoseIn(usize),
}

impl Score {
    /// Neither side can force a win.
    pub const DRAW: Self = Self(0);

    /// The score of a win with the last disc.
    pub(crate) const SLOWEST_WIN: Self = Self(1);
    /// The score of a win with the fourth disc.
    pub(crate) const LIMIT: i32 = 18;

    /// The score `value`, if it lies from −18 to 18: nobody wins before their fourth disc.
    pub const fn new(value: i8) -> Option<Self> {
        if value.unsigned_abs() as i32 <= Self::LIMIT { Some(Self(value)) } else { None }
    }

    /// The score of a finished game for the side that would move next.
    pub(crate) fn of_finished(position: &Position) -> Option<Self> {
        Some(match position.outcome()? {
            Outcome::Win(_) => {
                Self(position.disc_count().div_ceil(2) as i8 - SCORE_PLUS_DISC as i8)
            }
            Outcome::Draw => Self::DRAW,
        })
    }

    /// The score of the side to move if it wins with `discs` more of its own, or the nearest score
    /// that a win can have.
    pub(crate) fn of_win_in(discs: usize, position: &Position) -> Self {
        let winning_disc = position.disc_count() / 2 + discs.min(CELLS);
        let score = SCORE_PLUS_DISC as i8 - winning_disc as i8;
        Self(score.clamp(Self::SLOWEST_WIN.0, Self::LIMIT as i8))
    }

    /// The score as a number.
    pub const fn get(self) -> i8 {
        self.0
    }

    /// What this score means for the side to move in `position`.
    pub const fn forecast(self, position: &Position) -> Forecast {
        let winning_disc = SCORE_PLUS_DISC - self.0.unsigned_abs() as usize;
        let discs = position.disc_count();
        match self.0 {
            0 => Forecast::Draw,
            1.. => Forecast::WinIn(winning_disc.saturating_sub(discs / 2)),
            _ => Forecast::LoseIn(winning_disc.saturating_sub(discs.div_ceil(2))),
        }
    }
}

/// The same value as the opponent sees it.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WinIn(discs) => write!(f, "Win in {discs}"),
            Self::Draw => f.write_str("Draw"),
            Self::LoseIn(discs) => write!(f, "Lose in {discs}"),
        }
    }
}
