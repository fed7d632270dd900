//! Sets of jumps as bits, so that a position's legal jumps take six look-ups and no loop over all.

use std::sync::OnceLock;

use crate::rules::pegs::{
    Board, Hole,
    layout::{JumpMask, Layout},
};

/// A board's jumps in the order in which a search tries them. Bit `n` of a set is the `n`th.
pub(super) struct JumpSets {
    /// Each jump's index in the layout, and the bits that it flips.
    jumps: Vec<(usize, u64)>,
    /// For each byte of a position and each of its values, the jumps that it does not forbid.
    allowed: Box<[[u128; 256]; 6]>,
    /// For each jump, those that share no hole with it.
    independent: Vec<u128>,
}

impl JumpSets {
    /// Jumps toward the middle come first, as a good player would have it. Equal ones come in
    /// reading order, or in its reverse.
    fn new(board: Board, is_reversed: bool) -> Self {
        let distance = |hole: Option<Hole>| {
            hole.map(|hole| board.place(hole)).map_or(0.0, |(x, y)| x * x + y * y)
        };
        let gain = |mask: &JumpMask| {
            distance(Some(mask.jump.from)) + distance(mask.jump.over())
                - distance(mask.jump.landing())
        };
        let mut order: Vec<_> = Layout::of(board).jumps.iter().enumerate().collect();
        if is_reversed {
            order.reverse();
        }
        order.sort_by(|a, b| gain(b.1).total_cmp(&gain(a.1)));
        let set = |holds: &dyn Fn(&JumpMask) -> bool| {
            order.iter().rev().fold(0, |set, (_, mask)| set << 1 | u128::from(holds(mask)))
        };
        let allowed = |byte: usize, value: usize| {
            set(&|mask| {
                (value as u64 ^ mask.needed >> (8 * byte)) & mask.touched >> (8 * byte) & 0xff == 0
            })
        };
        Self {
            jumps: order.iter().map(|&(index, mask)| (index, mask.touched)).collect(),
            allowed: Box::new(std::array::from_fn(|byte| {
                std::array::from_fn(|value| allowed(byte, value))
            })),
            independent: order
                .iter()
                .map(|(_, jump)| set(&|other| other.touched & jump.touched == 0))
                .collect(),
        }
    }

    /// Built once, in both orders.
    pub(super) fn of(board: Board, is_reversed: bool) -> &'static Self {
        static SETS: [[OnceLock<JumpSets>; 2]; Board::ALL.len()] =
            [const { [const { OnceLock::new() }; 2] }; Board::ALL.len()];
        SETS[board as usize][usize::from(is_reversed)].get_or_init(|| Self::new(board, is_reversed))
    }

    #[inline]
    pub(super) fn legal(&self, pegs: u64) -> u128 {
        self.allowed
            .iter()
            .zip(pegs.to_le_bytes())
            .fold(u128::MAX, |legal, (allowed, byte)| legal & allowed[usize::from(byte)])
    }

    /// The jumps of `set`, in order.
    #[inline]
    pub(super) fn each(&self, mut set: u128) -> impl Iterator<Item = Member> {
        std::iter::from_fn(move || {
            let place = set.trailing_zeros() as usize;
            let (&(index, touched), rest) = (self.jumps.get(place)?, set & set.wrapping_sub(1));
            let bit = std::mem::replace(&mut set, rest) ^ rest;
            Some(Member { bit, index, touched, independent: self.independent[place] })
        })
    }
}

pub(super) struct Member {
    /// The set of this jump alone.
    pub(super) bit: u128,
    pub(super) index: usize,
    pub(super) touched: u64,
    pub(super) independent: u128,
}
