//! The hub's thread, and the queues between it and the connections.

use std::{
    collections::HashMap,
    io::{self, Write},
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use jiff::Timestamp;
use tokio::sync::mpsc;

use super::{
    database::Database,
    hub::{ClientId, Event, Hub},
};
use crate::net::protocol::ToPlayer;

/// The most events in one transaction. With this many waiting, connections are not read further.
const LARGEST_BATCH: usize = 4096;
/// A client with this many messages waiting does not read them, and is dropped.
const MOST_WAITING_MESSAGES: usize = 64;
const LONGEST_BETWEEN_SWEEPS: Duration = Duration::from_secs(600);

/// The way to the hub. Its thread ends when the last clone is dropped.
#[derive(Clone)]
pub(super) struct Switchboard {
    /// An event, and with a client's first one the way back to that client.
    events: mpsc::Sender<(Event, Option<mpsc::Sender<ToPlayer>>)>,
    clients_so_far: Arc<AtomicU64>,
    sweep_every: Duration,
}

impl Switchboard {
    pub(super) fn start(mut hub: Hub<Database>) -> io::Result<(Self, JoinHandle<()>)> {
        let (events, mut inbox) = mpsc::channel::<(_, Option<mpsc::Sender<_>>)>(LARGEST_BATCH);
        let sweep_every = (hub.limits.max_age / 2).min(LONGEST_BETWEEN_SWEEPS);
        let thread = thread::Builder::new().name("hub".to_owned()).spawn(move || {
            let mut outboxes = HashMap::new();
            let mut log = FaultLog::default();
            let mut batch = Vec::new();
            while inbox.blocking_recv_many(&mut batch, LARGEST_BATCH) > 0 {
                let mut events = Vec::new();
                for (event, outbox) in batch.drain(..) {
                    match (&event, outbox) {
                        (&Event::Opened(id, _), Some(outbox)) => _ = outboxes.insert(id, outbox),
                        (Event::Closed(id), _) => _ = outboxes.remove(id),
                        _ => {}
                    }
                    events.push(event);
                }
                let replies = hub.handle(events, Timestamp::now());
                replies.fault.iter().for_each(|fault| log.note(fault));
                for (id, message) in replies.messages {
                    // Without its outbox a conversation ends.
                    if outboxes.get(&id).is_some_and(|outbox| outbox.try_send(message).is_err()) {
                        outboxes.remove(&id);
                    }
                }
            }
        })?;
        Ok((Self { events, clients_so_far: Arc::default(), sweep_every }, thread))
    }

    /// A new client, and what the hub sends it.
    pub(super) async fn connect(&self, address: IpAddr) -> (ClientId, mpsc::Receiver<ToPlayer>) {
        let id = ClientId(self.clients_so_far.fetch_add(1, Ordering::Relaxed));
        let (outbox, messages) = mpsc::channel(MOST_WAITING_MESSAGES);
        // If the hub has stopped, the outbox is dropped, and that ends the conversation.
        let _ = self.events.send((Event::Opened(id, address), Some(outbox))).await;
        (id, messages)
    }

    pub(super) async fn send(&self, event: Event) {
        let _ = self.events.send((event, None)).await;
    }

    pub(super) async fn keep_sweeping(self) {
        loop {
            self.send(Event::Sweep).await;
            tokio::time::sleep(self.sweep_every).await;
        }
    }
}

/// All that a host logs. It holds no name, address or token.
#[derive(Default)]
struct FaultLog {
    last_written: Option<std::time::Instant>,
}

impl FaultLog {
    const QUIET_TIME: Duration = Duration::from_secs(60);

    fn note(&mut self, fault: &io::Error) {
        if self.last_written.is_none_or(|then| then.elapsed() > Self::QUIET_TIME) {
            self.last_written = Some(std::time::Instant::now());
            // The log may be on the same full disk.
            let _ = writeln!(
                io::stderr(),
                "warning: moves are refused, as none can be stored: {fault}"
            );
        }
    }
}
