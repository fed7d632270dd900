use super::{
    Board, Cell, Color, Column,
    bits::{self, Bits},
};
use crate::rules::Rules;

/// The discs on a Connect Four board. The default is the empty classic board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// The discs of the side to move.
    own: Bits,
    /// The discs of both sides.
    occupied: Bits,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// That colour has a winning line.
    Win(Color),
    /// The board is full, with no such line.
    Draw,
}

/// Why a disc cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The board is too narrow to have this column.
    #[error("there is no column {0} on this board")]
    NoSuchColumn(Column),
    /// The column has no free cell.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// The game was won or drawn.
    #[error("the game is already over")]
    GameOver,
}

impl Position {
    /// The empty `board`.
    pub const fn new(board: Board) -> Self {
        Self { board, own: 0, occupied: 0 }
    }

    /// The board that the discs are on.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// How many discs have been dropped.
    pub const fn disc_count(&self) -> usize {
        self.occupied.count_ones() as usize
    }

    /// Whose turn it is, or would be if the game went on.
    pub const fn to_move(&self) -> Color {
        if self.disc_count().is_multiple_of(2) { Color::Red } else { Color::Yellow }
    }

    /// The colour of the disc in `cell`, if it holds one.
    pub const fn disc(&self, cell: Cell) -> Option<Color> {
        let bit = bits::cell(cell);
        if self.own & bit != 0 {
            Some(self.to_move())
        } else if self.occupied & bit != 0 {
            Some(self.to_move().other())
        } else {
            None
        }
    }

    /// Where a disc dropped in `column` comes to rest, unless the column is full.
    pub fn landing(&self, column: Column) -> Option<Cell> {
        self.board.cell(column, (self.occupied & bits::column(column)).count_ones() as usize)
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if bits::in_a_line(self.board, self.opponent()) != 0 {
            Some(Outcome::Win(self.to_move().other()))
        } else {
            (self.disc_count() == self.board.cell_count()).then_some(Outcome::Draw)
        }
    }

    /// Every disc that is part of a winning line. Lines may cross, and be longer than they need be.
    pub fn winning_cells(&self) -> Vec<Cell> {
        bits::cells(bits::in_a_line(self.board, self.opponent())).collect()
    }

    /// The columns in which a disc of `color`, dropped now, would win.
    pub fn winning_columns(&self, color: Color) -> Vec<Column> {
        let winning = self.playable_threat_bits(color);
        if winning == 0 || self.is_over() {
            return Vec::new();
        }
        bits::cells(winning).map(Cell::column).collect()
    }

    /// The same discs with left and right swapped.
    pub(crate) fn mirrored(&self) -> Self {
        let mirror = |cells| bits::mirror(self.board, cells);
        Self { board: self.board, own: mirror(self.own), occupied: mirror(self.occupied) }
    }

    /// The discs of the side to move, and those of both sides.
    pub(crate) const fn bitboards(&self) -> (Bits, Bits) {
        (self.own, self.occupied)
    }

    /// The reverse of [`bitboards`](Self::bitboards). The caller checks that the discs make sense.
    pub(crate) const fn from_bitboards(board: Board, own: Bits, occupied: Bits) -> Self {
        Self { board, own, occupied }
    }

    pub(crate) fn disc_bits(&self, color: Color) -> Bits {
        if color == self.to_move() { self.own } else { self.opponent() }
    }

    /// The free cells in which a disc of `owner` would complete a line.
    pub(crate) fn threat_bits(&self, owner: Color) -> Bits {
        bits::threats(self.board, self.disc_bits(owner), self.occupied)
    }

    /// The cells on which a disc can land.
    pub(crate) const fn playable_bits(&self) -> Bits {
        bits::playable(self.board, self.occupied)
    }

    /// The threats of `owner` on which a disc can land.
    pub(crate) fn playable_threat_bits(&self, owner: Color) -> Bits {
        self.threat_bits(owner) & self.playable_bits()
    }

    /// The position before the top disc of `column` was dropped, if that can have been the last move.
    pub(super) fn take_back(&self, column: Column) -> Option<Self> {
        let top = 1 << (self.occupied & bits::column(column)).checked_ilog2()?;
        let before = Self::from_bitboards(self.board, self.opponent() ^ top, self.occupied ^ top);
        (self.opponent() & top != 0 && !before.is_over()).then_some(before)
    }

    const fn opponent(&self) -> Bits {
        self.own ^ self.occupied
    }
}

impl Rules for Position {
    type Move = Column;
    type Refusal = Refusal;

    const SEATS: usize = 2;

    fn play(&self, column: Column) -> Result<Self, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        if column.index() >= self.board.width() {
            return Err(Refusal::NoSuchColumn(column));
        }
        let cell = self.landing(column).ok_or(Refusal::ColumnFull(column))?;
        Ok(Self::from_bitboards(self.board, self.opponent(), self.occupied | bits::cell(cell)))
    }

    fn legal_moves(&self) -> Vec<Column> {
        if self.is_over() {
            return Vec::new();
        }
        bits::cells(self.playable_bits()).map(Cell::column).collect()
    }

    fn seat_to_move(&self) -> usize {
        self.to_move().seat()
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}
