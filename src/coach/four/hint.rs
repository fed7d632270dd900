//! The short form of a hint.

use super::{Outlook, ReasonKind, ending::Ending, near::successors};
use crate::{
    rules::{
        Rules,
        four::{COLUMNS, Cell, Column, Forecast, Position, Score},
    },
    solver::{
        Cancel,
        four::{SolveError, Solver},
    },
};

/// A hint in its two steps: the idea, then a best column. [`Advice`](super::Advice) says more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What to look for. It does not give the column away.
    pub idea: Idea,
    /// A best column, and one that carries the idea out.
    pub column: Column,
}

/// What matters most in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// A disc makes four in a line.
    WinNow,
    /// The opponent's next disc would make four in a line.
    Block,
    /// A move makes two threats, side by side or one above the other.
    TwoThreats,
    /// Half the moves or more let the opponent make two threats.
    StopTwoThreats,
    /// The opponent wins in this cell, so the one below it must stay free.
    NotUnder(Cell),
    /// Nothing is urgent.
    Outlook {
        /// How the game ends with best play.
        forecast: Forecast,
        /// How many columns keep that outcome, if not always that soon.
        columns: usize,
    },
}

impl Hint {
    /// Works the hint out. A win or a block needs no search.
    ///
    /// # Errors
    ///
    /// As for [`Solver::score`].
    pub fn find(
        position: &Position,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<Self, SolveError> {
        match Self::urgent(position) {
            Some(hint) => Ok(hint),
            None => Self::from_scores(position, &solver.column_scores(position, cancel)?)
                .ok_or(SolveError::GameOver),
        }
    }

    pub(crate) fn urgent(position: &Position) -> Option<Self> {
        let own = position.to_move();
        [(Idea::WinNow, own), (Idea::Block, own.other())].into_iter().find_map(|(idea, color)| {
            Some(Self { idea, column: *position.winning_columns(color).first()? })
        })
    }

    /// The hint where nothing is [`urgent`](Self::urgent), given the score of every legal column.
    pub(crate) fn from_scores(
        position: &Position,
        scores: &[Option<Score>; COLUMNS],
    ) -> Option<Self> {
        let best = (*scores.iter().max()?)?;
        let column =
            Column::CENTER_FIRST.into_iter().find(|column| scores[column.index()] == Some(best))?;
        let forecast_of =
            |column: Column| scores[column.index()].map(|score| score.forecast(position));
        let losing_in = |discs| {
            Column::ALL
                .into_iter()
                .filter(move |&column| forecast_of(column) == Some(Forecast::LoseIn(discs)))
        };
        let forecast = best.forecast(position);

        let traps = losing_in(2).filter(|&column| lets_two_threats_in(position, column)).count();
        let poisoned =
            losing_in(1).find_map(|column| Cell::new(column, position.landing(column)?.row() + 1));
        let idea = match (forecast, poisoned) {
            (Forecast::WinIn(2), _)
                if position.play(column).is_ok_and(|next| faces_two_threats(&next)) =>
            {
                Idea::TwoThreats
            }
            (Forecast::LoseIn(..=2), _) => Idea::outlook(position, scores)?,
            _ if 2 * traps >= scores.iter().flatten().count() => Idea::StopTwoThreats,
            (_, Some(cell)) => Idea::NotUnder(cell),
            _ => Idea::outlook(position, scores)?,
        };
        Some(Self { idea, column })
    }
}

/// Whether the side to move must block, and loses all the same.
fn faces_two_threats(position: &Position) -> bool {
    Ending::at(position).is_some_and(|ending| ending.kind != ReasonKind::Zugzwang)
}

/// Whether the opponent can answer `column` with two threats, side by side or stacked.
pub(super) fn lets_two_threats_in(position: &Position, column: Column) -> bool {
    position.play(column).is_ok_and(|next| successors(&next).any(|(_, at)| faces_two_threats(&at)))
}

impl Idea {
    /// How things stand, given the score of every legal column.
    pub(crate) fn outlook(position: &Position, scores: &[Option<Score>; COLUMNS]) -> Option<Self> {
        let Outlook { forecast, columns } = Outlook::of(position, scores)?;
        Some(Self::Outlook { forecast, columns })
    }
}
