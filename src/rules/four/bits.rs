//! Sets of cells as 64-bit words.
//!
//! Bit `7 * column + row` is a cell, with row 0 at the bottom. The seventh bit of each column is
//! never a cell, so no shifted line runs on from one column into the next.

use super::{COLUMNS, Cell, Column, ROWS};

/// The bits from one column to the next.
pub(crate) const STRIDE: u32 = ROWS as u32 + 1;
/// The lowest cell of every column.
pub(crate) const BOTTOM: u64 = ((1 << (STRIDE * COLUMNS as u32)) - 1) / ((1 << STRIDE) - 1);
/// Every cell.
pub(crate) const BOARD: u64 = BOTTOM * FIRST_COLUMN;
/// The step to the next cell of a line: upward, sideways and along both diagonals.
pub(crate) const STEPS: [u32; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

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

/// Those of `discs` that are part of four in a line.
pub(crate) fn in_a_line(discs: u64) -> u64 {
    STEPS.iter().fold(0, |found, step| {
        let pairs = discs & (discs >> step);
        let first = pairs & (pairs >> (2 * step));
        let first_two = first | (first << step);
        found | first_two | (first_two << (2 * step))
    })
}

/// The free cells in which one more disc would give `discs` four in a line.
#[inline(always)]
pub(crate) fn threats(discs: u64, occupied: u64) -> u64 {
    let mut found = (discs << 1) & (discs << 2) & (discs << 3);
    for step in [STRIDE, STRIDE - 1, STRIDE + 1] {
        let (before, after) = (discs << step, discs >> step);
        found |= before & (discs << (2 * step)) & (after | (discs << (3 * step)));
        found |= after & (discs >> (2 * step)) & (before | (discs >> (3 * step)));
    }
    found & BOARD & !occupied
}
