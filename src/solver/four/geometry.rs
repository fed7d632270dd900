//! The three kinds of board for which the search is compiled.
//!
//! The search is written once, over [`Geometry`]. For the classic board its masks and weights are
//! constants. For any other it reads them from memory.

use std::ops::Deref;

use super::{
    lanes::Lanes,
    lanes_pair::Pair,
    layout::{self, Layout},
    weights::{self, AIMS, FEATURES, MAIN_FEATURES, Weights},
    word::{HIGH_HALVES, Word},
};
use crate::rules::four::Board;

/// A board, with the types that hold its cells.
pub(super) trait Geometry:
    Deref<Target = Layout<<Self as Geometry>::Word>> + Sync + Sized + 'static
{
    const IS_CLASSIC: bool = false;
    /// How many ranks are compared to find the best: at least as many as there are columns.
    const SLOTS: usize;

    type Word: Word;
    /// Lanes of such words, made from lanes of 64 bits.
    type Lanes<L: Lanes<u64>>: Lanes<Self::Word>;
    /// A word for each column, as a table for [`Word::read`].
    type PerColumn: Copy + Default + AsRef<[u64]> + AsMut<[u64]>;

    fn weights(&self) -> &[[i32; AIMS]; FEATURES];
    /// Whether any feature after the main ones has weights.
    fn weighs_details(&self) -> bool;
}

/// Seven columns and six rows, with a byte for each column.
pub(super) struct Classic;

impl Deref for Classic {
    type Target = Layout<u64>;

    #[cfg_attr(optimized, inline(always))]
    fn deref(&self) -> &Layout<u64> {
        &const { Layout::<u64>::with_stride(Board::CLASSIC, u8::BITS) }
    }
}

impl Geometry for Classic {
    const IS_CLASSIC: bool = true;
    const SLOTS: usize = 8;

    type Word = u64;
    type Lanes<L: Lanes<u64>> = L;
    type PerColumn = [u64; 8];

    #[cfg_attr(optimized, inline(always))]
    fn weights(&self) -> &[[i32; AIMS]; FEATURES] {
        &weights::CLASSIC
    }

    #[cfg_attr(optimized, inline(always))]
    fn weighs_details(&self) -> bool {
        true
    }
}

/// A board that is chosen at run time.
pub(super) struct Variable<W> {
    layout: Layout<W>,
    weights: [[i32; AIMS]; FEATURES],
    weighs_details: bool,
}

/// Any board that fits in 64 bits.
pub(super) type Narrow = Variable<u64>;
/// Any board at all.
pub(super) type Wide = Variable<u128>;

impl<W> Variable<W> {
    fn with(layout: Layout<W>, given: &Weights) -> Self {
        let mut weights = [[0; AIMS]; FEATURES];
        weights[..given.len()].copy_from_slice(given);
        Self { layout, weights, weighs_details: given.len() > MAIN_FEATURES }
    }
}

impl<W> Deref for Variable<W> {
    type Target = Layout<W>;

    #[cfg_attr(optimized, inline(always))]
    fn deref(&self) -> &Layout<W> {
        &self.layout
    }
}

impl Narrow {
    pub(super) fn new(board: Board, weights: &Weights) -> Option<Self> {
        let layout = || Layout::<u64>::with_stride(board, board.height() as u32 + 1);
        layout::is_narrow(board).then(|| Self::with(layout(), weights))
    }

    /// With the weights that were tuned for `board`.
    pub(super) fn of(board: Board) -> Option<Self> {
        Self::new(board, weights::of(board))
    }
}

impl Geometry for Narrow {
    const SLOTS: usize = 12;

    type Word = u64;
    type Lanes<L: Lanes<u64>> = L;
    type PerColumn = [u64; HIGH_HALVES];

    #[cfg_attr(optimized, inline(always))]
    fn weights(&self) -> &[[i32; AIMS]; FEATURES] {
        &self.weights
    }

    #[cfg_attr(optimized, inline(always))]
    fn weighs_details(&self) -> bool {
        self.weighs_details
    }
}

impl Wide {
    pub(super) fn new(board: Board, weights: &Weights) -> Self {
        Self::with(Layout::<u128>::with_stride(board, board.height() as u32 + 1), weights)
    }

    /// With the weights that were tuned for `board`.
    pub(super) fn of(board: Board) -> Self {
        Self::new(board, weights::of(board))
    }
}

impl Geometry for Wide {
    const SLOTS: usize = 12;

    type Word = u128;
    type Lanes<L: Lanes<u64>> = Pair<L>;
    type PerColumn = [u64; 2 * HIGH_HALVES];

    #[cfg_attr(optimized, inline(always))]
    fn weights(&self) -> &[[i32; AIMS]; FEATURES] {
        &self.weights
    }

    #[cfg_attr(optimized, inline(always))]
    fn weighs_details(&self) -> bool {
        self.weighs_details
    }
}

/// Evaluates `|geometry| body` with the quickest geometry that holds a board.
macro_rules! with_geometry {
    ($board:expr, |$geometry:ident| $body:expr) => {{
        use $crate::solver::four::geometry::{Classic, Narrow, Wide};
        let board = $board;
        if board.is_classic() {
            let $geometry = &Classic;
            $body
        } else if let Some($geometry) = &Narrow::of(board) {
            $body
        } else {
            let $geometry = &Wide::of(board);
            $body
        }
    }};
}
pub(super) use with_geometry;
