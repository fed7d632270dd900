//! One thread's exhaustive search for a goal. It either finds the jumps or proves that none exist.
//!
//! Pagodas prune it, and it learns them as it goes: wherever a position has cost many nodes, the
//! relaxation is asked for a pagoda that would have ruled it out.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{
    dead_ends::{DeadEnds, Entry},
    jump_sets::JumpSets,
    pagoda::{Lanes, POOL, Pool},
    relaxation::{Finding, Relaxation},
};
use crate::{
    rules::{bit_set::indexes, pegs::layout::Layout},
    solver::Limit,
};

/// The most endings in a goal.
pub(super) const ENDINGS: usize = 8;
/// After this many nodes below a position, it is worth asking the relaxation about it.
const NODES_BEFORE_RELAXING: u64 = 40;
const NODES_BETWEEN_POLLS: u64 = 256;

/// What one thread has learnt about reaching any of a few endings, which have equally many pegs.
pub(super) struct Prover {
    layout: &'static Layout,
    /// The goal's number among the dead ends.
    goal: usize,
    /// A relaxation of its own for each ending stays close to the right basis.
    endings: Vec<(Pool, Relaxation)>,
    /// Each thread tries the jumps in another order, so that they seldom do the same work.
    jumps: &'static JumpSets,
}

pub(super) enum Outcome {
    /// The positions from the start to an ending.
    Reached(Vec<u64>),
    Impossible,
    GaveUp,
}

/// When to give up.
pub(super) struct Budget<'a> {
    pub(super) limit: &'a Limit,
    /// Another thread has the answer.
    pub(super) is_settled: &'a AtomicBool,
    /// The nodes so far, of this call to the solver and this thread.
    pub(super) nodes: u64,
}

impl Budget<'_> {
    pub(super) fn is_spent(&self) -> bool {
        self.is_settled.load(Relaxed) || self.limit.is_reached(self.nodes)
    }
}

impl Prover {
    pub(super) fn new(
        layout: &'static Layout,
        goal: usize,
        endings: &[u64],
        jumps: &'static JumpSets,
    ) -> Self {
        let endings = endings
            .iter()
            .map(|&ending| (Pool::new(layout, ending), Relaxation::new(layout)))
            .collect();
        Self { layout, goal, endings, jumps }
    }

    /// Searches from `pegs` for up to `nodes`. A later call loses little: the dead ends remain.
    pub(super) fn search(
        &mut self,
        pegs: u64,
        dead_ends: &DeadEnds,
        budget: &mut Budget,
        nodes: u64,
    ) -> Outcome {
        let mut path =
            vec![
                Step { pegs, open: 0, relaxed: 0, slack: vec![[0; POOL]; self.endings.len()] };
                pegs.count_ones() as usize + 1
            ];
        for (ending, (pool, _)) in self.endings.iter().enumerate() {
            path[0].slack[ending] = pool.slack(pegs);
            path[0].open |=
                u8::from(path[0].slack[ending].iter().all(|&slack| slack >= 0)) << ending;
        }
        let last_depth = (pegs.count_ones() - self.endings[0].0.ending.count_ones()) as usize;
        let last_node = budget.nodes.saturating_add(nodes);
        let mut search = Search { prover: self, dead_ends, budget, path, last_depth, last_node };
        match search.visit(0, 0) {
            Ok(()) => Outcome::Impossible,
            Err(Exit::GaveUp) => Outcome::GaveUp,
            Err(Exit::Reached) => {
                Outcome::Reached(search.path[..=last_depth].iter().map(|step| step.pegs).collect())
            }
        }
    }

    /// Whether the pagodas that are known rule every ending out.
    pub(super) fn rules_out(&self, pegs: u64) -> bool {
        self.endings.iter().all(|(pool, _)| pool.rules_out(pegs))
    }
}

#[derive(Clone)]
struct Step {
    pegs: u64,
    /// A bit for each ending that no pagoda has ruled out.
    open: u8,
    /// A bit for each ending about which the relaxation has nothing more to say.
    relaxed: u8,
    slack: Vec<Lanes>,
}

enum Exit {
    Reached,
    GaveUp,
}

struct Search<'a, 'b> {
    prover: &'a mut Prover,
    dead_ends: &'a DeadEnds,
    budget: &'a mut Budget<'b>,
    path: Vec<Step>,
    /// The depth at which as many pegs are left as an ending has.
    last_depth: usize,
    last_node: u64,
}

impl Search<'_, '_> {
    /// Returns `Ok` if the position at `depth` is a dead end. The `losing` jumps are known to lead to others.
    fn visit(&mut self, depth: usize, mut losing: u128) -> Result<(), Exit> {
        let (pegs, goal) = (self.path[depth].pegs, self.prover.goal);
        if depth == self.last_depth {
            let is_ending = self.prover.endings.iter().any(|(pool, _)| pool.ending == pegs);
            return if is_ending { Err(Exit::Reached) } else { Ok(()) };
        }
        self.budget.nodes += 1;
        let first_node = self.budget.nodes;
        if first_node.is_multiple_of(NODES_BETWEEN_POLLS)
            && (first_node > self.last_node || self.budget.is_spent())
        {
            return Err(Exit::GaveUp);
        }

        // 1. Of the jumps that are not known to lose, keep those that leave an ending open.
        let jumps = self.prover.jumps;
        let (legal, mut kept) = (jumps.legal(pegs), 0);
        for jump in jumps.each(legal & !losing) {
            if self.open_after(depth, jump.index) != 0 {
                self.dead_ends.prefetch(Entry::new(goal, pegs ^ jump.touched));
                kept |= jump.bit;
            }
        }

        // 2. Search them. A jump that loses here also loses after any jump that shares no hole with it,
        //    since the two could have been made in the other order.
        losing = legal & !kept;
        for jump in jumps.each(kept) {
            let next = pegs ^ jump.touched;
            let open = if self.dead_ends.contains(Entry::new(goal, next)) {
                0
            } else {
                self.open_after(depth, jump.index)
            };
            if open != 0 {
                let [here, there] =
                    self.path.get_disjoint_mut([depth, depth + 1]).expect("the path has room");
                (there.pegs, there.open, there.relaxed) = (next, open, 0);
                for ending in indexes(open.into()) {
                    self.prover.endings[ending].0.make_jump(
                        &here.slack[ending],
                        jump.index,
                        &mut there.slack[ending],
                    );
                }
                self.visit(depth + 1, losing & jump.independent)?;
                if self.budget.nodes - first_node > NODES_BEFORE_RELAXING {
                    self.relax(depth);
                }
            }
            losing |= jump.bit;
        }
        self.dead_ends.insert(Entry::new(goal, pegs));
        Ok(())
    }

    /// The endings that stay open after the jump with that index.
    #[inline]
    fn open_after(&self, depth: usize, jump: usize) -> u8 {
        let step = &self.path[depth];
        let allows =
            |ending: usize| self.prover.endings[ending].0.allows(&step.slack[ending], jump);
        indexes(step.open.into()).fold(0, |open, ending| open | u8::from(allows(ending)) << ending)
    }

    /// Looks for a pagoda against each ending that is open at `depth`.
    fn relax(&mut self, depth: usize) {
        let Step { pegs, open, relaxed, .. } = self.path[depth];
        for ending in indexes((open & !relaxed).into()) {
            let (pool, relaxation) = &mut self.prover.endings[ending];
            let pagoda = match relaxation.ask(pegs, pool.ending) {
                Finding::Pagoda(pagoda) => pagoda,
                finding => {
                    // A mix of jumps from here is also one from every position before.
                    let first = if matches!(finding, Finding::Mix) { 0 } else { depth };
                    self.path[first..=depth]
                        .iter_mut()
                        .for_each(|step| step.relaxed |= 1 << ending);
                    continue;
                }
            };
            let (lane, needed) = (pool.add(self.prover.layout, &pagoda), pagoda.weigh(pool.ending));
            for step in &mut self.path[..=depth] {
                step.slack[ending][lane] = pagoda.weigh(step.pegs) - needed;
                step.open &= !(u8::from(step.slack[ending][lane] < 0) << ending);
            }
        }
    }
}
