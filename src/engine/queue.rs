//! The priority queue of pending requests.

use std::{collections::HashSet, time::Duration};

use serde::{Deserialize, Serialize};

use super::{
    question::Solvers,
    request::{Answer, Request},
};
use crate::solver::{Cancel, Slice};

/// Most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Priority {
    ComputerMove,
    Coach,
    /// Background work, such as the next puzzle or a problem's par.
    Ahead,
}

/// All current requests. It replaces the previous agenda, so leaving a request out cancels it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Agenda {
    /// Within one priority, they are worked on in this order.
    pub(crate) requests: Vec<(Priority, Request)>,
    /// How often the player has asked for longer thought.
    pub(crate) extensions: u32,
}

impl Agenda {
    /// How many times the usual time a question that may be left open gets after `extensions`.
    pub(crate) const fn patience(extensions: u32) -> u32 {
        5_u32.saturating_pow(extensions)
    }
}

#[cfg(test)]
impl From<Vec<(Priority, Request)>> for Agenda {
    fn from(requests: Vec<(Priority, Request)>) -> Self {
        Self { requests, extensions: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reply {
    pub(crate) request: Request,
    /// `None` if there is no answer, as for the score of a finished game, or none was found in time.
    pub(crate) answer: Option<Answer>,
}

#[derive(Default)]
pub(crate) struct Queue {
    solvers: Solvers,
    /// Each with the time that was spent on it so far.
    waiting: Vec<(Request, Duration)>,
    /// An agenda that was sent before a reply arrived may still list a request that is answered.
    answered: HashSet<Request>,
    extensions: u32,
}

impl Queue {
    pub(crate) fn set_agenda(&mut self, Agenda { requests: mut agenda, extensions }: Agenda) {
        if extensions > self.extensions {
            self.answered.clear();
        }
        self.extensions = extensions;
        agenda.sort_by_key(|&(priority, _)| priority);
        self.answered.retain(|answered| agenda.iter().any(|(_, request)| request == answered));
        let before = std::mem::take(&mut self.waiting);
        for (_, request) in agenda {
            if !self.answered.contains(&request) {
                let begun = before.iter().find(|(other, _)| *other == request);
                self.waiting.push((request, begun.map_or(Duration::ZERO, |&(_, spent)| spent)));
            }
        }
    }

    /// The request that the next slice goes to.
    pub(crate) fn next(&self) -> Option<&Request> {
        self.waiting.first().map(|(request, _)| request)
    }

    /// Works on the most urgent request, until it is answered, `cancel` is raised or `length` has
    /// passed. A request that is cut short keeps its place.
    pub(crate) fn work(&mut self, cancel: Cancel, length: Option<Duration>) -> Option<Reply> {
        let (request, spent) = self.waiting.first_mut()?;
        let patience = Agenda::patience(self.extensions);
        let slice = Slice::new(cancel, length, *spent).with_patience(patience);
        let answer = request.work(&mut self.solvers, &slice);
        if slice.is_over() && !(answer.is_some() && request.outlasts_its_slice()) {
            *spent = slice.spent();
            return None;
        }
        let request = request.clone();
        self.waiting.retain(|(other, _)| *other != request);
        self.answered.insert(request.clone());
        Some(Reply { request, answer })
    }
}
