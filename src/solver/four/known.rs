//! What a solver can say of a position with no search.

use std::{cmp::Reverse, ops::RangeInclusive};

use super::{
    children::Expansion,
    geometry::{Geometry, Wide, with_geometry},
    instructions::Portable,
    lanes_pair::Pair,
    node::Node,
    ordering,
    solver::Solver,
    table::{Hash, TranspositionTable},
};
use crate::rules::four::{Column, Position, Score};

impl Solver {
    /// What the rules, the book and the tables say of the score of `position`, finished or not.
    pub(crate) fn known_bounds(&self, position: &Position) -> RangeInclusive<i32> {
        let tables = if self.board == position.board() { &self.tables[..] } else { &[] };
        with_geometry!(position.board(), |board| {
            match self.node_to_search(board, position) {
                Ok(node) => stored_bounds(board, tables, node),
                Err(score) => score..=score,
            }
        })
    }

    /// The columns that do not lose at once, in the order in which a search for a score of `floor`
    /// would try them. If the mover can win at once, those are the columns that do.
    pub(crate) fn ranked_columns(position: &Position, floor: Score) -> Vec<Column> {
        let board = &Wide::of(position.board());
        let node = match Node::new(board, position) {
            Ok(node) if Score::of_finished(position).is_none() => node,
            _ => return position.winning_columns(position.to_move()),
        };
        let mut expansion = Expansion::empty();
        expansion.make_moves::<Pair<Portable>>(board, node);
        let threshold = floor.get().into();
        let ranks =
            ordering::rank::<_, Pair<Portable>>(board, node, &expansion, node.moves, threshold);
        let mut columns: Vec<_> = position.board().columns().collect();
        columns.retain(|column| ranks[column.index()] != 0);
        columns.sort_by_key(|column| Reverse(ranks[column.index()]));
        columns
    }
}

fn stored_bounds<G: Geometry>(
    board: &G,
    tables: &[TranspositionTable],
    node: Node<G::Word>,
) -> RangeInclusive<i32> {
    let (mut low, mut high) = node.score_range(board).into_inner();
    // A node with one move has no entry, but the node after that move may have.
    if node.is_forced() && node.free(board) > 2 {
        let Some(next) = node.after(board, node.moves) else { return high..=high };
        let after = stored_bounds(board, tables, next);
        low = low.max(-after.end());
        high = high.min(-after.start());
    }
    for table in tables {
        let bounds = table.bounds(Hash::of::<G>(node.key(board)));
        low = low.max(bounds.low);
        high = high.min(bounds.high);
    }
    low..=high
}
