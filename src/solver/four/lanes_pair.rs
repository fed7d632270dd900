//! Lanes of 128 bits, made of two sets of lanes of 64.

use std::ops::{Shl, Shr};

use super::{
    lanes::{Lanes, operators},
    layout::Layout,
    word::{HIGH_HALVES, Word},
};

/// No column has cells in both halves, so sums and differences need no carry between them.
#[derive(Clone, Copy)]
pub(super) struct Pair<L> {
    low: L,
    high: L,
}

operators! { [L: Lanes<u64>] Pair<L>, u128:
    BitAnd bitand |a, b| Self { low: a.low & b.low, high: a.high & b.high };
    BitOr bitor |a, b| Self { low: a.low | b.low, high: a.high | b.high };
    BitXor bitxor |a, b| Self { low: a.low ^ b.low, high: a.high ^ b.high };
    Add add |a, b| Self { low: a.low + b.low, high: a.high + b.high };
    Sub sub |a, b| Self { low: a.low - b.low, high: a.high - b.high };
}

/// By 1 to 63 bits.
impl<L: Lanes<u64>> Shl<u32> for Pair<L> {
    type Output = Self;

    #[cfg_attr(optimized, inline(always))]
    fn shl(self, bits: u32) -> Self {
        let carried = self.low >> (u64::BITS - bits);
        Self { low: self.low << bits, high: (self.high << bits) | carried }
    }
}

/// By 1 to 63 bits.
impl<L: Lanes<u64>> Shr<u32> for Pair<L> {
    type Output = Self;

    #[cfg_attr(optimized, inline(always))]
    fn shr(self, bits: u32) -> Self {
        let carried = self.high << (u64::BITS - bits);
        Self { low: (self.low >> bits) | carried, high: self.high >> bits }
    }
}

impl<L: Lanes<u64>> Lanes<u128> for Pair<L> {
    const HOLDS_EVERY_COLUMN: bool = L::HOLDS_EVERY_COLUMN;

    type Group = L::Group;
    type Sum = L::Sum;

    #[cfg_attr(optimized, inline(always))]
    fn groups<M: Word>(board: &Layout<M>, moves: M) -> impl Iterator<Item = L::Group> {
        L::groups(board, moves)
    }

    #[cfg_attr(optimized, inline(always))]
    fn splat(word: u128) -> Self {
        let [low, high] = word.halves();
        Self { low: L::splat(low), high: L::splat(high) }
    }

    #[cfg_attr(optimized, inline(always))]
    fn load(table: &[u64], group: L::Group) -> Self {
        Self { low: L::load(table, group), high: L::load(&table[HIGH_HALVES..], group) }
    }

    #[cfg_attr(optimized, inline(always))]
    fn store(self, table: &mut [u64], group: L::Group) {
        self.low.store(table, group);
        self.high.store(&mut table[HIGH_HALVES..], group);
    }

    #[cfg_attr(optimized, inline(always))]
    fn nonzero_columns(self, group: L::Group) -> u32 {
        (self.low | self.high).nonzero_columns(group)
    }

    #[cfg_attr(optimized, inline(always))]
    fn any(self) -> bool {
        (self.low | self.high).any()
    }

    #[cfg_attr(optimized, inline(always))]
    fn unless(self, test: Self) -> Self {
        let test = test.low | test.high;
        Self { low: self.low.unless(test), high: self.high.unless(test) }
    }

    #[cfg_attr(optimized, inline(always))]
    fn without_lowest(self) -> Self {
        let high = self.high ^ self.high.lowest().unless(self.low);
        Self { low: self.low.without_lowest(), high }
    }

    /// Weighs both halves at once. On a board of more than 64 bits, a few cells then share a bit,
    /// which is near enough for ordering moves.
    #[cfg_attr(optimized, inline(always))]
    fn weigh(self, weight: i32) -> L::Sum {
        (self.low | self.high).weigh(weight)
    }

    #[cfg_attr(optimized, inline(always))]
    fn count_ones(self) -> Self {
        Self { low: self.low.count_ones() + self.high.count_ones(), high: L::splat(0) }
    }

    #[cfg_attr(optimized, inline(always))]
    fn weigh_one(self, weight: i32) -> L::Sum {
        (self.low | self.high).weigh_one(weight)
    }

    #[cfg_attr(optimized, inline(always))]
    fn times(self, weight: i32) -> L::Sum {
        self.low.times(weight)
    }

    #[cfg_attr(optimized, inline(always))]
    fn total(sum: L::Sum) -> Self {
        Self { low: L::total(sum), high: L::splat(0) }
    }
}
