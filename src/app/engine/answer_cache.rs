//! The engine's answers, kept so that no question is worked on twice.

use std::collections::HashMap;

use crate::engine::{Answer, Reply, Request};

/// Enough for hundreds of games. Beyond it the answers are forgotten, and found again as needed.
const CAPACITY: usize = 50_000;

#[derive(Default)]
pub(super) struct AnswerCache(HashMap<Request, Option<Answer>>);

impl AnswerCache {
    pub(super) fn get(&self, request: &Request) -> Option<&Answer> {
        self.0.get(request)?.as_ref()
    }

    /// Whether the engine has replied, if only that there is no answer.
    pub(super) fn contains(&self, request: &Request) -> bool {
        self.0.contains_key(request)
    }

    pub(super) fn extend(&mut self, replies: Vec<Reply>) {
        if !replies.is_empty() && self.0.len() > CAPACITY {
            self.0.clear();
        }
        self.0.extend(replies.into_iter().map(|reply| (reply.request, reply.answer)));
    }
}
