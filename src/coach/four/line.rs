//! The lines of cells with which a game can be won.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use crate::rules::four::{Board, Cell, Color, Column, Position, bits};

const LONGEST: usize = *Board::CONNECTS.end();
/// The steps, as columns and rows, from one cell of a line to the next.
const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// As many cells in a row as win on their board, from the left or upward. It is used as a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Cell>", try_from = "Vec<Cell>")]
pub struct Line {
    /// Past the line's end, its first cell is repeated.
    cells: [Cell; LONGEST],
    length: u8,
}

/// Which way a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    /// Along a row.
    Across,
    /// Along a column.
    Upward,
    /// Along either diagonal.
    Slanting,
}

impl Line {
    /// The line of `length` cells, if `cell` gives each of them.
    pub(crate) fn from_fn(length: usize, cell: impl Fn(usize) -> Option<Cell>) -> Option<Self> {
        let mut cells = [cell(0)?; LONGEST];
        for (index, place) in cells.get_mut(..length)?.iter_mut().enumerate() {
            *place = cell(index)?;
        }
        Some(Self { cells, length: length as u8 })
    }

    /// Every line of `board` that passes through `cell`.
    pub(crate) fn through(board: Board, cell: Cell) -> impl Iterator<Item = Self> {
        let length = board.connect();
        STEPS.into_iter().flat_map(move |(across, up)| {
            let along = move |distance: isize| {
                let column = cell.column().index().checked_add_signed(distance * across)?;
                board.cell(board.column(column)?, cell.row().checked_add_signed(distance * up)?)
            };
            (1 - length as isize..=0).filter_map(move |first| {
                Self::from_fn(length, |index| along(first + index as isize))
            })
        })
    }

    /// The first cell and the last.
    pub(crate) fn ends(&self) -> [Cell; 2] {
        [self[0], self[self.len() - 1]]
    }
}

impl Deref for Line {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells[..self.length.into()]
    }
}

impl IntoIterator for Line {
    type Item = Cell;
    type IntoIter = std::iter::Take<std::array::IntoIter<Cell, LONGEST>>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter().take(self.length.into())
    }
}

impl From<Line> for Vec<Cell> {
    fn from(line: Line) -> Self {
        line.to_vec()
    }
}

impl TryFrom<Vec<Cell>> for Line {
    type Error = &'static str;

    fn try_from(cells: Vec<Cell>) -> Result<Self, Self::Error> {
        Self::from_fn(cells.len(), |index| cells.get(index).copied())
            .filter(|line| Board::CONNECTS.contains(&line.len()))
            .ok_or("no board has a line of this length")
    }
}

impl Direction {
    pub(crate) fn of(line: &Line) -> Self {
        let [first, last] = line.ends();
        if first.row() == last.row() {
            Self::Across
        } else if first.column() == last.column() {
            Self::Upward
        } else {
            Self::Slanting
        }
    }
}

/// How many lines through the move `column` hold no disc of the mover's opponent.
pub(super) fn open_lines(position: &Position, column: Column) -> usize {
    let count = |cell| lines_open_to(position, cell, position.to_move()).count();
    position.landing(column).map_or(0, count)
}

/// The lines through `cell` that `color` can still make.
pub(super) fn lines_open_to(
    position: &Position,
    cell: Cell,
    color: Color,
) -> impl Iterator<Item = Line> {
    let is_free = move |cell: &Cell| position.disc(*cell) != Some(color.other());
    Line::through(position.board(), cell).filter(move |line| line.iter().all(is_free))
}

/// Whether either side has a line that holds no disc of the other's.
pub(super) fn has_room_for_a_line(position: &Position) -> bool {
    let board = position.board();
    let room = |color| bits::all(board) & !position.disc_bits(color);
    Color::ALL.into_iter().any(|color| bits::in_a_line(board, room(color)) != 0)
}
