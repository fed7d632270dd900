//! Proves a score without search, by finding a plan that fills the rest of the board.
//!
//! The plan, after Allis's claimeven and baseinverse, is to answer every move on top of it. The
//! opponent then gets the odd rows and we get the even ones. Columns with an odd number of free
//! cells are the exception: their lowest cells form a pool, and a move in the pool is answered by
//! another. If all that the opponent can get holds no four in a line, we do not lose.
//!
//! For red the pool would be odd, with one move left unanswered. Red therefore needs a threat on an
//! odd row: in that column the rows change hands, and in the end yellow must play under the threat.

use super::{
    children::{Children, Expansion},
    lanes::Lanes,
    node::Node,
};
use crate::rules::four::ROWS;
use crate::solver::four::bits::{self, BOARD, BOTTOM, EVEN_ROWS, ODD_ROWS, STEPS};

/// Above this threshold, a plan that fills the whole board hardly ever wins soon enough.
pub(super) const HIGHEST_THRESHOLD: i32 = 4;

/// Whether one of the moves has a plan that scores at least `threshold`, and at least a draw.
#[cfg_attr(optimized, inline(always))]
pub(super) fn has_plan<L: Lanes>(node: Node, expansion: &Expansion, threshold: i32) -> bool {
    let is_yellow = node.discs() % 2 == 1;
    for group in L::groups(node.moves) {
        let children = expansion.children::<L>(node, node.moves, group);
        if Division::of(node.opponent, is_yellow, &children, threshold).works.any() {
            return true;
        }
    }
    false
}

/// How the plan divides the free cells after each move.
pub(super) struct Division<L> {
    /// The lowest cells of the odd columns, which answer each other in pairs.
    pub(super) pool: L,
    /// Outside the pool, the opponent gets the free cells among these.
    pub(super) their_rows: L,
    /// What lies above a threat that the plan gives us: the game ends before anyone plays there.
    pub(super) unreached: L,
    /// Not zero where the plan scores the threshold, and at least a draw.
    pub(super) works: L,
}

impl<L: Lanes> Division<L> {
    /// The plan of the side that made the moves in `children`, against the discs of `opponent`.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn of(
        opponent: u64,
        is_yellow: bool,
        children: &Children<L>,
        threshold: i32,
    ) -> Self {
        let &Children { cell, own, free, playable, threats, .. } = children;
        let waiting_threats = threats & !playable;
        let pool;
        let their_rows;
        let unreached;
        let is_enough;
        if is_yellow {
            pool = playable & EVEN_ROWS;
            their_rows = L::splat(ODD_ROWS);
            unreached = (waiting_threats & EVEN_ROWS).above();
            is_enough = if threshold <= 0 {
                cell
            } else {
                // Each point of score above 1 needs two cells left empty above the winning line.
                let low_rows = BOTTOM * (((1 << ROWS) - 1) >> (2 * (threshold - 1)));
                has_four(own | (free & !pool & (EVEN_ROWS & low_rows)))
                    | ends_in_time(unreached, threshold).only_if(unreached)
            };
        } else {
            let threat = (waiting_threats & ODD_ROWS).lowest();
            // No odd row is the top one, so the top cell of the threat's column is above it.
            let foot = (threat.above() >> (ROWS as u32 - 1)) & BOTTOM;
            let column = (foot << ROWS as u32) - foot;
            pool = playable & (column ^ EVEN_ROWS);
            their_rows = column ^ ODD_ROWS;
            unreached = (threat | (waiting_threats & EVEN_ROWS & !column)).above();
            is_enough = ends_in_time(unreached, threshold).only_if(threat);
        }
        let theirs = (((free & their_rows) | pool) & !unreached & BOARD) | opponent;
        // The pool's first two cells answer each other, so the opponent gets only one of them.
        let first = pool.lowest();
        let second = pool.without_lowest().lowest();
        let their_fours = has_four(theirs ^ first) | has_four(theirs ^ second);
        Self { pool, their_rows, unreached, works: cell.only_if(is_enough).unless(their_fours) }
    }
}

/// Not zero where a win that leaves `unreached` empty scores `threshold`: 1, and 1 more for each
/// two empty cells.
#[cfg_attr(optimized, inline(always))]
fn ends_in_time<L: Lanes>(unreached: L, threshold: i32) -> L {
    let surplus = unreached.count_ones() - (2 * (threshold - 1)) as u64;
    !surplus >> 63
}

#[cfg_attr(optimized, inline(always))]
fn has_four<L: Lanes>(cells: L) -> L {
    let [up, across, falling, rising] = STEPS;
    bits::fours(cells, up)
        | bits::fours(cells, across)
        | bits::fours(cells, falling)
        | bits::fours(cells, rising)
}
