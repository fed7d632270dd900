//! All of a host's rooms, with their uncommitted changes.

use std::{
    collections::{HashMap, HashSet},
    io, mem,
    net::IpAddr,
};

use jiff::Timestamp;

use super::{
    Limits,
    database::Storage,
    entry::{Entry, Trace},
    index::Index,
    room::Room,
};
use crate::net::{Refusal, Removal, Token};

/// How many removed games the host keeps a trace of. It drops the oldest first.
const MOST_REMEMBERED: usize = 100_000;

pub(super) struct Rooms<S> {
    storage: S,
    pub(super) index: Index,
    /// The committed value of each entry that has changed since, for rolling back.
    before: HashMap<Token, Option<Entry>>,
    /// The invitations in failed commits. The disk may hold their changes, which were refused.
    in_doubt: HashSet<Token>,
}

impl<S: Storage> Rooms<S> {
    pub(super) fn load(mut storage: S) -> io::Result<Self> {
        let mut index = Index::default();
        storage.load()?.into_iter().for_each(|entry| index.insert(entry));
        Ok(Self { storage, index, before: HashMap::new(), in_doubt: HashSet::new() })
    }

    pub(super) fn of_invitation(&self, invitation: Token) -> Result<&Room, Refusal> {
        self.index.of_invitation(invitation).map_err(|cause| Refusal::UnknownGame { cause })
    }

    pub(super) fn of_seat(&self, seat: Token) -> Result<&Room, Refusal> {
        self.index.of_seat(seat).map_err(|cause| Refusal::UnknownGame { cause })
    }

    pub(super) fn put(&mut self, room: Room) {
        self.change(room.invitation, Some(Entry::Room(Box::new(room))));
    }

    pub(super) fn remove(&mut self, invitation: Token, cause: Removal, now: Timestamp) {
        let Ok(room) = self.of_invitation(invitation) else { return };
        let trace = Trace { changed: now, cause: Some(cause), ..Trace::of(room) };
        self.change(invitation, Some(Entry::Gone(trace)));
        while self.index.gone.len() > MOST_REMEMBERED
            && let Some(&(_, oldest)) = self.index.gone.first()
        {
            self.change(oldest, None);
        }
    }

    /// At a limit, evicts one room to make space for the one that `address` is creating.
    pub(super) fn evict_at_limit(
        &mut self,
        address: IpAddr,
        limits: &Limits,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let index = &self.index;
        let spare = if index.room_count_of(address) >= limits.max_games_per_address {
            index.spare.first_of(address).ok_or(Refusal::TooManyGamesFromAddress)?
        } else if index.room_count() >= limits.max_games {
            index.spare.first_for(address, now).ok_or(Refusal::TooManyGames)?
        } else {
            return Ok(());
        };
        self.remove(spare, Removal::MadeRoom, now);
        Ok(())
    }

    pub(super) fn remove_abandoned(&mut self, limits: &Limits, now: Timestamp) {
        let Ok(longest_ago) = now.checked_sub(limits.max_age) else { return };
        for invitation in self.index.spare.changed_before(longest_ago) {
            self.remove(invitation, Removal::LeftTooLong, now);
        }
    }

    /// Whether the last write has failed, so that moves are likely to be refused.
    pub(super) fn is_disk_failing(&self) -> bool {
        !self.in_doubt.is_empty()
    }

    /// Stores all changes at once. If that fails, they are all undone.
    pub(super) fn commit(&mut self) -> io::Result<()> {
        let before = mem::take(&mut self.before);
        if before.is_empty() {
            return Ok(());
        }
        self.in_doubt.extend(before.keys());
        let written = self.write_again();
        if written.is_err() {
            // Remove all before restoring any, since a seat may have moved from one room to
            // another.
            for &invitation in before.keys() {
                self.index.take(invitation);
            }
            before.into_values().flatten().for_each(|entry| self.index.insert(entry));
            // Try to restore the disk's state before any player is told that the act failed.
            let _ = self.write_again();
        }
        written
    }

    /// Rewrites the entries of failed commits. There must be no uncommitted change.
    pub(super) fn write_again(&mut self) -> io::Result<()> {
        if !self.in_doubt.is_empty() {
            let changes: Vec<(Token, Option<&Entry>)> =
                self.in_doubt.iter().map(|&key| (key, self.index.entry(key))).collect();
            self.storage.write(&changes)?;
            self.in_doubt = HashSet::new();
        }
        Ok(())
    }

    fn change(&mut self, invitation: Token, entry: Option<Entry>) {
        let old = self.index.take(invitation);
        self.before.entry(invitation).or_insert(old);
        if let Some(entry) = entry {
            self.index.insert(entry);
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::SignedDuration;

    use super::*;
    use crate::rules::four::Color;

    struct FullDisk(Vec<Entry>);

    impl Storage for FullDisk {
        fn load(&mut self) -> io::Result<Vec<Entry>> {
            Ok(mem::take(&mut self.0))
        }

        fn write(&mut self, _: &[(Token, Option<&Entry>)]) -> io::Result<()> {
            Err(io::ErrorKind::StorageFull.into())
        }
    }

    fn open(seat: Token) -> Room {
        Room::open(
            seat,
            None,
            Color::Red,
            Default::default(),
            [127, 0, 0, 1].into(),
            Timestamp::MIN,
        )
    }

    #[test]
    fn a_failed_write_puts_back_every_seat_that_had_moved_to_another_room() {
        let seats: Vec<Token> = (0..32).map(|_| Token::random()).collect();
        let stored: Vec<Room> = seats.iter().copied().map(open).collect();
        let entries = stored.iter().map(|room| Entry::Room(room.clone().into()));
        let mut rooms = Rooms::load(FullDisk(entries.collect())).unwrap();
        for (&seat, room) in seats.iter().zip(&stored) {
            rooms.remove(room.invitation, Removal::Cancelled, Timestamp::MIN);
            rooms.put(open(seat));
        }
        assert!(rooms.commit().is_err());
        for (&seat, room) in seats.iter().zip(&stored) {
            assert_eq!(rooms.of_seat(seat), Ok(room));
        }
    }

    #[test]
    fn only_the_latest_removals_are_remembered() {
        let mut rooms = Rooms::load(FullDisk(Vec::new())).unwrap();
        let seats: Vec<Token> = (0..=MOST_REMEMBERED).map(|_| Token::random()).collect();
        for (second, &seat) in (0..).zip(&seats) {
            let room = open(seat);
            let now = Timestamp::UNIX_EPOCH + SignedDuration::from_secs(second);
            rooms.put(room.clone());
            rooms.remove(room.invitation, Removal::Cancelled, now);
        }
        let causes = [seats[0], seats[1]].map(|seat| rooms.index.of_seat(seat).unwrap_err());
        assert_eq!(causes, [None, Some(Removal::Cancelled)]);
    }
}
