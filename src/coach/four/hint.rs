use std::fmt;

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

/// A hint in its two steps: the idea, then a best column.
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
    /// The opponent's next disc would.
    Block,
    /// A move makes two threats, side by side or one above the other.
    TwoThreats,
    /// Most moves let the opponent do that.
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
    let attacker = position.to_move().other();
    let is_in_vain = |&block: &Column| {
        position.play(block).is_ok_and(|next| !next.winning_columns(attacker).is_empty())
    };
    position.winning_columns(position.to_move()).is_empty()
        && position.winning_columns(attacker).iter().any(is_in_vain)
}

pub(super) fn lets_two_threats_in(position: &Position, column: Column) -> bool {
    let Ok(next) = position.play(column) else { return false };
    next.legal_moves()
        .into_iter()
        .any(|reply| next.play(reply).is_ok_and(|after| faces_two_threats(&after)))
}

impl Idea {
    /// How things stand, given the score of every legal column.
    pub(crate) fn outlook(position: &Position, scores: &[Option<Score>; COLUMNS]) -> Option<Self> {
        let best = (*scores.iter().max()?)?;
        let columns = scores
            .iter()
            .flatten()
            .filter(|score| score.get().signum() == best.get().signum())
            .count();
        Some(Self::Outlook { forecast: best.forecast(position), columns })
    }

    /// A few words, with no full stop.
    pub(crate) fn headline(self) -> &'static str {
        match self {
            Self::WinNow => "You can win now",
            Self::Block => "You must block",
            Self::TwoThreats => "Make two threats",
            Self::StopTwoThreats => "Watch out for a trap",
            Self::NotUnder(_) => "Do not play under a threat",
            Self::Outlook { forecast: Forecast::WinIn(_), .. } => "You can force a win",
            Self::Outlook { forecast: Forecast::Draw, .. } => "You can hold a draw",
            Self::Outlook { forecast: Forecast::LoseIn(_), .. } => "Hold out",
        }
    }

    /// A sentence to follow the headline, for a board whose leftmost column is `first_column`.
    pub(crate) fn explain(self, first_column: usize) -> String {
        let those = |columns: usize, one: &str, several: &str| match columns {
            1 => format!("Only one column {one}"),
            COLUMNS => format!("Every column {one}"),
            _ => format!("{columns} columns {several}"),
        };
        match self {
            Self::WinNow => "One more disc makes four in a line.".to_owned(),
            Self::Block => "Your opponent is about to make four.".to_owned(),
            Self::TwoThreats => {
                "One move gives you two ways to win, and only one can be blocked.".to_owned()
            }
            Self::StopTwoThreats => {
                "Your opponent is about to make two threats at once.".to_owned()
            }
            Self::NotUnder(cell) => {
                format!(
                    "Your opponent wins in column {}, row {}.",
                    cell.column().index() + first_column,
                    cell.row() + 1
                )
            }
            Self::Outlook { forecast: Forecast::WinIn(discs), columns } => {
                format!("{}, in {discs} at best.", those(columns, "wins", "win"))
            }
            Self::Outlook { forecast: Forecast::Draw, columns } => {
                format!("{}.", those(columns, "keeps it", "keep it"))
            }
            Self::Outlook { forecast: Forecast::LoseIn(discs), .. } => {
                format!("Best play beats you in {discs}, so make it last.")
            }
        }
    }
}

/// Writes the idea in two sentences, with columns counted from 1.
impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}", self.headline(), self.explain(1))
    }
}
