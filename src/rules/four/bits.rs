//! Sets of cells as 128-bit words.
//!
//! Bit `11 * column + row` is a cell on every board, with row 0 at the bottom. The bit above a
//! column's top row is never a cell, so no shifted line runs on from one column into the next.

use super::{Board, Cell, Column};

/// A set of cells.
pub(crate) type Bits = u128;

/// The bits from one column to the next.
pub(crate) const STRIDE: usize = *Board::SIDES.end() + 1;
/// The step to the next cell of a line: upward, sideways and along both diagonals.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];
/// The lowest cell of every column of the widest board.
const BOTTOM: Bits = ((1 << (STRIDE * *Board::SIDES.end())) - 1) / ((1 << STRIDE) - 1);
const FIRST_COLUMN: Bits = (1 << *Board::SIDES.end()) - 1;

/// The first row, the third and so on, of the largest board.
pub(crate) const ODD_ROWS: Bits = BOTTOM * 0b01_0101_0101;
pub(crate) const EVEN_ROWS: Bits = ODD_ROWS << 1;

/// Calls a function with the board's length of line as a constant, so that its loops unroll.
macro_rules! for_length {
    ($board:expr, $function:ident $arguments:tt) => {
        match $board.connect() {
            3 => $function::<3> $arguments,
            4 => $function::<4> $arguments,
            5 => $function::<5> $arguments,
            _ => $function::<6> $arguments,
        }
    };
}

/// The cells of `column` on the largest board.
pub(crate) const fn column(column: Column) -> Bits {
    FIRST_COLUMN << (STRIDE * column.index())
}

pub(crate) const fn cell(cell: Cell) -> Bits {
    1 << (STRIDE * cell.column().index() + cell.row())
}

/// The cells of `set`, by column and from the bottom.
pub(crate) fn cells(mut set: Bits) -> impl Iterator<Item = Cell> + Clone {
    std::iter::from_fn(move || {
        let index = set.trailing_zeros() as usize;
        set &= set.wrapping_sub(1);
        Cell::new(Column::from_index(index / STRIDE)?, index % STRIDE)
    })
}

/// The lowest cell of every column.
pub(crate) const fn bottom(board: Board) -> Bits {
    BOTTOM & ((1 << (STRIDE * board.width())) - 1)
}

/// Every cell.
pub(crate) const fn all(board: Board) -> Bits {
    (bottom(board) << board.height()) - bottom(board)
}

/// The lowest free cell of every column that has one.
pub(crate) const fn playable(board: Board, occupied: Bits) -> Bits {
    (occupied + bottom(board)) & all(board)
}

/// Those of `discs` that are part of a winning line.
pub(crate) fn in_a_line(board: Board, discs: Bits) -> Bits {
    fn of_length<const LENGTH: usize>(discs: Bits) -> Bits {
        STEPS.iter().fold(0, |found, step| {
            let first = (1..LENGTH).fold(discs, |first, along| first & (discs >> (along * step)));
            if first == 0 {
                return found;
            }
            (0..LENGTH).fold(found, |found, along| found | (first << (along * step)))
        })
    }
    for_length!(board, of_length(discs))
}

/// The cells, free or not, in which one more disc would give `discs` a line. An upright line can
/// only be completed at its top.
pub(crate) fn completions(board: Board, discs: Bits) -> Bits {
    fn of_length<const LENGTH: usize>(discs: Bits) -> Bits {
        let mut found = (1..LENGTH).fold(!0, |found, below| found & (discs << below));
        for step in &STEPS[1..] {
            // The cells that have so many discs in a row right before them, and right after them.
            let mut before = [!0; LENGTH];
            let mut after = [!0; LENGTH];
            for count in 1..LENGTH {
                before[count] = before[count - 1] & (discs << (count * step));
                after[count] = after[count - 1] & (discs >> (count * step));
            }
            for count in 0..LENGTH {
                found |= before[count] & after[LENGTH - 1 - count];
            }
        }
        found
    }
    for_length!(board, of_length(discs)) & all(board)
}

/// The free cells in which one more disc would give `discs` a line.
pub(crate) fn threats(board: Board, discs: Bits, occupied: Bits) -> Bits {
    completions(board, discs) & !occupied
}

/// How many lines that are not upright `discs` can complete with at most two of the `free` cells.
pub(crate) fn count_near_lines(board: Board, discs: Bits, free: Bits) -> u32 {
    fn of_length<const LENGTH: usize>(discs: Bits, free: Bits) -> u32 {
        let count_along = |step: &usize| {
            // The first cells of the runs so far that have no gap, one at most, and two at most.
            let [mut whole, mut one, mut two] = [!0; 3];
            for along in 0..LENGTH {
                let (disc, gap) = (discs >> (along * step), free >> (along * step));
                two = (two & disc) | (one & gap);
                one = (one & disc) | (whole & gap);
                whole &= disc;
            }
            Bits::count_ones(two)
        };
        STEPS[1..].iter().map(count_along).sum()
    }
    for_length!(board, of_length(discs, free))
}

/// The same cells with left and right swapped.
pub(crate) fn mirror(board: Board, cells: Bits) -> Bits {
    (0..board.width())
        .fold(0, |mirrored, index| mirrored << STRIDE | cells >> (STRIDE * index) & FIRST_COLUMN)
}
