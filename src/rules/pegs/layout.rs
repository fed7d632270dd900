//! Each board's holes as bits, and its jumps as masks. Bit `n` is the `n`th hole in reading order.

use std::sync::LazyLock;

use super::{Board, Hole, Jump};

/// The holes of the largest board.
pub(crate) const MOST_HOLES: u32 = 45;

pub(crate) struct Layout {
    pub(crate) holes: Vec<Hole>,
    /// Every jump that stays on the board.
    pub(crate) jumps: Vec<JumpMask>,
    pub(super) usual_start: Hole,
}

#[derive(Clone, Copy)]
pub(crate) struct JumpMask {
    pub(crate) jump: Jump,
    /// The jumping peg and the jumped one.
    pub(crate) needed: u64,
    /// Those two holes and the landing hole: the bits that the jump flips.
    pub(crate) touched: u64,
}

impl JumpMask {
    pub(crate) const fn landing(&self) -> u64 {
        self.touched ^ self.needed
    }

    pub(crate) const fn is_legal(&self, pegs: u64) -> bool {
        pegs & self.touched == self.needed
    }
}

impl Layout {
    pub(crate) fn of(board: Board) -> &'static Self {
        static LAYOUTS: LazyLock<Vec<Layout>> =
            LazyLock::new(|| Board::ALL.iter().copied().map(Layout::new).collect());
        &LAYOUTS[board as usize]
    }

    pub(crate) fn bit(&self, hole: Hole) -> Option<u64> {
        self.holes.binary_search(&hole).ok().map(|index| 1 << index)
    }

    pub(crate) fn all_holes(&self) -> u64 {
        (1 << self.holes.len()) - 1
    }

    fn new(board: Board) -> Self {
        let holes_drawn_as = |symbols: &'static [char]| {
            board.drawing().split('/').enumerate().flat_map(move |(row, line)| {
                line.match_indices(symbols).filter_map(move |(column, _)| Hole::new(column, row))
            })
        };
        let mut layout = Self {
            holes: holes_drawn_as(&['P', '.']).collect(),
            jumps: Vec::new(),
            usual_start: holes_drawn_as(&['.']).next().expect("each drawing has an empty hole"),
        };
        let jumps_from =
            |&from| board.directions().iter().map(move |&direction| Jump { from, direction });
        layout.jumps =
            layout.holes.iter().flat_map(jumps_from).filter_map(|jump| layout.mask(jump)).collect();
        layout
    }

    fn mask(&self, jump: Jump) -> Option<JumpMask> {
        let needed = self.bit(jump.from)? | self.bit(jump.over()?)?;
        Some(JumpMask { jump, needed, touched: needed | self.bit(jump.landing()?)? })
    }
}
