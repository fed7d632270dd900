//! A fixed-depth search with a heuristic evaluation at its leaves.
//!
//! The levels look only a few moves ahead, so it cannot be cancelled.

use crate::rules::{
    Rules,
    four::{
        Board, Column, Position, Score,
        bits::{self, Bits, ODD_ROWS},
    },
};

/// A win is worth this, less the number of discs on the board when it comes. Every heuristic value
/// is far smaller.
pub(crate) const WIN: i32 = 10_000;

/// The value of a disc in the middle, within one column of it, and within two.
const CENTER_WORTH: [i32; 3] = [4, 3, 2];
/// A free cell that would complete a line.
const THREAT_WORTH: i32 = 8;
/// The extra value of a threat on its owner's rows.
const PARITY_WORTH: i32 = 12;
/// A line that lacks two discs at most, and holds none of the opponent's.
const OPEN_LINE_WORTH: i32 = 4;

/// An exact score on the scale of [`value`].
pub(crate) fn of_score(score: Score) -> i32 {
    let score = i32::from(score.get());
    score.signum() * WIN + score
}

/// What dropping in `column` is worth to the side to move, looking `depth` moves further ahead.
/// `None` if the move is not legal.
pub(crate) fn value(position: &Position, column: Column, depth: u32) -> Option<i32> {
    let next = position.play(column).ok()?;
    if !next.winning_cells().is_empty() {
        return Some(WIN - next.disc_count() as i32);
    }
    let (own, occupied) = next.bitboards();
    Some(-Lookahead::on(position.board()).negamax(own, occupied, depth, -WIN, WIN))
}

/// The sets of cells that the search needs of a board.
struct Lookahead {
    board: Board,
    center_first: Vec<Bits>,
    /// The columns that each of [`CENTER_WORTH`] is for.
    center: [Bits; 3],
    /// The rows that red gets in the last column that is left to fill.
    red_rows: Bits,
}

impl Lookahead {
    fn on(board: Board) -> Self {
        let center_first: Vec<Bits> = board.center_first().map(bits::column).collect();
        let middle = 2 - board.width() % 2;
        let center = [0, 2, 4].map(|beside| center_first.iter().take(middle + beside).sum());
        let other_cells = board.cell_count() - board.height();
        let red_rows = if other_cells.is_multiple_of(2) { ODD_ROWS } else { !ODD_ROWS };
        Self { board, center_first, center, red_rows }
    }

    fn negamax(&self, own: Bits, occupied: Bits, depth: u32, mut alpha: i32, beta: i32) -> i32 {
        let playable = bits::playable(self.board, occupied);
        if playable == 0 {
            return 0;
        }
        if depth == 0 {
            return self.guess(own, occupied);
        }
        if bits::threats(self.board, own, occupied) & playable != 0 {
            return WIN - occupied.count_ones() as i32 - 1;
        }
        let opponent = own ^ occupied;
        let blocks = bits::threats(self.board, opponent, occupied) & playable;
        let candidates = if blocks == 0 { playable } else { blocks };
        for cell in self.center_first.iter().map(|column| candidates & column) {
            if cell != 0 {
                let reply = self.negamax(opponent, occupied | cell, depth - 1, -beta, -alpha);
                alpha = alpha.max(-reply);
                if alpha >= beta {
                    break;
                }
            }
        }
        alpha
    }

    fn guess(&self, own: Bits, occupied: Bits) -> i32 {
        let is_red = occupied.count_ones().is_multiple_of(2);
        let own_rows = if is_red { self.red_rows } else { !self.red_rows };
        self.side_worth(own, occupied, own_rows)
            - self.side_worth(own ^ occupied, occupied, !own_rows)
    }

    /// The heuristic value of one side's threats, central discs and lines.
    fn side_worth(&self, discs: Bits, occupied: Bits, good_rows: Bits) -> i32 {
        let count = |cells: Bits| cells.count_ones() as i32;
        let threats = bits::threats(self.board, discs, occupied);
        let mut worth = THREAT_WORTH * count(threats) + PARITY_WORTH * count(threats & good_rows);
        for (disc_worth, columns) in CENTER_WORTH.into_iter().zip(self.center) {
            worth += disc_worth * count(discs & columns);
        }
        // The levels' ratings on the classic board were measured without this.
        if !self.board.is_classic() {
            let free = bits::all(self.board) & !occupied;
            worth += OPEN_LINE_WORTH * bits::count_near_lines(self.board, discs, free) as i32;
        }
        worth
    }
}
