//! Tunes the ordering's weights for the fewest nodes, by simultaneous perturbation (SPSA).
//!
//! Each round nudges every weight up or down at random, and solves one position with those weights
//! and with the opposite nudges. The weights then move a little towards the side that was quicker.

use std::{io, ops::RangeInclusive};

use rand::{Rng, RngExt};

use super::{
    geometry::{Geometry, Narrow, Wide},
    instructions::Instructions,
    narrowing::narrow_score,
    node::Node,
    search::Search,
    table::{LEAST_BYTES, TranspositionTable},
    weights::{AIMS, Weights},
};
use crate::{
    rules::four::{Position, Score},
    solver::Cancel,
};

/// Positions that take fewer nodes say little about long searches, and those that take more are
/// too slow to learn from.
const USEFUL_NODES: RangeInclusive<u64> = 4_000..=60_000;
/// A search with nudged weights is given up here.
const MOST_NODES: u64 = 3 * *USEFUL_NODES.end();
/// A nudge is this much, and a share of the feature's mean weight.
const LEAST_NUDGE: f64 = 6.0;
const NUDGE_SHARE: f64 = 0.15;
/// The share of a nudge by which the weights move at first, if one side took no nodes at all.
const FIRST_RATE: f64 = 0.1;
/// No weight grows beyond this, so that their sums fit the lanes.
const MOST_WEIGHT: f64 = 900.0;

/// Counts the nodes of searches that each begin with an empty table.
pub(crate) struct Tuner {
    table: TranspositionTable,
}

impl Tuner {
    pub(crate) fn new() -> io::Result<Self> {
        Ok(Self { table: TranspositionTable::new(LEAST_BYTES)? })
    }

    pub(crate) fn is_useful(&mut self, position: &Position, weights: &Weights) -> bool {
        USEFUL_NODES.contains(&self.nodes_up_to(USEFUL_NODES.end() + 1, position, weights))
    }

    /// The weights after one round for each of `positions`.
    pub(crate) fn tune<'a>(
        &mut self,
        start: &Weights,
        positions: impl ExactSizeIterator<Item = &'a Position>,
        random: &mut impl Rng,
    ) -> Vec<[i32; AIMS]> {
        let sizes: Vec<f64> =
            start.iter().flat_map(|feature| [nudge_size(feature); AIMS]).collect();
        let mut weights: Vec<f64> = start.as_flattened().iter().copied().map(f64::from).collect();
        let rounds = positions.len();
        for (round, position) in positions.enumerate() {
            let nudge = |&size: &f64| if random.random() { size } else { -size };
            let nudges: Vec<f64> = sizes.iter().map(nudge).collect();
            let mut nodes = |sign| self.nodes(position, &rounded(&moved(&weights, &nudges, sign)));
            let (with, against) = (nodes(1.0) as f64, nodes(-1.0) as f64);
            let gain = (against - with) / (against + with).max(1.0);
            let rate = FIRST_RATE * (rounds - round) as f64 / rounds as f64;
            weights = moved(&weights, &nudges, rate * gain);
        }
        rounded(&weights)
    }

    /// The nodes that it takes to find the score of `position`, up to a limit.
    pub(crate) fn nodes(&mut self, position: &Position, weights: &Weights) -> u64 {
        self.nodes_up_to(MOST_NODES, position, weights)
    }

    fn nodes_up_to(&mut self, most: u64, position: &Position, weights: &Weights) -> u64 {
        self.table.clear();
        match Narrow::new(position.board(), weights) {
            Some(board) => self.search(&board, position, most),
            None => self.search(&Wide::new(position.board(), weights), position, most),
        }
    }

    fn search<G: Geometry>(&self, board: &G, position: &Position, most_nodes: u64) -> u64 {
        let Ok(node) = Node::new(board, position) else { return 0 };
        let never = Cancel::default();
        let mut search = Search::new(board, &self.table, &self.table, None, &never);
        search.most_nodes = most_nodes;
        let compiled = Instructions::available()[0].search();
        let limit = Score::limit(position.board());
        narrow_score(board, node, &(-limit..=limit), |threshold| {
            search.test(compiled, node, threshold)
        });
        search.nodes
    }
}

fn nudge_size(feature: &[i32; AIMS]) -> f64 {
    let total: i32 = feature.iter().map(|weight| weight.abs()).sum();
    LEAST_NUDGE + NUDGE_SHARE * f64::from(total) / AIMS as f64
}

/// `weights` with a `share` of each of `nudges` added.
fn moved(weights: &[f64], nudges: &[f64], share: f64) -> Vec<f64> {
    let moved = weights.iter().zip(nudges).map(|(weight, nudge)| weight + share * nudge);
    moved.map(|weight| weight.clamp(-MOST_WEIGHT, MOST_WEIGHT)).collect()
}

fn rounded(weights: &[f64]) -> Vec<[i32; AIMS]> {
    let features = weights.as_chunks().0.iter();
    features.map(|feature| feature.map(|weight| weight.round() as i32)).collect()
}
