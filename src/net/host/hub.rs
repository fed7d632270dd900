//! The host's side of the protocol: events in, messages out.
//!
//! The hub handles all waiting events as one batch, stores their changes in one transaction, and
//! only then replies. So a busy host waits for its disk once for many moves.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    io::{self, ErrorKind},
    net::IpAddr,
    sync::Arc,
    time::Duration,
};

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

use super::{
    Limits,
    database::Storage,
    room::{Effect, Room},
    rooms::Rooms,
    uptime::{Moment, Uptime},
};
use crate::net::{
    Action, Greeting, LONGEST_SILENCE, Name, Refusal, Removal, Token,
    protocol::{self, Act, ReadError, ToHost, ToPlayer},
};

/// A write to a failing disk opens and checks the whole database, so not every batch may try one.
const PAUSE_BETWEEN_REWRITES: SignedDuration = SignedDuration::from_secs(1);

/// One connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::net) struct ClientId(pub(in crate::net) u64);

pub(in crate::net) enum Event {
    Opened(ClientId, IpAddr),
    Received(ClientId, String),
    /// That client's heartbeat is due.
    Heartbeat(ClientId),
    /// That client has stopped answering, and is dropped.
    FellSilent(ClientId),
    Closed(ClientId),
    /// It is time to look for abandoned games.
    Sweep,
    /// Time has passed while a clock runs.
    Tick,
}

pub(in crate::net) struct Hub<S> {
    pub(super) limits: Limits,
    rooms: Rooms<S>,
    clients: HashMap<ClientId, Client>,
    /// The clients on each seat that has any. A player may have two tabs open.
    present: HashMap<Token, BTreeSet<ClientId>>,
    /// When the games of failed commits are next written again.
    next_rewrite: Timestamp,
    uptime: Uptime,
}

struct Client {
    address: IpAddr,
    seat: Option<Token>,
}

/// The outcome of a batch of events.
#[derive(Default)]
pub(in crate::net) struct Replies {
    pub(in crate::net) messages: Vec<(ClientId, ToPlayer)>,
    /// Why the batch was not stored, if it was not.
    pub(super) fault: Option<io::Error>,
    /// The clients that are to be sent their game.
    to_update: BTreeSet<ClientId>,
    /// The clients whose hello or act holds only if the batch is stored, with the act's number.
    unconfirmed: BTreeMap<ClientId, Option<u32>>,
}

impl Replies {
    fn update(&mut self, client: ClientId) {
        self.to_update.insert(client);
    }

    fn refuse(&mut self, client: ClientId, act: Option<u32>, refusal: Refusal) {
        self.messages.push((client, ToPlayer::Refused { act, refusal }));
    }
}

impl<S: Storage> Hub<S> {
    pub(in crate::net) fn new(storage: S, limits: Limits) -> io::Result<Self> {
        let rooms = Rooms::load(storage)?;
        Ok(Self {
            limits,
            rooms,
            clients: HashMap::new(),
            present: HashMap::new(),
            next_rewrite: Timestamp::MIN,
            uptime: Uptime::default(),
        })
    }

    /// The seats that have a connection, for other threads to read.
    pub(in crate::net) fn connected(&self) -> Arc<Mutex<HashSet<Token>>> {
        self.rooms.index.connected()
    }

    /// Whether any clock runs, so that the hub needs ticks.
    pub(super) fn keeps_time(&self) -> bool {
        !self.rooms.index.deadlines.is_empty()
    }

    /// Tries a last time to overwrite what failed commits may have left, and closes the storage.
    pub(in crate::net) fn close(mut self) -> io::Result<()> {
        self.rooms.write_again()
    }

    pub(in crate::net) fn handle(&mut self, events: Vec<Event>, date: Timestamp) -> Replies {
        let mut replies = Replies::default();
        let is_working = !self.rooms.is_disk_failing();
        let now = self.uptime.advance(date, is_working);
        if is_working {
            self.end_overdue_games(now, &mut replies);
        }
        for event in events {
            match event {
                Event::Opened(id, address) => {
                    self.clients.insert(id, Client { address, seat: None });
                }
                Event::Received(id, text) => {
                    if let Err(refusal) = self.receive(id, &text, now, &mut replies) {
                        replies.refuse(id, None, refusal);
                        self.drop_client(id, &mut replies);
                    }
                }
                Event::Heartbeat(id) => replies.update(id),
                Event::FellSilent(id) => {
                    self.doubt_ending_seen(id, date);
                    self.drop_client(id, &mut replies);
                }
                Event::Closed(id) => self.drop_client(id, &mut replies),
                Event::Sweep => self.rooms.remove_abandoned(&self.limits, date),
                Event::Tick => {}
            }
        }
        for &id in &replies.to_update {
            self.note_ending_seen(id, true);
        }
        if let Err(fault) = self.rooms.commit() {
            let refusal = match fault.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                    Refusal::DiskFull
                }
                _ => Refusal::NotStored,
            };
            for (id, act) in std::mem::take(&mut replies.unconfirmed) {
                replies.refuse(id, act, refusal);
                if act.is_none() {
                    self.drop_client(id, &mut replies);
                }
            }
            replies.fault = Some(fault);
        } else if date >= self.next_rewrite && self.rooms.write_again().is_err() {
            self.next_rewrite = date + PAUSE_BETWEEN_REWRITES;
        }
        for id in std::mem::take(&mut replies.to_update) {
            replies.messages.extend(self.update_for(id, now.uptime).map(|update| (id, update)));
        }
        replies
    }

    fn end_overdue_games(&mut self, now: Moment, replies: &mut Replies) {
        while let Some(&(deadline, invitation)) = self.rooms.index.deadlines.first()
            && deadline <= now.uptime
            && let Ok(mut room) = self.rooms.of_invitation(invitation).cloned()
        {
            room.run_out(now);
            self.update_room(&room, replies);
            self.rooms.put(room);
        }
    }

    /// An error ends the connection. An act that is refused does not.
    fn receive(
        &mut self,
        id: ClientId,
        text: &str,
        now: Moment,
        replies: &mut Replies,
    ) -> Result<(), Refusal> {
        let Some(&Client { address, seat }) = self.clients.get(&id) else { return Ok(()) };
        let message = protocol::read(text).map_err(|error| match error {
            ReadError::OtherProtocol(_) => Refusal::OtherProtocol,
            ReadError::Unreadable => Refusal::Unreadable,
        })?;
        match (message, seat) {
            (ToHost::Hello { seat, greeting }, None) => {
                if self.greet(seat, greeting, address, now)? == Effect::Changed {
                    replies.unconfirmed.insert(id, None);
                }
                self.seat_client(id, seat, replies);
            }
            // A connection keeps the seat that it has.
            (ToHost::Hello { .. }, Some(_)) => replies.update(id),
            (ToHost::Act(act), Some(seat)) => {
                let number = Some(act.number);
                match self.act(seat, act, now, replies) {
                    Ok(Effect::None) => {}
                    Ok(Effect::Changed | Effect::Withdrawn) => {
                        replies.unconfirmed.entry(id).or_insert(number);
                    }
                    Err(refusal) => replies.refuse(id, number, refusal),
                }
                replies.update(id);
            }
            (ToHost::Act(_), None) => return Err(Refusal::Unreadable),
        }
        Ok(())
    }

    fn greet(
        &mut self,
        seat: Token,
        greeting: Greeting,
        address: IpAddr,
        now: Moment,
    ) -> Result<Effect, Refusal> {
        let Err(unknown) = self.rooms.of_seat(seat) else { return Ok(Effect::None) };
        let room = match greeting {
            Greeting::Rejoin => return Err(unknown),
            Greeting::Invite { terms, .. } if !terms.are_playable() => {
                return Err(Refusal::Unreadable);
            }
            Greeting::Invite { name, color, terms } => {
                self.check_name(name.as_ref())?;
                self.rooms.evict_at_limit(address, &self.limits, now.date)?;
                Room::open(seat, name, color, terms, address, now.date)
            }
            Greeting::Join { name, invitation, agrees } => {
                self.check_name(name.as_ref())?;
                let mut room = self.rooms.of_invitation(invitation)?.clone();
                room.join(seat, name, agrees, now)?;
                room
            }
        };
        self.rooms.put(room);
        Ok(Effect::Changed)
    }

    fn act(
        &mut self,
        seat: Token,
        act: Act,
        now: Moment,
        replies: &mut Replies,
    ) -> Result<Effect, Refusal> {
        if let Action::Rename { name } = &act.action {
            self.check_name(name.as_ref())?;
        }
        let mut room = self.rooms.of_seat(seat)?.clone();
        let effect = room.act(seat, act, now)?;
        if effect != Effect::None {
            self.update_room(&room, replies);
        }
        match effect {
            Effect::None => {}
            Effect::Changed => self.rooms.put(room),
            Effect::Withdrawn => self.rooms.remove(room.invitation, Removal::Cancelled, now.date),
        }
        Ok(effect)
    }

    fn check_name(&self, name: Option<&Name>) -> Result<(), Refusal> {
        let limit = self.limits.max_name;
        if name.is_some_and(|name| name.length() > limit) {
            return Err(Refusal::NameTooLong { limit });
        }
        Ok(())
    }

    fn note_ending_seen(&mut self, id: ClientId, is_seen: bool) {
        let Some(seat) = self.seat_of(id) else { return };
        let room = self.rooms.of_seat(seat).ok();
        if let Some(room) = room.and_then(|room| room.with_ending_seen(seat, is_seen)) {
            self.rooms.put(room);
        }
    }

    /// Marks the ending as unseen if the game changed while the client was silent, since the
    /// result may have gone to a dead connection.
    fn doubt_ending_seen(&mut self, id: ClientId, now: Timestamp) {
        let room = self.seat_of(id).and_then(|seat| self.rooms.of_seat(seat).ok());
        if room.is_some_and(|room| room.changed >= now - LONGEST_SILENCE) {
            self.note_ending_seen(id, false);
        }
    }

    fn seat_of(&self, id: ClientId) -> Option<Token> {
        self.clients.get(&id)?.seat
    }

    fn seat_client(&mut self, id: ClientId, seat: Token, replies: &mut Replies) {
        self.clients.entry(id).and_modify(|client| client.seat = Some(seat));
        self.present.entry(seat).or_default().insert(id);
        self.rooms.index.set_connected(seat, true);
        self.update_room_of(seat, replies);
    }

    fn drop_client(&mut self, id: ClientId, replies: &mut Replies) {
        let Some(Client { seat: Some(seat), .. }) = self.clients.remove(&id) else { return };
        let on_seat = self.present.entry(seat).or_default();
        on_seat.remove(&id);
        if on_seat.is_empty() {
            self.present.remove(&seat);
            self.rooms.index.set_connected(seat, false);
            self.update_room_of(seat, replies);
        }
    }

    fn update_room_of(&self, seat: Token, replies: &mut Replies) {
        self.rooms.of_seat(seat).iter().for_each(|room| self.update_room(room, replies));
    }

    fn update_room(&self, room: &Room, replies: &mut Replies) {
        replies.to_update.extend(room.seats().filter_map(|seat| self.present.get(&seat)).flatten());
    }

    /// `None` for a client that has no seat.
    fn update_for(&self, id: ClientId, uptime: Duration) -> Option<ToPlayer> {
        let seat = self.seat_of(id)?;
        let is_present = |seat| self.present.contains_key(&seat);
        Some(match self.rooms.of_seat(seat) {
            Ok(room) => ToPlayer::State(Box::new(room.view(seat, uptime, is_present)?)),
            Err(refusal) => ToPlayer::Refused { act: None, refusal },
        })
    }
}
