//! Sets of cells as 64-bit words.
//!
//! Each column is a byte, so that reversing the bytes mirrors the board. Bit `8 * column + row` is a
//! cell, with row 0 at the bottom. The top two bits of a byte are never cells, so no shifted line
//! runs on from one column into the next.

use std::ops::{BitAnd, BitOr, Shl, Shr};

use crate::rules::four::{Board, COLUMNS, Cell, Column, Position, ROWS, bits as wide};

/// The discs of the side to move, and those of both sides.
pub(crate) fn of(position: &Position) -> (u64, u64) {
    let narrow = |cells| wide::cells(cells).map(cell).sum();
    let (own, occupied) = position.bitboards();
    (narrow(own), narrow(occupied))
}

/// The reverse of [`of`], if some game leads to those discs.
pub(crate) fn position(own: u64, occupied: u64) -> Option<Position> {
    let widen = |set| Cell::all().filter(|&at| set & cell(at) != 0).map(wide::cell).sum();
    let position = Position::from_bitboards(Board::CLASSIC, widen(own), widen(occupied));
    let is_reached =
        occupied & !BOARD == 0 && matches!(position.moves_that_lead_here(), Ok(Some(_)));
    is_reached.then_some(position)
}

/// The bits from one column to the next.
pub(crate) const STRIDE: u32 = 8;
/// The lowest cell of every column.
pub(crate) const BOTTOM: u64 = ((1 << (STRIDE * COLUMNS as u32)) - 1) / ((1 << STRIDE) - 1);
/// Every cell.
pub(crate) const BOARD: u64 = BOTTOM * FIRST_COLUMN;
/// The step to the next cell of a line: upward, sideways and along both diagonals.
pub(crate) const STEPS: [u32; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

/// The first, third and fifth row. When the board fills up in pairs of moves, red gets these.
pub(crate) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub(crate) const EVEN_ROWS: u64 = BOARD ^ ODD_ROWS;

/// One set of cells, or several side by side in a vector.
pub(crate) trait Cells:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl Cells for u64 {}

const FIRST_COLUMN: u64 = (1 << ROWS) - 1;

pub(crate) const fn column(column: Column) -> u64 {
    FIRST_COLUMN << (STRIDE * column.index() as u32)
}

pub(crate) const fn cell(cell: Cell) -> u64 {
    1 << (STRIDE * cell.column().index() as u32 + cell.row() as u32)
}

/// The lowest free cell of every column that has one.
pub(crate) const fn playable(occupied: u64) -> u64 {
    (occupied + BOTTOM) & BOARD
}

/// The first cell of each four in a line along `step` that lies wholly in `cells`.
#[inline(always)]
pub(crate) fn fours<C: Cells>(cells: C, step: u32) -> C {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// The bits, free or not, at which one more disc would give `discs` four in a line.
#[inline(always)]
pub(crate) fn completions<C: Cells>(discs: C) -> C {
    let mut found = (discs << 1) & (discs << 2) & (discs << 3);
    for step in [STRIDE, STRIDE - 1, STRIDE + 1] {
        let before = discs << step;
        let after = discs >> step;
        found = found | (before & (discs << (2 * step)) & (after | (discs << (3 * step))));
        found = found | (after & (discs >> (2 * step)) & (before | (discs >> (3 * step))));
    }
    found
}

/// The free cells in which one more disc would give `discs` four in a line.
#[inline(always)]
pub(crate) fn threats(discs: u64, occupied: u64) -> u64 {
    completions(discs) & BOARD & !occupied
}

/// The same cells with left and right swapped.
pub(crate) const fn mirror(cells: u64) -> u64 {
    cells.swap_bytes() >> STRIDE
}
