//! One thread's search. It asks only whether a score reaches a threshold (a null window), and
//! answers with a bound: at or above the threshold a lower one, below it an upper one.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::{
    children::Expansion,
    geometry::Geometry,
    key,
    lanes::Lanes,
    node::{Node, win_with},
    ordering::{self, Ranks},
    table::{Hash, TranspositionTable},
    word::Word,
    zugzwang,
};
use crate::{rules::bit_set::indexes, solver::Cancel};

/// Positions with more free cells go in the large table that all threads share. Later positions are far
/// more numerous, and quick to search again, so each thread keeps them in a table that fits its cache.
const PRIVATE_FREE: i32 = 18;
/// How many nodes pass between polls of the flags: well under a millisecond. Every call searches
/// this many before it can be cancelled, so even the shortest slice makes progress.
const NODES_BETWEEN_POLLS: u64 = 512;
/// The number of slots in which threads claim the positions that they are searching.
const CLAIMS: usize = 1024;

/// A bound on a score, unless the search for it was interrupted.
pub(super) type Found = Result<i32, Interrupt>;

/// The entry to a search that was compiled for one kind of lanes.
pub(super) type SearchFn<G> = fn(&mut Search<G>, Node<<G as Geometry>::Word>, i32) -> Found;

/// Lanes for which the search is compiled.
pub(super) trait CompiledSearch: Lanes<u64> {
    /// Calls [`Search::expand`] with the processor's instructions for these lanes enabled.
    fn search<G: Geometry>(search: &mut Search<G>, node: Node<G::Word>, threshold: i32) -> Found;
}

#[derive(Clone, Copy)]
pub(super) enum Interrupt {
    /// The whole search is over.
    Stop,
    /// Another thread has found this bound for the position on our path that has this many free cells.
    Settled { free: u8, bound: i8 },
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

    fn claim(&self, hash: Hash<impl Word>) -> &AtomicU64 {
        &self.claims[(hash.scrambled() >> (64 - CLAIMS.ilog2())) as usize]
    }
}

pub(super) struct Search<'a, G: Geometry> {
    board: &'a G,
    shared: &'a TranspositionTable,
    private: &'a TranspositionTable,
    team: Option<&'a Team>,
    cancel: &'a Cancel,
    /// The shared-table positions on the current path: each one's hash, threshold and free cells.
    path: Vec<(Hash<G::Word>, i32, u8)>,
    pub(super) nodes: u64,
    /// The search stops at its first poll after this many nodes.
    pub(super) most_nodes: u64,
}

impl<'a, G: Geometry> Search<'a, G> {
    pub(super) fn new(
        board: &'a G,
        shared: &'a TranspositionTable,
        private: &'a TranspositionTable,
        team: Option<&'a Team>,
        cancel: &'a Cancel,
    ) -> Self {
        Self {
            board,
            shared,
            private,
            team,
            cancel,
            path: Vec::new(),
            nodes: 0,
            most_nodes: u64::MAX,
        }
    }

    /// A bound on the score of `node`, on one side of `threshold`. `None` if it was stopped.
    pub(super) fn test(
        &mut self,
        compiled: SearchFn<G>,
        node: Node<G::Word>,
        threshold: i32,
    ) -> Option<i32> {
        let hash = Hash::of::<G>(node.key(self.board));
        let known = self.table(node.free(self.board)).bounds(hash).settle(threshold);
        known.or_else(|| {
            self.search_and_store(node, hash, threshold, |search| compiled(search, node, threshold))
                .ok()
        })
    }

    /// Searches the moves of `node`, for a bound on one side of `threshold`.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn expand<L: CompiledSearch>(
        &mut self,
        node: Node<G::Word>,
        threshold: i32,
    ) -> Found {
        // 1. Neither side wins with its next disc, which bounds the score from below.
        let board = self.board;
        let free = node.free(board);
        let lowest = -win_with(free - 3);
        if free <= 2 {
            return Ok(0);
        } else if threshold <= lowest {
            return Ok(lowest);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) {
            self.poll()?;
        }

        // 2. Make all the moves. One that leaves no safe reply wins; else the win is later.
        let mut expansion = Expansion::empty();
        expansion.make_moves::<G::Lanes<L>>(board, node);
        if expansion.has_trap {
            return Ok(win_with(free - 2));
        } else if threshold > win_with(free - 4) {
            return Ok(win_with(free - 4));
        }

        // 3. A plan that fills the board may be enough, and costs less than a table lookup.
        if threshold <= zugzwang::HIGHEST_THRESHOLD
            && zugzwang::has_plan::<G, G::Lanes<L>>(board, node, &expansion, threshold)
        {
            return Ok(threshold.max(0));
        }

        // 4. Prefetch the children's entries. A child whose reply is forced has none, so use the
        // position after that reply. Where ranking is quick, do it while the entries load.
        let table = self.table(free - 1);
        let with_entries = expansion.unforced_columns;
        let mut hashes = G::PerColumn::default();
        for column in indexes(with_entries.into()) {
            let cell = node.move_in(board, column);
            let hash = Hash::of::<G>(key::of(board, node.own | cell, node.occupied() | cell));
            hash.0.write(hashes.as_mut(), column);
            table.prefetch(hash);
        }
        let hash_in = |column| Hash(G::Word::read(hashes.as_ref(), column));
        let mut ranks = Ranks::default();
        let ranks_early = ordering::ranks_every_move::<G, G::Lanes<L>>();
        if ranks_early {
            ranks =
                ordering::rank::<G, G::Lanes<L>>(board, node, &expansion, node.moves, threshold);
        }

        // 5. A child's entry may settle this node, or rule that move out. Where ranking costs more
        // than this wait, rank only the moves that are left.
        let mut best = lowest;
        let mut moves_left = node.moves;
        for column in indexes(with_entries.into()) {
            let bounds = table.bounds(hash_in(column));
            if -bounds.high >= threshold {
                return Ok(-bounds.high);
            } else if -bounds.low < threshold {
                best = best.max(-bounds.low);
                ranks[column] = 0;
                moves_left = moves_left ^ node.move_in(board, column);
            }
        }
        if !ranks_early {
            ranks =
                ordering::rank::<G, G::Lanes<L>>(board, node, &expansion, moves_left, threshold);
        }

        // 6. Search the rest, the most promising first. After the first, a move that another thread
        // is searching is deferred: by the time we return to it, the table usually has it.
        let team = self.team.filter(|_| free - 1 > PRIVATE_FREE);
        let mut is_first = true;
        loop {
            let rank = ranks[..G::SLOTS].iter().copied().fold(0, u32::max);
            if rank == 0 {
                return Ok(best);
            }
            let column = ordering::column(rank);
            ranks[column] = 0;
            let child = expansion.child(board, node, column);
            let hash = hash_in(column);
            let reverse = 1 - threshold;
            let bound = if with_entries >> column & 1 == 0 {
                self.follow_forced::<L>(child, reverse)?
            } else if let Some(bound) = team.and_then(|_| table.bounds(hash).settle(reverse)) {
                bound
            } else if !is_first
                && rank != ordering::last(column)
                && team.is_some_and(|team| team.claim(hash).load(Relaxed) == hash.scrambled())
            {
                ranks[column] = ordering::last(column);
                continue;
            } else {
                self.search_and_store(child, hash, reverse, |search| {
                    L::search(search, child, reverse)
                })?
            };
            if -bound >= threshold {
                return Ok(-bound);
            }
            best = best.max(-bound);
            is_first = false;
        }
    }

    /// Searches a node that has only one move. That move, and any forced ones after it, are played
    /// without lanes and without table entries.
    #[cfg_attr(optimized, inline(always))]
    fn follow_forced<L: CompiledSearch>(
        &mut self,
        mut node: Node<G::Word>,
        mut threshold: i32,
    ) -> Found {
        let mut sign = 1;
        while node.is_forced() {
            let free = node.free(self.board);
            if free <= 2 {
                return Ok(0);
            }
            let Some(next) = node.after(self.board, node.moves) else {
                return Ok(sign * win_with(free - 2));
            };
            node = next;
            threshold = 1 - threshold;
            sign = -sign;
        }
        let hash = Hash::of::<G>(node.key(self.board));
        let bound = match self.table(node.free(self.board)).bounds(hash).settle(threshold) {
            Some(bound) => bound,
            None => self.search_and_store(node, hash, threshold, |search| {
                L::search(search, node, threshold)
            })?,
        };
        Ok(sign * bound)
    }

    /// Runs `search` on `node` and stores the answer. Meanwhile other threads see the node as claimed.
    #[cfg_attr(optimized, inline(always))]
    fn search_and_store(
        &mut self,
        node: Node<G::Word>,
        hash: Hash<G::Word>,
        threshold: i32,
        search: impl FnOnce(&mut Self) -> Found,
    ) -> Found {
        let free = node.free(self.board);
        let nodes_before = self.nodes;
        let claim = self.team.filter(|_| free > PRIVATE_FREE).map(|team| team.claim(hash));
        if let Some(claim) = claim {
            claim.store(hash.scrambled(), Relaxed);
            self.path.push((hash, threshold, free as u8));
        }
        let mut found = search(self);
        if let Some(claim) = claim {
            claim.store(0, Relaxed);
            self.path.pop();
            if let Err(Interrupt::Settled { free: at, bound }) = found
                && i32::from(at) == free
            {
                found = Ok(bound.into());
            }
        }
        let bound = found?;
        self.table(free).store(hash, threshold, bound, self.nodes - nodes_before);
        Ok(bound)
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Interrupt> {
        let is_done = self.team.is_some_and(|team| team.is_done.load(Relaxed));
        if self.cancel.is_cancelled() || is_done || self.nodes >= self.most_nodes {
            return Err(Interrupt::Stop);
        }
        let mut path = self.path.iter();
        let settled = path.find_map(|&(hash, threshold, free)| {
            Some((free, self.shared.bounds(hash).settle(threshold)?))
        });
        settled.map_or(Ok(()), |(free, bound)| Err(Interrupt::Settled { free, bound: bound as i8 }))
    }

    #[cfg_attr(optimized, inline(always))]
    fn table(&self, free: i32) -> &'a TranspositionTable {
        if free > PRIVATE_FREE { self.shared } else { self.private }
    }
}
