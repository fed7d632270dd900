//! What every kind of question has in common.

use std::hash::Hash;

use crate::{
    coach::{
        mistake::MistakeFinder,
        puzzle::{PuzzleGenerator, Puzzles},
        task::Fact,
    },
    rules::{four, pegs},
    solver::{Shared, Slice},
};

/// Something to work out. The list in `request.rs` names every kind.
pub(crate) trait Question: Fact + Eq + Hash {
    type Answer: Fact;

    /// Works until there is an answer or `slice` is over. In that case the result is dropped, and
    /// this is called again with another slice. `None` before then means that it has no answer.
    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Self::Answer>;
}

/// What the engine keeps from one question to the next.
#[derive(Default)]
pub(crate) struct Solvers {
    pub(super) four: GameMemory<four::Position>,
    pub(super) pegs: GameMemory<pegs::any::Position>,
}

pub(crate) struct GameMemory<G: PuzzleGenerator> {
    pub(super) solver: Shared<G::Solver>,
    pub(super) small_solver: Shared<G::Solver>,
    /// The search for a puzzle that the last slice cut short.
    pub(super) puzzles: Option<Puzzles<G>>,
}

impl<G: PuzzleGenerator> Default for GameMemory<G> {
    fn default() -> Self {
        Self {
            solver: Shared::default(),
            small_solver: Shared::new(G::small_solver()),
            puzzles: None,
        }
    }
}

/// A game whose tasks the engine can work on.
pub(crate) trait HasSolver: PuzzleGenerator + MistakeFinder {
    fn memory(solvers: &mut Solvers) -> &mut GameMemory<Self>;
}

impl HasSolver for four::Position {
    fn memory(solvers: &mut Solvers) -> &mut GameMemory<Self> {
        &mut solvers.four
    }
}

impl HasSolver for pegs::any::Position {
    fn memory(solvers: &mut Solvers) -> &mut GameMemory<Self> {
        &mut solvers.pegs
    }
}
