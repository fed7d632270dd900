//! What each feature of a move is worth to the ordering. `dropjump tool weights` tunes these tables.

use crate::rules::four::Board;

/// Declares the features, with a list of them.
macro_rules! features {
    ($($name:ident,)*) => {
        /// What `ordering.rs` counts in the position after a move.
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Feature {
            $($name,)*
        }

        impl Feature {
            pub(crate) const ALL: &[Self] = &[$(Self::$name,)*];
        }
    };
}

features! {
    NearnessToTheMiddle,
    LastingThreat,
    LastingThreatOnOwnRow,
    StackedThreat,
    ForcingThreat,
    SpentThreat,
    SafeReply,
    OnOwnDisc,
    CellAbove,
    OwnThreatAbove,
    OwnHalfLine,
    TheirLine,
    TheirHalfLine,
    TheirOpenedLine,
    // The details begin here.
    LastingThreatWithTempo,
    OddColumn,
    OnOwnRow,
    InTheTopTwoRows,
    OnTheirDisc,
    TheirThreatAbove,
    OwnBegunLine,
    OwnLikelyLine,
    OwnLikelyHalfLine,
    TheirLikelyLine,
    TheirLikelyHalfLine,
    TheirOpenedHalfLine,
    OwnHalfRow,
    TheirHalfRow,
}

pub(crate) const FEATURES: usize = Feature::ALL.len();
/// The features after these are details. They save fewer nodes, which pays only where they are as
/// cheap to count as on the classic board.
pub(crate) const MAIN_FEATURES: usize = Feature::LastingThreatWithTempo as usize;
pub(crate) const AIMS: usize = 4;

/// For each feature that is weighed, a weight for each aim.
pub(crate) type Weights = [[i32; AIMS]];

/// Who moves, and whether they need a draw or a win, as an index into a feature's weights. The side
/// with the game's last move has the second and the fourth, and a win is needed in the last two.
#[cfg_attr(optimized, inline(always))]
pub(super) const fn aim(moves_last: bool, threshold: i32) -> usize {
    moves_last as usize + 2 * (threshold > 0) as usize
}

pub(crate) fn of(board: Board) -> &'static Weights {
    if board.is_classic() { &CLASSIC } else { &OTHER_BOARDS }
}

pub(super) const CLASSIC: [[i32; AIMS]; FEATURES] = [
    [28, 42, 11, 5],          // NearnessToTheMiddle
    [186, 158, 227, 209],     // LastingThreat
    [100, 86, -47, 85],       // LastingThreatOnOwnRow
    [79, 63, 61, 139],        // StackedThreat
    [126, 212, 47, 134],      // ForcingThreat
    [-356, -487, -663, -470], // SpentThreat
    [-68, -76, -73, -45],     // SafeReply
    [18, 27, 9, 56],          // OnOwnDisc
    [-11, -8, -10, -9],       // CellAbove
    [106, 132, 102, 114],     // OwnThreatAbove
    [45, 24, 48, 41],         // OwnHalfLine
    [-31, -21, -9, -8],       // TheirLine
    [-27, -22, -21, 6],       // TheirHalfLine
    [16, 32, 6, 22],          // TheirOpenedLine
    [30, 3, -42, -31],        // LastingThreatWithTempo
    [0, 4, -10, -39],         // OddColumn
    [3, 46, 9, 5],            // OnOwnRow
    [-35, -33, -34, 10],      // InTheTopTwoRows
    [8, 43, -24, -19],        // OnTheirDisc
    [-11, 0, 29, 17],         // TheirThreatAbove
    [-3, -13, -1, -10],       // OwnBegunLine
    [-22, -11, -11, 14],      // OwnLikelyLine
    [30, -2, -9, 0],          // OwnLikelyHalfLine
    [-6, -31, 4, -22],        // TheirLikelyLine
    [-20, -14, 0, 15],        // TheirLikelyHalfLine
    [-8, -42, -14, -29],      // TheirOpenedHalfLine
    [20, 1, 3, 5],            // OwnHalfRow
    [-8, -6, -15, 7],         // TheirHalfRow
];

const OTHER_BOARDS: [[i32; AIMS]; MAIN_FEATURES] = [
    [30, 39, 5, 4],           // NearnessToTheMiddle
    [143, 189, 250, 250],     // LastingThreat
    [119, 69, -43, 100],      // LastingThreatOnOwnRow
    [65, 89, 47, 147],        // StackedThreat
    [131, 221, 54, 152],      // ForcingThreat
    [-449, -577, -722, -572], // SpentThreat
    [-76, -100, -72, -61],    // SafeReply
    [23, 26, 24, 66],         // OnOwnDisc
    [-17, -21, -10, -18],     // CellAbove
    [146, 145, 109, 149],     // OwnThreatAbove
    [29, 26, 46, 51],         // OwnHalfLine
    [-24, -22, -6, -23],      // TheirLine
    [-31, -31, -23, 8],       // TheirHalfLine
    [5, 26, 6, 12],           // TheirOpenedLine
];
