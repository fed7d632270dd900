//! A shape's holes as bits, and its jumps as masks. Bit `n` is the `n`th hole in reading order.

use std::sync::Arc;

use super::{Hole, Jump, Lattice, Shape, cache::ShapeCache};
use crate::rules::bit_set::indexes;

pub(crate) struct Layout {
    pub(crate) lattice: Lattice,
    pub(crate) holes: Vec<Hole>,
    /// Every jump that stays on the board.
    pub(crate) jumps: Vec<JumpMask>,
    /// The middle of the board, as a point of the lattice.
    middle: (f32, f32),
}

#[derive(Clone, Copy)]
pub(crate) struct JumpMask {
    pub(crate) jump: Jump,
    /// The jumping peg.
    pub(crate) from: u64,
    /// That and the jumped one.
    pub(crate) needed: u64,
    /// Those two holes and the landing hole: the bits that the jump flips.
    pub(crate) touched: u64,
}

impl JumpMask {
    fn new(shape: Shape, jump: Jump) -> Option<Self> {
        let from = shape.bit(jump.from)?;
        let needed = from | shape.bit(jump.over()?)?;
        Some(Self { jump, from, needed, touched: needed | shape.bit(jump.landing()?)? })
    }

    pub(crate) const fn over(&self) -> u64 {
        self.needed ^ self.from
    }

    pub(crate) const fn landing(&self) -> u64 {
        self.touched ^ self.needed
    }

    pub(crate) const fn is_legal(&self, pegs: u64) -> bool {
        pegs & self.touched == self.needed
    }
}

impl Layout {
    pub(crate) fn of(shape: impl Into<Shape>) -> Arc<Self> {
        static LAYOUTS: ShapeCache<Layout> = ShapeCache::new();
        LAYOUTS.get(shape.into(), Self::new)
    }

    fn new(shape: Shape) -> Self {
        let lattice = shape.lattice();
        let holes = shape.holes();
        let jumps_from =
            |&from| lattice.directions().iter().map(move |&direction| Jump { from, direction });
        let jumps = holes.iter().flat_map(jumps_from).filter_map(|jump| JumpMask::new(shape, jump));
        let (xs, ys): (Vec<f32>, Vec<f32>) = holes.iter().map(|&hole| lattice.point(hole)).unzip();
        // A triangle's middle is nearer to its base than to its top.
        let middle_of = if lattice == Lattice::Square { middle_of_range } else { mean };
        Self { lattice, jumps: jumps.collect(), middle: (middle_of(&xs), middle_of(&ys)), holes }
    }

    pub(crate) fn holes_in(&self, bits: u64) -> Vec<Hole> {
        indexes(bits).map(|index| self.holes[index]).collect()
    }

    /// See [`Shape::place`].
    pub(crate) fn place(&self, hole: Hole) -> (f32, f32) {
        let (x, y) = self.lattice.point(hole);
        (x - self.middle.0, y - self.middle.1)
    }
}

fn middle_of_range(values: &[f32]) -> f32 {
    let lowest = values.iter().copied().fold(f32::MAX, f32::min);
    lowest.midpoint(values.iter().copied().fold(f32::MIN, f32::max))
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}
