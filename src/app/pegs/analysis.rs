//! What is known of peg positions, for the set-up and the coach alike.

use bevy::prelude::Resource;

use crate::{
    app::{
        job::Jobs,
        study::Study,
        theme::{Remark, Tone},
    },
    coach::pegs::{self as coach, PATIENCE, review::Chance},
    rules::pegs::{Board, Hole, Jump, Position},
    solver::{
        Limit, Shared,
        pegs::{Best, Solver},
    },
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::app) enum Question {
    Verdict(Position, Option<Hole>),
    Best(Position),
    /// The same in a moment, where many are wanted.
    Glance(Position),
    NextJump(Position, Option<Hole>),
    SolvableStart(Board),
}

#[derive(Clone)]
pub(in crate::app) enum Answer {
    Chance(Chance),
    Best(Best),
    Jump(Option<Jump>),
    Hole(Option<Hole>),
}

#[derive(Resource, Default)]
pub(in crate::app) struct Analysis {
    pub(super) solver: Shared<Solver>,
    pub(in crate::app) answers: Study<Question, Answer>,
}

/// Each query gives `None` while its answer is still being worked out.
impl Analysis {
    pub(in crate::app) fn study(&mut self, wanted: Vec<Question>, jobs: &Jobs) {
        let solver = self.solver.clone();
        self.answers.pursue(wanted, jobs, move |question, cancel| {
            let (mut solver, limit) = (solver.lock(), || Limit::time(PATIENCE).or_cancel(cancel));
            Some(match question {
                Question::Verdict(position, finish) => {
                    Answer::Chance(solver.verdict(&position, finish, &limit()).into())
                }
                Question::Best(position) => Answer::Best(solver.best(&position, &limit())),
                Question::Glance(start) => Answer::Best(coach::glance(&start, &mut solver, cancel)),
                Question::NextJump(position, finish) => {
                    Answer::Jump(solver.next_jump(&position, finish, limit))
                }
                Question::SolvableStart(board) => {
                    Answer::Hole(coach::solvable_start(board, &mut solver, cancel))
                }
            })
        });
    }

    pub(super) fn chance(&self, position: Position, finish: Option<Hole>) -> Option<Chance> {
        let Answer::Chance(chance) = self.answers.answer(&Question::Verdict(position, finish))?
        else {
            return None;
        };
        // The search for the best score may have settled what the first one could not.
        Some(match self.best(position) {
            Some(best) if chance == Chance::Unknown && best.floor > 1 => Chance::Gone,
            Some(best) if chance == Chance::Unknown && best.pegs == 1 && finish.is_none() => {
                Chance::Open
            }
            _ => chance,
        })
    }

    pub(in crate::app) fn best(&self, position: Position) -> Option<Best> {
        let Answer::Best(best) = self.answers.answer(&Question::Best(position))? else {
            return None;
        };
        Some(best)
    }

    /// The best score from `start`, by a glance unless it was given more thought.
    pub(in crate::app) fn glance(&self, start: Position) -> Option<Best> {
        let Answer::Best(best) = self.answers.answer(&Question::Glance(start))? else {
            return None;
        };
        self.best(start).or(Some(best))
    }

    pub(super) fn next_jump(&self, position: Position, finish: Option<Hole>) -> Option<Jump> {
        let Answer::Jump(jump) = self.answers.answer(&Question::NextJump(position, finish))? else {
            return None;
        };
        jump
    }

    /// What [`aim`](Self::aim) and [`better_start`](Self::better_start) need.
    pub(in crate::app) fn questions_about(start: Position, finish: Option<Hole>) -> Vec<Question> {
        let about_finish = finish.map(|_| Question::Verdict(start, finish));
        [
            Some(Question::Glance(start)),
            Some(Question::SolvableStart(start.board())),
            Some(Question::Best(start)),
            about_finish,
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// What a player can hope for from `start`.
    pub(in crate::app) fn aim(&self, start: Position, finish: Option<Hole>) -> Remark {
        let Some(best) =
            self.glance(start).filter(|best| best.is_exact() || self.best(start).is_some())
        else {
            return Remark::new(Tone::Neutral, "Leave few pegs", "Working out the best score…");
        };
        if let Some(warning) = coach::warning(&best) {
            return Remark::new(Tone::Caution, format!("Leave {} pegs", best.pegs), warning);
        }
        let Some(hole) = finish else {
            return Remark::new(Tone::Neutral, "Leave one peg", "It can be done from the start.");
        };
        let (tone, detail) = match self.chance(start, finish) {
            Some(Chance::Open) => (Tone::Neutral, "It can be done from the start."),
            Some(Chance::Gone) => {
                (Tone::Caution, "This start can end with one peg, but not there.")
            }
            Some(Chance::Unknown) => (Tone::Caution, "No way to end there is known."),
            None => (Tone::Neutral, "Working out whether it can be done…"),
        };
        Remark::new(tone, format!("Leave one peg on {hole}"), detail)
    }

    /// A hole to start from instead, where this start is not known to end with one peg.
    pub(in crate::app) fn better_start(&self, start: Position) -> Option<Hole> {
        let Answer::Hole(hole) = self.answers.answer(&Question::SolvableStart(start.board()))?
        else {
            return None;
        };
        hole.filter(|_| {
            start.only_empty_hole().is_some()
                && self.glance(start).is_some_and(|best| best.pegs > 1)
        })
    }
}
