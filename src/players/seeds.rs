//! Seeded randomness, so that a game can be played again move for move.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The generator behind every random choice. Its stream is the same on every machine.
pub(crate) type Random = ChaCha8Rng;

/// Derives a seed for each player or move from a single one.
pub(crate) struct Seeds(Random);

impl Seeds {
    /// Seeds that follow from `seed`, or differ with every run if there is none.
    pub(crate) fn new(seed: Option<u64>) -> Self {
        Self(Random::seed_from_u64(seed.unwrap_or_else(rand::random)))
    }

    pub(crate) fn deal(&mut self) -> u64 {
        self.0.random()
    }
}
