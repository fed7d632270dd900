//! A fixed-depth search with a heuristic evaluation at its leaves.
//!
//! The levels look only a few moves ahead, a few thousand positions, so it cannot be cancelled.

use crate::rules::{
    Rules,
    four::{CELLS, Column, Position},
};
use crate::solver::four::bits::{self, ODD_ROWS};

/// A win is worth this, less the number of discs on the board when it comes. Every heuristic value
/// is far smaller.
pub(crate) const WIN: i32 = 10_000;

/// The value of a disc in the middle column, in the middle three and in the middle five.
const CENTER_WORTH: [i32; 3] = [4, 3, 2];
/// A free cell that would complete a line.
const THREAT_WORTH: i32 = 8;
/// The extra value of a threat on its owner's rows: odd for red, even for yellow.
const PARITY_WORTH: i32 = 12;

/// What dropping in `column` is worth to the side to move, looking `depth` moves further ahead.
/// `None` if the move is not legal.
pub(crate) fn value(position: &Position, column: Column, depth: u32) -> Option<i32> {
    let next = position.play(column).ok()?;
    if !next.winning_cells().is_empty() {
        return Some(WIN - next.disc_count() as i32);
    }
    let (own, occupied) = bits::of(&next);
    Some(-negamax(own, occupied, depth, -WIN, WIN))
}

fn negamax(own: u64, occupied: u64, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    let discs = occupied.count_ones() as i32;
    if discs == CELLS as i32 {
        return 0;
    }
    if depth == 0 {
        return guess(own, occupied);
    }
    let playable = bits::playable(occupied);
    if bits::threats(own, occupied) & playable != 0 {
        return WIN - discs - 1;
    }
    let opponent = own ^ occupied;
    let blocks = bits::threats(opponent, occupied) & playable;
    let candidates = if blocks == 0 { playable } else { blocks };
    for column in Column::CENTER_FIRST {
        let cell = candidates & bits::column(column);
        if cell != 0 {
            alpha = alpha.max(-negamax(opponent, occupied | cell, depth - 1, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
    }
    alpha
}

fn guess(own: u64, occupied: u64) -> i32 {
    let own_rows = if occupied.count_ones().is_multiple_of(2) { ODD_ROWS } else { !ODD_ROWS };
    side_worth(own, occupied, own_rows) - side_worth(own ^ occupied, occupied, !own_rows)
}

/// The heuristic value of one side's threats and central discs.
fn side_worth(discs: u64, occupied: u64, good_rows: u64) -> i32 {
    let count = |cells: u64| cells.count_ones() as i32;
    let threats = bits::threats(discs, occupied);
    let mut worth = THREAT_WORTH * count(threats) + PARITY_WORTH * count(threats & good_rows);
    let mut middle = bits::column(Column::CENTER);
    for disc_worth in CENTER_WORTH {
        worth += disc_worth * count(discs & middle);
        middle |= (middle << bits::STRIDE) | (middle >> bits::STRIDE);
    }
    worth
}
