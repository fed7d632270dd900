//! Where the cells of a board lie in a word, and the masks that follow from that.
//!
//! Bit `origin + stride * column + row` is a cell, with row 0 at the bottom. The bit above each
//! column is never a cell, so no shifted line runs on from one column into the next. In a 128-bit
//! word the sixth column begins at bit 64, so no column has cells in both halves.

use super::word::{HIGH_HALVES, Word};
use crate::rules::four::{Board, bits as rules_bits};

/// How many columns lie in the low half of a 128-bit word.
const LOW_COLUMNS: u32 = 5;
/// The bits after the point in [`Layout::columns_per_bit`].
const FRACTION_BITS: u32 = 10;

pub(super) struct Layout<W> {
    pub(super) width: usize,
    pub(super) height: u32,
    pub(super) connect: u32,
    pub(super) cell_count: i32,
    origin: u32,
    /// The bits from one column to the next.
    pub(super) stride: u32,
    /// The reciprocal of the stride, since a multiplication is quicker than a division.
    columns_per_bit: u32,
    /// The cells of each column, as a table for [`Word::read`].
    pub(super) columns: [u64; 2 * HIGH_HALVES],
    /// How many columns lie between each one and the nearer edge.
    pub(super) nearness: [u64; 2 * HIGH_HALVES],
    /// Every cell.
    pub(super) all: W,
    /// The lowest cell of every column.
    pub(super) bottom: W,
    /// The bit above every column.
    pub(super) caps: W,
    /// The top row and every second one below it. When the board fills up in pairs of moves, the
    /// side that has the game's last move gets these. On the classic board they are the even rows.
    pub(super) last_rows: W,
    /// The other rows.
    pub(super) first_rows: W,
    pub(super) top_two_rows: W,
    /// The cells at which a line to the right begins: level, falling and rising.
    pub(super) line_starts: [W; 3],
    /// The bit at which one more column would begin, if the word has it.
    beyond: W,
}

/// Whether the columns of `board` fit in 64 bits.
pub(super) const fn is_narrow(board: Board) -> bool {
    board.width() * (board.height() + 1) <= u64::BITS as usize
}

/// Implements `with_stride` for a type of word. It is `const`, so it cannot be generic.
macro_rules! constructor {
    ($word:ty, $origin:expr) => {
        impl Layout<$word> {
            pub(super) const fn with_stride(board: Board, stride: u32) -> Self {
                let origin = $origin(stride);
                let (width, height) = (board.width() as u32, board.height() as u32);
                let connect = board.connect() as u32;
                let column = (1 << height) - 1;
                let last_rows = 0b10_1010_1010 >> (10 - height);
                let mut columns = [0; 2 * HIGH_HALVES];
                let mut nearness = [0; 2 * HIGH_HALVES];
                let mut index = 0;
                while index < board.width() {
                    let cells: u128 = column << (origin + stride * index as u32);
                    columns[index] = cells as u64;
                    columns[HIGH_HALVES + index] = (cells >> u64::BITS) as u64;
                    let mirrored = board.width() - 1 - index;
                    nearness[index] = if index < mirrored { index } else { mirrored } as u64;
                    index += 1;
                }
                let bottom = first_cells(width, stride) << origin;
                let starts = first_cells((width + 1).saturating_sub(connect), stride) << origin;
                let rising = column >> (connect - 1);
                Self {
                    width: board.width(),
                    height,
                    connect,
                    cell_count: board.cell_count() as i32,
                    origin,
                    stride,
                    columns_per_bit: (1_u32 << FRACTION_BITS).div_ceil(stride),
                    columns,
                    nearness,
                    all: (bottom * column) as $word,
                    bottom: bottom as $word,
                    caps: (bottom << height) as $word,
                    last_rows: (bottom * last_rows) as $word,
                    first_rows: (bottom * (column ^ last_rows)) as $word,
                    top_two_rows: (bottom * (0b11 << (height - 2))) as $word,
                    line_starts: [
                        (starts * column) as $word,
                        (starts * (rising << (connect - 1))) as $word,
                        (starts * rising) as $word,
                    ],
                    beyond: (1_u128 << (origin + stride * width)) as $word,
                }
            }
        }
    };
}
constructor!(u64, narrow_origin);
constructor!(u128, wide_origin);

const fn narrow_origin(_stride: u32) -> u32 {
    0
}

const fn wide_origin(stride: u32) -> u32 {
    u64::BITS - LOW_COLUMNS * stride
}

/// The lowest bit of each of the first `columns` columns.
const fn first_cells(columns: u32, stride: u32) -> u128 {
    ((1 << (stride * columns)) - 1) / ((1 << stride) - 1)
}

impl<W: Word> Layout<W> {
    /// The step to the next cell of a line: upward, sideways, falling and rising.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn steps(&self) -> [u32; 4] {
        // The remainders change nothing, but tell the compiler that no shift reaches 64 bits.
        [1, self.stride % 16, (self.stride - 1) % 16, (self.stride + 1) % 16]
    }

    /// The cells of the column at `index`.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn column(&self, index: usize) -> W {
        W::read(&self.columns, index)
    }

    /// The cells of the lowest `rows` rows.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn rows_below(&self, rows: u32) -> W {
        (self.bottom << rows) - self.bottom
    }

    /// The leftmost column that has one of `cells`, or the spare one after the last.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn first_column(&self, cells: W) -> usize {
        let bit = (cells | self.beyond).trailing_zeros() - self.origin;
        ((bit * self.columns_per_bit) >> FRACTION_BITS) as usize
    }

    /// The same cells, from the layout of the rules.
    pub(super) fn import(&self, cells: rules_bits::Bits) -> W {
        let rules = (0, rules_bits::STRIDE as u32);
        W::truncate(self.move_columns(cells, rules, (self.origin, self.stride)))
    }

    /// The reverse of [`import`](Self::import).
    pub(super) fn export(&self, cells: W) -> rules_bits::Bits {
        let rules = (0, rules_bits::STRIDE as u32);
        self.move_columns((cells & self.all).into(), (self.origin, self.stride), rules)
    }

    /// Moves `cells` from one origin and stride to another.
    fn move_columns(&self, cells: u128, from: (u32, u32), to: (u32, u32)) -> u128 {
        let column = |index| cells >> (from.0 + from.1 * index) & ((1 << self.height) - 1);
        (0..self.width as u32).map(|index| column(index) << (to.0 + to.1 * index)).sum()
    }

    /// The same bits with left and right swapped, those above the columns included.
    pub(super) fn mirror(&self, bits: W) -> W {
        let column = W::truncate((1 << self.stride) - 1);
        let mut rest = bits >> self.origin;
        let mut mirrored = W::NONE;
        for _ in 0..self.width {
            mirrored = (mirrored << self.stride) | (rest & column);
            rest = rest >> self.stride;
        }
        mirrored << self.origin
    }
}
