use super::{Board, Column};

/// A place for a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    column: Column,
    row: u8,
}

impl Cell {
    /// The cell of `column` in `row`, counted from 0 at the bottom, if any board has that row.
    pub const fn new(column: Column, row: usize) -> Option<Self> {
        if row < *Board::SIDES.end() { Some(Self { column, row: row as u8 }) } else { None }
    }

    /// The cell's column.
    pub const fn column(self) -> Column {
        self.column
    }

    /// The cell's row, counted from 0 at the bottom.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The cell as books name it: `d1` is the lowest of the fourth column.
    pub(crate) fn name(self) -> String {
        format!("{}{}", self.column.letter(), self.row + 1)
    }
}
