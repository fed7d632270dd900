//! The plan of `zugzwang.rs` as data, so that the coach can draw who gets which cells.

use serde::{Deserialize, Serialize};

use super::{
    children::Children,
    geometry::{Geometry, Wide},
    instructions::Portable,
    lanes::Lanes,
    lanes_pair::Pair,
    node::free_cells,
    word::Word,
    zugzwang::Division,
};
use crate::rules::{
    Rules,
    four::{Cell, Color, Position, bits},
};

/// The least that the follower gets, whatever the opponent does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Guarantee {
    Win,
    /// Better play than the plan's may still win.
    AtLeastDraw,
}

/// A way to answer every move until the game ends: on top of it, or in the other cell of its pair.
///
/// An empty cell that is in none of the lists lies above a threat of the follower's, so the game
/// ends before anyone plays there. It may also end before all of the listed cells are filled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FillPlan {
    /// The side that answers. It has just moved.
    pub(crate) follower: Color,
    pub(crate) guarantee: Guarantee,
    pub(crate) follower_cells: Vec<Cell>,
    pub(crate) opponent_cells: Vec<Cell>,
    /// Cells that can be played now. The opponent chooses one of a pair, and the follower takes
    /// the other.
    pub(crate) pairs: Vec<[Cell; 2]>,
}

impl FillPlan {
    /// The plan of the side that has just moved, if it has one. It takes no search.
    pub(crate) fn of(position: &Position) -> Option<Self> {
        if position.is_over() {
            return None;
        }
        let board = Wide::of(position.board());
        Self::with_guarantee(&board, position, Guarantee::Win)
            .or_else(|| Self::with_guarantee(&board, position, Guarantee::AtLeastDraw))
    }

    fn with_guarantee(board: &Wide, position: &Position, guarantee: Guarantee) -> Option<Self> {
        let follower = position.to_move().other();
        let threshold = match guarantee {
            Guarantee::Win => 1,
            Guarantee::AtLeastDraw => 0,
        };
        // Every lane holds the same board. Which move led to it does not matter, only that one did.
        let (opponent, occupied) = position.bitboards();
        let (opponent, occupied) = (board.import(opponent), board.import(occupied));
        let [cell, own, occupied] = [1, occupied ^ opponent, occupied].map(Pair::<Portable>::splat);
        let children = Children::from_boards(board, cell, own, occupied);
        let moves_last = free_cells(position) % 2 == 0;
        let division = Division::of(board, opponent, moves_last, &children, threshold);
        if !division.works.any() {
            return None;
        }
        let fixed = children.free & !division.pool & !division.unreached;
        Some(Self {
            follower,
            guarantee,
            follower_cells: cells(board, fixed & !division.their_rows),
            opponent_cells: cells(board, fixed & division.their_rows),
            pairs: cells(board, division.pool).as_chunks().0.to_vec(),
        })
    }
}

/// The cells of the first lane, from the left.
fn cells(board: &Wide, lanes: Pair<Portable>) -> Vec<Cell> {
    let mut table = <Wide as Geometry>::PerColumn::default();
    lanes.store(&mut table, [0, 1]);
    bits::cells(board.export(Word::read(&table, 0))).collect()
}
