//! The positions that were proved not to reach a goal. Threads share it, and it outlasts a search.
//!
//! An entry is the pegs with the goal's number above them, stored whole. Losing one only costs time.

use std::sync::atomic::Ordering::Relaxed;

use crate::{rules::pegs::layout::MOST_HOLES, solver::memory::Buckets};

const BYTES: usize = 128 << 20;
/// How many goals an entry can tell apart.
pub(super) const GOALS: usize = 1 << (64 - MOST_HOLES);

/// `None` if the system refused the memory. Searches are then slow, but as sound as ever.
pub(super) struct DeadEnds(Option<Buckets<4>>);

#[derive(Clone, Copy)]
pub(super) struct Entry(u64);

impl Entry {
    pub(super) const fn new(goal: usize, pegs: u64) -> Self {
        Self((goal as u64) << MOST_HOLES | pegs)
    }

    const fn hash(self) -> u64 {
        (self.0 ^ self.0 >> 23).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

impl DeadEnds {
    pub(super) fn new() -> Self {
        Self(Buckets::new(BYTES).ok())
    }

    pub(super) fn prefetch(&self, entry: Entry) {
        self.0.iter().for_each(|buckets| buckets.prefetch(entry.hash()));
    }

    pub(super) fn contains(&self, entry: Entry) -> bool {
        let holds = |buckets: &Buckets<4>| {
            buckets
                .get(entry.hash())
                .iter()
                .fold(false, |found, word| found | (word.load(Relaxed) == entry.0))
        };
        self.0.as_ref().is_some_and(holds)
    }

    /// The bucket's oldest entry makes room.
    pub(super) fn insert(&self, entry: Entry) {
        let Some(buckets) = &self.0 else { return };
        let mut incoming = entry.0;
        for word in buckets.get(entry.hash()) {
            let outgoing = word.load(Relaxed);
            word.store(incoming, Relaxed);
            incoming = outgoing;
        }
    }
}
