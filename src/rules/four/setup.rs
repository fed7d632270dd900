//! A position that is given by its discs, with no history.

use super::{
    Board, Cell, Color, Position,
    bits::{self, Bits},
    order::GaveUp,
};
use crate::rules::text;

/// Why some discs, or the rows that write them, are not a position of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The rows have a character other than `R`, `Y`, `.` and `/`.
    #[error(
        "{0:?} cannot be part of a position; write R and Y for the discs, . for an empty cell and \
         / between rows"
    )]
    UnknownSymbol(char),
    /// There are too many rows, or too few.
    #[error("the board has {expected} rows, but the position has {found}")]
    RowCount {
        /// The rows of the board.
        expected: usize,
        /// The rows that are written.
        found: usize,
    },
    /// A row is too long or too short.
    #[error("a row has {expected} cells, but row {row} from the top has {found}")]
    RowLength {
        /// Which row, counted from 1 at the top.
        row: usize,
        /// The columns of the board.
        expected: usize,
        /// The cells in the row.
        found: usize,
    },
    /// The disc in this cell has an empty cell under it.
    #[error(
        "there is a floating disc at {name} (column {column}, row {row} from the bottom): the cell \
         under it is empty",
        name = .0.name(),
        column = .0.column(),
        row = .0.row() + 1
    )]
    Floating(Cell),
    /// Red has neither as many discs as yellow, nor one more.
    #[error(
        "no game gives these disc counts: red has {red} and yellow has {yellow}, but red moves \
         first, and so has as many as yellow or one more"
    )]
    Counts {
        /// How many discs red has.
        red: usize,
        /// How many discs yellow has.
        yellow: usize,
    },
    /// Each side has a winning line, which is this long.
    #[error(
        "no order of moves reaches this position: both sides have {} in a line",
        ["three", "four", "five", "six"][.0.clamp(&3, &6) - 3]
    )]
    BothHaveALine(usize),
    /// This side had won before the last disc was dropped.
    #[error("no order of moves reaches this position: play went on after {0} had won")]
    PlayAfterWin(Color),
    /// The discs cannot have been dropped by turns.
    #[error("no order of moves reaches this position: the discs cannot have been dropped by turns")]
    Unreachable,
}

impl Position {
    /// The position that has `disc(cell)` in each cell of the classic board. Red moved first.
    ///
    /// ```
    /// use dropjump::rules::four::{Cell, Color, Column, Position, SetupError};
    ///
    /// let red_at = |only| Position::from_discs(|cell| (cell == only).then_some(Color::Red));
    /// let [lowest, next] = [0, 1].map(|row| Cell::new(Column::CENTER, row).unwrap());
    /// assert_eq!(red_at(lowest), Ok("4".parse()?));
    /// assert_eq!(red_at(next), Err(SetupError::Floating(next)));
    /// # Ok::<(), dropjump::rules::four::MovesError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no game reaches those discs. A game that has just ended counts as reached.
    pub fn from_discs(disc: impl Fn(Cell) -> Option<Color>) -> Result<Self, SetupError> {
        Board::CLASSIC.set_up(disc)
    }

    /// Reads what [`rows`](Self::rows) writes for the classic board, in any letter case.
    ///
    /// # Errors
    ///
    /// As for [`Board::read_rows`].
    pub fn from_rows(rows: &str) -> Result<Self, SetupError> {
        Board::CLASSIC.read_rows(rows)
    }

    /// The position with these discs, if they pass every check that takes no search.
    pub(crate) fn from_colors(board: Board, red: Bits, yellow: Bits) -> Result<Self, SetupError> {
        let occupied = red | yellow;
        let floating = occupied & !(occupied << 1 | bits::bottom(board));
        if let Some(cell) = bits::cells(floating).next() {
            return Err(SetupError::Floating(cell));
        }
        let to_move = side_to_move(red.count_ones() as usize, yellow.count_ones() as usize)?;
        let (own, opponent) = match to_move {
            Color::Red => (red, yellow),
            Color::Yellow => (yellow, red),
        };
        match (bits::in_a_line(board, own) != 0, bits::in_a_line(board, opponent) != 0) {
            (true, true) => Err(SetupError::BothHaveALine(board.connect())),
            (true, false) => Err(SetupError::PlayAfterWin(to_move)),
            (false, true) if !was_won_by_a_top_disc(board, opponent, occupied) => {
                Err(SetupError::PlayAfterWin(to_move.other()))
            }
            (false, _) => Ok(Self::from_bitboards(board, own, occupied)),
        }
    }

    /// The rows from the top, joined by `/`, with `R`, `Y` and `.` for an empty cell.
    ///
    /// ```
    /// use dropjump::rules::four::Position;
    ///
    /// let position: Position = "443".parse()?;
    /// assert_eq!(position.rows(), "......./......./......./......./...Y.../..RR...");
    /// assert_eq!(Position::from_rows(&position.rows())?, position);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rows(&self) -> String {
        let symbol = |column, row| match Cell::new(column, row).and_then(|cell| self.disc(cell)) {
            Some(Color::Red) => 'R',
            Some(Color::Yellow) => 'Y',
            None => '.',
        };
        let write_row = |row| self.board().columns().map(|column| symbol(column, row)).collect();
        (0..self.board().height()).rev().map(write_row).collect::<Vec<String>>().join("/")
    }
}

impl Board {
    /// The position that has `disc(cell)` in each cell. Red moved first.
    ///
    /// # Errors
    ///
    /// If no game reaches those discs. A game that has just ended counts as reached. So do discs on
    /// a large board whose only doubt is their order, if a short search cannot settle it.
    pub fn set_up(self, disc: impl Fn(Cell) -> Option<Color>) -> Result<Position, SetupError> {
        let [red, yellow] = Color::ALL.map(|color| {
            self.cells().filter(|&cell| disc(cell) == Some(color)).map(bits::cell).sum()
        });
        let position = Position::from_colors(self, red, yellow)?;
        match position.moves_that_lead_here() {
            Ok(None) => Err(SetupError::Unreachable),
            Ok(Some(_)) | Err(GaveUp) => Ok(position),
        }
    }

    /// Reads what [`Position::rows`] writes, in any letter case.
    ///
    /// # Errors
    ///
    /// If the text has not this board's rows and cells, or no game reaches their discs.
    pub fn read_rows(self, rows: &str) -> Result<Position, SetupError> {
        let read_cell = |symbol| match symbol {
            'R' | 'r' => Ok(Some(Color::Red)),
            'Y' | 'y' => Ok(Some(Color::Yellow)),
            '.' => Ok(None),
            other => Err(SetupError::UnknownSymbol(other)),
        };
        let read_row = |row: &str| row.chars().map(read_cell).collect::<Result<Vec<_>, _>>();
        self.set_up_grid(&text::trim(rows).split('/').map(read_row).collect::<Result<Vec<_>, _>>()?)
    }

    /// The position with these rows of cells, from the top.
    pub(crate) fn set_up_grid(self, rows: &[Vec<Option<Color>>]) -> Result<Position, SetupError> {
        let expected = self.width();
        if let Some((row, cells)) = (1..).zip(rows).find(|(_, cells)| cells.len() != expected) {
            return Err(SetupError::RowLength { row, expected, found: cells.len() });
        }
        if rows.len() != self.height() {
            return Err(SetupError::RowCount { expected: self.height(), found: rows.len() });
        }
        self.set_up(|cell| rows[self.height() - 1 - cell.row()][cell.column().index()])
    }
}

fn side_to_move(red: usize, yellow: usize) -> Result<Color, SetupError> {
    match red.checked_sub(yellow) {
        Some(0) => Ok(Color::Red),
        Some(1) => Ok(Color::Yellow),
        _ => Err(SetupError::Counts { red, yellow }),
    }
}

/// Whether one of `discs` is the highest of its column and part of each of their lines.
fn was_won_by_a_top_disc(board: Board, discs: Bits, occupied: Bits) -> bool {
    let mut top_discs = bits::cells(discs & !(occupied >> 1));
    top_discs.any(|top| bits::in_a_line(board, discs ^ bits::cell(top)) == 0)
}
