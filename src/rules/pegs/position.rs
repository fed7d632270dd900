use std::fmt;

use super::{Board, Hole, Jump, JumpsError, Refusal, SetupError, any};
use crate::rules::Rules;

/// One of the six numbered boards and the pegs on it. Written as its rows from the top:
/// `./PP/PPP/PPPP/PPPPP`. [`any::Position`] is the same for a board of any shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// Never zero.
    pegs: u64,
}

impl Position {
    /// The usual start of `board`.
    pub fn new(board: Board) -> Self {
        Self::on(board, any::Position::new(board))
    }

    /// `board` with a peg in every hole but one.
    ///
    /// # Errors
    ///
    /// If the board has no such hole.
    pub fn with_empty_hole(board: Board, hole: Hole) -> Result<Self, SetupError> {
        Ok(Self::on(board, any::Position::with_empty_hole(board, hole)?))
    }

    /// Reads the rows of `board`, joined by `/`, with `P` for a peg and `.` for an empty hole.
    ///
    /// # Errors
    ///
    /// If the rows do not fit the board, or hold no peg.
    pub fn from_rows(board: Board, rows: &str) -> Result<Self, SetupError> {
        Ok(Self::on(board, any::Position::from_rows(board, rows)?))
    }

    /// `board` with one peg, if it has that hole.
    pub fn single_peg(board: Board, hole: Hole) -> Option<Self> {
        Some(Self::on(board, any::Position::single_peg(board, hole)?))
    }

    /// This position with a peg added to `hole` or taken from it. `None` if the board has no such
    /// hole, or that is the last peg.
    pub fn toggled(&self, hole: Hole) -> Option<Self> {
        Some(Self::on(self.board, self.to_any().toggled(hole)?))
    }

    /// The board that the pegs stand on.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// Whether `hole` is on the board and holds a peg.
    pub fn has_peg(&self, hole: Hole) -> bool {
        self.to_any().has_peg(hole)
    }

    /// The holes that hold a peg, row by row from the top.
    pub fn pegs(&self) -> impl Iterator<Item = Hole> + use<> {
        self.to_any().pegs()
    }

    /// How many pegs are left. When no jump is, this is the score, and 1 is best.
    pub const fn peg_count(&self) -> usize {
        self.pegs.count_ones() as usize
    }

    /// Reads jumps in any notation, and checks that they can be played from here in that order.
    ///
    /// ```
    /// use dropjump::rules::pegs::{Board, Position};
    ///
    /// let jumps = Position::new(Board::English).read_jumps("b4 right, e4-c4")?;
    /// assert_eq!(format!("{} {}", jumps[0], jumps[1]), "B4-R E4-L");
    /// # Ok::<(), dropjump::rules::pegs::JumpsError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first jump that cannot be read or is not legal.
    pub fn read_jumps(&self, jumps: &str) -> Result<Vec<Jump>, JumpsError> {
        self.to_any().read_jumps(jumps)
    }

    /// The same position, as the type for every shape.
    pub fn to_any(&self) -> any::Position {
        any::Position::from_bits(self.board.into(), self.pegs).expect("it has a peg")
    }

    /// `position` must be on `board`.
    pub(crate) const fn on(board: Board, position: any::Position) -> Self {
        Self { board, pegs: position.bits() }
    }
}

impl Rules for Position {
    type Move = Jump;
    type Refusal = Refusal;

    const SEATS: usize = any::Position::SEATS;

    fn play(&self, jump: Jump) -> Result<Self, Refusal> {
        Ok(Self::on(self.board, self.to_any().play(jump)?))
    }

    fn legal_moves(&self) -> Vec<Jump> {
        self.to_any().legal_moves()
    }

    fn seat_to_move(&self) -> usize {
        0
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_any().fmt(f)
    }
}
