//! What a reader assumes of a Connect Four game, where the text does not say.

use crate::rules::four::{Board, Column};

/// The digits that name the columns.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Numbering {
    FromZero,
    #[default]
    FromOne,
}

impl Numbering {
    /// The number of the leftmost column.
    pub(crate) const fn first(self) -> usize {
        self as usize
    }
}

/// The board, and how its columns are numbered. The default is that of the text which we print.
#[derive(Clone, Copy, Default)]
pub(crate) struct Conventions {
    pub(crate) board: Board,
    pub(crate) numbering: Numbering,
}

impl From<Numbering> for Conventions {
    fn from(numbering: Numbering) -> Self {
        Self { numbering, ..Self::default() }
    }
}

impl Conventions {
    /// The column that has `number`, which is written with no sign and no leading zero.
    pub(crate) fn column(self, number: &str) -> Option<Column> {
        let value = number.parse::<usize>().ok().filter(|value| value.to_string() == number)?;
        self.board.column(value.checked_sub(self.numbering.first())?)
    }

    /// The columns of a word in digits: one for each digit, or the tenth for `10`.
    pub(crate) fn columns(self, word: &str) -> Option<Vec<Column>> {
        match self.column(word) {
            Some(column) => Some(vec![column]),
            None => word.matches(|_| true).map(|digit| self.column(digit)).collect(),
        }
    }
}
