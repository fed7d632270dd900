//! A pagoda weighs the holes so that no jump raises the total weight of the pegs. A position that
//! is lighter than an ending can then never reach it.

use crate::rules::{bit_set::indexes, pegs::layout::Layout};

/// How many pagodas a pool holds. A new one replaces the oldest.
pub(super) const POOL: usize = 256;
/// Lanes are worked on in blocks of this many, and only the blocks that are in use.
const BLOCK: usize = 64;
/// Keeps the weight of a full board within an `i16`.
pub(super) const HEAVIEST: i16 = 700;

/// One number for each pagoda of a pool.
pub(super) type Lanes = [i16; POOL];

/// Weights that were checked against every jump of a board. There is no other way to make one, so
/// no proof rests on the floating-point arithmetic that suggested them.
pub(super) struct Pagoda(Vec<i16>);

impl Pagoda {
    pub(super) fn new(layout: &Layout, weights: Vec<i16>) -> Option<Self> {
        let is_small = weights.len() == layout.holes.len()
            && weights.iter().all(|weight| (-HEAVIEST..=HEAVIEST).contains(weight));
        let pagoda = Self(weights);
        (is_small
            && layout
                .jumps
                .iter()
                .all(|jump| pagoda.weigh(jump.needed) >= pagoda.weigh(jump.landing())))
        .then_some(pagoda)
    }

    pub(super) fn weigh(&self, pegs: u64) -> i16 {
        indexes(pegs).map(|hole| self.0[hole]).sum()
    }
}

/// The pagodas that have lately been of use for one ending, laid out to be tested all at once.
/// A lane with no pagoda yet is all zeros, which rules nothing out.
pub(super) struct Pool {
    pub(super) ending: u64,
    /// For each hole, its weight.
    weights: Vec<Lanes>,
    /// For each jump, the weight that it loses.
    losses: Vec<Lanes>,
    oldest: usize,
    /// The lanes in use, in whole blocks.
    width: usize,
}

impl Pool {
    pub(super) fn new(layout: &Layout, ending: u64) -> Self {
        Self {
            ending,
            weights: vec![[0; POOL]; layout.holes.len()],
            losses: vec![[0; POOL]; layout.jumps.len()],
            oldest: 0,
            width: 0,
        }
    }

    /// Returns the lane that it takes.
    pub(super) fn add(&mut self, layout: &Layout, pagoda: &Pagoda) -> usize {
        let lane = self.oldest;
        self.oldest = (lane + 1) % POOL;
        self.width = self.width.max((lane + 1).next_multiple_of(BLOCK));
        for (weights, &weight) in self.weights.iter_mut().zip(&pagoda.0) {
            weights[lane] = weight;
        }
        for (losses, jump) in self.losses.iter_mut().zip(&layout.jumps) {
            losses[lane] = pagoda.weigh(jump.needed) - pagoda.weigh(jump.landing());
        }
        lane
    }

    /// How much heavier than the ending `pegs` are.
    pub(super) fn slack(&self, pegs: u64) -> Lanes {
        let mut slack = [0; POOL];
        for (index, block) in slack[..self.width].as_chunks_mut().0.iter_mut().enumerate() {
            *block = self.slack_in_block(pegs, index);
        }
        slack
    }

    /// Whether some pagoda shows that `pegs` cannot reach the ending.
    pub(super) fn rules_out(&self, pegs: u64) -> bool {
        (0..self.width / BLOCK).any(|index| {
            self.slack_in_block(pegs, index).iter().fold(0, |signs, slack| signs | slack) < 0
        })
    }

    /// Whether the ending may still be reached after the jump with that index.
    #[inline]
    pub(super) fn allows(&self, slack: &Lanes, jump: usize) -> bool {
        let blocks = slack[..self.width]
            .as_chunks::<BLOCK>()
            .0
            .iter()
            .zip(self.losses[jump].as_chunks::<BLOCK>().0);
        // The sign bit survives if any lane falls below zero.
        blocks
            .map(|(slack, losses)| {
                slack
                    .iter()
                    .zip(losses)
                    .fold(0, |signs, (slack, loss)| signs | slack.wrapping_sub(*loss))
            })
            .all(|signs| signs >= 0)
    }

    #[inline]
    pub(super) fn make_jump(&self, before: &Lanes, jump: usize, after: &mut Lanes) {
        for ((after, before), loss) in
            after[..self.width].iter_mut().zip(before).zip(&self.losses[jump])
        {
            *after = before.wrapping_sub(*loss);
        }
    }

    fn slack_in_block(&self, pegs: u64, index: usize) -> [i16; BLOCK] {
        let weights = |hole: usize| &self.weights[hole].as_chunks::<BLOCK>().0[index];
        let mut slack = [0_i16; BLOCK];
        for hole in indexes(pegs) {
            slack
                .iter_mut()
                .zip(weights(hole))
                .for_each(|(slack, weight)| *slack = slack.wrapping_add(*weight));
        }
        for hole in indexes(self.ending) {
            slack
                .iter_mut()
                .zip(weights(hole))
                .for_each(|(slack, weight)| *slack = slack.wrapping_sub(*weight));
        }
        slack
    }
}
