//! SIMD lanes: 64-bit words that are processed together, one for each column's move.
//!
//! The search is written once, over [`Lanes`]. `instructions/` implements that for each processor.
//! Eight lanes take all the moves of a node at once, and fewer take them in several groups.

use crate::solver::four::bits::{BOARD, BOTTOM, Cells};
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use crate::rules::four::ROWS;

/// A word for each column, and a spare for a lane that has no move.
pub(super) type PerColumn = [u64; 8];

/// Arithmetic wraps, and a `u64` operand stands for the same word in every lane. A word that is
/// tested for zero must be below 2^63, as every set of cells is.
///
/// Only code that is inlined into the search is compiled with its instructions. So in an optimised
/// build every method, and every function over `Lanes`, is always inlined, and none has a closure
/// that touches lanes.
pub(super) trait Lanes:
    Cells
    + BitAnd<u64, Output = Self>
    + BitOr<u64, Output = Self>
    + BitXor<u64, Output = Self>
    + Add<u64, Output = Self>
    + Sub<u64, Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
{
    /// Whether one group holds all the columns, so that leaving a move out saves no work.
    const HOLDS_EVERY_COLUMN: bool;

    /// Which column is in each lane.
    type Group: Copy;
    /// A sum for each lane, in the form that is quickest to add to. It must fit an `i16`.
    type Sum: Copy + Add<Output = Self::Sum>;

    /// Groups that together hold the column of each of `moves`, and maybe others.
    fn groups(moves: u64) -> impl Iterator<Item = Self::Group>;
    fn splat(word: u64) -> Self;
    fn load(words: &PerColumn, group: Self::Group) -> Self;
    fn store(self, words: &mut PerColumn, group: Self::Group);
    /// Bit `n` is set if column `n` is in the group, and its lane is not zero.
    fn nonzero_columns(self, group: Self::Group) -> u8;
    /// Whether any lane is not zero.
    fn any(self) -> bool;
    /// `self` in the lanes where `test` is zero, and zero in the others.
    fn unless(self, test: Self) -> Self;
    /// `weight` for each bit that is set.
    fn weigh(self, weight: i16) -> Self::Sum;
    /// The sums as words, in two's complement.
    fn total(sum: Self::Sum) -> Self;

    /// As [`weigh`](Self::weigh), where no lane has more than one bit set.
    #[cfg_attr(optimized, inline(always))]
    fn weigh_one(self, weight: i16) -> Self::Sum {
        self.weigh(weight)
    }

    #[cfg_attr(optimized, inline(always))]
    fn count_ones(self) -> Self {
        Self::total(self.weigh(1))
    }

    /// `self` in the lanes where `test` is not zero.
    #[cfg_attr(optimized, inline(always))]
    fn only_if(self, test: Self) -> Self {
        self ^ self.unless(test)
    }

    #[cfg_attr(optimized, inline(always))]
    fn without_lowest(self) -> Self {
        self & (self - 1)
    }

    #[cfg_attr(optimized, inline(always))]
    fn lowest(self) -> Self {
        self ^ self.without_lowest()
    }

    /// In each column, the cells above the lowest cell of `self`.
    #[cfg_attr(optimized, inline(always))]
    fn above(self) -> Self {
        // A bit on top of each column keeps the borrow from leaving it.
        let capped = self | (BOTTOM << ROWS);
        !(capped ^ (capped - BOTTOM)) & BOARD
    }
}

/// Implements operators for a lanes type: `Trait method |a, b| result`.
macro_rules! operators {
    ($lanes:ty: $($name:ident $method:ident |$a:ident, $b:ident| $result:expr;)*) => {$(
        impl std::ops::$name for $lanes {
            type Output = Self;

            #[cfg_attr(optimized, inline(always))]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $result
            }
        }

        impl std::ops::$name<u64> for $lanes {
            type Output = Self;

            #[cfg_attr(optimized, inline(always))]
            fn $method(self, word: u64) -> Self {
                std::ops::$name::$method(self, Self::splat(word))
            }
        }
    )*

        impl std::ops::Not for $lanes {
            type Output = Self;

            #[cfg_attr(optimized, inline(always))]
            fn not(self) -> Self {
                self ^ u64::MAX
            }
        }

        impl crate::solver::four::bits::Cells for $lanes {}
    };
}
pub(super) use operators;
