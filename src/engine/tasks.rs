//! The questions that lessons, puzzles and retries ask of either game.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use super::question::{HasSolver, Question, Solvers};
use crate::{
    coach::{
        puzzle::{Difficulty, Origin, Puzzles},
        task::{Judgement, Task, TaskRules},
    },
    solver::Slice,
};

/// Whether `played` still leads to `goal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Judge<G: TaskRules> {
    pub(crate) position: G,
    pub(crate) played: G::Move,
    pub(crate) goal: G::Goal,
}

impl<G: HasSolver> Question for Judge<G> {
    type Answer = Judgement<G>;

    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Judgement<G>> {
        self.position.judge(self.played, self.goal, &mut G::memory(solvers).solver.lock(), slice)
    }
}

/// The moves up to `goal`, unless it is out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Solution<G: TaskRules> {
    pub(crate) position: G,
    pub(crate) goal: G::Goal,
}

impl<G: HasSolver> Question for Solution<G> {
    type Answer = Option<Vec<G::Move>>;

    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Self::Answer> {
        Some(self.position.solution(self.goal, &mut G::memory(solvers).solver.lock(), slice))
    }
}

/// Where a puzzle comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum PuzzleSource {
    /// The first that follows from an origin.
    New(Origin),
    /// One that was set before, by its game's line.
    Stored(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Puzzle<G> {
    source: PuzzleSource,
    difficulty: Difficulty,
    game: PhantomData<G>,
}

impl<G> Puzzle<G> {
    pub(crate) const fn new(source: PuzzleSource, difficulty: Difficulty) -> Self {
        Self { source, difficulty, game: PhantomData }
    }
}

impl<G: HasSolver> Question for Puzzle<G> {
    type Answer = Task<G>;

    fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Task<G>> {
        let memory = G::memory(solvers);
        let solver = &mut memory.solver.lock();
        let origin = match &self.source {
            PuzzleSource::New(origin) => *origin,
            PuzzleSource::Stored(line) => {
                let game = G::game_in(&line.parse().ok()?)?;
                return G::puzzle_of(game, solver, slice.cancel());
            }
        };
        let begun = memory.puzzles.take().filter(|run| run.is_of(origin, self.difficulty));
        let mut puzzles = begun.unwrap_or_else(|| Puzzles::new(origin, self.difficulty));
        let puzzle = puzzles.next(solver, slice.cancel());
        if puzzle.is_none() {
            memory.puzzles = Some(puzzles);
        }
        puzzle
    }
}
