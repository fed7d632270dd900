//! The positions after the moves of a node, made in lanes.

use super::{bits, geometry::Geometry, lanes::Lanes, layout::Layout, node::Node, word::Word};

/// What each move of a node leads to. The values for a column with no move are garbage.
///
/// Its alignment also aligns the search's stack frame, so that no vector there spans two cache lines.
#[repr(align(32))]
pub(super) struct Expansion<G: Geometry> {
    /// The mover's threats.
    threats: G::PerColumn,
    /// The opponent's safe moves.
    replies: G::PerColumn,
    /// Whether some move leaves no safe reply.
    pub(super) has_trap: bool,
    /// Bit `n` is set if the move in column `n` leaves more than one safe reply.
    pub(super) unforced_columns: u32,
}

impl<G: Geometry> Expansion<G> {
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn empty() -> Self {
        let table = G::PerColumn::default();
        Self { threats: table, replies: table, has_trap: false, unforced_columns: 0 }
    }

    /// Makes the moves of `node`. It fills an empty expansion in place, to avoid a copy.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn make_moves<L: Lanes<G::Word>>(&mut self, board: &G, node: Node<G::Word>) {
        for group in L::groups(board, node.moves) {
            let cell = L::load(&board.columns, group) & node.moves;
            let Children { threats, replies, .. } =
                Children::from_boards(board, cell, cell | node.own, cell | node.occupied());
            threats.store(self.threats.as_mut(), group);
            replies.store(self.replies.as_mut(), group);
            self.has_trap |= cell.unless(replies).any();
            self.unforced_columns |= cell.only_if(replies.without_lowest()).nonzero_columns(group);
        }
    }

    /// The positions after those `moves` of `node` that are in `group`.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn children<L: Lanes<G::Word>>(
        &self,
        board: &G,
        node: Node<G::Word>,
        moves: G::Word,
        group: L::Group,
    ) -> Children<L> {
        let cell = L::load(&board.columns, group) & moves;
        let occupied = cell | node.occupied();
        Children {
            cell,
            own: cell | node.own,
            free: occupied ^ board.all,
            playable: bits::playable(board, occupied),
            threats: L::load(self.threats.as_ref(), group),
            replies: L::load(self.replies.as_ref(), group),
        }
    }

    /// The node after the move of `node` in `column`, which must leave a safe reply.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn child(&self, board: &G, node: Node<G::Word>, column: usize) -> Node<G::Word> {
        Node {
            own: node.opponent,
            opponent: node.own | node.move_in(board, column),
            moves: Word::read(self.replies.as_ref(), column),
            opponent_threats: Word::read(self.threats.as_ref(), column),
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

impl<L> Children<L> {
    /// The boards after the move `cell`, where `own` holds the discs of the side that made it.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn from_boards<W: Word>(board: &Layout<W>, cell: L, own: L, occupied: L) -> Self
    where
        L: Lanes<W>,
    {
        let free = occupied ^ board.all;
        let playable = bits::playable(board, occupied);
        let threats = bits::threats(board, own, free);
        let urgent = playable & threats;
        let replies =
            (playable.unless(urgent) | urgent.unless(urgent.without_lowest())) & !(threats >> 1);
        Self { cell, own, free, playable, threats, replies }
    }
}
