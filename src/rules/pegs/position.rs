use std::fmt;

use super::{Board, Hole, Jump, Refusal, SetupError, layout::Layout};
use crate::rules::{Rules, text};

/// A board and the pegs on it. Written as its rows from the top: `./PP/PPP/PPPP/PPPPP`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// Never zero. The bits are those of the board's [`Layout`].
    pegs: u64,
}

impl Position {
    /// The usual start of `board`.
    pub fn new(board: Board) -> Self {
        Self::with_empty_hole(board, board.usual_start()).expect("the usual start is on the board")
    }

    /// `board` with a peg in every hole but one.
    ///
    /// # Errors
    ///
    /// If the board has no such hole.
    pub fn with_empty_hole(board: Board, hole: Hole) -> Result<Self, SetupError> {
        let layout = Layout::of(board);
        let empty = layout.bit(hole).ok_or(SetupError::NoSuchHole(board, hole))?;
        Ok(Self { board, pegs: layout.all_holes() ^ empty })
    }

    /// Reads the rows of `board`, joined by `/`, with `P` for a peg and `.` for an empty hole.
    ///
    /// # Errors
    ///
    /// If the rows do not fit the board, or hold no peg.
    pub fn from_rows(board: Board, rows: &str) -> Result<Self, SetupError> {
        let rows: String = text::trim(rows).split_whitespace().collect();
        if let Some(symbol) = rows.chars().find(|c| !"Pp./".contains(*c)) {
            return Err(SetupError::UnknownSymbol(symbol));
        }
        let (expected, found) = (board.rows().count(), rows.split('/').count());
        if expected != found {
            return Err(SetupError::RowCount { expected, found });
        }
        for (row, (holes, symbols)) in (1..).zip(board.rows().zip(rows.split('/'))) {
            if holes.len() != symbols.len() {
                return Err(SetupError::RowLength {
                    row,
                    expected: holes.len(),
                    found: symbols.len(),
                });
            }
        }
        let symbols = rows.chars().filter(|&c| c != '/');
        match symbols.rev().fold(0, |pegs, symbol| (pegs << 1) | u64::from(symbol != '.')) {
            0 => Err(SetupError::NoPegs),
            pegs => Ok(Self { board, pegs }),
        }
    }

    /// `board` with one peg, if it has that hole.
    pub fn single_peg(board: Board, hole: Hole) -> Option<Self> {
        Some(Self { board, pegs: Layout::of(board).bit(hole)? })
    }

    /// This position with a peg added to `hole` or taken from it. `None` if the board has no such
    /// hole, or that is the last peg.
    pub fn toggled(&self, hole: Hole) -> Option<Self> {
        let pegs = self.pegs ^ Layout::of(self.board).bit(hole)?;
        (pegs != 0).then_some(Self { board: self.board, pegs })
    }

    /// The board that the pegs stand on.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// Whether `hole` is on the board and holds a peg.
    pub fn has_peg(&self, hole: Hole) -> bool {
        Layout::of(self.board).bit(hole).is_some_and(|bit| self.pegs & bit != 0)
    }

    /// The holes that hold a peg, row by row from the top.
    pub fn pegs(&self) -> impl Iterator<Item = Hole> + use<> {
        let position = *self;
        self.board.holes().iter().copied().filter(move |&hole| position.has_peg(hole))
    }

    /// How many pegs are left. When no jump is, this is the score, and 1 is best.
    pub const fn peg_count(&self) -> usize {
        self.pegs.count_ones() as usize
    }

    /// The empty hole, if there is exactly one.
    pub(crate) fn only_empty_hole(&self) -> Option<Hole> {
        let empty = Layout::of(self.board).all_holes() ^ self.pegs;
        empty.is_power_of_two().then(|| self.board.holes()[empty.ilog2() as usize])
    }

    /// The pegs as bits of the board's [`Layout`].
    pub(crate) const fn bits(&self) -> u64 {
        self.pegs
    }
}

impl Rules for Position {
    type Move = Jump;
    type Refusal = Refusal;

    const SEATS: usize = 1;

    fn play(&self, jump: Jump) -> Result<Self, Refusal> {
        let layout = Layout::of(self.board);
        let from = layout.bit(jump.from).ok_or(Refusal::NoSuchHole(jump.from))?;
        if !self.board.directions().contains(&jump.direction) {
            return Err(Refusal::NoSuchDirection(jump.direction));
        }
        if self.pegs & from == 0 {
            return Err(Refusal::NoPeg(jump.from));
        }
        let on_board = |hole: Option<Hole>| {
            hole.and_then(|hole| Some((hole, layout.bit(hole)?)))
                .ok_or(Refusal::OffTheBoard(jump.from))
        };
        let (over_hole, over) = on_board(jump.over())?;
        let (landing_hole, landing) = on_board(jump.landing())?;
        if self.pegs & over == 0 {
            return Err(Refusal::NothingToJumpOver(over_hole));
        }
        if self.pegs & landing != 0 {
            return Err(Refusal::LandingTaken(landing_hole));
        }
        Ok(Self { board: self.board, pegs: self.pegs ^ from ^ over ^ landing })
    }

    fn legal_moves(&self) -> Vec<Jump> {
        let masks = Layout::of(self.board).jumps.iter();
        masks.filter(|mask| mask.is_legal(self.pegs)).map(|mask| mask.jump).collect()
    }

    fn seat_to_move(&self) -> usize {
        0
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |&hole| if self.has_peg(hole) { 'P' } else { '.' };
        let rows: Vec<String> =
            self.board.rows().map(|row| row.iter().map(symbol).collect()).collect();
        f.pad(&rows.join("/"))
    }
}
