//! Eight 64-bit words worked on together: one for each column's move, and a spare.
//!
//! The search is written once, over [`Lanes`], and compiled for each set of [`Instructions`]. Which
//! of them runs is chosen at run time, so a plain `cargo install` gets the fastest.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use super::{
    node::Node,
    search::{Found, Search},
};
use crate::rules::four::{
    ROWS,
    bits::{BOARD, BOTTOM, Cells},
};

/// Arithmetic wraps, and a `u64` operand stands for the same word in every lane.
///
/// Every method, and every function over `Lanes`, is `#[inline(always)]` and has no closure that
/// touches lanes: only what is inlined into [`search`](Self::search) gets its instructions.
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
    fn from_array(words: [u64; 8]) -> Self;
    fn to_array(self) -> [u64; 8];
    /// Bit `n` is set if lane `n` is not zero.
    fn nonzero(self) -> u8;
    /// `self` in the lanes where `test` is zero, and zero in the others.
    fn unless(self, test: Self) -> Self;
    fn count_ones(self) -> Self;
    /// Each lane, which must be below 2^31, times `factor`.
    fn scale(self, factor: i32) -> Self;

    /// [`Search::expand`], compiled for these lanes.
    fn search(search: &mut Search, node: Node, threshold: i32) -> Found;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::from_array([word; 8])
    }

    /// `self` in the lanes where `test` is not zero.
    #[inline(always)]
    fn only_if(self, test: Self) -> Self {
        self ^ self.unless(test)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - 1)
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self ^ self.without_lowest()
    }

    /// In each column, the cells above the lowest of these.
    #[inline(always)]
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

            #[inline(always)]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $result
            }
        }

        impl std::ops::$name<u64> for $lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, word: u64) -> Self {
                std::ops::$name::$method(self, Self::splat(word))
            }
        }
    )*

        impl std::ops::Not for $lanes {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ u64::MAX
            }
        }

        impl crate::rules::four::bits::Cells for $lanes {}
    };
}
use operators;

/// A compiled search that this processor can run. Only [`available`](Self::available) makes one.
#[derive(Clone, Copy)]
pub(crate) struct Instructions {
    name: &'static str,
    search: fn(&mut Search, Node, i32) -> Found,
}

impl Instructions {
    /// The fastest first. The last is always `portable`.
    pub(crate) fn available() -> Vec<Self> {
        let mut available = Vec::new();
        #[cfg(target_arch = "x86_64")]
        available.extend([avx512::detect(), avx2::detect()].into_iter().flatten());
        available.push(portable::INSTRUCTIONS);
        available
    }

    pub(crate) fn name(self) -> &'static str {
        self.name
    }

    pub(super) fn search(self, search: &mut Search, node: Node, threshold: i32) -> Found {
        (self.search)(search, node, threshold)
    }
}
