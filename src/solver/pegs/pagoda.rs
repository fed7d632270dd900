//! A pagoda weighs the holes so that no jump raises the total weight of the pegs. A position that
//! is lighter than an ending can then never reach it.

use std::array;

use crate::rules::pegs::layout::{Layout, indexes};

/// How many pagodas a pool holds. A new one replaces the oldest.
pub(super) const POOL: usize = 64;
/// Keeps the weight of a full board within an `i16`.
const HEAVIEST: i16 = 350;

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
}

impl Pool {
    pub(super) fn new(layout: &Layout, ending: u64) -> Self {
        Self {
            ending,
            weights: vec![[0; POOL]; layout.holes.len()],
            losses: vec![[0; POOL]; layout.jumps.len()],
            oldest: 0,
        }
    }

    /// Returns the lane that it takes.
    pub(super) fn add(&mut self, layout: &Layout, pagoda: &Pagoda) -> usize {
        let lane = self.oldest;
        self.oldest = (lane + 1) % POOL;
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
        let weigh = |pegs| {
            indexes(pegs).fold([0; POOL], |sum: Lanes, hole| {
                array::from_fn(|lane| sum[lane].wrapping_add(self.weights[hole][lane]))
            })
        };
        minus(&weigh(pegs), &weigh(self.ending))
    }

    /// Whether the ending may still be reached after the jump with that index.
    #[inline]
    pub(super) fn allows(&self, slack: &Lanes, jump: usize) -> bool {
        // The sign bit survives if any lane falls below zero.
        slack
            .iter()
            .zip(&self.losses[jump])
            .fold(0, |signs, (slack, loss)| signs | slack.wrapping_sub(*loss))
            >= 0
    }

    #[inline]
    pub(super) fn slack_after(&self, slack: &Lanes, jump: usize) -> Lanes {
        minus(slack, &self.losses[jump])
    }
}

#[inline]
fn minus(a: &Lanes, b: &Lanes) -> Lanes {
    array::from_fn(|lane| a[lane].wrapping_sub(b[lane]))
}
