//! Sets of lines of four, one bit each, so that one count covers three directions.
//!
//! The 48 non-vertical lines all begin in the first four columns. A diagonal is the bit of its
//! first cell: a rising one begins in the low three rows, and a falling one in the high three. A
//! horizontal line is the bit of its first cell, shifted to the high half of the word.

use std::ops::BitAnd;

use crate::solver::four::bits::{self, BOARD, BOTTOM, Cells, STEPS};

const FIRST_FOUR_COLUMNS: u64 = u32::MAX as u64;
const RISING: u64 = (BOTTOM * 0b00_0111) & FIRST_FOUR_COLUMNS;
const FALLING: u64 = (BOTTOM * 0b11_1000) & FIRST_FOUR_COLUMNS;
pub(super) const ACROSS: u64 = BOARD << u32::BITS;
pub(super) const ALL: u64 = RISING | FALLING | ACROSS;

/// The lines that hold one of `cells` or more.
#[cfg_attr(optimized, inline(always))]
pub(super) fn with_one<C: Cells + BitAnd<u64, Output = C>>(cells: C) -> C {
    let [_, across, falling, rising] = STEPS;
    pack(one_of_four(cells, across), one_of_four(cells, falling), one_of_four(cells, rising))
}

/// The lines that hold two of `cells` or more.
#[cfg_attr(optimized, inline(always))]
pub(super) fn with_two<C: Cells + BitAnd<u64, Output = C>>(cells: C) -> C {
    let [_, across, falling, rising] = STEPS;
    pack(two_of_four(cells, across), two_of_four(cells, falling), two_of_four(cells, rising))
}

/// The lines that lie wholly in `cells`.
#[cfg_attr(optimized, inline(always))]
pub(super) fn with_four<C: Cells>(cells: C) -> C {
    let [_, across, falling, rising] = STEPS;
    (bits::fours(cells, across) << u32::BITS)
        | bits::fours(cells, falling)
        | bits::fours(cells, rising)
}

/// Joins runs of four bits in each direction, and drops those that leave the board.
#[cfg_attr(optimized, inline(always))]
fn pack<C: Cells + BitAnd<u64, Output = C>>(across: C, falling: C, rising: C) -> C {
    (across << u32::BITS) | (falling & FALLING) | (rising & RISING)
}

/// The first bit of each run of four along `step` that has one of `cells` or more.
#[cfg_attr(optimized, inline(always))]
fn one_of_four<C: Cells>(cells: C, step: u32) -> C {
    let either = cells | (cells >> step);
    either | (either >> (2 * step))
}

/// The same for two or more.
#[cfg_attr(optimized, inline(always))]
fn two_of_four<C: Cells>(cells: C, step: u32) -> C {
    let both = cells & (cells >> step);
    let either = cells | (cells >> step);
    both | (both >> (2 * step)) | (either & (either >> (2 * step)))
}
