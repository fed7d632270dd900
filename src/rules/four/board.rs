use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Cell, Column, NotAColumn};
use crate::rules::text;

/// The size of a board, and how many discs in a line win on it. The default is the classic one.
///
/// ```
/// use dropjump::rules::four::{Board, Position};
///
/// let board = Board::new(9, 6, 5)?;
/// assert_eq!(board.to_string(), "size=9x6 connect=5");
/// assert_eq!(Position::new(board), "size=9x6 connect=5".parse()?);
/// assert!(Board::new(11, 6, 4).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "[usize; 3]", try_from = "[usize; 3]")]
pub struct Board {
    width: u8,
    height: u8,
    connect: u8,
}

/// Why there is no such board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// This is no size within the limits.
    #[error("\"{0}\" is not a size; write COLUMNSxROWS, each from 4 to 10, such as 8x7")]
    Size(String),
    /// This is no length of a line within the limits.
    #[error("\"{0}\" is not a length of line; from 3 to 6 discs can be connected")]
    Connect(String),
    /// The line is longer than the board's longer side.
    #[error(
        "a line of {connect} does not fit on {width}x{height}; from 3 to 6 discs can be \
         connected, but no more than the longer side"
    )]
    LineTooLong {
        /// How many columns the board has.
        width: usize,
        /// How many rows it has.
        height: usize,
        /// The length of the line.
        connect: usize,
    },
    /// This setting is given twice.
    #[error("{0}= is given twice")]
    Repeated(&'static str),
}

impl Default for Board {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl Board {
    /// Seven columns, six rows, and four in a line.
    pub const CLASSIC: Self = Self { width: 7, height: 6, connect: 4 };
    /// How many columns, and how many rows, a board can have.
    pub const SIDES: RangeInclusive<usize> = 4..=10;
    /// How long a winning line can be.
    pub const CONNECTS: RangeInclusive<usize> = 3..=6;

    /// The board of `width` columns and `height` rows, on which `connect` discs in a line win.
    ///
    /// # Errors
    ///
    /// If a number is outside its limits, or the line is longer than both sides.
    pub fn new(width: usize, height: usize, connect: usize) -> Result<Self, BoardError> {
        if !Self::SIDES.contains(&width) || !Self::SIDES.contains(&height) {
            Err(BoardError::Size(format!("{width}x{height}")))
        } else if !Self::CONNECTS.contains(&connect) {
            Err(BoardError::Connect(connect.to_string()))
        } else if connect > width.max(height) {
            Err(BoardError::LineTooLong { width, height, connect })
        } else {
            Ok(Self { width: width as u8, height: height as u8, connect: connect as u8 })
        }
    }

    /// Every board within the limits.
    #[cfg(test)]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let sizes = Self::SIDES.flat_map(|width| Self::SIDES.map(move |height| (width, height)));
        sizes.flat_map(|(width, height)| {
            Self::CONNECTS.filter_map(move |connect| Self::new(width, height, connect).ok())
        })
    }

    /// This board with another `size`, such as `8x7`, and another length of line, if they are given.
    pub(crate) fn with(
        self,
        size: Option<&str>,
        connect: Option<&str>,
    ) -> Result<Self, BoardError> {
        let number = |digits: &str| text::trim(digits).parse::<usize>().ok();
        let read_size = |size: &str| {
            let sides = size.split_once(['x', 'X', '×', '*']);
            let sides = sides.and_then(|(width, height)| number(width).zip(number(height)));
            sides.ok_or_else(|| BoardError::Size(text::excerpt(size)))
        };
        let read_connect =
            |connect| number(connect).ok_or_else(|| BoardError::Connect(text::excerpt(connect)));
        let (width, height) = size.map_or(Ok((self.width(), self.height())), read_size)?;
        Self::new(width, height, connect.map_or(Ok(self.connect()), read_connect)?)
    }

    /// Applies any `size=` and `connect=` at the start of `line`, and returns the rest of it.
    pub(crate) fn with_settings_of(self, mut line: &str) -> Result<(Self, &str), BoardError> {
        let mut size = None;
        let mut connect = None;
        loop {
            let (word, rest) = text::first_word(line);
            let (name, setting, value) = match word.split_once('=') {
                Some((name, value)) if name.eq_ignore_ascii_case("size") => {
                    ("size", &mut size, value)
                }
                Some((name, value)) if name.eq_ignore_ascii_case("connect") => {
                    ("connect", &mut connect, value)
                }
                _ => return Ok((self.with(size, connect)?, text::trim(line))),
            };
            if setting.replace(value).is_some() {
                return Err(BoardError::Repeated(name));
            }
            line = rest;
        }
    }

    /// How many columns there are.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// How many rows there are.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many discs in a line win.
    pub const fn connect(self) -> usize {
        self.connect as usize
    }

    /// How many discs fill the board.
    pub const fn cell_count(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) fn is_classic(self) -> bool {
        self == Self::CLASSIC
    }

    /// The columns from left to right.
    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> + Clone {
        (0..self.width()).filter_map(Column::from_index)
    }

    /// The columns from the middle outward, and of two that are as far from it the left one first.
    /// The more lines pass through a column, the earlier it comes.
    pub(crate) fn center_first(self) -> impl DoubleEndedIterator<Item = Column> + Clone {
        let width = self.width();
        let from_the_edges = (0..width).map(move |turn| match turn % 2 {
            0 => width - 1 - turn / 2,
            _ => turn / 2,
        });
        from_the_edges.rev().filter_map(Column::from_index)
    }

    /// Whether red gets the odd rows and yellow the even ones, when each disc is answered on top.
    pub(crate) const fn has_row_rule(self) -> bool {
        self.height.is_multiple_of(2)
    }

    /// The column as far from the right as `column` is from the left.
    pub(crate) fn mirror(self, column: Column) -> Column {
        self.columns().nth_back(column.index()).unwrap_or(column)
    }

    /// The column at `index`, counted from 0 at the left, if this board has one.
    pub fn column(self, index: usize) -> Option<Column> {
        Column::from_index(index).filter(|_| index < self.width())
    }

    /// The column of this board that has this number or letter.
    ///
    /// # Errors
    ///
    /// If it has none.
    pub fn read_column(self, name: &str) -> Result<Column, NotAColumn> {
        let column = name.parse().ok().filter(|column: &Column| column.index() < self.width());
        column.ok_or_else(|| self.not_a_column(name))
    }

    /// The character for a move in a line of text: its number, or with ten columns its letter.
    pub(crate) const fn symbol(self, column: Column) -> char {
        if self.width < 10 { (b'1' + column.index() as u8) as char } else { column.letter() }
    }

    /// The cell of `column` in `row`, counted from 0 at the bottom, if this board has one.
    pub fn cell(self, column: Column, row: usize) -> Option<Cell> {
        Cell::new(column, row).filter(|_| column.index() < self.width() && row < self.height())
    }

    /// Every cell: column by column from the left, each from the bottom.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.columns().flat_map(move |column| {
            (0..self.height()).filter_map(move |row| Cell::new(column, row))
        })
    }

    /// `8x7`
    pub(crate) fn size(self) -> String {
        format!("{}x{}", self.width, self.height)
    }

    /// `size=` and `connect=`, for whichever differs from the classic board's.
    pub(crate) fn settings(self) -> Vec<String> {
        let Self { width, height, connect } = self;
        let has_other_size = (width, height) != (Self::CLASSIC.width, Self::CLASSIC.height);
        let size = has_other_size.then(|| format!("size={}", self.size()));
        let connect = (connect != Self::CLASSIC.connect).then(|| format!("connect={connect}"));
        size.into_iter().chain(connect).collect()
    }
}

/// Writes what stands before the moves in a line of text. That is nothing for the classic board.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.settings().join(" "))
    }
}

/// The width, the height and the length of a line.
impl From<Board> for [usize; 3] {
    fn from(board: Board) -> Self {
        [board.width(), board.height(), board.connect()]
    }
}

impl TryFrom<[usize; 3]> for Board {
    type Error = BoardError;

    fn try_from([width, height, connect]: [usize; 3]) -> Result<Self, BoardError> {
        Self::new(width, height, connect)
    }
}
