//! A host's entries in memory, with an index for each kind of lookup.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    net::IpAddr,
    sync::Arc,
    time::Duration,
};

use jiff::Timestamp;
use parking_lot::Mutex;

use super::{entry::Entry, room::Room, spare::Spare};
use crate::net::{Removal, Token};

#[derive(Default)]
pub(super) struct Index {
    entries: HashMap<Token, Entry>,
    /// The invitation of each seat's room.
    seats: HashMap<Token, Token>,
    /// The same for rooms that are gone.
    former_seats: HashMap<Token, Token>,
    /// The invitations of the removed rooms, oldest first.
    pub(super) gone: BTreeSet<(Timestamp, Token)>,
    rooms_by_address: HashMap<IpAddr, usize>,
    pub(super) spare: Spare,
    /// The invitations of the rooms with a running clock, by the uptime at which that runs out.
    pub(super) deadlines: BTreeSet<(Duration, Token)>,
    /// The seats that have a connection. Other threads read it.
    connected: Arc<Mutex<HashSet<Token>>>,
}

impl Index {
    pub(super) fn entry(&self, invitation: Token) -> Option<&Entry> {
        self.entries.get(&invitation)
    }

    pub(super) fn of_invitation(&self, invitation: Token) -> Result<&Room, Option<Removal>> {
        match self.entry(invitation).ok_or(None)? {
            Entry::Room(room) => Ok(room),
            Entry::Gone(trace) => Err(trace.cause),
        }
    }

    /// The seat's room, or why it is gone if that is known.
    pub(super) fn of_seat(&self, seat: Token) -> Result<&Room, Option<Removal>> {
        let invitation = self.seats.get(&seat).or_else(|| self.former_seats.get(&seat));
        self.of_invitation(*invitation.ok_or(None)?)
    }

    pub(super) fn room_count(&self) -> usize {
        self.entries.len() - self.gone.len()
    }

    pub(super) fn room_count_of(&self, address: IpAddr) -> usize {
        self.rooms_by_address.get(&address).copied().unwrap_or_default()
    }

    pub(super) fn connected(&self) -> Arc<Mutex<HashSet<Token>>> {
        self.connected.clone()
    }

    pub(super) fn set_connected(&mut self, seat: Token, is_connected: bool) {
        // Reinserting the room recomputes whether it can be evicted.
        let entry = self.seats.get(&seat).copied().and_then(|invitation| self.take(invitation));
        if is_connected {
            self.connected.lock().insert(seat);
        } else {
            self.connected.lock().remove(&seat);
        }
        if let Some(entry) = entry {
            self.insert(entry);
        }
    }

    /// The entry's invitation must not be in the index yet.
    pub(super) fn insert(&mut self, entry: Entry) {
        let invitation = entry.invitation();
        match &entry {
            Entry::Room(room) => {
                self.seats.extend(room.seats().map(|seat| (seat, invitation)));
                *self.rooms_by_address.entry(room.address).or_default() += 1;
                self.deadlines.extend(room.deadline().map(|deadline| (deadline, invitation)));
                if !room.seats().any(|seat| self.connected.lock().contains(&seat)) {
                    self.spare.insert(room);
                }
            }
            Entry::Gone(trace) => {
                self.former_seats.extend(trace.seats.iter().map(|&seat| (seat, invitation)));
                self.gone.insert((trace.changed, invitation));
            }
        }
        self.entries.insert(invitation, entry);
    }

    pub(super) fn take(&mut self, invitation: Token) -> Option<Entry> {
        let entry = self.entries.remove(&invitation)?;
        let forget = |seats: &mut HashMap<Token, Token>, seat| {
            // The seat may have moved to another room.
            if seats.get(&seat) == Some(&invitation) {
                seats.remove(&seat);
            }
        };
        match &entry {
            Entry::Room(room) => {
                room.seats().for_each(|seat| forget(&mut self.seats, seat));
                if let Some(count @ 2..) = self.rooms_by_address.remove(&room.address) {
                    self.rooms_by_address.insert(room.address, count - 1);
                }
                self.spare.remove(room);
                if let Some(deadline) = room.deadline() {
                    self.deadlines.remove(&(deadline, invitation));
                }
            }
            Entry::Gone(trace) => {
                trace.seats.iter().for_each(|&seat| forget(&mut self.former_seats, seat));
                self.gone.remove(&(trace.changed, invitation));
            }
        }
        Some(entry)
    }
}
