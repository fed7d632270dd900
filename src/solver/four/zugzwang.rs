//! Proves a score without search, by finding a plan that fills the rest of the board.
//!
//! The plan, after Allis's claimeven and baseinverse, is to answer every move on top of it. We then
//! get the top row and every second one below it, the last rows, and the opponent gets the first
//! rows. Columns with an odd number of free cells are the exception: their lowest cells form a
//! pool, and a move in the pool is answered by another. If all that the opponent can get holds no
//! line, we do not lose.
//!
//! That suits the side with the game's last move, which on the classic board is yellow. For the
//! other side the pool would be odd, with one move left unanswered. It therefore needs a threat on
//! a first row: in that column the rows change hands, and in the end the opponent must play under
//! the threat. Rows are counted from the top, so all this holds for any height.

use super::{
    bits,
    children::{Children, Expansion},
    geometry::Geometry,
    lanes::Lanes,
    layout::Layout,
    node::Node,
    word::Word,
};

/// Above this threshold, a plan that fills the whole board hardly ever wins soon enough.
pub(super) const HIGHEST_THRESHOLD: i32 = 4;

/// Whether one of the moves has a plan that scores at least `threshold`, and at least a draw.
#[cfg_attr(optimized, inline(always))]
pub(super) fn has_plan<G: Geometry, L: Lanes<G::Word>>(
    board: &G,
    node: Node<G::Word>,
    expansion: &Expansion<G>,
    threshold: i32,
) -> bool {
    let moves_last = node.moves_last(board);
    // `blocks_all` saves the most where lines are long, so the classic board skips it.
    let may_only_block = !G::IS_CLASSIC && !moves_last && threshold <= 0;
    for group in L::groups(board, node.moves) {
        let children = expansion.children::<L>(board, node, node.moves, group);
        let Children { cell, threats, playable, .. } = children;
        // Without the last move, a plan needs a threat on a first row, which most moves lack.
        let hopeful = if moves_last { cell } else { threats & board.first_rows & !playable };
        if hopeful.any()
            && Division::of(board, node.opponent, moves_last, &children, threshold).works.any()
        {
            return true;
        }
        if may_only_block && blocks_all(board, &children).any() {
            return true;
        }
    }
    false
}

/// Not zero after a move that leaves the opponent room for none but upright lines. Answering every
/// move on top of it blocks those, whoever has the last move.
#[cfg_attr(optimized, inline(always))]
fn blocks_all<W: Word, L: Lanes<W>>(board: &Layout<W>, children: &Children<L>) -> L {
    let room = children.own ^ board.all;
    let [_, across, falling, rising] = board.steps();
    children.cell.unless(
        bits::lines_within(board, room, across)
            | bits::lines_within(board, room, falling)
            | bits::lines_within(board, room, rising),
    )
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

impl<L> Division<L> {
    /// The plan of the side that made the moves in `children`, against the discs of `opponent`.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn of<W: Word>(
        board: &Layout<W>,
        opponent: W,
        moves_last: bool,
        children: &Children<L>,
        threshold: i32,
    ) -> Self
    where
        L: Lanes<W>,
    {
        let &Children { cell, own, free, playable, threats, .. } = children;
        let &Layout { first_rows, last_rows, height, .. } = board;
        let waiting_threats = threats & !playable;
        let pool;
        let their_rows;
        let unreached;
        let is_enough;
        if moves_last {
            pool = playable & last_rows;
            their_rows = L::splat(first_rows);
            unreached = (waiting_threats & last_rows).above(board);
            is_enough = if threshold <= 0 {
                cell
            } else {
                // Each point of score above 1 needs two cells left empty above the winning line.
                let low_rows = board.rows_below(height.saturating_sub(2 * (threshold as u32 - 1)));
                bits::any_line(board, own | (free & !pool & (last_rows & low_rows)))
                    | ends_in_time(unreached, threshold).only_if(unreached)
            };
        } else {
            let threat = (waiting_threats & first_rows).lowest();
            // No first row is the top one, so the top cell of the threat's column is above it.
            let foot = (threat.above(board) >> (height - 1)) & board.bottom;
            let column = (foot << height) - foot;
            pool = playable & (column ^ last_rows);
            their_rows = column ^ first_rows;
            unreached = (threat | (waiting_threats & last_rows & !column)).above(board);
            is_enough = ends_in_time(unreached, threshold).only_if(threat);
        }
        let theirs = (((free & their_rows) | pool) & !unreached & board.all) | opponent;
        // The pool's first two cells answer each other, so the opponent gets only one of them.
        let first = pool.lowest();
        let second = pool.without_lowest().lowest();
        let their_lines =
            bits::any_line(board, theirs ^ first) | bits::any_line(board, theirs ^ second);
        Self { pool, their_rows, unreached, works: cell.only_if(is_enough).unless(their_lines) }
    }
}

/// Not zero where a win that leaves `unreached` empty scores `threshold`: 1, and 1 more for each
/// two empty cells.
#[cfg_attr(optimized, inline(always))]
fn ends_in_time<W: Word, L: Lanes<W>>(unreached: L, threshold: i32) -> L {
    let needed = W::from_halves([(2 * (threshold - 1)) as u64, 0]);
    let is_negative = (unreached.count_ones() - needed) >> 63;
    is_negative ^ W::truncate(1)
}
