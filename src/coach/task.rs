//! A position with a goal: what a lesson's step, a puzzle and a mistake to retry have in common.

use std::{fmt::Debug, hash::Hash};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::idea::PuzzleIdea;
use crate::{
    rules::{Game, GameLine, Rules},
    solver::Slice,
};

/// A plain value that can be sent to the engine's thread or worker, and back.
pub(crate) trait Payload:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<T> Payload for T where
    T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

/// How a game's tasks are judged and solved. A result is invalid if its `slice` has ended.
pub(crate) trait TaskRules: Rules<Move: Payload + Hash> + Payload + Hash {
    type Goal: Payload + Copy + Eq + Hash;
    type Solver: Default + Send + 'static;
    /// A place on the board that a lesson points at.
    type Mark: Payload + Copy;
    /// Why a move misses the goal.
    type Refutation: Payload;

    fn has_reached(&self, goal: Self::Goal) -> bool;

    /// Whether the legal move `played` still leads to `goal`.
    fn judge(
        &self,
        played: Self::Move,
        goal: Self::Goal,
        solver: &mut Self::Solver,
        slice: &Slice,
    ) -> Option<Judgement<Self>>;

    /// The moves of both sides up to `goal`, or `None` if it is out of reach.
    fn solution(
        &self,
        goal: Self::Goal,
        solver: &mut Self::Solver,
        slice: &Slice,
    ) -> Option<Vec<Self::Move>>;

    /// The game in `line`, if it is of this kind.
    fn game_in(line: &GameLine) -> Option<Game<Self>>;

    /// `game` as a line that opens with `goal`, as far as a line can hold it.
    fn line_of(game: Game<Self>, goal: Self::Goal) -> GameLine;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Judgement<G: TaskRules> {
    /// The other side, if there is one, answers with the move that holds out longest.
    Right { reply: Option<G::Move> },
    /// `answer` is what follows on the board to show why, and `marks` what to look at after it.
    Wrong { why: G::Refutation, answer: Vec<G::Move>, marks: Vec<G::Mark> },
}

/// Where a task comes from, which decides the words that go with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Source<G: TaskRules> {
    /// `step` counts from 0.
    Lesson {
        id: String,
        step: usize,
    },
    Puzzle,
    /// A puzzle that was picked by its idea.
    Idea(PuzzleIdea),
    /// A position of the player's own game, and the move that they made there.
    Mistake {
        played: G::Move,
    },
    /// A line of a repertoire, or only the position in which a game left it with that move.
    Opening {
        left_with: Option<G::Move>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Task<G: TaskRules> {
    /// The player takes the side that is to move after these moves.
    pub(crate) game: Game<G>,
    pub(crate) goal: G::Goal,
    pub(crate) source: Source<G>,
    pub(crate) marks: Vec<G::Mark>,
    /// The particular solution that the task teaches, if there is one.
    pub(crate) plan: Vec<G::Move>,
    /// The next move is shown without being asked for.
    pub(crate) is_guided: bool,
    /// A wrong move is answered and taken back. Otherwise the player finds out by playing on.
    pub(crate) is_strict: bool,
}

impl<G: TaskRules> Task<G> {
    pub(crate) const fn new(game: Game<G>, goal: G::Goal, source: Source<G>) -> Self {
        Self {
            game,
            goal,
            source,
            marks: Vec::new(),
            plan: Vec::new(),
            is_guided: false,
            is_strict: true,
        }
    }

    pub(crate) fn line(&self) -> GameLine {
        G::line_of(self.game.clone(), self.goal)
    }

    /// The end of the plan that leads from `position` to the goal, if there is one.
    pub(crate) fn rest_of_plan(&self, position: &G) -> Option<&[G::Move]> {
        let leads_to_goal = |moves: &&[G::Move]| {
            let end = moves.iter().try_fold(*position, |position, &next| position.play(next));
            end.is_ok_and(|end| end.has_reached(self.goal))
        };
        (0..self.plan.len()).map(|done| &self.plan[done..]).find(leads_to_goal)
    }
}
