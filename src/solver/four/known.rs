//! What a solver can say of a position with no search.

use std::{cmp::Reverse, ops::RangeInclusive};

use super::{
    children::Expansion, instructions::Portable, node::Node, ordering, solver::Solver, table::Hash,
};
use crate::rules::four::{CELLS, Column, Position, Score};

impl Solver {
    /// What the rules, the book and the tables say of the score of `position`, finished or not.
    pub(crate) fn known_bounds(&self, position: &Position) -> RangeInclusive<i32> {
        match self.node_to_search(position) {
            Ok(node) => self.stored_bounds(node),
            Err(score) => score..=score,
        }
    }

    /// The columns that do not lose at once, in the order in which a search for a score of `floor`
    /// would try them. If the mover can win at once, those are the columns that do.
    pub(crate) fn ranked_columns(position: &Position, floor: Score) -> Vec<Column> {
        let node = match Node::new(position) {
            Ok(node) if Score::of_finished(position).is_none() => node,
            _ => return position.winning_columns(position.to_move()),
        };
        let mut expansion = Expansion::default();
        expansion.make_moves::<Portable>(node);
        let ranks = ordering::rank::<Portable>(node, &expansion, node.moves, floor.get().into());
        let mut columns = Column::ALL.to_vec();
        columns.retain(|column| ranks[column.index()] != 0);
        columns.sort_by_key(|column| Reverse(ranks[column.index()]));
        columns
    }

    fn stored_bounds(&self, node: Node) -> RangeInclusive<i32> {
        let (mut low, mut high) = node.score_range().into_inner();
        // A node with one move has no entry, but the node after that move may have.
        if node.moves.is_power_of_two() && node.discs() < CELLS as i32 - 2 {
            let Some(next) = node.after(node.moves) else { return high..=high };
            let after = self.stored_bounds(next);
            low = low.max(-after.end());
            high = high.min(-after.start());
        }
        for table in &self.tables {
            let bounds = table.bounds(Hash::of(node.key()));
            low = low.max(bounds.low);
            high = high.min(bounds.high);
        }
        low..=high
    }
}
