//! The queue on a thread of its own.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use parking_lot::Mutex;

use super::{
    queue::{Agenda, Queue, Reply},
    request::Request,
};
use crate::solver::Cancel;

/// The request that is being worked on, and the flag that ends its slice.
type UnderWay = Arc<Mutex<Option<(Request, Cancel)>>>;

/// Dropping it ends the thread.
pub(crate) struct EngineThread {
    agendas: Sender<Agenda>,
    under_way: UnderWay,
}

impl EngineThread {
    /// `deliver` is called on the new thread with each reply.
    pub(crate) fn start(deliver: impl Fn(Reply) + Send + 'static) -> Self {
        let (agendas, inbox) = mpsc::channel();
        let under_way = UnderWay::default();
        let shared = under_way.clone();
        thread::spawn(move || work(&inbox, &shared, deliver));
        Self { agendas, under_way }
    }

    /// A slice has no time limit here. It ends when another request becomes the most urgent.
    pub(crate) fn set_agenda(&self, agenda: Agenda) {
        let under_way = self.under_way.lock();
        let most_urgent = agenda.requests.iter().min_by_key(|(priority, _)| priority);
        if let Some((request, cancel)) = &*under_way
            && most_urgent.is_none_or(|(_, first)| first != request)
        {
            cancel.cancel();
        }
        // The thread ends only after this sender is dropped.
        let _ = self.agendas.send(agenda);
    }
}

impl Drop for EngineThread {
    fn drop(&mut self) {
        self.set_agenda(Agenda::default());
    }
}

fn work(inbox: &Receiver<Agenda>, under_way: &UnderWay, deliver: impl Fn(Reply)) {
    let mut queue = Queue::default();
    loop {
        let cancel = Cancel::default();
        {
            // This lock keeps a new agenda from arriving between reading the inbox and recording
            // the request.
            let mut under_way = under_way.lock();
            inbox.try_iter().for_each(|agenda| queue.set_agenda(agenda));
            *under_way = queue.next().map(|request| (request.clone(), cancel.clone()));
        }
        if queue.next().is_none() {
            let Ok(agenda) = inbox.recv() else { return };
            queue.set_agenda(agenda);
        } else if let Some(reply) = queue.work(cancel, None) {
            deliver(reply);
        }
    }
}
