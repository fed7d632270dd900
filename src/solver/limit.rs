use std::time::Duration;

use web_time::Instant;

use super::Cancel;

/// When a search gives up.
#[derive(Clone, Debug)]
pub struct Limit {
    deadline: Option<Instant>,
    nodes: Option<u64>,
    cancel: Cancel,
}

impl Limit {
    /// Gives up after `time` from now.
    pub fn time(time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), nodes: None, cancel: Cancel::default() }
    }

    /// Gives up after about this many positions. Such a search uses one thread, so it is
    /// deterministic.
    pub fn nodes(nodes: u64) -> Self {
        Self { deadline: None, nodes: Some(nodes), cancel: Cancel::default() }
    }

    /// Also gives up when `cancel` is raised. This replaces any flag given earlier.
    pub fn or_cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    pub(super) const fn most_nodes(&self) -> Option<u64> {
        self.nodes
    }

    pub(super) const fn is_deterministic(&self) -> bool {
        self.nodes.is_some()
    }

    pub(super) fn is_reached(&self, nodes: u64) -> bool {
        self.is_cancelled() || self.is_used_up(nodes)
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Whether the time or the nodes have run out.
    pub(super) fn is_used_up(&self, nodes: u64) -> bool {
        self.nodes.is_some_and(|most| nodes >= most)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
