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
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

use crate::solver::Cancel;

/// An answer that is being worked out. Dropping the job cancels the work.
pub(super) struct Job<T> {
    answer: Arc<OnceLock<T>>,
    cancel: Cancel,
}

impl<T: Send + Sync + 'static> Job<T> {
    /// A job whose work its caller arranges.
    pub(super) fn delivered(waker: Waker) -> (Self, Delivery<T>) {
        let job = Self { answer: Arc::default(), cancel: Cancel::default() };
        let delivery =
            Delivery { answer: Arc::clone(&job.answer), cancel: job.cancel.clone(), waker };
        (job, delivery)
    }

    pub(super) fn answer(&self) -> Option<&T> {
        self.answer.get()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// The end of a job that goes to another thread.
pub(super) struct Delivery<T> {
    answer: Arc<OnceLock<T>>,
    cancel: Cancel,
    waker: Waker,
}

impl<T> Delivery<T> {
    /// Runs `work`, which gives `None` if it was cancelled.
    pub(super) fn work_out(self, work: impl FnOnce(&Cancel) -> Option<T>) {
        if let Some(found) = (!self.cancel.is_cancelled()).then(|| work(&self.cancel)).flatten() {
            self.answer.get_or_init(|| found);
            self.waker.wake();
        }
    }
}

/// Asks the sleeping loop for a frame, from any thread.
#[derive(Clone)]
pub(super) struct Waker(Option<EventLoopProxy<WinitUserEvent>>);

impl Waker {
    pub(super) fn of(event_loop: Option<&EventLoopProxyWrapper>) -> Self {
        Self(event_loop.map(|proxy| (**proxy).clone()))
    }

    pub(super) fn wake(&self) {
        if let Some(proxy) = &self.0 {
            // This fails only when the window has closed.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }
}

/// Starts jobs, and wakes the sleeping loop when they are done.
#[derive(SystemParam)]
pub(super) struct Jobs<'w> {
    event_loop: Option<Res<'w, EventLoopProxyWrapper>>,
}

impl Jobs<'_> {
    pub(super) fn start<T: Send + Sync + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
    ) -> Job<T> {
        let (job, delivery) = Job::delivered(self.waker());
        AsyncComputeTaskPool::get().spawn(async move { delivery.work_out(work) }).detach();
        job
    }

    /// Asks for a frame after `delay`, without drawing until then.
    pub(super) fn wake_after(&self, delay: Duration) {
        if self.event_loop.is_some() {
            let waker = self.waker();
            thread::spawn(move || {
                thread::sleep(delay);
                waker.wake();
            });
        }
    }

    pub(super) fn waker(&self) -> Waker {
        Waker::of(self.event_loop.as_deref())
    }
}
