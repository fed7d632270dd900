//! What every kind of question has in common.

use std::{hash::Hash, sync::Arc};

use parking_lot::Mutex;

use crate::{
    coach::{
        mistake::MistakeFinder,
        puzzle::{PuzzleGenerator, Puzzles},
        task::Payload,
    },
    rules::{four, pegs},
    solver::Slice,
};

/// A computation for the engine. The list in `request.rs` names every kind.
pub(crate) trait Question: Payload + Eq + Hash {
    type Answer: Payload;

    /// Whether an answer counts even if its slice has ended. That suits a question whose last step
    /// cannot be interrupted, and which gives no answer at all when it is cut short before that.
    const OUTLASTS_ITS_SLICE: bool = false;

    /// Works until there is an answer or `slice` ends. If the slice ends first, the result is
    /// dropped and this is called again with a new one. Otherwise `None` means that there is no
    /// answer.
    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Self::Answer>;
}

/// What the engine keeps from one question to the next.
#[derive(Default)]
pub(crate) struct Solvers {
    pub(super) four: GameMemory<four::Position>,
    pub(super) pegs: GameMemory<pegs::Position>,
}

pub(crate) struct GameMemory<G: PuzzleGenerator> {
    pub(super) solver: Arc<Mutex<G::Solver>>,
    pub(super) small_solver: Arc<Mutex<G::Solver>>,
    /// The search for a puzzle that the last slice cut short.
    pub(super) puzzles: Option<Puzzles<G>>,
}

impl<G: PuzzleGenerator> Default for GameMemory<G> {
    fn default() -> Self {
        Self {
            solver: Arc::default(),
            small_solver: Arc::new(Mutex::new(G::small_solver())),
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

impl HasSolver for pegs::Position {
    fn memory(solvers: &mut Solvers) -> &mut GameMemory<Self> {
        &mut solvers.pegs
    }
}
