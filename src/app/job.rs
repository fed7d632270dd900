//! Work off the main thread.

use std::{
    sync::{Arc, OnceLock},
    thread,
    time::Duration,
};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::AsyncComputeTaskPool,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::solver::Cancel;

/// An answer that is being worked out. Dropping the job cancels the work.
pub(super) struct Job<T> {
    answer: Arc<OnceLock<T>>,
    cancel: Cancel,
}

impl<T> Job<T> {
    pub(super) fn answer(&self) -> Option<&T> {
        self.answer.get()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// Starts jobs, and wakes the sleeping loop when they are done.
#[derive(SystemParam)]
pub(super) struct Jobs<'w> {
    event_loop: Option<Res<'w, EventLoopProxyWrapper>>,
}

impl Jobs<'_> {
    /// Runs `work`, which gives `None` if it was cancelled.
    pub(super) fn start<T: Send + Sync + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
    ) -> Job<T> {
        self.start_reporting(|cancel, _| work(cancel))
    }

    /// The same for work that has results to show on the way. It gets a function that asks for a frame.
    pub(super) fn start_reporting<T: Send + Sync + 'static>(
        &self,
        work: impl FnOnce(&Cancel, &dyn Fn()) -> Option<T> + Send + 'static,
    ) -> Job<T> {
        let job = Job { answer: Arc::default(), cancel: Cancel::default() };
        let (answer, cancel, wake) = (Arc::clone(&job.answer), job.cancel.clone(), self.waker());
        let task = async move {
            if let Some(found) = work(&cancel, &wake) {
                answer.get_or_init(|| found);
                wake();
            }
        };
        AsyncComputeTaskPool::get().spawn(task).detach();
        job
    }

    /// Asks for a frame after `delay`, without drawing until then.
    pub(super) fn wake_after(&self, delay: Duration) {
        if self.event_loop.is_some() {
            let wake = self.waker();
            thread::spawn(move || {
                thread::sleep(delay);
                wake();
            });
        }
    }

    fn waker(&self) -> impl Fn() + Send + use<> {
        let proxy = self.event_loop.as_ref().map(|proxy| (**proxy).clone());
        move || {
            if let Some(proxy) = &proxy {
                // This fails only when the window has closed.
                let _ = proxy.send_event(WinitUserEvent::WakeUp);
            }
        }
    }
}
