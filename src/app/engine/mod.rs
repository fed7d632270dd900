//! The app's access to the solvers.
//!
//! In every frame a system [requests](Engine::want) what it needs, and reads the
//! [answers](Engine::answer). A request that is not repeated is cancelled, so there is nothing to
//! stop when a screen closes or a move is taken back.

use std::{mem, num::NonZeroUsize};

use bevy::prelude::*;
use lru::LruCache;

use crate::engine::{Agenda, Answer, Priority, Query, Reply, Request};

/// Enough for hundreds of games. An answer that was evicted is computed again when it is wanted.
const ANSWERS_KEPT: NonZeroUsize = NonZeroUsize::new(50_000).unwrap();

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, receive_replies).add_systems(Last, send_agenda);
}

/// The channel to the thread or web worker that runs the engine's queue. It wakes the loop when a
/// reply has come.
pub(crate) trait EngineLink: Send + Sync + 'static {
    fn send(&mut self, agenda: Agenda);
    /// The replies since the last call.
    fn receive(&mut self) -> Vec<Reply>;
}

#[derive(Resource)]
pub(crate) struct Engine {
    link: Box<dyn EngineLink>,
    /// `None` where the engine has replied that there is no answer.
    answers: LruCache<Request, Option<Answer>>,
    arrivals: usize,
    /// The requests made so far in this frame.
    wanted: Vec<(Priority, Request)>,
    /// How many times the player has pressed Think longer for this position.
    extensions: u32,
    sent: Agenda,
}

impl Engine {
    pub(crate) fn new(link: impl EngineLink) -> Self {
        Self {
            link: Box::new(link),
            answers: LruCache::sparse(ANSWERS_KEPT),
            arrivals: 0,
            wanted: Vec::new(),
            extensions: 0,
            sent: Agenda::default(),
        }
    }

    pub(crate) fn answer<A>(&self, question: impl Into<Query<A>>) -> Option<&A> {
        let query = question.into();
        query.read(self.answers.peek(&query.request)?.as_ref()?)
    }

    /// Whether the engine has replied, if only that there is no answer.
    pub(crate) fn has_replied(&self, request: &Request) -> bool {
        self.answers.contains(request)
    }

    /// Whether the engine has replied that it has no answer.
    pub(crate) fn has_given_up(&self, request: impl Into<Request>) -> bool {
        matches!(self.answers.peek(&request.into()), Some(None))
    }

    /// Drops the cached timeouts and guesses, and raises the time limit for when they are requested
    /// again.
    pub(crate) fn think_longer(&mut self) {
        let is_open = |answer: &Option<Answer>| answer.as_ref().is_none_or(Answer::is_a_guess);
        let open = self.answers.iter().filter(|(_, answer)| is_open(answer));
        for request in open.map(|(request, _)| request.clone()).collect::<Vec<_>>() {
            self.answers.pop(&request);
        }
        self.extensions += 1;
        self.arrivals += 1;
    }

    /// How many times the usual time a question would get after [`Self::think_longer`].
    pub(crate) const fn next_patience(&self) -> u32 {
        Agenda::patience(self.extensions + 1)
    }

    /// Goes back to the usual time for each question.
    pub(crate) fn think_briefly(&mut self) {
        self.extensions = 0;
    }

    /// Counts the replies so far. A value derived from the answers is valid until this changes.
    pub(crate) const fn arrivals(&self) -> usize {
        self.arrivals
    }

    /// Queues `request`, unless it is answered. Requests of one priority are served in order.
    pub(crate) fn want(&mut self, priority: Priority, request: impl Into<Request>) {
        let request = request.into();
        // `get` also marks the answer as recently used.
        if self.answers.get(&request).is_none() {
            self.wanted.push((priority, request));
        }
    }

    /// Requests `question`, and returns its answer once that has arrived.
    pub(crate) fn ask<A>(
        &mut self,
        priority: Priority,
        question: impl Into<Query<A>>,
    ) -> Option<&A> {
        let query = question.into();
        self.want(priority, query.request.clone());
        self.answer(query)
    }

    #[cfg(test)]
    pub(crate) fn is_thinking(&self) -> bool {
        !self.sent.requests.is_empty()
    }
}

fn receive_replies(mut engine: ResMut<Engine>) {
    let replies = engine.link.receive();
    engine.arrivals += replies.len();
    for reply in replies {
        engine.answers.put(reply.request, reply.answer);
    }
}

fn send_agenda(mut engine: ResMut<Engine>) {
    let agenda = Agenda { requests: mem::take(&mut engine.wanted), extensions: engine.extensions };
    if agenda != engine.sent {
        engine.link.send(agenda.clone());
        engine.sent = agenda;
    }
}
