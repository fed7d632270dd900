//! A search that keeps, after each jump, only the most compact positions. It finds good games fast.

use super::{jump_sets::JumpSets, proof::Budget};
use crate::rules::{
    bit_set::indexes,
    pegs::{
        Board,
        layout::{Layout, MOST_HOLES},
    },
};

pub(super) struct Beam {
    /// The positions after 0, 1, 2… jumps. None is empty.
    layers: Vec<Vec<u64>>,
    /// No position was dropped for lack of room, so the layers are all that there is.
    pub(super) is_exhaustive: bool,
    layout: &'static Layout,
}

impl Beam {
    /// Keeps up to `width` positions a layer, out of those that `is_hopeless` does not rule out.
    /// If the budget runs out, it narrows to one and finishes the game.
    pub(super) fn search(
        board: Board,
        pegs: u64,
        mut width: usize,
        is_hopeless: impl Fn(u64) -> bool,
        budget: &mut Budget,
    ) -> Self {
        let (layout, jumps, spread) =
            (Layout::of(board), JumpSets::of(board, false), Spread::new(board));
        let mut beam = Self { layers: vec![vec![pegs]], is_exhaustive: true, layout };
        loop {
            let mut next = Vec::new();
            for (index, parents) in beam.layers[beam.layers.len() - 1].chunks(256).enumerate() {
                if budget.is_spent() {
                    width = 1;
                    if index > 0 && !next.is_empty() {
                        next.truncate(1);
                        beam.is_exhaustive = false;
                        break;
                    }
                }
                budget.nodes += parents.len() as u64;
                for &pegs in parents {
                    next.extend(jumps.each(jumps.legal(pegs)).map(|jump| pegs ^ jump.touched));
                }
            }
            // With its spread above its pegs, one sort both ranks a position and finds its twins.
            next.iter_mut().for_each(|pegs| *pegs |= u64::from(spread.of(*pegs)) << MOST_HOLES);
            next.sort_unstable();
            next.dedup();
            let mut hopeful = next
                .into_iter()
                .map(|ranked| ranked & ((1 << MOST_HOLES) - 1))
                .filter(|&pegs| !is_hopeless(pegs));
            let layer: Vec<u64> = hopeful.by_ref().take(width).collect();
            beam.is_exhaustive &= hopeful.next().is_none();
            if layer.is_empty() {
                return beam;
            }

            beam.layers.push(layer);
        }
    }

    /// The positions with the fewest pegs that were reached.
    pub(super) fn ends(&self) -> &[u64] {
        &self.layers[self.layers.len() - 1]
    }

    /// The positions from the start to one of the [`ends`](Self::ends).
    pub(super) fn path_to(&self, end: u64) -> Vec<u64> {
        let mut path = vec![end];
        for layer in self.layers.iter().rev().skip(1) {
            let after = path[path.len() - 1];
            let undone = self
                .layout
                .jumps
                .iter()
                .filter(|jump| jump.is_legal(after ^ jump.touched))
                .map(|jump| after ^ jump.touched);
            path.extend(undone.filter(|before| layer.contains(before)).take(1));
        }
        path.reverse();
        path
    }
}

/// Measures how far the pegs lie from their own middle.
struct Spread {
    /// For each byte of a position and each of its values: the sums of x, y, x² + y² and 1.
    sums: Vec<[[f32; 4]; 256]>,
}

impl Spread {
    fn new(board: Board) -> Self {
        let sums_of = |holes: &[_]| {
            std::array::from_fn(|byte| {
                let places = indexes(byte as u64)
                    .filter_map(|index| holes.get(index))
                    .map(|&hole| board.place(hole));
                places.fold([0.0; 4], |[xs, ys, squares, count], (x, y)| {
                    [xs + x, ys + y, squares + x * x + y * y, count + 1.0]
                })
            })
        };
        Self { sums: board.holes().chunks(8).map(sums_of).collect() }
    }

    /// The sum of the squared distances, in sixteenths.
    fn of(&self, pegs: u64) -> u32 {
        let parts =
            self.sums.iter().zip(pegs.to_le_bytes()).map(|(sums, byte)| sums[usize::from(byte)]);
        let [xs, ys, squares, count] = parts.fold([0.0; 4], |sum: [f32; 4], part| {
            std::array::from_fn(|index| sum[index] + part[index])
        });
        (16.0 * (squares - (xs * xs + ys * ys) / count)) as u32
    }
}
