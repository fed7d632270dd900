//! A search that keeps, after each jump, only the most compact positions.

use crate::{
    rules::pegs::{Position, layout::Layout},
    solver::Cancel,
};

/// The best that a beam reached.
pub(super) struct Reached {
    pub(super) pegs: usize,
    /// No position was dropped on the way, so nothing better exists.
    pub(super) exhaustive: bool,
}

/// Searches with at most `width` positions a step. `None` if it was cancelled.
pub(super) fn search(start: &Position, width: usize, cancel: &Cancel) -> Option<Reached> {
    let layout = Layout::of(start.board());
    let places: Vec<_> = layout.holes.iter().map(|&hole| start.board().place(hole)).collect();
    let mut reached = Reached { pegs: start.peg_count(), exhaustive: true };
    let mut beam = vec![start.bits()];
    while !cancel.is_cancelled() {
        let after = |&pegs: &u64| {
            layout
                .jumps
                .iter()
                .filter(move |jump| jump.is_legal(pegs))
                .map(move |jump| pegs ^ jump.touched)
        };
        beam = beam.iter().flat_map(after).collect();
        if beam.is_empty() {
            return Some(reached);
        }
        reached.pegs -= 1;
        beam.sort_unstable();
        beam.dedup();
        if beam.len() > width {
            reached.exhaustive = false;
            beam.sort_by_cached_key(|&pegs| spread(pegs, &places));
            beam.truncate(width);
        }
    }
    None
}

/// The sum of the pegs' squared distances from their own middle, in sixteenths.
fn spread(mut pegs: u64, places: &[(f32, f32)]) -> u32 {
    let count = pegs.count_ones() as f32;
    let (mut sum_x, mut sum_y, mut squares) = (0.0, 0.0, 0.0);
    while pegs != 0 {
        let (x, y) = places[pegs.trailing_zeros() as usize];
        (sum_x, sum_y, squares) = (sum_x + x, sum_y + y, squares + x * x + y * y);
        pegs &= pegs - 1;
    }
    (16.0 * (squares - (sum_x * sum_x + sum_y * sum_y) / count)) as u32
}
