//! Reads and writes the stored files, between frames or beside them.

use std::{
    collections::{BTreeMap, HashSet},
    io, mem,
    sync::{Arc, mpsc::Receiver},
    time::Duration,
};

use parking_lot::Mutex;

use super::writer::{Save, Write, Writer};
use crate::{
    app::base::Waker,
    progress::Fact,
    store::{GameId, Place, Problem, ProfileId, Store},
};

type Work = Box<dyn FnOnce(&mut Store) + Send>;

pub(super) enum StoreRequest {
    Save(Box<Save>),
    Change {
        file: &'static str,
        write: Write,
    },
    AddFacts(Vec<Fact>),
    KeepPlace(Place),
    Delete(GameId),
    /// It sees the writes that still wait as if they had been made.
    Read(Work),
    /// It works on the stored files as they are, and may change them.
    Run(Work),
    /// The later requests are for the profile of this store.
    Switch(Store),
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    Stop,
}

#[derive(Default)]
pub(super) struct Report {
    pub(super) problems: Vec<Problem>,
    /// Why something is waiting to be written.
    pub(super) failure: Option<Arc<io::Error>>,
    pub(super) news: BTreeMap<ProfileId, News>,
}

/// What has happened in a profile since the app last asked.
#[derive(Default)]
pub(super) struct News {
    /// Stored by any window.
    pub(super) facts: Vec<Fact>,
    pub(super) have_documents_changed: bool,
    pub(super) forks: Vec<(GameId, GameId)>,
}

pub(crate) struct StoreWorker {
    writer: Writer,
    /// The writers of earlier profiles that still have pending writes.
    left_writers: Vec<Writer>,
    inbox: Receiver<StoreRequest>,
    /// A request that was taken from the inbox before its turn.
    first: Option<StoreRequest>,
    report: Arc<Mutex<Report>>,
    waker: Waker,
    /// The problems that reads have met since the last report.
    problems: Vec<Problem>,
    /// A problem that is met again must not wake the window.
    reported: HashSet<Problem>,
    is_stopped: bool,
}

impl StoreWorker {
    /// How soon a write that failed is tried again, if nothing else is written before.
    pub(crate) const RETRY_AFTER: Duration = Duration::from_secs(5);

    pub(super) fn new(
        store: Store,
        inbox: Receiver<StoreRequest>,
        report: Arc<Mutex<Report>>,
        waker: Waker,
    ) -> Self {
        Self {
            writer: Writer::new(store),
            left_writers: Vec::new(),
            inbox,
            first: None,
            report,
            waker,
            problems: Vec::new(),
            reported: HashSet::new(),
            is_stopped: false,
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn wait_for_request(&mut self, timeout: Duration) {
        self.first = self.first.take().or_else(|| self.inbox.recv_timeout(timeout).ok());
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn has_request(&mut self) -> bool {
        self.first = self.next_request();
        self.first.is_some()
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) const fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Carries out the requests that have come. Returns why something is not written, if it is not.
    pub(crate) fn take_turn(&mut self) -> Option<io::Error> {
        while let Some(request) = self.next_request() {
            self.carry_out(request);
        }
        let mut failure = self.writer.write();
        self.left_writers
            .retain_mut(|left| left.write().map(|error| failure.get_or_insert(error)).is_some());
        self.look_for_news();
        failure
    }

    fn carry_out(&mut self, request: StoreRequest) {
        let writer = &mut self.writer;
        match request {
            StoreRequest::Save(save) => writer.save(*save),
            StoreRequest::Change { file, write } => writer.changes.push((file, write)),
            StoreRequest::AddFacts(facts) => writer.facts.extend(facts),
            StoreRequest::KeepPlace(place) => writer.place = Some(place),
            StoreRequest::Delete(id) => writer.delete(id),
            StoreRequest::Read(read) => {
                let mut scratch = writer.write().map(|_| writer.with_waiting_writes());
                let store = scratch.as_mut().unwrap_or(&mut writer.store);
                read(store);
                self.problems.extend(store.take_problems());
            }
            StoreRequest::Run(run) => {
                writer.write();
                run(&mut writer.store);
                self.look_for_news();
            }
            StoreRequest::Switch(store) => {
                self.left_writers.push(mem::replace(writer, Writer::new(store)))
            }
            StoreRequest::Stop => self.is_stopped = true,
        }
    }

    fn look_for_news(&mut self) {
        let Writer { store, new_forks, .. } = &mut self.writer;
        let facts = store.take_new_facts();
        let have_documents_changed = store.have_documents_changed();
        if !facts.is_empty() || have_documents_changed || !new_forks.is_empty() {
            let mut report = self.report.lock();
            let news = report.news.entry(store.profile_id()).or_default();
            news.facts.extend(facts);
            news.have_documents_changed |= have_documents_changed;
            news.forks.append(new_forks);
            self.waker.wake();
        }
    }

    fn next_request(&mut self) -> Option<StoreRequest> {
        self.first.take().or_else(|| self.inbox.try_recv().ok())
    }

    /// Tells the app of the problems that were met, and of `failure`.
    pub(crate) fn report(&mut self, failure: Option<io::Error>) {
        let mut problems =
            [mem::take(&mut self.problems), self.writer.store.take_problems()].concat();
        problems.retain(|problem| self.reported.insert(problem.clone()));
        let mut report = self.report.lock();
        if !problems.is_empty() || failure.is_some() != report.failure.is_some() {
            report.problems.extend(problems);
            report.failure = failure.map(Arc::new);
            self.waker.wake();
        }
    }
}
