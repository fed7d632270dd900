//! Move ordering: guesses which move will cause a cut-off. It cannot change a score, but a good
//! guess makes the tree many times smaller.

use super::{
    children::{Children, Expansion},
    lanes::{Lanes, PerColumn},
    lines,
    node::Node,
};
use crate::solver::four::bits::{self, BOARD, BOTTOM, EVEN_ROWS, ODD_ROWS, STRIDE};

/// What each occurrence of a feature is worth, for each aim. `docs/development/solver.md` says how they were tuned.
type Weights = [i16; 4];

// The aims, as indexes into `Weights`: who moves, and whether they need a draw or a win.
const RED_DRAWS: usize = 0;
const YELLOW_DRAWS: usize = 1;
const RED_WINS: usize = 2;
const YELLOW_WINS: usize = 3;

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
const COLUMN_BITS: u32 = 3;

/// For each column, a sort key that is higher for a better move and encodes the column, or 0 for no
/// move.
pub(super) type Ranks = [u32; 8];

/// The ranks of `moves`, which are some of those of `node`.
#[cfg_attr(optimized, inline(always))]
pub(super) fn rank<L: Lanes>(
    node: Node,
    expansion: &Expansion,
    moves: u64,
    threshold: i32,
) -> Ranks {
    if !L::HOLDS_EVERY_COLUMN && moves.count_ones() <= 1 {
        let mut ranks = Ranks::default();
        if moves != 0 {
            let column = (moves.trailing_zeros() / STRIDE) as usize;
            ranks[column] = last(column);
        }
        return ranks;
    }
    // Each set of weights is compiled separately, so that they are constants.
    let is_yellow = node.discs() % 2 == 1;
    match (is_yellow, threshold > 0) {
        (false, false) => rank_for::<L, RED_DRAWS>(node, expansion, moves),
        (true, false) => rank_for::<L, YELLOW_DRAWS>(node, expansion, moves),
        (false, true) => rank_for::<L, RED_WINS>(node, expansion, moves),
        (true, true) => rank_for::<L, YELLOW_WINS>(node, expansion, moves),
    }
}

#[cfg_attr(optimized, inline(always))]
fn rank_for<L: Lanes, const AIM: usize>(node: Node, expansion: &Expansion, moves: u64) -> Ranks {
    let old_threats = bits::threats(node.own, node.occupied());
    let mut ranks = PerColumn::default();
    for group in L::groups(moves) {
        let children = expansion.children::<L>(node, moves, group);
        let sum = weigh_threats::<L, AIM>(node, &children)
            + weigh_cell::<L, AIM>(node, old_threats, &children)
            + weigh_lines::<L, AIM>(node, &children);
        let rank = L::load(&const { column_ranks(AIM) }, group) + (L::total(sum) << COLUMN_BITS);
        rank.only_if(children.cell).store(&mut ranks, group);
    }
    ranks.map(|rank| rank as u32)
}

/// The rank of a move in each column, before anything on the board is weighed.
const fn column_ranks(aim: usize) -> PerColumn {
    let nearness = [0, 1, 2, 3, 2, 1, 0, 0];
    let mut ranks = [0; 8];
    let mut column = 0;
    while column < ranks.len() {
        let worth = BIAS + nearness[column] * NEARNESS_TO_THE_MIDDLE[aim] as u64;
        ranks[column] = (worth << COLUMN_BITS) | column as u64;
        column += 1;
    }
    ranks
}

/// The rows that the mover gets when the board fills up in pairs of moves.
const fn own_rows(aim: usize) -> u64 {
    if matches!(aim, RED_DRAWS | RED_WINS) { ODD_ROWS } else { EVEN_ROWS }
}

/// The mover's threats, and the replies that they leave.
#[cfg_attr(optimized, inline(always))]
fn weigh_threats<L: Lanes, const AIM: usize>(node: Node, children: &Children<L>) -> L::Sum {
    let &Children { playable, threats, replies, .. } = children;
    // A threat is lasting unless it can be blocked at once or lies right above one of the opponent's.
    let lasting = threats & !playable & !(node.opponent_threats << 1);
    let forcing = threats & playable;
    lasting.weigh(LASTING_THREAT[AIM])
        + (lasting & own_rows(AIM)).weigh(LASTING_THREAT_ON_OWN_ROW[AIM])
        + (lasting & (threats >> 1)).weigh(STACKED_THREAT[AIM])
        + forcing.weigh(FORCING_THREAT[AIM])
        + lasting.only_if(forcing).weigh(LASTING_THREAT_WITH_TEMPO[AIM])
        + replies.weigh(SAFE_REPLY[AIM])
}

/// Where the disc lands, and what lies above and below it. `old_threats` are the mover's, before it.
#[cfg_attr(optimized, inline(always))]
fn weigh_cell<L: Lanes, const AIM: usize>(
    node: Node,
    old_threats: u64,
    children: &Children<L>,
) -> L::Sum {
    let &Children { cell, playable, .. } = children;
    let above = cell.above();
    (cell & (old_threats >> 1)).weigh_one(SPENT_THREAT[AIM])
        + (cell & own_rows(AIM)).weigh_one(ON_OWN_ROW[AIM])
        + (cell & (BOTTOM * 0b11_0000)).weigh_one(IN_THE_TOP_TWO_ROWS[AIM])
        + (cell & (node.own << 1)).weigh_one(ON_OWN_DISC[AIM])
        + (cell & (node.opponent << 1)).weigh_one(ON_THEIR_DISC[AIM])
        + (playable & EVEN_ROWS).weigh(ODD_COLUMN[AIM])
        + above.weigh(CELL_ABOVE[AIM])
        + (above & old_threats).weigh(OWN_THREAT_ABOVE[AIM])
        + (above & node.opponent_threats).weigh(THEIR_THREAT_ABOVE[AIM])
}

/// The lines that each side can still make. A line is open for a side while the other has no disc
/// in it, and likely if the side would also get its free cells when the board fills up in pairs.
#[cfg_attr(optimized, inline(always))]
fn weigh_lines<L: Lanes, const AIM: usize>(node: Node, children: &Children<L>) -> L::Sum {
    let &Children { cell, own, free, playable, .. } = children;
    let own_likely_cells = own | (free & own_rows(AIM) & !playable);
    let own_likely = lines::with_four(own_likely_cells);
    let their_likely = lines::with_four(own_likely_cells ^ BOARD);
    let own_begun = lines::with_one(own);
    let own_open = lines::with_one(node.opponent) ^ lines::ALL;
    let their_open = own_begun ^ lines::ALL;
    let own_half = lines::with_two(own) & own_open;
    let their_half = their_open & lines::with_two(node.opponent);
    let through_opened_cell = lines::with_one((cell << 1) & BOARD);
    (own_begun & own_open).weigh(OWN_BEGUN_LINE[AIM])
        + own_half.weigh(OWN_HALF_LINE[AIM])
        + (own_half & lines::ACROSS).weigh(OWN_HALF_ROW[AIM])
        + own_likely.weigh(OWN_LIKELY_LINE[AIM])
        + (own_likely & own_half).weigh(OWN_LIKELY_HALF_LINE[AIM])
        + their_open.weigh(THEIR_LINE[AIM])
        + their_half.weigh(THEIR_HALF_LINE[AIM])
        + (their_half & lines::ACROSS).weigh(THEIR_HALF_ROW[AIM])
        + their_likely.weigh(THEIR_LIKELY_LINE[AIM])
        + (their_likely & their_half).weigh(THEIR_LIKELY_HALF_LINE[AIM])
        + (their_open & through_opened_cell).weigh(THEIR_OPENED_LINE[AIM])
        + (their_half & through_opened_cell).weigh(THEIR_OPENED_HALF_LINE[AIM])
}

#[cfg_attr(optimized, inline(always))]
pub(super) const fn column(rank: u32) -> usize {
    (rank % (1 << COLUMN_BITS)) as usize
}

/// A rank for `column` that comes after that of every move that was weighed.
#[cfg_attr(optimized, inline(always))]
pub(super) const fn last(column: usize) -> u32 {
    (1 << COLUMN_BITS) | column as u32
}
