//! Lanes in one 256-bit register. `docs/development/performance.md` has the gain that pays for the `unsafe`.
//!
//! The type is private, and its code is reached only through the function that [`detect`] hands
//! out after finding the instructions.

#![allow(unsafe_code)]

use std::{
    arch::x86_64::*,
    mem::transmute,
    ops::{Shl, Shr},
};

use crate::solver::four::{
    geometry::Geometry,
    lanes::{Lanes, operators},
    layout::Layout,
    node::Node,
    search::{CompiledSearch, Found, Search, SearchFn},
    word::{HIGH_HALVES, Word},
};

pub(super) fn detect<G: Geometry>() -> Option<SearchFn<G>> {
    let is_supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt");
    is_supported.then_some(Avx2::search)
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn expand<G: Geometry>(search: &mut Search<G>, node: Node<G::Word>, threshold: i32) -> Found {
    search.expand::<Avx2>(node, threshold)
}

const LANES: usize = 4;

#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Applies an intrinsic of two operands.
macro_rules! apply {
    ($intrinsic:ident, $a:expr, $b:expr) => {{
        let Avx2(a) = $a;
        let Avx2(b) = $b;
        // SAFETY: the instructions were detected.
        Avx2(unsafe { $intrinsic(a, b) })
    }};
}

operators! { [] Avx2, u64:
    BitAnd bitand |a, b| apply!(_mm256_and_si256, a, b);
    BitOr bitor |a, b| apply!(_mm256_or_si256, a, b);
    BitXor bitxor |a, b| apply!(_mm256_xor_si256, a, b);
    Add add |a, b| apply!(_mm256_add_epi64, a, b);
    Sub sub |a, b| apply!(_mm256_sub_epi64, a, b);
}

impl Shl<u32> for Avx2 {
    type Output = Self;

    #[cfg_attr(optimized, inline(always))]
    fn shl(self, bits: u32) -> Self {
        apply!(_mm256_sllv_epi64, self, Self::splat(bits.into()))
    }
}

impl Shr<u32> for Avx2 {
    type Output = Self;

    #[cfg_attr(optimized, inline(always))]
    fn shr(self, bits: u32) -> Self {
        apply!(_mm256_srlv_epi64, self, Self::splat(bits.into()))
    }
}

impl Lanes<u64> for Avx2 {
    const HOLDS_EVERY_COLUMN: bool = true;

    /// The column in the first lane. The others follow it.
    type Group = usize;
    type Sum = Self;

    #[cfg_attr(optimized, inline(always))]
    fn groups<M: Word>(board: &Layout<M>, _: M) -> impl Iterator<Item = usize> {
        // The remainder changes nothing, but spares each load and store a check of its bounds.
        (0..board.width.div_ceil(LANES)).map(|group| group % (HIGH_HALVES / LANES) * LANES)
    }

    #[cfg_attr(optimized, inline(always))]
    fn splat(word: u64) -> Self {
        Self::load(&[word; LANES], 0)
    }

    #[cfg_attr(optimized, inline(always))]
    fn load(table: &[u64], first: usize) -> Self {
        // With debug assertions, `copy_from_slice` would keep these words out of registers.
        let words = table[first..first + LANES].try_into().expect("the lengths are equal");
        // SAFETY: both types are 32 bytes, and any bits are valid in either.
        Self(unsafe { transmute::<[u64; LANES], __m256i>(words) })
    }

    #[cfg_attr(optimized, inline(always))]
    fn store(self, table: &mut [u64], first: usize) {
        // SAFETY: as above.
        let words = unsafe { transmute::<__m256i, [u64; LANES]>(self.0) };
        let place = <&mut [u64; LANES]>::try_from(&mut table[first..first + LANES]);
        *place.expect("the lengths are equal") = words;
    }

    #[cfg_attr(optimized, inline(always))]
    fn nonzero_columns(self, first: usize) -> u32 {
        let Self(zero) = Self::splat(u64::MAX).unless(self);
        // SAFETY: the instructions were detected.
        let zero = unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(zero)) };
        (zero as u32 ^ 0b1111) << first
    }

    #[cfg_attr(optimized, inline(always))]
    fn any(self) -> bool {
        self.nonzero_columns(0) != 0
    }

    #[cfg_attr(optimized, inline(always))]
    fn without_lowest(self) -> Self {
        self & (self - 1)
    }

    #[cfg_attr(optimized, inline(always))]
    fn unless(self, test: Self) -> Self {
        self & apply!(_mm256_cmpeq_epi64, test, Self::splat(0))
    }

    /// Looks each half of each byte up in a table of sixteen counts, and adds up the bytes.
    #[cfg_attr(optimized, inline(always))]
    fn count_ones(self) -> Self {
        const HALF_BYTES: u64 = u64::from_le_bytes([0x0f; 8]);
        const LOW: u64 = u64::from_le_bytes([0, 1, 1, 2, 1, 2, 2, 3]);
        const HIGH: u64 = u64::from_le_bytes([1, 2, 2, 3, 2, 3, 3, 4]);
        let table = Self::load(&[LOW, HIGH, LOW, HIGH], 0);
        let in_bytes = apply!(_mm256_shuffle_epi8, table, self & HALF_BYTES)
            + apply!(_mm256_shuffle_epi8, table, (self >> 4) & HALF_BYTES);
        apply!(_mm256_sad_epu8, in_bytes, Self::splat(0))
    }

    #[cfg_attr(optimized, inline(always))]
    fn weigh(self, weight: i32) -> Self {
        self.count_ones().times(weight)
    }

    #[cfg_attr(optimized, inline(always))]
    fn times(self, weight: i32) -> Self {
        // SAFETY: the instructions were detected.
        let weight = Self(unsafe { _mm256_set1_epi32(weight) });
        apply!(_mm256_mul_epi32, self, weight)
    }

    #[cfg_attr(optimized, inline(always))]
    fn weigh_one(self, weight: i32) -> Self {
        Self::splat(weight as u64).only_if(self)
    }

    #[cfg_attr(optimized, inline(always))]
    fn total(sum: Self) -> Self {
        sum
    }
}

impl CompiledSearch for Avx2 {
    #[cfg_attr(optimized, inline(always))]
    fn search<G: Geometry>(search: &mut Search<G>, node: Node<G::Word>, threshold: i32) -> Found {
        // SAFETY: the instructions were detected.
        unsafe { expand(search, node, threshold) }
    }
}
