//! One thread's search. It asks only whether a score reaches a threshold (a null window), and
//! answers with a bound: at or above the threshold a lower one, below it an upper one.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::{
    lanes::{Instructions, Lanes},
    node::{self, COLUMN_OF_LANE, Children, Node, win_after},
    ordering,
    table::{Hash, Table},
    zugzwang,
};
use crate::{
    rules::{bit_set::indexes, four::CELLS},
    solver::Cancel,
};

/// Positions with fewer discs go in the large table that all threads share. The others are far
/// more, and quick to search again, so each thread has a table for them that stays in its cache.
const SHARED_DISCS: i32 = 24;
/// How many nodes pass between looks at the flags: well under a millisecond.
const NODES_BETWEEN_POLLS: u64 = 512;
const CLAIMS: usize = 1024;

pub(super) type Found = Result<i32, Interrupt>;

#[derive(Clone, Copy)]
pub(super) enum Interrupt {
    /// The whole search is over.
    Stop,
    /// Another thread has found this bound for the position on our path that has this many discs.
    Settled { discs: u8, bound: i8 },
}

/// What the threads that work on one position have in common.
pub(super) struct Team {
    /// The hashes of positions that a thread is searching now.
    claims: [AtomicU64; CLAIMS],
    pub(super) is_done: AtomicBool,
}

impl Team {
    pub(super) fn new() -> Self {
        Self { claims: std::array::from_fn(|_| AtomicU64::new(0)), is_done: AtomicBool::new(false) }
    }

    fn claim(&self, hash: Hash) -> &AtomicU64 {
        &self.claims[(hash.0 >> (64 - CLAIMS.ilog2())) as usize]
    }
}

pub(super) struct Search<'a> {
    shared: &'a Table,
    private: &'a Table,
    team: Option<&'a Team>,
    cancel: &'a Cancel,
    /// The shared positions that we are inside: each one's hash, threshold and discs.
    path: Vec<(Hash, i32, u8)>,
    pub(super) nodes: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        shared: &'a Table,
        private: &'a Table,
        team: Option<&'a Team>,
        cancel: &'a Cancel,
    ) -> Self {
        Self { shared, private, team, cancel, path: Vec::new(), nodes: 0 }
    }

    /// A bound on the score of `node`, on one side of `threshold`. `None` if it was stopped.
    pub(super) fn test(
        &mut self,
        instructions: Instructions,
        node: Node,
        threshold: i32,
    ) -> Option<i32> {
        let hash = Hash::of(node.key());
        let known = self.table(node.discs()).bounds(hash).settle(threshold);
        known.or_else(|| {
            self.remember(node, hash, threshold, |search| {
                instructions.search(search, node, threshold)
            })
            .ok()
        })
    }

    #[inline(always)]
    pub(super) fn expand<L: Lanes>(&mut self, node: Node, threshold: i32) -> Found {
        // 1. Neither side wins with its next disc, which bounds the score from below.
        let discs = node.discs();
        let lowest = -win_after(discs + 3);
        if discs >= CELLS as i32 - 2 {
            return Ok(0);
        } else if threshold <= lowest {
            return Ok(lowest);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            self.poll()?;
        }

        // 2. Make all the moves at once. One that leaves no safe reply wins; else the win is later.
        let children = Children::<L>::of(node);
        if children.cell.unless(children.replies).nonzero() != 0 {
            return Ok(win_after(discs + 2));
        } else if threshold > win_after(discs + 4) {
            return Ok(win_after(discs + 4));
        }

        // 3. A plan that fills the board may be enough, and costs less than a look in the table.
        if threshold <= zugzwang::HIGHEST_THRESHOLD
            && zugzwang::has_plan(node, &children, threshold)
        {
            return Ok(threshold.max(0));
        }

        // 4. Fetch the children's entries, and rank the moves while they come. A child whose reply
        //    is forced has no entry: the position after that reply has.
        let table = self.table(discs + 1);
        let with_entries = children.cell.only_if(children.replies.without_lowest()).nonzero();
        let mut hashes = [Hash::default(); 8];
        for lane in indexes(with_entries.into()) {
            let cell = node.moves & COLUMN_OF_LANE[lane];
            hashes[lane] = Hash::of(node::key(node.own | cell, node.occupied() | cell));
            table.prefetch(hashes[lane]);
        }
        let mut ranks = ordering::rank(node, &children, threshold);

        // 5. What is known of a child may settle this node, or rule that move out.
        let mut best = lowest;
        for lane in indexes(with_entries.into()) {
            let bounds = table.bounds(hashes[lane]);
            if -bounds.high >= threshold {
                return Ok(-bounds.high);
            } else if -bounds.low < threshold {
                best = best.max(-bounds.low);
                ranks[lane] = 0;
            }
        }

        // 6. Search the rest, the most promising first. After the first, a move that another thread
        //    is searching is put off: by the time we return to it, the table usually has it.
        let (replies, threats) = (children.replies.to_array(), children.threats.to_array());
        let team = self.team.filter(|_| discs + 1 < SHARED_DISCS);
        let mut is_first = true;
        loop {
            let rank = ranks.into_iter().fold(0, u32::max);
            if rank == 0 {
                return Ok(best);
            }
            let lane = ordering::lane(rank);
            ranks[lane] = 0;
            let opponent = node.own | (node.moves & COLUMN_OF_LANE[lane]);
            let child = Node {
                own: node.opponent,
                opponent,
                moves: replies[lane],
                opponent_threats: threats[lane],
            };
            let (hash, reverse) = (hashes[lane], 1 - threshold);
            let bound = if with_entries >> lane & 1 == 0 {
                self.follow_forced::<L>(child, reverse)?
            } else if let Some(bound) = team.and_then(|_| table.bounds(hash).settle(reverse)) {
                bound
            } else if !is_first
                && rank != ordering::last(lane)
                && team.is_some_and(|team| team.claim(hash).load(Relaxed) == hash.0)
            {
                ranks[lane] = ordering::last(lane);
                continue;
            } else {
                self.remember(child, hash, reverse, |search| L::search(search, child, reverse))?
            };
            if -bound >= threshold {
                return Ok(-bound);
            }
            (best, is_first) = (best.max(-bound), false);
        }
    }

    /// The same for a node with one move: it is played, and any forced ones after it, with no
    /// lanes and no entry.
    #[inline(always)]
    fn follow_forced<L: Lanes>(&mut self, mut node: Node, mut threshold: i32) -> Found {
        let mut sign = 1;
        while node.moves.is_power_of_two() {
            if node.discs() >= CELLS as i32 - 2 {
                return Ok(0);
            }
            let Some(next) = node.after(node.moves) else {
                return Ok(sign * win_after(node.discs() + 2));
            };
            (node, threshold, sign) = (next, 1 - threshold, -sign);
        }
        let hash = Hash::of(node.key());
        let bound = match self.table(node.discs()).bounds(hash).settle(threshold) {
            Some(bound) => bound,
            None => {
                self.remember(node, hash, threshold, |search| L::search(search, node, threshold))?
            }
        };
        Ok(sign * bound)
    }

    /// Runs `search` on `node` under our claim, and stores the answer.
    #[inline(always)]
    fn remember(
        &mut self,
        node: Node,
        hash: Hash,
        threshold: i32,
        search: impl FnOnce(&mut Self) -> Found,
    ) -> Found {
        let (discs, nodes_before) = (node.discs(), self.nodes);
        let claim = self.team.filter(|_| discs < SHARED_DISCS).map(|team| team.claim(hash));
        if let Some(claim) = claim {
            claim.store(hash.0, Relaxed);
            self.path.push((hash, threshold, discs as u8));
        }
        let mut found = search(self);
        if let Some(claim) = claim {
            claim.store(0, Relaxed);
            self.path.pop();
            if let Err(Interrupt::Settled { discs: at, bound }) = found
                && i32::from(at) == discs
            {
                found = Ok(bound.into());
            }
        }
        let bound = found?;
        self.table(discs).store(hash, threshold, bound, self.nodes - nodes_before);
        Ok(bound)
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Interrupt> {
        if self.cancel.is_cancelled() || self.team.is_some_and(|team| team.is_done.load(Relaxed)) {
            return Err(Interrupt::Stop);
        }
        let mut path = self.path.iter();
        let settled = path.find_map(|&(hash, threshold, discs)| {
            Some((discs, self.shared.bounds(hash).settle(threshold)?))
        });
        settled
            .map_or(Ok(()), |(discs, bound)| Err(Interrupt::Settled { discs, bound: bound as i8 }))
    }

    #[inline(always)]
    fn table(&self, discs: i32) -> &'a Table {
        if discs < SHARED_DISCS { self.shared } else { self.private }
    }
}
