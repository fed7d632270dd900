//! The host's side of the protocol: events in, messages out.
//!
//! It takes all events that have come as one batch, and stores what they have changed in one
//! transaction. Only then does it tell anyone. So a busy host waits for its disk once for many moves.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    io::{self, ErrorKind},
    net::IpAddr,
};

use jiff::Timestamp;

use super::{
    Limits,
    database::Storage,
    room::{Effect, Room},
    rooms::Rooms,
};
use crate::net::{
    Action, Greeting, Name, Refusal, Token,
    protocol::{self, Act, ReadError, ToHost, ToPlayer},
};

/// One connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::net) struct ClientId(pub(in crate::net) u64);

pub(in crate::net) enum Event {
    Opened(ClientId, IpAddr),
    Received(ClientId, String),
    /// It is time for that client's sign of life.
    Heartbeat(ClientId),
    Closed(ClientId),
    /// It is time to look for abandoned games.
    Sweep,
}

pub(in crate::net) struct Hub<S> {
    pub(super) limits: Limits,
    rooms: Rooms<S>,
    clients: HashMap<ClientId, Client>,
    /// The clients on each seat that has any. A player may have two tabs open.
    present: HashMap<Token, BTreeSet<ClientId>>,
}

struct Client {
    address: IpAddr,
    seat: Option<Token>,
}

/// What a batch of events has led to.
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
        Ok(Self { limits, rooms, clients: HashMap::new(), present: HashMap::new() })
    }

    pub(in crate::net) fn handle(&mut self, events: Vec<Event>, now: Timestamp) -> Replies {
        let mut replies = Replies::default();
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
                Event::Closed(id) => self.drop_client(id, &mut replies),
                Event::Sweep => self.remove_abandoned(now),
            }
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
        }
        for id in std::mem::take(&mut replies.to_update) {
            replies.messages.extend(self.update_for(id).map(|update| (id, update)));
        }
        replies
    }

    /// An error ends the connection. An act that is refused does not.
    fn receive(
        &mut self,
        id: ClientId,
        text: &str,
        now: Timestamp,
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
        now: Timestamp,
    ) -> Result<Effect, Refusal> {
        if self.rooms.of_seat(seat).is_some() {
            return Ok(Effect::None);
        }
        let room = match greeting {
            Greeting::Rejoin => return Err(Refusal::UnknownGame),
            Greeting::Invite { name, color } => {
                self.check_name(name.as_ref())?;
                let is_theirs = |room: &Room| room.address == address;
                self.make_room(self.limits.max_games_per_address, is_theirs)
                    .ok_or(Refusal::TooManyGamesFromAddress)?;
                self.make_room(self.limits.max_games, |_| true).ok_or(Refusal::TooManyGames)?;
                Room::open(seat, name, color, address, now)
            }
            Greeting::Join { name, invitation } => {
                self.check_name(name.as_ref())?;
                let room = self.rooms.of_invitation(invitation);
                let mut room = room.ok_or(Refusal::UnknownGame)?.clone();
                room.join(seat, name, now)?;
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
        now: Timestamp,
        replies: &mut Replies,
    ) -> Result<Effect, Refusal> {
        if let Action::Rename { name } = &act.action {
            self.check_name(name.as_ref())?;
        }
        let mut room = self.rooms.of_seat(seat).ok_or(Refusal::UnknownGame)?.clone();
        let effect = room.act(seat, act, now)?;
        if effect != Effect::None {
            self.update_room_of(seat, replies);
        }
        match effect {
            Effect::None => {}
            Effect::Changed => self.rooms.put(room),
            Effect::Withdrawn => self.rooms.remove(room.invitation),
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

    /// Leaves fewer than `limit` of the rooms that `counts`, by removing the oldest finished game
    /// that nobody is in. `None` if that cannot be done.
    fn make_room(&mut self, limit: usize, counts: impl Fn(&Room) -> bool) -> Option<()> {
        while self.rooms.iter().filter(|room| counts(room)).count() >= limit {
            let is_spare = |room: &&Room| {
                counts(room) && room.board.outcome().is_some() && !self.is_anyone_in(room)
            };
            let oldest = self.rooms.iter().filter(is_spare).min_by_key(|room| room.changed)?;
            self.rooms.remove(oldest.invitation);
        }
        Some(())
    }

    fn remove_abandoned(&mut self, now: Timestamp) {
        let is_abandoned = |room: &&Room| {
            let age = now.duration_since(room.changed);
            age.is_positive()
                && age.unsigned_abs() > self.limits.max_age
                && !self.is_anyone_in(room)
        };
        let abandoned: Vec<Token> =
            self.rooms.iter().filter(is_abandoned).map(|room| room.invitation).collect();
        for invitation in abandoned {
            self.rooms.remove(invitation);
        }
    }

    fn is_anyone_in(&self, room: &Room) -> bool {
        room.seats().any(|seat| self.present.contains_key(&seat))
    }

    fn seat_client(&mut self, id: ClientId, seat: Token, replies: &mut Replies) {
        self.clients.entry(id).and_modify(|client| client.seat = Some(seat));
        self.present.entry(seat).or_default().insert(id);
        self.update_room_of(seat, replies);
    }

    fn drop_client(&mut self, id: ClientId, replies: &mut Replies) {
        let Some(Client { seat: Some(seat), .. }) = self.clients.remove(&id) else { return };
        let on_seat = self.present.entry(seat).or_default();
        on_seat.remove(&id);
        if on_seat.is_empty() {
            self.present.remove(&seat);
            self.update_room_of(seat, replies);
        }
    }

    fn update_room_of(&self, seat: Token, replies: &mut Replies) {
        let seats = self.rooms.of_seat(seat).into_iter().flat_map(Room::seats);
        replies.to_update.extend(seats.filter_map(|seat| self.present.get(&seat)).flatten());
    }

    /// `None` for a client that has no seat.
    fn update_for(&self, id: ClientId) -> Option<ToPlayer> {
        let seat = self.clients.get(&id)?.seat?;
        let is_present = |seat| self.present.contains_key(&seat);
        Some(match self.rooms.of_seat(seat).and_then(|room| room.view(seat, is_present)) {
            Some(view) => ToPlayer::State(Box::new(view)),
            None => ToPlayer::Refused { act: None, refusal: Refusal::UnknownGame },
        })
    }
}
