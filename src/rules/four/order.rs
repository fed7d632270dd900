//! Searches for an order of moves that leads to a position.

use std::{cmp::Reverse, collections::HashSet};

use super::{
    Column, Position,
    bits::{self, Bits},
};
use crate::rules::Rules;

/// Each search on a board other than the classic one gives up after this many positions.
const MOST_POSITIONS: usize = 30_000;

/// The search for an order of moves gave up.
#[derive(Debug)]
pub(crate) struct GaveUp;

type Order = Result<Option<Vec<Column>>, GaveUp>;

impl Position {
    /// Some order of moves from the empty board to this position, if there is one.
    ///
    /// On the classic board the search always ends soon. On a larger one, an obstacle is found
    /// quickly only from the end that it is near, so both ends are tried.
    pub(crate) fn moves_that_lead_here(&self) -> Order {
        let empty = Self::new(self.board());
        let drop = |position: &Self, column| {
            let fits = self.disc(position.landing(column)?) == Some(position.to_move());
            fits.then(|| position.play(column).ok())?
        };
        Search::new(empty, &Self::take_back).steps_from(*self).or_else(|GaveUp| {
            let reversed = Search::new(*self, &drop).steps_from(empty)?;
            Ok(reversed.map(|moves| moves.into_iter().rev().collect()))
        })
    }
}

/// A depth-first search that visits no position twice.
struct Search<'a> {
    goal: Position,
    /// Drops a disc in a column, or takes one back.
    step: &'a dyn Fn(&Position, Column) -> Option<Position>,
    tried: HashSet<Bits>,
}

impl<'a> Search<'a> {
    fn new(goal: Position, step: &'a dyn Fn(&Position, Column) -> Option<Position>) -> Self {
        Self { goal, step, tried: HashSet::new() }
    }

    /// The steps from `position` to the goal, with the last one first.
    fn steps_from(&mut self, position: Position) -> Order {
        if position == self.goal {
            return Ok(Some(Vec::new()));
        }
        let board = position.board();
        let mut columns: Vec<Column> = board.columns().collect();
        if !board.is_classic() {
            if self.tried.len() > MOST_POSITIONS {
                return Err(GaveUp);
            }
            // Try the columns with the most discs left first: a column left until last must
            // alternate colours on its own.
            let to_do = position.bitboards().1 ^ self.goal.bitboards().1;
            columns.sort_by_key(|&column| Reverse((to_do & bits::column(column)).count_ones()));
        }
        for column in columns {
            if let Some(next) = (self.step)(&position, column)
                && self.tried.insert(next.bitboards().1)
                && let Some(mut steps) = self.steps_from(next)?
            {
                steps.push(column);
                return Ok(Some(steps));
            }
        }
        Ok(None)
    }
}
