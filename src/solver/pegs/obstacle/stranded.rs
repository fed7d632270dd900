//! Finds a few holes that can never be empty all at once.
//!
//! Such a set has a peg of every position that can be reached. Each position that is seen thus
//! refutes the sets that it misses, and a few good games refute nearly all of them. Only if a set
//! survives those are all positions visited, which proves it.

use super::reach;
use crate::{
    rules::{bit_set::indexes, pegs::any::Position},
    solver::Limit,
};

/// A set is attacked by beams of these widths before the work of a proof is spent on it.
const WIDTHS: [usize; 2] = [12, 150];

/// The smallest such set of up to `most_holes` of the holes `allowed`.
pub(super) fn find(
    position: &Position,
    allowed: u64,
    most_holes: u32,
    most_positions: usize,
    limit: &Limit,
) -> Option<u64> {
    let mut candidates = Candidates { sets: vec![0], allowed, most_holes };
    for width in WIDTHS {
        let mut attacked = None;
        loop {
            let simplest = candidates.simplest(position)?;
            if attacked.replace(simplest) == Some(simplest) || limit.is_reached(0) {
                break;
            }
            for reached in reach::promising(position, simplest, width) {
                candidates.must_meet(reached);
            }
        }
    }
    let is_proved = reach::all(position, most_positions, limit, |reached| {
        candidates.must_meet(reached);
        !candidates.sets.is_empty()
    });
    candidates.simplest(position).filter(|_| is_proved)
}

/// The sets that hold a peg of every position seen so far, and have no smaller such set within them.
struct Candidates {
    sets: Vec<u64>,
    allowed: u64,
    most_holes: u32,
}

impl Candidates {
    /// Each set that has none of `pegs` gives way to those that grow from it by one of them.
    fn must_meet(&mut self, pegs: u64) {
        if self.sets.iter().all(|set| set & pegs != 0) {
            return;
        }
        let (mut kept, refuted): (Vec<u64>, Vec<u64>) =
            self.sets.iter().partition(|&set| set & pegs != 0);
        for set in refuted.into_iter().filter(|set| set.count_ones() < self.most_holes) {
            for grown in indexes(pegs & self.allowed).map(|hole| set | 1 << hole) {
                if kept.iter().all(|smaller| smaller & !grown != 0) {
                    kept.push(grown);
                }
            }
        }
        self.sets = kept;
    }

    /// The easiest to take in: the fewest holes, and then the fewest that are empty now.
    fn simplest(&self, position: &Position) -> Option<u64> {
        let difficulty =
            |&set: &u64| (set.count_ones(), (set & !position.bits()).count_ones(), set);
        self.sets.iter().copied().min_by_key(difficulty)
    }
}
