//! Guesses which move will settle a node. A good guess does not change a score, but makes the tree
//! many times smaller.

use super::{
    lanes::Lanes,
    node::{Children, Node},
};
use crate::rules::four::bits::{self, BOARD, BOTTOM, Cells, EVEN_ROWS, ODD_ROWS, STEPS, STRIDE};

/// What one of a feature is worth: to red and to yellow when a draw is enough, then to red and to
/// yellow when it must be a win. They were tuned for the fewest nodes: see `docs/solver.md`.
type Weights = [i32; 4];

const NEARNESS_TO_THE_MIDDLE: Weights = [28, 42, 11, 5];
const LASTING_THREAT: Weights = [186, 158, 227, 209];
const LASTING_THREAT_ON_OWN_ROW: Weights = [100, 86, -47, 85];
const STACKED_THREAT: Weights = [79, 63, 61, 139];
const FORCING_THREAT: Weights = [126, 212, 47, 134];
const LASTING_THREAT_WITH_TEMPO: Weights = [30, 3, -42, -31];
const SPENT_THREAT: Weights = [-356, -487, -663, -470];
const SAFE_REPLY: Weights = [-68, -76, -73, -45];
const ODD_COLUMN: Weights = [0, 4, -10, -39];
const ON_OWN_ROW: Weights = [3, 46, 9, 5];
const IN_THE_TOP_TWO_ROWS: Weights = [-35, -33, -34, 10];
const ON_OWN_DISC: Weights = [18, 27, 9, 56];
const ON_THEIR_DISC: Weights = [8, 43, -24, -19];
const CELL_ABOVE: Weights = [-11, -8, -10, -9];
const OWN_THREAT_ABOVE: Weights = [106, 132, 102, 114];
const THEIR_THREAT_ABOVE: Weights = [-11, 0, 29, 17];
const OWN_BEGUN_LINE: Weights = [-3, -13, -1, -10];
const OWN_HALF_LINE: Weights = [45, 24, 48, 41];
const OWN_LIKELY_LINE: Weights = [-22, -11, -11, 14];
const OWN_LIKELY_HALF_LINE: Weights = [30, -2, -9, 0];
const THEIR_LINE: Weights = [-31, -21, -9, -8];
const THEIR_HALF_LINE: Weights = [-27, -22, -21, 6];
const THEIR_LIKELY_LINE: Weights = [-6, -31, 4, -22];
const THEIR_LIKELY_HALF_LINE: Weights = [-20, -14, 0, 15];
const THEIR_OPENED_LINE: Weights = [16, 32, 6, 22];
const THEIR_OPENED_HALF_LINE: Weights = [-8, -42, -14, -29];
const OWN_HALF_ROW: Weights = [20, 1, 3, 5];
const THEIR_HALF_ROW: Weights = [-8, -6, -15, 7];

/// Keeps every sum of weights above zero.
const BIAS: u64 = 1 << 20;
const LANE_BITS: u32 = 3;

/// For each lane a number that is higher for a better move and names the lane, or 0 for no move.
#[inline(always)]
pub(super) fn rank<L: Lanes>(node: Node, children: &Children<L>, threshold: i32) -> [u32; 8] {
    let &Children { cell, own, free, playable, threats, replies } = children;
    let is_yellow = node.discs() % 2 == 1;
    let aim = usize::from(is_yellow) + 2 * usize::from(threshold > 0);
    let own_rows = if is_yellow { EVEN_ROWS } else { ODD_ROWS };
    let mut sum = L::from_array([0, 1, 2, 3, 2, 1, 0, 0]).scale(NEARNESS_TO_THE_MIDDLE[aim]) + BIAS;
    macro_rules! count {
        ($($weights:ident: $cells:expr,)*) => { $(sum = sum + $cells.count_ones().scale($weights[aim]);)* };
    }

    let old_threats = bits::threats(node.own, node.occupied());
    // A threat that must be blocked at once, or that lies right above the opponent's, never comes true.
    let lasting = threats & !playable & !(node.opponent_threats << 1);
    let column_above = cell.above();
    count! {
        LASTING_THREAT: lasting,
        LASTING_THREAT_ON_OWN_ROW: lasting & own_rows,
        STACKED_THREAT: lasting & (threats >> 1),
        FORCING_THREAT: threats & playable,
        LASTING_THREAT_WITH_TEMPO: lasting.only_if(threats & playable),
        SPENT_THREAT: cell & (old_threats >> 1),
        SAFE_REPLY: replies,
        ODD_COLUMN: playable & EVEN_ROWS,
        ON_OWN_ROW: cell & own_rows,
        IN_THE_TOP_TWO_ROWS: cell & (BOTTOM * 0b11_0000),
        ON_OWN_DISC: cell & (node.own << 1),
        ON_THEIR_DISC: cell & (node.opponent << 1),
        CELL_ABOVE: column_above,
        OWN_THREAT_ABOVE: column_above & old_threats,
        THEIR_THREAT_ABOVE: column_above & node.opponent_threats,
    }

    // A line is open for a side while the other has no disc in it, and likely if the side would
    // also get its free cells when the board fills up in pairs of moves.
    let own_likely_cells = own | (free & own_rows & !playable);
    let opened_cell = (cell << 1) & BOARD;
    for step in [STEPS[1], STEPS[2], STEPS[3]] {
        let own_open = bits::fours(BOARD ^ node.opponent, step);
        let their_open = bits::fours(own ^ BOARD, step);
        let own_likely = bits::fours(own_likely_cells, step);
        let their_likely = bits::fours(own_likely_cells ^ BOARD, step);
        let (own_pairs, their_pairs) = (two_of_four(own, step), two_of_four(node.opponent, step));
        let through_opened_cell = one_of_four(opened_cell, step);
        count! {
            OWN_BEGUN_LINE: one_of_four(own, step) & own_open,
            OWN_HALF_LINE: own_pairs & own_open,
            OWN_LIKELY_LINE: own_likely,
            OWN_LIKELY_HALF_LINE: own_likely & own_pairs,
            THEIR_LINE: their_open,
            THEIR_HALF_LINE: their_open & their_pairs,
            THEIR_LIKELY_LINE: their_likely,
            THEIR_LIKELY_HALF_LINE: their_likely & their_pairs,
            THEIR_OPENED_LINE: their_open & through_opened_cell,
            THEIR_OPENED_HALF_LINE: their_open & through_opened_cell & their_pairs,
        }
        if step == STRIDE {
            count! {
                OWN_HALF_ROW: own_pairs & own_open,
                THEIR_HALF_ROW: their_open & their_pairs,
            }
        }
    }
    let ranks = (sum << LANE_BITS) | L::from_array([0, 1, 2, 3, 4, 5, 6, 7]);
    ranks.only_if(cell).to_array().map(|rank| rank as u32)
}

#[inline(always)]
pub(super) const fn lane(rank: u32) -> usize {
    (rank % (1 << LANE_BITS)) as usize
}

/// A rank for `lane` that comes after every rank from [`rank`].
#[inline(always)]
pub(super) const fn last(lane: usize) -> u32 {
    (1 << LANE_BITS) | lane as u32
}

/// The first bit of each run of four along `step` that has one of `cells` or more.
#[inline(always)]
fn one_of_four<C: Cells>(cells: C, step: u32) -> C {
    let either = cells | (cells >> step);
    either | (either >> (2 * step))
}

/// The same for two or more.
#[inline(always)]
fn two_of_four<C: Cells>(cells: C, step: u32) -> C {
    let (both, either) = (cells & (cells >> step), cells | (cells >> step));
    both | (both >> (2 * step)) | (either & (either >> (2 * step)))
}
