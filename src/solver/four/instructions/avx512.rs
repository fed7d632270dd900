//! Lanes in one 512-bit register. `docs/development/performance.md` has the gain that pays for the `unsafe`.
//!
//! The type is private, and its code is reached only through the function that [`detect`] hands
//! out after finding the instructions. That is what "detected" means below.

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
    let is_supported = super::avx2::detect::<G>().is_some()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512dq")
        && is_x86_feature_detected!("avx512vpopcntdq");
    is_supported.then_some(Avx512::search)
}

#[target_feature(enable = "avx512f,avx512dq,avx512vpopcntdq,bmi1,bmi2,lzcnt,popcnt")]
fn expand<G: Geometry>(search: &mut Search<G>, node: Node<G::Word>, threshold: i32) -> Found {
    search.expand::<Avx512>(node, threshold)
}

const LANES: usize = 8;

#[derive(Clone, Copy)]
struct Avx512(__m512i);

macro_rules! detected {
    ($intrinsics:expr) => {
        // SAFETY: the instructions were detected.
        unsafe { $intrinsics }
    };
}

operators! { [] Avx512, u64:
    BitAnd bitand |a, b| Self(detected!(_mm512_and_si512(a.0, b.0)));
    BitOr bitor |a, b| Self(detected!(_mm512_or_si512(a.0, b.0)));
    BitXor bitxor |a, b| Self(detected!(_mm512_xor_si512(a.0, b.0)));
    Add add |a, b| Self(detected!(_mm512_add_epi64(a.0, b.0)));
    Sub sub |a, b| Self(detected!(_mm512_sub_epi64(a.0, b.0)));
}

impl Shl<u32> for Avx512 {
    type Output = Self;

    #[cfg_attr(optimized, inline(always))]
    fn shl(self, bits: u32) -> Self {
        Self(detected!(_mm512_sllv_epi64(self.0, Self::splat(bits.into()).0)))
    }
}

impl Shr<u32> for Avx512 {
    type Output = Self;

    #[cfg_attr(optimized, inline(always))]
    fn shr(self, bits: u32) -> Self {
        Self(detected!(_mm512_srlv_epi64(self.0, Self::splat(bits.into()).0)))
    }
}

impl Lanes<u64> for Avx512 {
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
        // SAFETY: both types are 64 bytes, and any bits are valid in either.
        Self(unsafe { transmute::<[u64; LANES], __m512i>(words) })
    }

    #[cfg_attr(optimized, inline(always))]
    fn store(self, table: &mut [u64], first: usize) {
        // SAFETY: as above.
        let words = unsafe { transmute::<__m512i, [u64; LANES]>(self.0) };
        let place = <&mut [u64; LANES]>::try_from(&mut table[first..first + LANES]);
        *place.expect("the lengths are equal") = words;
    }

    #[cfg_attr(optimized, inline(always))]
    fn nonzero_columns(self, first: usize) -> u32 {
        u32::from(detected!(_mm512_test_epi64_mask(self.0, self.0))) << first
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
        Self(detected!(_mm512_maskz_mov_epi64(!test.nonzero_columns(0) as u8, self.0)))
    }

    #[cfg_attr(optimized, inline(always))]
    fn count_ones(self) -> Self {
        Self(detected!(_mm512_popcnt_epi64(self.0)))
    }

    #[cfg_attr(optimized, inline(always))]
    fn weigh(self, weight: i32) -> Self {
        self.count_ones().times(weight)
    }

    #[cfg_attr(optimized, inline(always))]
    fn times(self, weight: i32) -> Self {
        Self(detected!(_mm512_mul_epi32(self.0, _mm512_set1_epi32(weight))))
    }

    #[cfg_attr(optimized, inline(always))]
    fn total(sum: Self) -> Self {
        sum
    }
}

impl CompiledSearch for Avx512 {
    #[cfg_attr(optimized, inline(always))]
    fn search<G: Geometry>(search: &mut Search<G>, node: Node<G::Word>, threshold: i32) -> Found {
        detected!(expand(search, node, threshold))
    }
}
