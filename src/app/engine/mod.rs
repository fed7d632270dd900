//! The app's way to the solvers.
//!
//! A system says in every frame what it [wants](Engine::want), and reads what is
//! [answered](Engine::answer). Whatever nobody wanted in a frame is cancelled, so there is nothing
//! to stop when a screen closes or a move is taken back.

mod answer_cache;

use std::mem;

use bevy::prelude::*;

use self::answer_cache::AnswerCache;
use crate::engine::{Agenda, Priority, Query, Reply, Request};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, receive_replies).add_systems(Last, send_agenda);
}

/// The way to wherever the engine's queue runs. It wakes the loop when a reply has come.
pub(crate) trait EngineLink: Send + Sync + 'static {
    fn send(&mut self, agenda: Agenda);
    /// The replies since the last call.
    fn receive(&mut self) -> Vec<Reply>;
}

#[derive(Resource)]
pub(crate) struct Engine {
    link: Box<dyn EngineLink>,
    answers: AnswerCache,
    arrivals: usize,
    /// What this frame has wanted so far.
    wanted: Agenda,
    sent: Agenda,
}

impl Engine {
    pub(crate) fn new(link: impl EngineLink) -> Self {
        Self {
            link: Box::new(link),
            answers: AnswerCache::default(),
            arrivals: 0,
            wanted: Agenda::new(),
            sent: Agenda::new(),
        }
    }

    pub(crate) fn answer<A>(&self, question: impl Into<Query<A>>) -> Option<&A> {
        let query = question.into();
        query.read(self.answers.get(&query.request)?)
    }

    /// Whether the engine has replied, if only that there is no answer.
    pub(crate) fn has_replied(&self, request: &Request) -> bool {
        self.answers.contains(request)
    }

    /// Goes up whenever answers arrive, so that what is worked out from them can be kept until then.
    pub(crate) const fn arrivals(&self) -> usize {
        self.arrivals
    }

    /// Has `request` worked on, unless it is answered. Within one priority, the first come first.
    pub(crate) fn want(&mut self, priority: Priority, request: impl Into<Request>) {
        let request = request.into();
        if !self.answers.contains(&request) {
            self.wanted.push((priority, request));
        }
    }

    /// Wants `question`, and gives its answer once that is there.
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
        !self.sent.is_empty()
    }
}

fn receive_replies(mut engine: ResMut<Engine>) {
    let replies = engine.link.receive();
    engine.arrivals += replies.len();
    engine.answers.extend(replies);
}

fn send_agenda(mut engine: ResMut<Engine>) {
    let agenda = mem::take(&mut engine.wanted);
    if agenda != engine.sent {
        engine.link.send(agenda.clone());
        engine.sent = agenda;
    }
}
