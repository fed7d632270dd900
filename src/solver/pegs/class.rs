//! The position class: what no jump can change.
//!
//! Colour the holes in three colours along a diagonal. A jump touches one hole of each colour, so
//! it flips the parity of all three peg counts, and whether two of them agree stays as it was.

use crate::rules::pegs::{Board, Hole, Position};

/// The holes in which a last single peg could stand, for all that the class of `position` says.
pub(super) fn finishing_holes(position: &Position) -> Vec<Hole> {
    let board = position.board();
    let class = position.pegs().fold(0, |class, hole| class ^ class_of(board, hole));
    board.holes().iter().copied().filter(|&hole| class_of(board, hole) == class).collect()
}

/// Two bits for each colouring. The colours 1, 2 and 3 cancel out under exclusive or.
fn class_of(board: Board, hole: Hole) -> usize {
    let rising = 1 + (hole.column() + hole.row()) % 3;
    let falling = 1 + (hole.column() + 2 * hole.row()) % 3;
    // The triangle has jumps along the falling diagonal, which stay on one colour.
    if board == Board::Triangle { rising } else { rising << 2 | falling }
}
