//! Chooses the thresholds whose tests find a score.

use std::ops::RangeInclusive;

use super::{
    geometry::Geometry,
    node::{Node, win_with},
};

/// The first tests ask whether the game ends within this many more discs of each side, since that
/// is cheap both to find and to rule out.
const QUICK_END: i32 = 6;
/// On other boards than the classic one, such tests go on by steps, down to this score. With so
/// many more cells, a search for any win at all gets lost among the slow ones.
const SLOWEST_QUICK_WIN: i32 = 7;
const STEP: i32 = 2;

/// Narrows the score down with `test`, until it is exact or beyond an end of `range`.
pub(super) fn narrow_score<G: Geometry>(
    board: &G,
    node: Node<G::Word>,
    range: &RangeInclusive<i32>,
    mut test: impl FnMut(i32) -> Option<i32>,
) -> Option<i32> {
    let mut low = *node.score_range(board).start().max(range.start());
    let mut high = *node.score_range(board).end().min(range.end());
    let mut quick = win_with(node.free(board) - 2 * QUICK_END).max(1);
    while low < high {
        // After the tests for a quick end, step outward from a draw. Most scores are near one, and
        // each test fills the table with much that the next one needs.
        let threshold = if high >= quick && low < quick {
            quick
        } else if low <= -quick && high > -quick {
            1 - quick
        } else if !G::IS_CLASSIC && quick > SLOWEST_QUICK_WIN {
            quick = SLOWEST_QUICK_WIN.max(quick - STEP);
            continue;
        } else {
            1.clamp(low + 1, high)
        };
        let bound = test(threshold)?;
        if bound >= threshold { low = bound } else { high = bound }
    }
    Some(if low > *range.start() { low } else { high })
}
