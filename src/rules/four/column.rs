use std::{fmt, str::FromStr};

use super::Board;
use crate::rules::text;

/// A column, which is also a move. It is written by its number, from 1 at the left, and read by
/// that or by its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

/// A text that names no column of a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("\"{text}\" is not a column; the columns are 1 to {width}")]
pub struct NotAColumn {
    pub(crate) text: String,
    pub(crate) width: usize,
}

impl Column {
    /// The columns of the classic board, from left to right. Any other has [`Board::columns`].
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    /// The middle column of the classic board.
    pub const CENTER: Self = Self(3);

    /// The column at `index`, counted from 0 at the left, if any board has one.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < *Board::SIDES.end() { Some(Self(index as u8)) } else { None }
    }

    /// The column's place, counted from 0 at the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The reverse of [`letter`](Self::letter).
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::from_index((letter as usize).checked_sub('a' as usize)?)
    }

    /// The column as books name it, from `a`.
    pub(crate) const fn letter(self) -> char {
        (b'a' + self.0) as char
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

impl FromStr for Column {
    type Err = NotAColumn;

    fn from_str(name: &str) -> Result<Self, NotAColumn> {
        let column = match *text::trim(name).as_bytes() {
            [digit @ b'1'..=b'9'] => Some(Self(digit - b'1')),
            [b'1', b'0'] => Some(Self(9)),
            [letter] => Self::from_letter(letter.to_ascii_lowercase().into()),
            _ => None,
        };
        column.ok_or_else(|| NotAColumn { text: text::excerpt(name), width: *Board::SIDES.end() })
    }
}
