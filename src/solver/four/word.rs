//! Sets of cells as words: 64 bits where a board fits in them, and 128 for the others.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// One set of cells, or several side by side in a vector. An operand of type `W` stands for the
/// same set in every lane.
pub(super) trait Cells<W>:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<W, Output = Self>
    + BitOr<W, Output = Self>
    + BitXor<W, Output = Self>
    + Add<W, Output = Self>
    + Sub<W, Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

/// A table with a word for each column is a slice of `u64`. The high half of a 128-bit word lies
/// this far behind its low half, so that lanes load either with one instruction.
pub(super) const HIGH_HALVES: usize = 16;

/// One set of cells.
pub(super) trait Word: Cells<Self> + Ord + Into<u128> + Send + Sync + 'static {
    const NONE: Self;
    const IS_WIDE: bool;

    /// As many of the low bits as fit.
    fn truncate(bits: u128) -> Self;
    fn count(self) -> u32;
    fn trailing_zeros(self) -> u32;
    fn without_lowest(self) -> Self;

    /// The low 64 bits, and the rest.
    #[cfg_attr(optimized, inline(always))]
    fn halves(self) -> [u64; 2] {
        let bits: u128 = self.into();
        [bits as u64, (bits >> u64::BITS) as u64]
    }

    #[cfg_attr(optimized, inline(always))]
    fn from_halves([low, high]: [u64; 2]) -> Self {
        Self::truncate(u128::from(high) << u64::BITS | u128::from(low))
    }

    /// The word of `column` in `table`.
    #[cfg_attr(optimized, inline(always))]
    fn read(table: &[u64], column: usize) -> Self {
        let high = if Self::IS_WIDE { table[HIGH_HALVES + column] } else { 0 };
        Self::from_halves([table[column], high])
    }

    #[cfg_attr(optimized, inline(always))]
    fn write(self, table: &mut [u64], column: usize) {
        let [low, high] = self.halves();
        table[column] = low;
        if Self::IS_WIDE {
            table[HIGH_HALVES + column] = high;
        }
    }
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Cells<$word> for $word {}

        impl Word for $word {
            const NONE: Self = 0;
            const IS_WIDE: bool = Self::BITS > u64::BITS;

            #[cfg_attr(optimized, inline(always))]
            fn truncate(bits: u128) -> Self {
                bits as Self
            }

            #[cfg_attr(optimized, inline(always))]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[cfg_attr(optimized, inline(always))]
            fn trailing_zeros(self) -> u32 {
                self.trailing_zeros()
            }

            #[cfg_attr(optimized, inline(always))]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}
words!(u64, u128);
