//! The search for a goal, which is any of a few endings, on one thread or two.

use std::{
    collections::HashMap,
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

use super::{
    beam::Beam,
    budget::{Budget, Interrupted, Outcome},
    class,
    dead_ends::{self, DeadEnds},
    proof::{Proof, Prover},
    rounds::{FIRST_WIDTH, GROWTH, Rounds},
    tables::Tables,
};
use crate::rules::pegs::{Position, Shape, layout::Layout};

/// The first use of the dead-end table is slow, while the system zeroes its pages. Most starts
/// never need it, so until it exists, beams up to this width are tried on their own.
const WIDEST_EARLY_BEAM: usize = FIRST_WIDTH * GROWTH.pow(3);
/// The most endings whose pagodas are kept from one call to the next. Each takes up to 1.4 MB a thread.
const ENDINGS_KEPT: usize = 40;

/// What the proofs have learnt, for all goals.
pub(super) struct Provers {
    threads: NonZeroUsize,
    dead_ends: Option<DeadEnds>,
    /// The id of each set of endings in the dead-end table.
    goals: HashMap<(Shape, Vec<u64>), usize>,
    /// For some goals, by id, a prover for each thread.
    by_goal: HashMap<usize, Vec<Prover>>,
}

impl Provers {
    pub(super) fn new(threads: NonZeroUsize) -> Self {
        Self { threads, dead_ends: None, goals: HashMap::new(), by_goal: HashMap::new() }
    }

    /// Each thread's prover for `endings`, and the dead ends that they share.
    pub(super) fn for_goal(&mut self, board: Shape, endings: &[u64]) -> (&mut [Prover], &DeadEnds) {
        if self.goals.len() == dead_ends::GOALS {
            *self = Self::new(self.threads);
        }
        let next = self.goals.len();
        let goal = *self.goals.entry((board, endings.to_vec())).or_insert(next);
        let kept: usize = self.by_goal.values().map(|provers| provers[0].ending_count()).sum();
        if kept + endings.len() > ENDINGS_KEPT && !self.by_goal.contains_key(&goal) {
            self.by_goal.clear();
        }
        let new_prover = |thread| Prover::new(&Tables::of(board), goal, endings, thread);
        let provers = (self.by_goal.entry(goal))
            .or_insert_with(|| (0..self.threads.get()).map(new_prover).collect());
        (provers, self.dead_ends.get_or_insert_with(DeadEnds::new))
    }
}

pub(super) struct GoalSearch {
    start: Position,
    endings: Vec<u64>,
    /// See [`WIDEST_EARLY_BEAM`].
    early_beam: Option<Beam>,
    rounds: Rounds,
}

impl GoalSearch {
    /// It gives up at the limit, or when the budget has counted `last_node` nodes.
    pub(super) fn new(
        start: &Position,
        mut endings: Vec<u64>,
        last_node: u64,
        provers: &Provers,
    ) -> Self {
        let is_one_peg = endings[0].is_power_of_two();
        if is_one_peg {
            endings = class::essential(&Layout::of(start.shape()), endings);
        }
        let has_early_beams = is_one_peg && provers.dead_ends.is_none();
        Self {
            start: *start,
            endings,
            early_beam: has_early_beams.then(|| Beam::new(start, FIRST_WIDTH)),
            rounds: Rounds::new(start, is_one_peg, last_node),
        }
    }

    pub(super) fn run(
        &mut self,
        provers: &mut Provers,
        budget: &mut Budget,
    ) -> Result<Outcome, Interrupted> {
        while let Some(beam) = &mut self.early_beam {
            beam.run(|_| false, budget)?;
            if let Some(outcome) = beam.outcome(&self.endings) {
                return Ok(outcome);
            }
            let width = beam.width * GROWTH;
            self.early_beam = (width <= WIDEST_EARLY_BEAM).then(|| Beam::new(&self.start, width));
        }
        let (provers, dead_ends) = provers.for_goal(self.start.shape(), &self.endings);
        let (leader, helpers) = provers.split_first_mut().expect("there is a thread");
        if helpers.is_empty() || budget.limit().is_deterministic() {
            return self.rounds.run(leader, &self.endings, dead_ends, budget);
        }
        self.run_with_helpers(leader, helpers, dead_ends, budget)
    }

    /// The helpers run proofs and no beams. An interruption drops their proofs, but the dead ends
    /// that they found are kept.
    fn run_with_helpers(
        &mut self,
        leader: &mut Prover,
        helpers: &mut [Prover],
        dead_ends: &DeadEnds,
        budget: &mut Budget,
    ) -> Result<Outcome, Interrupted> {
        let pegs = self.start.bits();
        let limit = budget.limit();
        let is_settled = &AtomicBool::new(false);
        let help = |helper: &mut Prover| {
            let mut budget = Budget::new(limit, 0).until(is_settled);
            match helper.search(&mut Proof::new(pegs, u64::MAX), dead_ends, &mut budget) {
                Ok(Outcome::GaveUp) | Err(Interrupted) => None,
                Ok(outcome) => {
                    is_settled.store(true, Relaxed);
                    Some(outcome)
                }
            }
        };
        thread::scope(|scope| {
            // If a thread cannot be spawned, the search is only slower.
            let spawn =
                |helper| thread::Builder::new().spawn_scoped(scope, move || help(helper)).ok();
            let helpers: Vec<_> = helpers.iter_mut().filter_map(spawn).collect();
            let mut own_budget = budget.until(is_settled);
            let own = self.rounds.run(leader, &self.endings, dead_ends, &mut own_budget);
            is_settled.store(true, Relaxed);
            budget.nodes = own_budget.nodes;
            let mut helped =
                helpers.into_iter().map(|helper| helper.join().expect("a search does not panic"));
            match own {
                Ok(Outcome::GaveUp) | Err(Interrupted) => {
                    helped.find_map(|outcome| outcome).map_or(own, Ok)
                }
                decided => decided,
            }
        })
    }
}
