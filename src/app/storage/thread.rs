//! The worker on a thread of its own.

use std::{
    sync::mpsc::Sender,
    thread::{self, JoinHandle},
    time::Duration,
};

use bevy::prelude::*;

use super::{StartupData, StoreRequest, StoreWorker, StoredGames};

impl StartupData {
    /// Adds the documents to `app` as resources, and starts the worker.
    pub(crate) fn install(self, app: &mut App) {
        let worker = self.into_resources(app);
        let requests = app.world().resource::<StoredGames>().requests.clone();
        let thread = Some(thread::spawn(move || work(worker)));
        app.insert_resource(StoreThread { requests, thread });
    }
}

#[derive(Resource)]
struct StoreThread {
    requests: Sender<StoreRequest>,
    thread: Option<JoinHandle<()>>,
}

/// Closing the window waits for the last write.
impl Drop for StoreThread {
    fn drop(&mut self) {
        let _ = self.requests.send(StoreRequest::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn work(mut worker: StoreWorker) {
    loop {
        let failure = worker.take_turn();
        if worker.is_stopped() {
            return;
        }
        let timeout = if failure.is_some() { StoreWorker::RETRY_AFTER } else { Duration::MAX };
        worker.report(failure);
        worker.wait_for_request(timeout);
    }
}
