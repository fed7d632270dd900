//! Two lanes in a 128-bit register, for any processor. `wide` compiles them to SSE2, NEON or
//! WebAssembly's simd128, and elsewhere to plain words.
//!
//! Moves are taken two at a time. So a column with no move costs nothing, and a set of cells takes
//! one of the few registers instead of four.

use std::ops::{Shl, Shr};

use bytemuck::cast;
use wide::{i16x8, u16x8, u64x2};

use crate::solver::four::{
    geometry::Geometry,
    lanes::{Lanes, operators},
    layout::Layout,
    node::Node,
    search::{CompiledSearch, Found, Search},
    word::Word,
};

#[derive(Clone, Copy)]
pub(in crate::solver::four) struct Portable(u64x2);

operators! { [] Portable, u64:
    BitAnd bitand |a, b| Self(a.0 & b.0);
    BitOr bitor |a, b| Self(a.0 | b.0);
    BitXor bitxor |a, b| Self(a.0 ^ b.0);
    Add add |a, b| Self(a.0 + b.0);
    Sub sub |a, b| Self(a.0 - b.0);
}

impl Shl<u32> for Portable {
    type Output = Self;

    #[cfg_attr(optimized, inline(always))]
    fn shl(self, bits: u32) -> Self {
        Self(self.0 << bits)
    }
}

impl Shr<u32> for Portable {
    type Output = Self;

    #[cfg_attr(optimized, inline(always))]
    fn shr(self, bits: u32) -> Self {
        Self(self.0 >> bits)
    }
}

impl Portable {
    /// Bit `n` is set if lane `n` is not zero. SSE2 has no 64-bit compare, so this tests the sign
    /// of each lane's negation.
    #[cfg_attr(optimized, inline(always))]
    fn nonzero_lanes(self) -> u32 {
        (u64x2::ZERO - self.0).to_bitmask()
    }
}

impl Lanes<u64> for Portable {
    const HOLDS_EVERY_COLUMN: bool = false;

    type Group = [usize; 2];
    /// Each lane's sum is in four parts.
    type Sum = i16x8;

    #[cfg_attr(optimized, inline(always))]
    fn groups<M: Word>(board: &Layout<M>, mut moves: M) -> impl Iterator<Item = [usize; 2]> {
        std::iter::from_fn(move || {
            (moves != M::NONE)
                .then(|| [take_column(board, &mut moves), take_column(board, &mut moves)])
        })
    }

    #[cfg_attr(optimized, inline(always))]
    fn splat(word: u64) -> Self {
        Self(u64x2::splat(word))
    }

    #[cfg_attr(optimized, inline(always))]
    fn load(words: &[u64], [first, second]: [usize; 2]) -> Self {
        Self(u64x2::new([words[first], words[second]]))
    }

    #[cfg_attr(optimized, inline(always))]
    fn store(self, words: &mut [u64], [first, second]: [usize; 2]) {
        let lanes = self.0.to_array();
        words[first] = lanes[0];
        words[second] = lanes[1];
    }

    #[cfg_attr(optimized, inline(always))]
    fn nonzero_columns(self, [first, second]: [usize; 2]) -> u32 {
        let lanes = self.nonzero_lanes();
        ((lanes & 1) << first) | ((lanes >> 1) << second)
    }

    #[cfg_attr(optimized, inline(always))]
    fn any(self) -> bool {
        self.nonzero_lanes() != 0
    }

    #[cfg_attr(optimized, inline(always))]
    fn without_lowest(self) -> Self {
        self & (self - 1)
    }

    #[cfg_attr(optimized, inline(always))]
    fn unless(self, test: Self) -> Self {
        let is_zero = (test - 1) >> 63;
        self & (Self::splat(0) - is_zero)
    }

    /// Counts the bits of each 16-bit part by adding neighbours: pairs, nibbles, bytes and then
    /// both bytes.
    #[cfg_attr(optimized, inline(always))]
    fn weigh(self, weight: i32) -> i16x8 {
        let bits: u16x8 = cast(self.0);
        let pairs: u16x8 = bits - ((bits >> 1) & u16x8::splat(0x5555));
        let fours: u16x8 = (pairs & u16x8::splat(0x3333)) + ((pairs >> 2) & u16x8::splat(0x3333));
        let bytes: u16x8 = (fours + (fours >> 4)) & u16x8::splat(0x0f0f);
        let counts: u16x8 = (bytes * u16x8::splat(0x0101)) >> 8;
        cast::<u16x8, i16x8>(counts) * i16x8::splat(weight as i16)
    }

    #[cfg_attr(optimized, inline(always))]
    fn weigh_one(self, weight: i32) -> i16x8 {
        let is_empty = cast::<u64x2, i16x8>(self.0).simd_eq(i16x8::ZERO);
        !is_empty & i16x8::splat(weight as i16)
    }

    #[cfg_attr(optimized, inline(always))]
    fn times(self, weight: i32) -> i16x8 {
        cast::<u64x2, i16x8>(self.0) * i16x8::splat(weight as i16)
    }

    /// Sums the four parts into the top one, and then shifts that down with sign extension.
    #[cfg_attr(optimized, inline(always))]
    fn total(sum: i16x8) -> Self {
        let shifted =
            |parts: i16x8, bits: u32| cast::<u64x2, i16x8>(cast::<i16x8, u64x2>(parts) << bits);
        let halves = sum + shifted(sum, 16);
        let whole = Self(cast(halves + shifted(halves, 32)));
        ((whole >> 48) ^ 0x8000) - 0x8000
    }
}

/// Removes the leftmost of `moves` and returns its column, or the spare column if there is none.
#[cfg_attr(optimized, inline(always))]
fn take_column<M: Word>(board: &Layout<M>, moves: &mut M) -> usize {
    let column = board.first_column(*moves);
    *moves = moves.without_lowest();
    column
}

impl CompiledSearch for Portable {
    fn search<G: Geometry>(search: &mut Search<G>, node: Node<G::Word>, threshold: i32) -> Found {
        search.expand::<Self>(node, threshold)
    }
}
