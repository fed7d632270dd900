#[cfg(test)]
use std::sync::atomic::AtomicI64;
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use web_time::Instant;

/// A flag that tells a search to stop. Clones share it, so another thread can raise it.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
    /// From this moment on the flag counts as raised.
    deadline: Option<Instant>,
    /// Replaces the deadline in tests: the flag is raised after this many polls.
    #[cfg(test)]
    polls_left: Option<Arc<AtomicI64>>,
}

impl Cancel {
    /// Raises the flag, for good.
    pub fn cancel(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Whether the flag was raised.
    pub fn is_cancelled(&self) -> bool {
        #[cfg(test)]
        if self.polls_left.as_ref().is_some_and(|left| left.fetch_sub(1, Ordering::Relaxed) <= 0) {
            return true;
        }
        self.flag.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// A flag that counts as raised once it has been polled `polls` times.
    #[cfg(test)]
    pub(crate) fn after_polls(polls: i64) -> Self {
        Self { polls_left: Some(Arc::new(AtomicI64::new(polls))), ..Self::default() }
    }

    /// Whether a poll has found the flag raised. This call does not count as a poll.
    #[cfg(test)]
    pub(crate) fn has_run_out_of_polls(&self) -> bool {
        self.polls_left.as_ref().is_some_and(|left| left.load(Ordering::Relaxed) < 0)
    }

    /// The same flag, which also counts as raised once `time` has passed.
    pub(crate) fn or_after(&self, time: Duration) -> Self {
        let deadline = Instant::now().checked_add(time).into_iter().chain(self.deadline).min();
        Self { deadline, ..self.clone() }
    }
}
