//! The positions after the moves of a node, made in lanes.

use super::{
    lanes::{Lanes, PerColumn},
    node::{COLUMN_CELLS, Node},
};
use crate::solver::four::bits::{self, BOARD, BOTTOM};

/// What each move of a node leads to. The values for a column with no move are garbage.
#[derive(Default)]
pub(super) struct Expansion {
    /// The mover's threats.
    threats: PerColumn,
    /// The opponent's safe moves.
    replies: PerColumn,
    /// Whether some move leaves no safe reply.
    pub(super) has_trap: bool,
    /// Bit `n` is set if the move in column `n` leaves more than one safe reply.
    pub(super) unforced_columns: u8,
}

impl Expansion {
    /// Makes the moves of `node`. It fills an empty expansion in place, to avoid a copy.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn make_moves<L: Lanes>(&mut self, node: Node) {
        for group in L::groups(node.moves) {
            let cell = L::load(&COLUMN_CELLS, group) & node.moves;
            let Children { threats, replies, .. } =
                Children::from_boards(cell, cell | node.own, cell | node.occupied());
            threats.store(&mut self.threats, group);
            replies.store(&mut self.replies, group);
            self.has_trap |= cell.unless(replies).any();
            self.unforced_columns |= cell.only_if(replies.without_lowest()).nonzero_columns(group);
        }
    }

    /// The positions after those `moves` of `node` that are in `group`.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn children<L: Lanes>(
        &self,
        node: Node,
        moves: u64,
        group: L::Group,
    ) -> Children<L> {
        let cell = L::load(&COLUMN_CELLS, group) & moves;
        let occupied = cell | node.occupied();
        Children {
            cell,
            own: cell | node.own,
            free: occupied ^ BOARD,
            playable: (occupied + BOTTOM) & BOARD,
            threats: L::load(&self.threats, group),
            replies: L::load(&self.replies, group),
        }
    }

    /// The node after the move of `node` in `column`, which must leave a safe reply.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn child(&self, node: Node, column: usize) -> Node {
        Node {
            own: node.opponent,
            opponent: node.own | node.move_in(column),
            moves: self.replies[column],
            opponent_threats: self.threats[column],
        }
    }
}

/// The position after one move in each lane, seen by the side that moved.
#[derive(Clone, Copy)]
pub(super) struct Children<L> {
    /// The move. In a lane where this is zero, the other fields are garbage.
    pub(super) cell: L,
    pub(super) own: L,
    pub(super) free: L,
    pub(super) playable: L,
    pub(super) threats: L,
    /// The opponent's safe moves.
    pub(super) replies: L,
}

impl<L: Lanes> Children<L> {
    /// The boards after the move `cell`, where `own` holds the discs of the side that made it.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn from_boards(cell: L, own: L, occupied: L) -> Self {
        let free = occupied ^ BOARD;
        let playable = (occupied + BOTTOM) & BOARD;
        let threats = bits::completions(own) & free;
        let urgent = playable & threats;
        let replies =
            (playable.unless(urgent) | urgent.unless(urgent.without_lowest())) & !(threats >> 1);
        Self { cell, own, free, playable, threats, replies }
    }
}
