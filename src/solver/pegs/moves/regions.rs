//! Robin Merson's bound on the moves that a position needs.
//!
//! A region is a set of holes over which no jump passes from outside to outside: a corner, two
//! holes along an edge, a square of four. While it is full, only one of its own pegs can open it.
//! So some move must begin in each full region.

use crate::rules::pegs::layout::Layout;

/// Larger regions are seldom full.
const MOST_HOLES: u32 = 4;

/// The smallest first.
pub(super) struct Regions(Vec<u64>);

impl Regions {
    pub(super) fn new(layout: &Layout) -> Self {
        let mut found = Vec::new();
        for hole in 0..layout.holes.len() {
            grow(layout, 1 << hole, &mut found);
        }
        found.sort_by_key(|&region| (region.count_ones(), region));
        let mut smallest: Vec<u64> = Vec::new();
        for region in found {
            if smallest.iter().all(|&other| other & region != other) {
                smallest.push(region);
            }
        }
        Self(smallest)
    }

    /// No game from `pegs` to a single peg has fewer moves.
    #[inline]
    pub(super) fn least_moves(&self, pegs: u64) -> usize {
        if pegs.is_power_of_two() {
            return 0;
        }
        // Regions that overlap could be opened by one move, so a peg counts for one only.
        let mut uncounted = pegs;
        let mut full = 0;
        for &region in &self.0 {
            let is_full = uncounted & region == region;
            uncounted ^= if is_full { region } else { 0 };
            full += usize::from(is_full);
        }
        full.max(1)
    }
}

/// Adds to `found` the regions that hold `holes`.
fn grow(layout: &Layout, holes: u64, found: &mut Vec<u64>) {
    match layout.jumps.iter().find(|jump| jump.touched & holes == jump.over()) {
        None => found.push(holes),
        Some(_) if holes.count_ones() == MOST_HOLES => {}
        Some(passing) => {
            grow(layout, holes | passing.from, found);
            grow(layout, holes | passing.landing(), found);
        }
    }
}
