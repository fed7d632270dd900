use std::{
    collections::HashMap,
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

use super::{
    beam::Beam,
    class,
    dead_ends::{self, DeadEnds},
    jump_sets::JumpSets,
    proof::{Budget, ENDINGS, Outcome, Prover},
    rounds::{FIRST_WIDTH, GROWTH, WIDEST, lead, proof_nodes, try_beam},
};
use crate::{
    rules::{
        Rules,
        pegs::{Board, Hole, Jump, Position, layout::Layout},
    },
    solver::{Limit, cores_up_to},
};

const ROUNDS_BEFORE_THE_TABLE: u32 = 4;
/// Endings with more pegs are too many to rule out one by one.
const MOST_PEGS_TO_RULE_OUT: usize = 3;
/// Bounds on what is kept from one call to the next.
const PROVERS_KEPT: usize = 24;
const PLANS_KEPT: usize = 200_000;

/// Whether a position can end with one peg.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These jumps do it.
    Yes(Vec<Jump>),
    /// It was proved that no jumps do.
    No,
    /// The limit was reached first.
    Unknown,
}

/// The best game that was found from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best {
    /// The pegs that it leaves.
    pub pegs: usize,
    /// Its jumps, up to the end of the game.
    pub jumps: Vec<Jump>,
    /// It was proved that no game leaves fewer pegs than this.
    pub floor: usize,
}

impl Best {
    /// Whether it was proved that no game does better.
    pub const fn is_exact(&self) -> bool {
        self.pegs == self.floor
    }
}

/// Decides positions, and is never wrong. It keeps its proofs and its winning lines, so the
/// positions that follow one that it has decided cost little, and follow one plan.
///
/// It takes under 256 MiB.
pub struct Solver {
    threads: NonZeroUsize,
    dead_ends: Option<DeadEnds>,
    /// The number that each set of endings has among the dead ends.
    goals: HashMap<(Board, Vec<u64>), usize>,
    /// For some of those numbers, a prover for each thread.
    provers: HashMap<usize, Vec<Prover>>,
    /// For a position and a finishing hole or none: the next jump of the best game known, and the
    /// pegs that it leaves.
    plans: HashMap<(Position, Option<Hole>), (Jump, usize)>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver with two threads, if there are two cores.
    pub fn new() -> Self {
        Self {
            threads: cores_up_to(2),
            dead_ends: None,
            goals: HashMap::new(),
            provers: HashMap::new(),
            plans: HashMap::new(),
        }
    }

    /// Whether `position` can end with one peg, in the hole `finish` if that is given.
    pub fn verdict(&mut self, position: &Position, finish: Option<Hole>, limit: &Limit) -> Verdict {
        self.make_room();
        let layout = Layout::of(position.board());
        let mut endings = class::endings(position, 1);
        endings.retain(|&ending| finish.is_none_or(|hole| layout.bit(hole) == Some(ending)));
        if endings.is_empty() {
            return Verdict::No;
        }
        if self.plan(position, finish).0 > 1 {
            match self.search(position, &endings, limit, &mut 0, u64::MAX) {
                Outcome::Reached(path) => {
                    self.adopt(position, finish, &path);
                    self.adopt(position, None, &path);
                }
                Outcome::Impossible => return Verdict::No,
                Outcome::GaveUp => return Verdict::Unknown,
            }
        } else if position.peg_count() == 1 && !endings.contains(&position.bits()) {
            return Verdict::No;
        }
        Verdict::Yes(self.plan(position, finish).1)
    }

    /// The fewest pegs that `position` can leave, or the fewest that were found within the limit.
    pub fn best(&mut self, position: &Position, limit: &Limit) -> Best {
        self.make_room();
        let (mut nodes, mut floor, mut width) = (0, 1, FIRST_WIDTH);
        let is_settled = AtomicBool::new(false);
        let pegs = |solver: &Self| solver.plan(position, None).0;
        // Beams and proofs take turns: the ones lower the score, and the others raise the floor.
        loop {
            let mut budget = Budget { limit, is_settled: &is_settled, nodes };
            let beam = Beam::search(
                position.board(),
                position.bits(),
                width.min(WIDEST),
                |_| false,
                &mut budget,
            );
            self.adopt(position, None, &beam.path_to(beam.ends()[0]));
            nodes = budget.nodes;
            floor = if beam.is_exhaustive { pegs(self) } else { floor };
            let last_node = if width < WIDEST { nodes + 10 * proof_nodes(width) } else { u64::MAX };
            while floor < pegs(self) && floor <= MOST_PEGS_TO_RULE_OUT {
                let endings = class::endings(position, floor);
                let mut outcomes = endings
                    .chunks(ENDINGS)
                    .map(|goal| self.search(position, goal, limit, &mut nodes, last_node));
                match outcomes.find(|outcome| !matches!(outcome, Outcome::Impossible)) {
                    None => floor += 1,
                    Some(Outcome::Reached(path)) => self.adopt(position, None, &path),
                    Some(_) => break,
                }
            }
            if floor >= pegs(self) || width >= WIDEST || limit.is_reached(nodes) {
                let (pegs, jumps) = self.plan(position, None);
                return Best { pegs, jumps, floor };
            }
            width *= GROWTH;
        }
    }

    /// The first jump toward `finish` if that can be reached, and else toward the best score. With
    /// no finish given, the English board's centre is preferred. Each search gets a fresh `limit`.
    pub(crate) fn next_jump(
        &mut self,
        position: &Position,
        finish: Option<Hole>,
        limit: impl Fn() -> Limit,
    ) -> Option<Jump> {
        let center = (position.board() == Board::English).then(|| Board::English.usual_start());
        match finish.or(center).map(|hole| self.verdict(position, Some(hole), &limit())) {
            Some(Verdict::Yes(jumps)) => jumps,
            _ => self.best(position, &limit()).jumps,
        }
        .first()
        .copied()
    }

    /// Searches for one of `endings`, until the limit or until `nodes` has grown to `last_node`.
    fn search(
        &mut self,
        position: &Position,
        endings: &[u64],
        limit: &Limit,
        nodes: &mut u64,
        last_node: u64,
    ) -> Outcome {
        let (board, pegs) = (position.board(), position.bits());
        let threads = if limit.must_repeat() { 1 } else { self.threads.get() };
        let endings = &if endings[0].is_power_of_two() {
            class::essential(Layout::of(board), endings.to_vec())
        } else {
            endings.to_vec()
        };
        // The table's first use is slow, while the system clears its pages. Most starts never need it.
        if self.dead_ends.is_none() && endings[0].is_power_of_two() {
            let mut budget = Budget { limit, is_settled: &AtomicBool::new(false), nodes: *nodes };
            let mut widths =
                (0..ROUNDS_BEFORE_THE_TABLE).map(|round| FIRST_WIDTH * GROWTH.pow(round));
            let outcome =
                widths.find_map(|width| try_beam(position, endings, width, |_| false, &mut budget));
            *nodes = budget.nodes;
            if let Some(outcome) = outcome {
                return outcome;
            }
        }
        let goal = self.number_goal(board, endings);
        let dead_ends = &*self.dead_ends.get_or_insert_with(DeadEnds::new);
        let new_prover = |thread| {
            Prover::new(Layout::of(board), goal, endings, JumpSets::of(board, thread % 2 == 1))
        };
        let provers = self
            .provers
            .entry(goal)
            .or_insert_with(|| (0..self.threads.get()).map(new_prover).collect());
        let (leader, helpers) = provers[..threads].split_first_mut().expect("there is a thread");

        let is_settled = &AtomicBool::new(false);
        let mut budget = Budget { limit, is_settled, nodes: *nodes };
        let outcome = thread::scope(|scope| {
            let spawn = |helper| {
                let work = move || {
                    let outcome = Prover::search(
                        helper,
                        pegs,
                        dead_ends,
                        &mut Budget { limit, is_settled, nodes: 0 },
                        u64::MAX,
                    );
                    is_settled.store(true, Relaxed);
                    outcome
                };
                thread::Builder::new().spawn_scoped(scope, work).ok()
            };
            let helpers: Vec<_> = helpers.iter_mut().filter_map(spawn).collect();
            let own = lead(leader, position, endings, dead_ends, &mut budget, last_node);
            is_settled.store(true, Relaxed);
            let helped =
                helpers.into_iter().map(|helper| helper.join().expect("a search does not panic"));
            helped.fold(
                own,
                |known, other| if matches!(known, Outcome::GaveUp) { other } else { known },
            )
        });
        *nodes = budget.nodes;
        outcome
    }

    fn make_room(&mut self) {
        if self.plans.len() > PLANS_KEPT {
            self.plans.clear();
        }
    }

    fn number_goal(&mut self, board: Board, endings: &[u64]) -> usize {
        if self.goals.len() == dead_ends::GOALS {
            (self.goals, self.provers, self.dead_ends) = Default::default();
        }
        let next = self.goals.len();
        let goal = *self.goals.entry((board, endings.to_vec())).or_insert(next);
        if self.provers.len() >= PROVERS_KEPT && !self.provers.contains_key(&goal) {
            self.provers.clear();
        }
        goal
    }

    /// The best game known from `position`: the pegs that it leaves, and its jumps.
    fn plan(&self, position: &Position, finish: Option<Hole>) -> (usize, Vec<Jump>) {
        let (mut position, mut jumps) = (*position, Vec::new());
        while let Some(&(jump, _)) = self.plans.get(&(position, finish)) {
            position = position.play(jump).expect("a plan's jumps are legal");
            jumps.push(jump);
        }
        (position.peg_count(), jumps)
    }

    /// Makes `path` the plan for those of its positions that have none as good.
    fn adopt(&mut self, start: &Position, finish: Option<Hole>, path: &[u64]) {
        let layout = Layout::of(start.board());
        let (mut position, left) = (*start, start.peg_count() + 1 - path.len());
        for pair in path.windows(2) {
            let mask = layout
                .jumps
                .iter()
                .find(|jump| jump.is_legal(pair[0]) && pair[0] ^ jump.touched == pair[1]);
            let jump = mask.expect("a path is made of jumps").jump;
            let plan = self.plans.entry((position, finish)).or_insert((jump, left));
            *plan = if left < plan.1 { (jump, left) } else { *plan };
            position = position.play(jump).expect("a path's jumps are legal");
        }
    }
}
