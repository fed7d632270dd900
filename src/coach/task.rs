//! A position with a goal: what a lesson's step, a puzzle and a mistake to retry have in common.

use std::fmt::Debug;

use crate::{
    rules::{Game, GameLine, Rules},
    solver::Cancel,
};

/// A game that can be taught. Whatever takes a `cancel` flag gives `None` once that is raised.
pub(crate) trait Teachable: Rules {
    type Goal: Copy + Debug + PartialEq + Send + Sync + 'static;
    type Solver: Default + Send + 'static;
    /// A place on the board that a lesson points at.
    type Mark: Copy + Debug + PartialEq + Send + Sync + 'static;

    fn has_reached(&self, goal: Self::Goal) -> bool;

    /// Whether the legal move `played` still leads to `goal`.
    fn judge(
        &self,
        played: Self::Move,
        goal: Self::Goal,
        solver: &mut Self::Solver,
        cancel: &Cancel,
    ) -> Option<Judgement<Self>>;

    /// The moves of both sides up to `goal`, or `None` if it is out of reach.
    fn solution(
        &self,
        goal: Self::Goal,
        solver: &mut Self::Solver,
        cancel: &Cancel,
    ) -> Option<Vec<Self::Move>>;

    /// The game in `line`, if it is of this kind.
    fn game_in(line: &GameLine) -> Option<&Game<Self>>;

    /// `game` as a line that opens with `goal`, as far as a line can hold it.
    fn line_of(game: Game<Self>, goal: Self::Goal) -> GameLine;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Judgement<G: Teachable> {
    /// The other side, if there is one, answers with the move that holds out longest.
    Right { reply: Option<G::Move> },
    /// `answer` is what follows on the board to show why, and `marks` what to look at after it.
    Wrong { why: String, answer: Vec<G::Move>, marks: Vec<G::Mark> },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Task<G: Teachable> {
    /// The player takes the side that is to move after these moves.
    pub(crate) game: Game<G>,
    pub(crate) goal: G::Goal,
    /// A few words that name the goal, with no full stop.
    pub(crate) headline: String,
    pub(crate) prompt: String,
    /// What is said once the goal is reached.
    pub(crate) praise: String,
    pub(crate) marks: Vec<G::Mark>,
    /// The way to the goal that is being taught, if it is one in particular.
    pub(crate) plan: Vec<G::Move>,
    /// The next move is shown without being asked for.
    pub(crate) is_guided: bool,
    /// A wrong move is answered and taken back. Otherwise the player finds out by playing on.
    pub(crate) is_strict: bool,
}

impl<G: Teachable> Task<G> {
    pub(crate) fn new(game: Game<G>, goal: G::Goal, headline: String, prompt: String) -> Self {
        let (marks, plan, praise) = Default::default();
        Self {
            game,
            goal,
            headline,
            prompt,
            praise,
            marks,
            plan,
            is_guided: false,
            is_strict: true,
        }
    }

    pub(crate) fn line(&self) -> GameLine {
        G::line_of(self.game.clone(), self.goal)
    }

    /// The moves from `position` to the goal: those of the plan, for as long as they can be used.
    pub(crate) fn solution(
        &self,
        position: &G,
        solver: &mut G::Solver,
        cancel: &Cancel,
    ) -> Option<Vec<G::Move>> {
        let leads_to_goal = |moves: &&[G::Move]| {
            let end = moves.iter().try_fold(*position, |position, &next| position.play(next));
            end.is_ok_and(|end| end.has_reached(self.goal))
        };
        let rest_of_plan = (0..self.plan.len()).map(|done| &self.plan[done..]).find(leads_to_goal);
        rest_of_plan.map(<[_]>::to_vec).or_else(|| position.solution(self.goal, solver, cancel))
    }
}
