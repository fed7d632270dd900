use std::{fmt, ops::Neg};

use serde::{Deserialize, Serialize};

use super::{Board, Outcome, Position};

/// The exact value of a position for the side to move, as public solvers write it.
///
/// 0 is a draw. A win whose last disc is the game's nth scores (cells + 2 − n) / 2, rounded down,
/// and a loss the negative of that. So on the classic board a positive `s` wins with the mover's own
/// (22 − s)th disc against the best defence. People are shown a [`Forecast`] instead.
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
    /// The score of the quickest win on any board.
    const LIMIT: u8 = 48;

    /// The score `value`, if it lies from −48 to 48: no board allows a quicker win.
    pub const fn new(value: i8) -> Option<Self> {
        if value.unsigned_abs() <= Self::LIMIT { Some(Self(value)) } else { None }
    }

    /// The score of the quickest win on `board`.
    pub(crate) const fn limit(board: Board) -> i32 {
        Self::of_win_with(2 * board.connect() - 1, board).0 as i32
    }

    /// The score of a win with the game's `disc`th disc, which must fit on `board`.
    const fn of_win_with(disc: usize, board: Board) -> Self {
        Self(((board.cell_count() + 2 - disc) / 2) as i8)
    }

    /// The score of a finished game for the side that would move next.
    pub(crate) fn of_finished(position: &Position) -> Option<Self> {
        Some(match position.outcome()? {
            Outcome::Win(_) => -Self::of_win_with(position.disc_count(), position.board()),
            Outcome::Draw => Self::DRAW,
        })
    }

    /// The score of the side to move if it wins with `discs` more of its own, or the nearest score
    /// that a win can have.
    pub(crate) fn of_win_in(discs: usize, position: &Position) -> Self {
        let board = position.board();
        let last_disc = (position.disc_count() + 2 * discs.min(board.cell_count())).max(1) - 1;
        Self::of_win_with(last_disc.clamp(2 * board.connect() - 1, board.cell_count()), board)
    }

    /// The score as a number.
    pub const fn get(self) -> i8 {
        self.0
    }

    /// What this score means for the side to move in `position`.
    pub const fn forecast(self, position: &Position) -> Forecast {
        let free = position.board().cell_count() - position.disc_count();
        let score = self.0.unsigned_abs() as usize;
        match self.0 {
            0 => Forecast::Draw,
            1.. => Forecast::WinIn((free.div_ceil(2) + 1).saturating_sub(score)),
            _ => Forecast::LoseIn((free / 2 + 1).saturating_sub(score)),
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
