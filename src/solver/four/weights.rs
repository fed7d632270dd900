//! What each feature of a move is worth to the ordering.

use crate::rules::four::Board;

/// What `ordering.rs` counts in the position after a move.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Feature {
    NearnessToTheMiddle,
    LastingThreat,
    LastingThreatOnOwnRow,
    StackedThreat,
    ForcingThreat,
    LastingThreatWithTempo,
    SpentThreat,
    SafeReply,
    OddColumn,
    OnOwnRow,
    InTheTopTwoRows,
    OnOwnDisc,
    OnTheirDisc,
    CellAbove,
    OwnThreatAbove,
    TheirThreatAbove,
    OwnBegunLine,
    OwnHalfLine,
    OwnLikelyLine,
    OwnLikelyHalfLine,
    TheirLine,
    TheirHalfLine,
    TheirLikelyLine,
    TheirLikelyHalfLine,
    TheirOpenedLine,
    TheirOpenedHalfLine,
    OwnHalfRow,
    TheirHalfRow,
}

pub(crate) const FEATURES: usize = 28;
pub(crate) const AIMS: usize = 4;

/// For each feature, a weight for each aim.
pub(crate) type Weights = [[i32; AIMS]; FEATURES];

/// Who moves, and whether they need a draw or a win, as an index into a feature's weights.
#[cfg_attr(optimized, inline(always))]
pub(crate) const fn aim(moves_last: bool, threshold: i32) -> usize {
    moves_last as usize + 2 * (threshold > 0) as usize
}

pub(crate) fn of(_board: Board) -> &'static Weights {
    &CLASSIC
}

pub(super) const CLASSIC: Weights = [
    [28, 42, 11, 5],          // NearnessToTheMiddle
    [186, 158, 227, 209],     // LastingThreat
    [100, 86, -47, 85],       // LastingThreatOnOwnRow
    [79, 63, 61, 139],        // StackedThreat
    [126, 212, 47, 134],      // ForcingThreat
    [30, 3, -42, -31],        // LastingThreatWithTempo
    [-356, -487, -663, -470], // SpentThreat
    [-68, -76, -73, -45],     // SafeReply
    [0, 4, -10, -39],         // OddColumn
    [3, 46, 9, 5],            // OnOwnRow
    [-35, -33, -34, 10],      // InTheTopTwoRows
    [18, 27, 9, 56],          // OnOwnDisc
    [8, 43, -24, -19],        // OnTheirDisc
    [-11, -8, -10, -9],       // CellAbove
    [106, 132, 102, 114],     // OwnThreatAbove
    [-11, 0, 29, 17],         // TheirThreatAbove
    [-3, -13, -1, -10],       // OwnBegunLine
    [45, 24, 48, 41],         // OwnHalfLine
    [-22, -11, -11, 14],      // OwnLikelyLine
    [30, -2, -9, 0],          // OwnLikelyHalfLine
    [-31, -21, -9, -8],       // TheirLine
    [-27, -22, -21, 6],       // TheirHalfLine
    [-6, -31, 4, -22],        // TheirLikelyLine
    [-20, -14, 0, 15],        // TheirLikelyHalfLine
    [16, 32, 6, 22],          // TheirOpenedLine
    [-8, -42, -14, -29],      // TheirOpenedHalfLine
    [20, 1, 3, 5],            // OwnHalfRow
    [-8, -6, -15, 7],         // TheirHalfRow
];
