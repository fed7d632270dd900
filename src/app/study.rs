//! A coach's questions, answered off the main thread and remembered.

use std::{collections::HashMap, hash::Hash};

use super::job::{Job, Jobs};
use crate::solver::{Cancel, Shared};

/// Enough for hundreds of games. Beyond it the answers are forgotten, and found again as needed.
const ANSWERS_KEPT: usize = 100_000;

pub(super) struct Study<Q, A> {
    /// Nobody holds this during a search, so a frame never waits for it.
    answers: Shared<HashMap<Q, A>>,
    under_way: Option<(Vec<Q>, Job<()>)>,
}

impl<Q, A> Default for Study<Q, A> {
    fn default() -> Self {
        Self { answers: Shared::default(), under_way: None }
    }
}

impl<Q: Copy + Eq + Hash + Send + 'static, A: Clone + Send + 'static> Study<Q, A> {
    pub(super) fn answer(&self, question: &Q) -> Option<A> {
        self.answers.lock().get(question).cloned()
    }

    /// Has `solve` work through `wanted` in order, and stops any work on something else.
    pub(super) fn pursue(
        &mut self,
        wanted: Vec<Q>,
        jobs: &Jobs,
        solve: impl Fn(Q, &Cancel) -> Option<A> + Send + 'static,
    ) {
        self.under_way.take_if(|(questions, _)| *questions != wanted);
        if self.under_way.is_some() || wanted.is_empty() {
            return;
        }
        let (answers, mut open) = (self.answers.clone(), wanted.clone());
        if answers.lock().len() > ANSWERS_KEPT {
            answers.lock().clear();
        }
        open.retain(|question| !answers.lock().contains_key(question));
        let waker = jobs.waker();
        let job = jobs.start(move |cancel| {
            open.into_iter().try_for_each(|question| {
                // A search that was cut short has not really given up.
                let answer = solve(question, cancel).filter(|_| !cancel.is_cancelled())?;
                answers.lock().insert(question, answer);
                waker.wake();
                Some(())
            })
        });
        self.under_way = Some((wanted, job));
    }

    pub(super) fn stop(&mut self) {
        self.under_way = None;
    }

    #[cfg(test)]
    pub(super) fn is_under_way(&self) -> bool {
        self.under_way.is_some()
    }
}
