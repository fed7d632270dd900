//! The rooms with no connected player, in eviction order. No operation scans all rooms.

use std::{collections::BTreeSet, net::IpAddr};

use jiff::{SignedDuration, Timestamp};

use super::room::{Room, Stage};
use crate::net::Token;

/// For this long after its last change, only the address that created it can evict a game in play
/// or with an unseen ending.
const SAFE_FROM_STRANGERS: SignedDuration = SignedDuration::from_hours(7 * 24);
const STAGES: [Stage; 4] =
    [Stage::Unanswered, Stage::EndingSeen, Stage::InPlay, Stage::EndingUnseen];

/// The lowest rank is evicted first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    stage: Stage,
    changed: Timestamp,
    invitation: Token,
}

/// Ranks, sorted by group. `None` is never stored: it sorts first, so it is a group's lower bound.
struct Queues<G>(BTreeSet<(G, Option<Rank>)>);

impl<G: Copy + Ord> Queues<G> {
    fn of(&self, group: G) -> impl Iterator<Item = Rank> {
        self.0.range((group, None)..).map_while(move |&(of, rank)| rank.filter(|_| of == group))
    }
}

pub(super) struct Spare {
    by_stage: Queues<Stage>,
    by_address: Queues<IpAddr>,
}

impl Default for Spare {
    fn default() -> Self {
        Self { by_stage: Queues(BTreeSet::new()), by_address: Queues(BTreeSet::new()) }
    }
}

impl Spare {
    pub(super) fn insert(&mut self, room: &Room) {
        self.by_stage.0.insert((room.stage(), Some(rank(room))));
        self.by_address.0.insert((room.address, Some(rank(room))));
    }

    pub(super) fn remove(&mut self, room: &Room) {
        self.by_stage.0.remove(&(room.stage(), Some(rank(room))));
        self.by_address.0.remove(&(room.address, Some(rank(room))));
    }

    /// The invitation of the first room to evict among those that `address` created.
    pub(super) fn first_of(&self, address: IpAddr) -> Option<Token> {
        self.by_address.of(address).next().map(|rank| rank.invitation)
    }

    /// The same among all rooms that `address` may evict.
    pub(super) fn first_for(&self, address: IpAddr, now: Timestamp) -> Option<Token> {
        let gives_way_to_anyone = |rank: &Rank| {
            rank.stage < Stage::InPlay || now.duration_since(rank.changed) > SAFE_FROM_STRANGERS
        };
        let oldest = STAGES.into_iter().filter_map(|stage| self.by_stage.of(stage).next());
        let own = self.by_address.of(address).next();
        oldest.filter(gives_way_to_anyone).chain(own).min().map(|rank| rank.invitation)
    }

    /// The invitations of those whose last change was before `time`.
    pub(super) fn changed_before(&self, time: Timestamp) -> Vec<Token> {
        let old = |stage| self.by_stage.of(stage).take_while(|rank| rank.changed < time);
        STAGES.into_iter().flat_map(old).map(|rank| rank.invitation).collect()
    }
}

fn rank(room: &Room) -> Rank {
    Rank { stage: room.stage(), changed: room.changed, invitation: room.invitation }
}
