//! Positions as the search sees them. Scores are plain `i32` here, on the scale of
//! [`Score`](crate::rules::four::Score).

use std::ops::RangeInclusive;

use super::{bits, geometry::Geometry, key, layout::Layout, word::Word};
use crate::rules::four::Position;

/// The score of a win with a disc that is dropped when `free` cells are left.
pub(super) const fn win_with(free: i32) -> i32 {
    (free + 1) >> 1
}

/// How many cells of `position` are empty.
pub(super) const fn free_cells(position: &Position) -> i32 {
    (position.board().cell_count() - position.disc_count()) as i32
}

/// A position in which the side to move cannot win at once, and need not lose at once.
#[derive(Clone, Copy)]
pub(super) struct Node<W> {
    pub(super) own: W,
    pub(super) opponent: W,
    /// The cells that can be played without losing to the next disc. There is at least one.
    pub(super) moves: W,
    pub(super) opponent_threats: W,
}

impl<W: Word> Node<W> {
    /// The node for an unfinished `position`, or its score if the next two discs decide that.
    pub(super) fn new(board: &Layout<W>, position: &Position) -> Result<Self, i32> {
        let (own, occupied) = position.bitboards();
        let (own, occupied) = (board.import(own), board.import(occupied));
        let free = free_cells(position);
        if bits::threats(board, own, bits::playable(board, occupied)) != W::NONE {
            return Err(win_with(free));
        }
        Self::of_discs(board, own, own ^ occupied).ok_or(-win_with(free - 1))
    }

    /// The node with these discs, unless the side to move has no safe move.
    #[cfg_attr(optimized, inline(always))]
    fn of_discs(board: &Layout<W>, own: W, opponent: W) -> Option<Self> {
        let occupied = own | opponent;
        let opponent_threats = bits::threats(board, opponent, occupied ^ board.all);
        // A threat that can be played must be blocked, and no disc may go right under one.
        let playable = bits::playable(board, occupied);
        let candidates = match (playable & opponent_threats).count() {
            0 => playable,
            1 => playable & opponent_threats,
            _ => W::NONE,
        };
        let moves = candidates & !(opponent_threats >> 1);
        (moves != W::NONE).then_some(Self { own, opponent, moves, opponent_threats })
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn occupied(self) -> W {
        self.own | self.opponent
    }

    /// How many cells are empty.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn free(self, board: &Layout<W>) -> i32 {
        board.cell_count - self.occupied().count() as i32
    }

    /// Whether the side to move would have the last move of a game that fills the board.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn moves_last(self, board: &Layout<W>) -> bool {
        self.free(board) & 1 == 1
    }

    /// Whether there is only one move.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn is_forced(self) -> bool {
        self.moves.without_lowest() == W::NONE
    }

    /// The cell of the move in `column`, or none.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn move_in(self, board: &Layout<W>, column: usize) -> W {
        self.moves & board.column(column)
    }

    /// The range of the score before any search: neither side wins with its next disc.
    pub(super) fn score_range(self, board: &Layout<W>) -> RangeInclusive<i32> {
        let free = self.free(board);
        (-win_with(free - 3)).min(0)..=win_with(free - 2)
    }

    /// The node after `cell`, or `None` if the opponent then has no safe move.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn after(self, board: &Layout<W>, cell: W) -> Option<Self> {
        Self::of_discs(board, self.opponent, self.own | cell)
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn key<G: Geometry<Word = W>>(self, board: &G) -> W {
        key::of(board, self.opponent, self.occupied())
    }
}
