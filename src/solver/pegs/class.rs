//! The position class: what no jump can change.
//!
//! Colour the holes in three colours along a diagonal. A jump touches one hole of each colour, so
//! it flips the parity of all three peg counts, and whether two of them agree stays as it was.

use crate::rules::pegs::{
    Board, Hole, Position,
    layout::{JumpMask, Layout},
};

/// Every set of `count` holes, as bits, that the last pegs could stand in for all that the class of
/// `position` says.
pub(super) fn endings(position: &Position, count: usize) -> Vec<u64> {
    let board = position.board();
    let classes: Vec<usize> = board.holes().iter().map(|&hole| class_of(board, hole)).collect();
    // Each set so far, with what its class lacks. It grows by holes below its lowest.
    let mut sets =
        vec![(0_u64, position.pegs().fold(0, |class, hole| class ^ class_of(board, hole)))];
    for _ in 0..count {
        let grow = |&(set, lack): &(u64, usize)| {
            let lower = classes.iter().enumerate().take(set.trailing_zeros() as usize);
            lower.map(move |(index, class)| (set | 1 << index, lack ^ class))
        };
        sets = sets.iter().flat_map(grow).collect();
    }
    sets.into_iter().filter(|&(_, lack)| lack == 0).map(|(set, _)| set).collect()
}

/// Fewer single-peg `endings`, of which one can be reached whenever one of all can. Of the last two
/// pegs either may often jump, and then it is enough to look for one of the two landing holes.
pub(super) fn essential(layout: &Layout, mut endings: Vec<u64>) -> Vec<u64> {
    let ways_into = |ending: u64| layout.jumps.iter().filter(move |jump| jump.landing() == ending);
    // The more ways lead into a hole, the more others it can stand in for.
    endings.sort_by_key(|&ending| ways_into(ending).count());
    for ending in endings.clone() {
        let has_twin = |way: &JumpMask| {
            let mut others = endings.iter().filter(|&&other| other != ending);
            others.any(|&other| ways_into(other).any(|twin| twin.needed == way.needed))
        };
        if endings.len() > 1 && ways_into(ending).all(has_twin) {
            endings.retain(|&other| other != ending);
        }
    }
    endings
}

/// Two bits for each colouring. The colours 1, 2 and 3 cancel out under exclusive or.
fn class_of(board: Board, hole: Hole) -> usize {
    let rising = 1 + (hole.column() + hole.row()) % 3;
    let falling = 1 + (hole.column() + 2 * hole.row()) % 3;
    // The triangle has jumps along the falling diagonal, which stay on one colour.
    if board == Board::Triangle { rising } else { rising << 2 | falling }
}
