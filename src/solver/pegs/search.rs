//! The resumable search for one question.
//!
//! It and its parts keep all their state in fields. With one thread, a search thus visits the same
//! positions in the same order however often it is interrupted.

use super::{
    budget::{Budget, Interrupted, Outcome},
    class,
    goal_search::{GoalSearch, Provers},
    plans::Plans,
    question::{Aim, Proved, Question},
    score_search::ScoreSearch,
};
use crate::{rules::pegs::Hole, solver::Limit};

pub(super) struct Search {
    pub(super) question: Question,
    pub(super) nodes: u64,
    /// No game leaves fewer pegs than this.
    pub(super) floor: usize,
    method: Method,
}

enum Method {
    OnePeg { search: GoalSearch, finish: Option<Hole> },
    Score(ScoreSearch),
}

impl Search {
    /// For one peg, the position's class must allow an ending.
    pub(super) fn new(question: Question, floor: usize, provers: &Provers) -> Self {
        let position = &question.position;
        let method = match question.aim {
            Aim::OnePeg { finish } => {
                let endings = class::single_endings(position, finish);
                let search = GoalSearch::new(position, endings, u64::MAX, provers);
                Method::OnePeg { search, finish }
            }
            aim => Method::Score(ScoreSearch::new(position, aim)),
        };
        Self { question, nodes: 0, floor: floor.max(class::peg_islands(position)), method }
    }

    pub(super) fn run(
        &mut self,
        provers: &mut Provers,
        plans: &mut Plans,
        limit: &Limit,
    ) -> Result<Proved, Interrupted> {
        let mut budget = Budget::new(limit, self.nodes);
        let is_answered = self.advance(provers, plans, &mut budget);
        self.nodes = budget.nodes;
        let is_out_of_time = !limit.is_deterministic() && budget.is_spent();
        Ok(Proved { floor: self.floor, is_final: is_answered? || !is_out_of_time })
    }

    /// Returns whether the question is answered for certain.
    fn advance(
        &mut self,
        provers: &mut Provers,
        plans: &mut Plans,
        budget: &mut Budget,
    ) -> Result<bool, Interrupted> {
        let position = &self.question.position;
        let finish = match &mut self.method {
            Method::OnePeg { search, finish } => {
                match search.run(provers, budget)? {
                    Outcome::Reached(path) => {
                        plans.adopt(position, *finish, &path);
                        plans.adopt(position, None, &path);
                    }
                    Outcome::Impossible => self.floor = 2,
                    Outcome::GaveUp => {}
                }
                *finish
            }
            Method::Score(search) => {
                search.run(&mut self.floor, provers, plans, budget)?;
                None
            }
        };
        Ok(!self.question.aim.is_open(self.floor, plans.pegs_left(position, finish)))
    }
}
