//! Sets of the lines that are not vertical, one bit each, so that a count covers many directions.
//!
//! A line is the bit of its first cell. Rising lines begin in the low rows and falling ones in the
//! high rows, so they share a word, with the falling ones a bit higher. On a tall board that leaves
//! out the highest rising lines, which is harmless: only the ordering of moves reads these sets.
//!
//! On the classic board all lines begin in the low half of a word, so the level ones are moved to
//! the high half of the same word.

use std::ops::{BitAnd, BitXor};

use super::{
    bits,
    geometry::Geometry,
    lanes::Lanes,
    word::{Cells, Word},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lines<C> {
    pub(super) slanted: C,
    /// Empty on the classic board.
    pub(super) level: C,
}

impl<C: BitAnd<Output = C>> BitAnd for Lines<C> {
    type Output = Self;

    #[cfg_attr(optimized, inline(always))]
    fn bitand(self, other: Self) -> Self {
        Self { slanted: self.slanted & other.slanted, level: self.level & other.level }
    }
}

impl<C: BitXor<Output = C>> BitXor for Lines<C> {
    type Output = Self;

    #[cfg_attr(optimized, inline(always))]
    fn bitxor(self, other: Self) -> Self {
        Self { slanted: self.slanted ^ other.slanted, level: self.level ^ other.level }
    }
}

impl<W: Word> Lines<W> {
    /// The same lines in every lane.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn splat<L: Lanes<W>>(self) -> Lines<L> {
        Lines { slanted: L::splat(self.slanted), level: L::splat(self.level) }
    }
}

/// `weight` for each of `lines`.
#[cfg_attr(optimized, inline(always))]
pub(super) fn weigh<G: Geometry, L: Lanes<G::Word>>(_: &G, lines: Lines<L>, weight: i32) -> L::Sum {
    if G::IS_CLASSIC {
        lines.slanted.weigh(weight)
    } else {
        lines.slanted.weigh(weight) + lines.level.weigh(weight)
    }
}

/// A bit for each of `lines` that is level.
#[cfg_attr(optimized, inline(always))]
pub(super) fn level<G: Geometry, C: Cells<G::Word>>(_: &G, lines: Lines<C>) -> C {
    if G::IS_CLASSIC { lines.slanted >> u32::BITS } else { lines.level }
}

/// Every line.
#[cfg_attr(optimized, inline(always))]
pub(super) fn all<G: Geometry>(board: &G) -> Lines<G::Word> {
    pack(board, [board.all; 3])
}

/// The lines that hold one of `cells` or more, and those that hold two or more.
#[cfg_attr(optimized, inline(always))]
pub(super) fn holding<G: Geometry, C: Cells<G::Word>>(board: &G, cells: C) -> [Lines<C>; 2] {
    let [_, across, falling, rising] = board.steps();
    let across = one_and_two(board, cells, across);
    let falling = one_and_two(board, cells, falling);
    let rising = one_and_two(board, cells, rising);
    [pack(board, [across.0, falling.0, rising.0]), pack(board, [across.1, falling.1, rising.1])]
}

/// The lines that lie wholly in `cells`.
#[cfg_attr(optimized, inline(always))]
pub(super) fn within<G: Geometry, C: Cells<G::Word>>(board: &G, cells: C) -> Lines<C> {
    let [_, across, falling, rising] = board.steps();
    let across = bits::lines_within(board, cells, across);
    let falling = bits::lines_within(board, cells, falling);
    let rising = bits::lines_within(board, cells, rising);
    if G::IS_CLASSIC {
        Lines { slanted: (across << u32::BITS) | falling | rising, level: across & G::Word::NONE }
    } else {
        pack(board, [across, falling, rising])
    }
}

/// Joins the first bits of runs in each direction, and drops the runs that leave the board.
#[cfg_attr(optimized, inline(always))]
fn pack<G: Geometry, C: Cells<G::Word>>(board: &G, [across, falling, rising]: [C; 3]) -> Lines<C> {
    let [level_starts, falling_starts, rising_starts] = board.line_starts;
    if G::IS_CLASSIC {
        let slanted = (across << u32::BITS) | (falling & falling_starts) | (rising & rising_starts);
        return Lines { slanted, level: across & G::Word::NONE };
    }
    let rising = rising & (rising_starts & !(falling_starts << 1));
    Lines { slanted: ((falling & falling_starts) << 1) | rising, level: across & level_starts }
}

/// The first bit of each run along `step` that has one of `cells` or more, and two or more.
#[cfg_attr(optimized, inline(always))]
fn one_and_two<G: Geometry, C: Cells<G::Word>>(board: &G, cells: C, step: u32) -> (C, C) {
    let mut next = cells >> step;
    let mut one = cells | next;
    let mut two = cells & next;
    if board.connect == 4 {
        let later = one >> (2 * step);
        return (one | later, two | (two >> (2 * step)) | (one & later));
    }
    for _ in 2..board.connect {
        next = next >> step;
        two = two | (one & next);
        one = one | next;
    }
    (one, two)
}
