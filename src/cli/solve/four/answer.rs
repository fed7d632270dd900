//! Searches a position within a time limit, and writes what was found.

use std::{
    fmt,
    time::{Duration, Instant},
};

use crate::{
    coach::four::search_for,
    rules::four::{Column, Position, Score},
    solver::four::{SolveError, Solver},
};

pub(super) enum Answer {
    /// `None` if the time ran out.
    Position(Option<Score>),
    /// From the left.
    Columns(Vec<Value>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Value {
    Full,
    Unknown,
    Known(Score),
}

impl Answer {
    pub(super) fn of_position(
        position: &Position,
        solver: &mut Solver,
        time: Option<Duration>,
    ) -> Result<Self, SolveError> {
        search_for(time, |cancel| solver.score(position, cancel)).map(Self::Position)
    }

    /// Each column gets an equal share of the `time` that is left, so that a hard one cannot take
    /// that of an easy one. Any time left over goes to those that are still unknown.
    pub(super) fn of_columns(
        position: &Position,
        solver: &mut Solver,
        time: Option<Duration>,
    ) -> Result<Self, SolveError> {
        let started = Instant::now();
        let time_left = || time.map(|time| time.saturating_sub(started.elapsed()));
        let board = position.board();
        let mut values = vec![Value::Unknown; board.width()];
        let mut open: Vec<Column> = board.center_first().collect();
        loop {
            for (done, &column) in open.iter().enumerate() {
                let share = time_left().map(|left| left / (open.len() - done) as u32);
                let found =
                    search_for(share, |cancel| solver.column_score(position, column, cancel))?;
                values[column.index()] = match found {
                    Some(Some(score)) => Value::Known(score),
                    Some(None) => Value::Full,
                    None => Value::Unknown,
                };
            }
            open.retain(|column| values[column.index()] == Value::Unknown);
            if open.is_empty() || time_left() == Some(Duration::ZERO) {
                return Ok(Self::Columns(values));
            }
        }
    }

    /// The score of the position, if it is known.
    pub(super) fn score(&self) -> Option<Score> {
        let known = |value: &Value| match value {
            Value::Known(score) => Some(*score),
            Value::Full | Value::Unknown => None,
        };
        match self {
            Self::Position(score) => *score,
            Self::Columns(values) if values.contains(&Value::Unknown) => None,
            Self::Columns(values) => values.iter().filter_map(known).max(),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |value: &Value| match value {
            Value::Full => "-".to_owned(),
            Value::Unknown => "?".to_owned(),
            Value::Known(score) => score.to_string(),
        };
        match self {
            Self::Position(Some(score)) => score.fmt(f),
            Self::Position(None) => f.write_str("unknown"),
            Self::Columns(values) => {
                f.write_str(&values.iter().map(written).collect::<Vec<_>>().join(" "))
            }
        }
    }
}
