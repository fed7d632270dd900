//! Positions as the search sees them. Scores are plain `i32` here, on the scale of
//! [`Score`](crate::rules::four::Score).

use crate::solver::four::bits;
use std::ops::RangeInclusive;

use super::lanes::PerColumn;
use crate::rules::four::{CELLS, Column, Position};

/// The cells of each column.
pub(super) const COLUMN_CELLS: PerColumn = {
    let mut columns = [0; 8];
    let mut index = 0;
    while index < Column::ALL.len() {
        columns[index] = bits::column(Column::ALL[index]);
        index += 1;
    }
    columns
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
    /// The cells that can be played without losing to the next disc. There is at least one.
    pub(super) moves: u64,
    pub(super) opponent_threats: u64,
}

impl Node {
    /// The node for an unfinished `position`, or its score if the next two discs decide that.
    pub(super) fn new(position: &Position) -> Result<Self, i32> {
        let (own, occupied) = bits::of(position);
        let opponent = own ^ occupied;
        let discs = position.disc_count() as i32;
        if bits::threats(own, occupied) & bits::playable(occupied) != 0 {
            return Err(win_after(discs));
        }
        let opponent_threats = bits::threats(opponent, occupied);
        match safe_moves(occupied, opponent_threats) {
            0 => Err(-win_after(discs + 1)),
            moves => Ok(Self { own, opponent, moves, opponent_threats }),
        }
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn occupied(self) -> u64 {
        self.own | self.opponent
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn discs(self) -> i32 {
        self.occupied().count_ones() as i32
    }

    /// The cell of the move in `column`, or zero if it has none.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn move_in(self, column: usize) -> u64 {
        self.moves & COLUMN_CELLS[column]
    }

    /// The range of the score before any search: neither side wins with its next disc.
    pub(super) fn score_range(self) -> RangeInclusive<i32> {
        (-win_after(self.discs() + 3)).min(0)..=win_after(self.discs() + 2)
    }

    /// The node after `cell`, or `None` if the opponent then has no safe move.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn after(self, cell: u64) -> Option<Self> {
        let discs = self.own | cell;
        let occupied = self.occupied() | cell;
        let threats = bits::threats(discs, occupied);
        let moves = safe_moves(occupied, threats);
        (moves != 0).then_some(Self {
            own: self.opponent,
            opponent: discs,
            moves,
            opponent_threats: threats,
        })
    }

    /// A key that is unique to this position and its mirror image.
    #[cfg_attr(optimized, inline(always))]
    pub(super) const fn key(self) -> u64 {
        key(self.opponent, self.occupied())
    }
}

/// The smaller of a position's key and its mirror image's. In each column, the sum of the two
/// bitboards fits in seven bits and determines both the height and the colour of every disc.
#[cfg_attr(optimized, inline(always))]
pub(super) const fn key(last_movers_discs: u64, occupied: u64) -> u64 {
    let key = last_movers_discs + occupied;
    let mirrored = bits::mirror(key);
    if key < mirrored { key } else { mirrored }
}

/// A threat that can be played must be blocked, and no disc may go right under one.
#[cfg_attr(optimized, inline(always))]
const fn safe_moves(occupied: u64, threats: u64) -> u64 {
    let playable = bits::playable(occupied);
    let candidates = match (playable & threats).count_ones() {
        0 => playable,
        1 => playable & threats,
        _ => 0,
    };
    candidates & !(threats >> 1)
}
