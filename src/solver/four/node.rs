//! Positions as the search sees them. Scores are plain `i32` here, on the scale of
//! [`Score`](crate::rules::four::Score).

use super::lanes::Lanes;
use crate::rules::four::{
    CELLS, Column, Position,
    bits::{self, BOARD, BOTTOM},
};

/// The score of a win with the disc that follows `discs` others.
pub(super) const fn win_after(discs: i32) -> i32 {
    (CELLS as i32 + 1 - discs) / 2
}

/// A position in which the side to move cannot win at once, and need not lose at once.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) own: u64,
    pub(super) opponent: u64,
    /// The cells that can be played without losing to the next disc. Never none.
    pub(super) moves: u64,
    pub(super) opponent_threats: u64,
}

impl Node {
    /// The node for an unfinished `position`, or its score if the next two discs decide that.
    pub(super) fn new(position: &Position) -> Result<Self, i32> {
        let (own, occupied) = position.bitboards();
        let (opponent, discs) = (own ^ occupied, position.disc_count() as i32);
        if bits::threats(own, occupied) & bits::playable(occupied) != 0 {
            return Err(win_after(discs));
        }
        let opponent_threats = bits::threats(opponent, occupied);
        match safe_moves(occupied, opponent_threats) {
            0 => Err(-win_after(discs + 1)),
            moves => Ok(Self { own, opponent, moves, opponent_threats }),
        }
    }

    #[inline(always)]
    pub(super) const fn occupied(self) -> u64 {
        self.own | self.opponent
    }

    #[inline(always)]
    pub(super) const fn discs(self) -> i32 {
        self.occupied().count_ones() as i32
    }

    /// The node after `cell`, or `None` if the opponent then has no safe move.
    #[inline(always)]
    pub(super) fn after(self, cell: u64) -> Option<Self> {
        let (discs, occupied) = (self.own | cell, self.occupied() | cell);
        let threats = bits::threats(discs, occupied);
        let moves = safe_moves(occupied, threats);
        (moves != 0).then_some(Self {
            own: self.opponent,
            opponent: discs,
            moves,
            opponent_threats: threats,
        })
    }

    /// A number that only this position and its mirror image have.
    #[inline(always)]
    pub(super) const fn key(self) -> u64 {
        key(self.opponent, self.occupied())
    }
}

/// In each column the sum tells both the height and whose each disc is, and fits in seven bits.
#[inline(always)]
pub(super) const fn key(last_movers_discs: u64, occupied: u64) -> u64 {
    let key = last_movers_discs + occupied;
    let mirrored = bits::mirror(key);
    if key < mirrored { key } else { mirrored }
}

/// A threat that can be played must be blocked, and no disc may go right under one.
#[inline(always)]
const fn safe_moves(occupied: u64, threats: u64) -> u64 {
    let playable = bits::playable(occupied);
    let candidates = match (playable & threats).count_ones() {
        0 => playable,
        1 => playable & threats,
        _ => 0,
    };
    candidates & !(threats >> 1)
}

/// A node after each of its moves, a column to a lane, as the side that moved sees it.
#[derive(Clone, Copy)]
pub(super) struct Children<L> {
    /// The move. Where this is zero, the lane's other words mean nothing.
    pub(super) cell: L,
    pub(super) own: L,
    pub(super) free: L,
    pub(super) playable: L,
    pub(super) threats: L,
    /// The opponent's safe moves.
    pub(super) replies: L,
}

impl<L: Lanes> Children<L> {
    #[inline(always)]
    pub(super) fn of(node: Node) -> Self {
        let cell = L::from_array(COLUMN_OF_LANE) & node.moves;
        let (own, occupied) = (cell | node.own, cell | node.occupied());
        let (free, playable) = (occupied ^ BOARD, (occupied + BOTTOM) & BOARD);
        let threats = bits::completions(own) & free;
        let urgent = playable & threats;
        let replies =
            (playable.unless(urgent) | urgent.unless(urgent.without_lowest())) & !(threats >> 1);
        Self { cell, own, free, playable, threats, replies }
    }
}

pub(super) const COLUMN_OF_LANE: [u64; 8] = {
    let mut columns = [0; 8];
    let mut lane = 0;
    while let Some(column) = Column::from_index(lane) {
        columns[lane] = bits::column(column);
        lane += 1;
    }
    columns
};
