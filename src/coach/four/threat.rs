//! Threats: the empty cells that would complete a line.

use serde::{Deserialize, Serialize};

use super::{Direction, Line};
use crate::rules::four::{
    Board, Cell, Color, Position,
    bits::{self, Bits},
};

/// An empty cell that would complete a line for one side.
///
/// ```
/// use dropjump::coach::four::{Direction, Parity, Threat};
/// use dropjump::rules::four::Color;
///
/// let threats = Threat::all(&"414142".parse()?);
/// assert_eq!(threats.len(), 1);
/// assert_eq!(threats[0].owner, Color::Red);
/// assert_eq!(threats[0].parity(), Parity::Even);
/// assert_eq!(threats[0].direction(), Direction::Upward);
/// # Ok::<(), dropjump::rules::four::MovesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Threat {
    /// The empty cell.
    pub cell: Cell,
    /// Who would win there.
    pub owner: Color,
    /// Each line that the cell completes: at least one.
    pub lines: Vec<Line>,
}

/// Whether a row is odd or even, with the bottom row as row 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parity {
    /// Row 1, 3, 5 and so on.
    Odd,
    /// Row 2, 4, 6 and so on.
    Even,
}

impl Threat {
    /// Every threat on the board: red's and then yellow's, each by column and from the bottom.
    pub fn all(position: &Position) -> Vec<Self> {
        Color::ALL.into_iter().flat_map(|owner| Self::of(position, owner)).collect()
    }

    /// The threats of one side, by column and from the bottom.
    pub(crate) fn of(position: &Position, owner: Color) -> Vec<Self> {
        Self::among(position, position.threat_bits(owner), owner)
    }

    /// The threats of `owner` among `cells`, in the same order.
    pub(super) fn among(position: &Position, cells: Bits, owner: Color) -> Vec<Self> {
        bits::cells(cells).filter_map(|cell| Self::at(position, cell, owner)).collect()
    }

    /// The threat that `owner` has in `cell`, if there is one.
    pub(crate) fn at(position: &Position, cell: Cell, owner: Color) -> Option<Self> {
        let is_threat = position.threat_bits(owner) & bits::cell(cell) != 0;
        is_threat
            .then(|| Self::completing(position.board(), position.disc_bits(owner), cell, owner))
    }

    /// The threat in `cell`, which must complete a line of `discs`.
    fn completing(board: Board, discs: Bits, cell: Cell, owner: Color) -> Self {
        let is_held = |other: &Cell| *other == cell || discs & bits::cell(*other) != 0;
        let lines = Line::through(board, cell).filter(|line| line.iter().all(is_held)).collect();
        Self { cell, owner, lines }
    }

    /// Whether the threat's row is odd or even.
    pub const fn parity(&self) -> Parity {
        if self.cell.row().is_multiple_of(2) { Parity::Odd } else { Parity::Even }
    }

    /// Whether a disc dropped now would land on the threat.
    pub(crate) fn is_playable(&self, position: &Position) -> bool {
        position.landing(self.cell.column()) == Some(self.cell)
    }

    /// How many discs in a line win on its board.
    pub(crate) fn length(&self) -> usize {
        self.lines.first().map_or(0, |line| line.len())
    }

    /// Which way the first of its lines runs.
    pub fn direction(&self) -> Direction {
        self.lines.first().map_or(Direction::Slanting, Direction::of)
    }

    /// The opponent's lowest threat above this one in its column.
    pub(super) fn rival_above(&self, position: &Position) -> Option<Self> {
        Self::of(position, self.owner.other()).into_iter().find(|rival| {
            rival.cell.column() == self.cell.column() && rival.cell.row() > self.cell.row()
        })
    }

    /// A threat that the opponent of the side to move would make with a disc in `cell`.
    pub(super) fn stopped_by(position: &Position, cell: Cell) -> Option<Self> {
        let opponent = position.to_move().other();
        let board = position.board();
        let occupied = position.bitboards().1 | bits::cell(cell);
        let discs = position.disc_bits(opponent) | bits::cell(cell);
        let stopped = bits::threats(board, discs, occupied) & !position.threat_bits(opponent);
        // A threat that cannot be blocked at once would last, so it matters more.
        let lasting = stopped & !bits::playable(board, occupied);
        let cell = bits::cells(if lasting == 0 { stopped } else { lasting }).next()?;
        Some(Self::completing(board, discs, cell, opponent))
    }

    /// Whether it lies in a row that its owner gets when the board fills up in pairs of moves:
    /// an odd one for red, an even one for yellow. No row is, with an odd number of rows.
    pub(crate) const fn is_on_owners_row(&self, board: Board) -> bool {
        board.has_row_rule()
            && matches!(
                (self.owner, self.parity()),
                (Color::Red, Parity::Odd) | (Color::Yellow, Parity::Even)
            )
    }
}
