//! Lanes as a plain array, for any processor.

use std::ops::{Shl, Shr};

use super::{Found, Instructions, Lanes, Node, Search, operators};

pub(super) const INSTRUCTIONS: Instructions =
    Instructions { name: "portable", search: Portable::search };

#[derive(Clone, Copy)]
struct Portable([u64; 8]);

impl Portable {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for lane in 0..8 {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        self.zip(self, |word, _| change(word))
    }
}

operators! { Portable:
    BitAnd bitand |a, b| a.zip(b, |a, b| a & b);
    BitOr bitor |a, b| a.zip(b, |a, b| a | b);
    BitXor bitxor |a, b| a.zip(b, |a, b| a ^ b);
    Add add |a, b| a.zip(b, u64::wrapping_add);
    Sub sub |a, b| a.zip(b, u64::wrapping_sub);
}

impl Shl<u32> for Portable {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        self.map(|word| word << bits)
    }
}

impl Shr<u32> for Portable {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        self.map(|word| word >> bits)
    }
}

impl Lanes for Portable {
    #[inline(always)]
    fn from_array(words: [u64; 8]) -> Self {
        Self(words)
    }

    #[inline(always)]
    fn to_array(self) -> [u64; 8] {
        self.0
    }

    #[inline(always)]
    fn nonzero(self) -> u8 {
        (0..8).fold(0, |mask, lane| mask | u8::from(self.0[lane] != 0) << lane)
    }

    #[inline(always)]
    fn unless(self, test: Self) -> Self {
        self.zip(test, |word, test| if test == 0 { word } else { 0 })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        self.map(|word| word.count_ones().into())
    }

    #[inline(always)]
    fn scale(self, factor: i32) -> Self {
        self.map(|word| word.wrapping_mul(factor as u64))
    }

    fn search(search: &mut Search, node: Node, threshold: i32) -> Found {
        search.expand::<Self>(node, threshold)
    }
}
