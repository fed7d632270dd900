//! The story of a game: what happened on its board, in a few steps in the order of play.

mod cause;
mod check;
mod end;
mod moves;
mod step;
mod threats;
mod win;

use std::{collections::HashMap, time::Duration};

use self::check::Checks;
pub(crate) use self::{
    cause::Cause,
    check::Check,
    step::{Better, End, Event, Harm, Step, WaitingThreat},
    win::{LastChance, Win},
};
use super::{moments::Moment, review::Review, time_limit::within};
use crate::{
    rules::{
        Game,
        four::{Color, Column, Position},
    },
    solver::four::{SolveError, Solver},
};

const MOST_STEPS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Story {
    /// In the order of play. A game with no move has none.
    pub(crate) steps: Vec<Step>,
    pub(crate) win: Option<Win>,
    /// What the loser lost to, once that is known.
    pub(crate) cause: Option<Cause>,
    /// The checks that the solver has yet to answer. An answer may raise further ones.
    pub(crate) questions: Vec<Check>,
}

impl Story {
    /// The story so far, from the scores in `review` and the checks that are `known`. It searches
    /// nothing but a few moves ahead.
    ///
    /// It is told to `whose` side, or to both. `departure` is how many moves came before the one
    /// that left that side's opening, and what the opening plays there.
    pub(crate) fn of(
        game: &Game<Position>,
        review: &Review,
        whose: Option<Color>,
        departure: Option<(usize, Column)>,
        known: impl Fn(&Check) -> Option<bool>,
    ) -> Self {
        let mut checks = Checks::new(&known);
        let win = Win::of(game, review, &mut checks);
        let mut steps: Vec<Step> = Vec::new();
        for step in candidates(game, review, whose, departure, win.as_ref()) {
            if steps.len() < MOST_STEPS && !steps.iter().any(|told| repeats(&step, told)) {
                steps.push(step);
            }
        }
        for step in &mut steps {
            let Some(graded) = step.moment.and_then(|it| review.of_move(it.graded.ply)) else {
                continue;
            };
            step.retry = graded.is_by(whose).then_some(graded);
            step.better =
                step.better.take().or_else(|| moves::better(&graded, win.as_ref(), &mut checks));
        }
        if steps.len() < MOST_STEPS && review.is_complete() {
            steps.extend(moves::only_move(review, whose, &steps, &mut checks));
        }
        steps.sort_by_key(|step| (matches!(step.event, Event::End(_)), step.ply));
        let cause = win.as_ref().and_then(|win| Cause::of(game, review, win));
        Self { steps, win, cause, questions: checks.open }
    }

    /// The whole story of a complete `review`, with its questions put to `solver`. On a board other
    /// than the classic one, they may take `time` each, and are then left open.
    pub(crate) fn find(
        game: &Game<Position>,
        review: &Review,
        whose: Option<Color>,
        solver: &mut Solver,
        time: Duration,
    ) -> Result<Self, SolveError> {
        let mut answers = HashMap::new();
        loop {
            let story = Self::of(game, review, whose, None, |check| *answers.get(check)?);
            let Some(&check) = story.questions.iter().find(|it| !answers.contains_key(*it)) else {
                return Ok(story);
            };
            let answer = within(time, &check.position, |limit| check.answer(solver, limit))?;
            answers.insert(check, answer);
        }
    }
}

/// Every step that could be told, the most important first.
fn candidates(
    game: &Game<Position>,
    review: &Review,
    whose: Option<Color>,
    departure: Option<(usize, Column)>,
    win: Option<&Win>,
) -> Vec<Step> {
    let fault = |moment| moves::fault(game, moment, win);
    let decisive = review.deciding_move(game.moves().len()).and_then(Moment::of_fault);
    let faults = review.key_faults(whose).into_iter().filter(|&moment| Some(moment) != decisive);
    let (deep_faults, near_faults): (Vec<_>, Vec<_>) = faults.partition(Moment::is_deep);
    let mut near_faults = near_faults.into_iter().map(fault);

    let mut steps = Vec::from_iter(end::step(game, review, win));
    steps.extend(departure.and_then(|departure| moves::left_opening(game, review, departure)));
    steps.extend(decisive.map(fault));
    match win {
        Some(win) => {
            steps.extend(moves::last_oversight(game, review).map(fault));
            steps.extend(threats::deciding(game, review, win));
            steps.extend(near_faults.next());
            steps.extend(threats::built(game, win));
        }
        None => steps.extend(threats::held(game, review)),
    }
    steps.extend(near_faults);
    steps.extend(deep_faults.into_iter().map(fault));
    steps
}

/// Whether `step` adds nothing to one that is `told`, or would give its better move away.
fn repeats(step: &Step, told: &Step) -> bool {
    let is_covered = |line: &Step, fault: &Step| match (&line.event, fault.moment) {
        (Event::Built { last_chance: Some(chance), blocks, .. }, Some(moment)) => {
            let is_the_answer = chance.saves == Some(true) || moment.graded.slip().is_none();
            blocks.is_empty() && chance.number == fault.ply && is_the_answer
        }
        _ => false,
    };
    let is_same_fault =
        step.moment.zip(told.moment).is_some_and(|(one, other)| one.is_same_fault(&other));
    is_same_fault || is_covered(step, told) || is_covered(told, step)
}
