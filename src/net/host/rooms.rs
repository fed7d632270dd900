//! All of a host's rooms, with the changes that are not stored yet.

use std::{collections::HashMap, io, mem};

use super::{database::Storage, room::Room};
use crate::net::Token;

pub(super) struct Rooms<S> {
    storage: S,
    by_invitation: HashMap<Token, Room>,
    /// The invitation of each seat's room.
    invitations: HashMap<Token, Token>,
    /// Each room that has changed since the last commit, as it was then.
    before: HashMap<Token, Option<Room>>,
}

impl<S: Storage> Rooms<S> {
    pub(super) fn load(mut storage: S) -> io::Result<Self> {
        let stored = storage.load()?;
        let mut rooms = Self {
            storage,
            by_invitation: HashMap::new(),
            invitations: HashMap::new(),
            before: HashMap::new(),
        };
        for room in stored {
            rooms.replace(room.invitation, Some(room));
        }
        Ok(rooms)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Room> {
        self.by_invitation.values()
    }

    pub(super) fn of_invitation(&self, invitation: Token) -> Option<&Room> {
        self.by_invitation.get(&invitation)
    }

    pub(super) fn of_seat(&self, seat: Token) -> Option<&Room> {
        self.of_invitation(*self.invitations.get(&seat)?)
    }

    pub(super) fn put(&mut self, room: Room) {
        self.change(room.invitation, Some(room));
    }

    pub(super) fn remove(&mut self, invitation: Token) {
        self.change(invitation, None);
    }

    /// Stores all changes at once. If that fails, they are all undone.
    pub(super) fn commit(&mut self) -> io::Result<()> {
        let before = mem::take(&mut self.before);
        if before.is_empty() {
            return Ok(());
        }
        let changes: Vec<(Token, Option<&Room>)> =
            before.keys().map(|key| (*key, self.by_invitation.get(key))).collect();
        let written = self.storage.write(&changes);
        if written.is_err() {
            // All go before any comes back, since a seat may have moved from one room to another.
            for &invitation in before.keys() {
                self.replace(invitation, None);
            }
            for (invitation, room) in before {
                self.replace(invitation, room);
            }
        }
        written
    }

    fn change(&mut self, invitation: Token, room: Option<Room>) {
        let old = self.replace(invitation, room);
        self.before.entry(invitation).or_insert(old);
    }

    fn replace(&mut self, invitation: Token, room: Option<Room>) -> Option<Room> {
        let old = self.by_invitation.remove(&invitation);
        for seat in old.iter().flat_map(Room::seats) {
            self.invitations.remove(&seat);
        }
        if let Some(room) = room {
            self.invitations.extend(room.seats().map(|seat| (seat, invitation)));
            self.by_invitation.insert(invitation, room);
        }
        old
    }
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::rules::four::Color;

    struct FullDisk(Vec<Room>);

    impl Storage for FullDisk {
        fn load(&mut self) -> io::Result<Vec<Room>> {
            Ok(self.0.clone())
        }

        fn write(&mut self, _: &[(Token, Option<&Room>)]) -> io::Result<()> {
            Err(io::ErrorKind::StorageFull.into())
        }
    }

    #[test]
    fn a_failed_write_puts_back_every_seat_that_had_moved_to_another_room() {
        let open = |seat| Room::open(seat, None, Color::Red, [127, 0, 0, 1].into(), Timestamp::MIN);
        let seats: Vec<Token> = (0..32).map(|_| Token::random()).collect();
        let stored: Vec<Room> = seats.iter().copied().map(open).collect();
        let mut rooms = Rooms::load(FullDisk(stored.clone())).unwrap();
        for (&seat, room) in seats.iter().zip(&stored) {
            rooms.remove(room.invitation);
            rooms.put(open(seat));
        }
        assert!(rooms.commit().is_err());
        for (&seat, room) in seats.iter().zip(&stored) {
            assert_eq!(rooms.of_seat(seat).map(|found| found.invitation), Some(room.invitation));
        }
    }
}
