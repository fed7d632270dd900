//! SIMD lanes: words that are processed together, one for each column's move.
//!
//! The search is written once, over [`Lanes`]. `instructions/` implements that for each processor.
//! Lanes take the moves of a node in one group or in several.

use std::ops::Add;

use super::{
    layout::Layout,
    word::{Cells, Word},
};

/// Arithmetic wraps, and carries nothing from one 64 bits to the next. Each 64 bits that are tested
/// for zero must be below 2^63, as those of every set of cells are.
///
/// Only code that is inlined into the search is compiled with its instructions. So in an optimised
/// build every method, and every function over `Lanes`, is always inlined, and none has a closure
/// that touches lanes.
pub(super) trait Lanes<W: Word>: Cells<W> {
    /// Whether the groups hold all the columns, so that leaving a move out saves no work.
    const HOLDS_EVERY_COLUMN: bool;

    /// Which column is in each lane.
    type Group: Copy;
    /// A sum for each lane, in the form that is quickest to add to. It must fit an `i16`.
    type Sum: Copy + Add<Output = Self::Sum>;

    /// Groups that together hold the column of each of `moves`, and maybe others.
    fn groups<M: Word>(board: &Layout<M>, moves: M) -> impl Iterator<Item = Self::Group>;
    fn splat(word: W) -> Self;
    /// The words of the group's columns, from a table for [`Word::read`].
    fn load(table: &[u64], group: Self::Group) -> Self;
    fn store(self, table: &mut [u64], group: Self::Group);
    /// Bit `n` is set if column `n` is in the group, and its lane is not zero.
    fn nonzero_columns(self, group: Self::Group) -> u32;
    /// Whether any lane is not zero.
    fn any(self) -> bool;
    /// `self` in the lanes where `test` is zero, and zero in the others.
    fn unless(self, test: Self) -> Self;
    fn without_lowest(self) -> Self;
    /// `weight` for each bit that is set.
    fn weigh(self, weight: i32) -> Self::Sum;
    /// `weight` times each lane, which holds a small number.
    fn times(self, weight: i32) -> Self::Sum;
    /// The sums in the low 64 bits of words, in two's complement.
    fn total(sum: Self::Sum) -> Self;

    /// As [`weigh`](Self::weigh), where no lane has more than one bit set.
    #[cfg_attr(optimized, inline(always))]
    fn weigh_one(self, weight: i32) -> Self::Sum {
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
    fn lowest(self) -> Self {
        self ^ self.without_lowest()
    }

    /// In each column, the cells above the lowest cell of `self`.
    #[cfg_attr(optimized, inline(always))]
    fn above(self, board: &Layout<W>) -> Self {
        // A bit on top of each column keeps the borrow from leaving it.
        let capped = self | board.caps;
        !(capped ^ (capped - board.bottom)) & board.all
    }
}

/// Implements operators for a lanes type, with its generic parameters and its type of word:
/// `Trait method |a, b| result`.
macro_rules! operators {
    ($generics:tt $lanes:ty, $word:ty: $($name:ident $method:ident |$a:ident, $b:ident| $result:expr;)*) => {
        $(operators!(@binary $generics $lanes, $word: $name $method |$a, $b| $result);)*
        operators!(@rest $generics $lanes, $word);
    };
    (@binary [$($generics:tt)*] $lanes:ty, $word:ty:
        $name:ident $method:ident |$a:ident, $b:ident| $result:expr) => {
        impl<$($generics)*> std::ops::$name for $lanes {
            type Output = Self;

            #[cfg_attr(optimized, inline(always))]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $result
            }
        }

        impl<$($generics)*> std::ops::$name<$word> for $lanes {
            type Output = Self;

            #[cfg_attr(optimized, inline(always))]
            fn $method(self, word: $word) -> Self {
                std::ops::$name::$method(self, Self::splat(word))
            }
        }
    };
    (@rest [$($generics:tt)*] $lanes:ty, $word:ty) => {
        impl<$($generics)*> std::ops::Not for $lanes {
            type Output = Self;

            #[cfg_attr(optimized, inline(always))]
            fn not(self) -> Self {
                self ^ <$word>::MAX
            }
        }

        impl<$($generics)*> crate::solver::four::word::Cells<$word> for $lanes {}
    };
}
pub(super) use operators;
