//! How beams and proofs share the time.

use super::{
    beam::Beam,
    dead_ends::DeadEnds,
    proof::{Budget, Outcome, Prover},
};
use crate::rules::pegs::Position;

/// The search goes in rounds of a beam and then a proof, each round this many times larger.
pub(super) const GROWTH: usize = 4;
pub(super) const FIRST_WIDTH: usize = 60;
pub(super) const WIDEST: usize = FIRST_WIDTH * GROWTH.pow(5);

/// The nodes for the proof that follows a beam. Most wins fall to the first few beams, so the
/// proof's share starts small and grows with every round.
pub(super) fn proof_nodes(width: usize) -> u64 {
    let width = width as u64;
    width * (width / 40).max(12)
}

/// The first thread's work: beams, which find a win soonest, in turn with the proof.
pub(super) fn lead(
    prover: &mut Prover,
    position: &Position,
    endings: &[u64],
    dead_ends: &DeadEnds,
    budget: &mut Budget,
    last_node: u64,
) -> Outcome {
    let (mut width, wants_beams) = (FIRST_WIDTH, endings[0].is_power_of_two());
    loop {
        if wants_beams
            && width <= WIDEST
            && let Some(outcome) =
                try_beam(position, endings, width, |pegs| prover.rules_out(pegs), budget)
        {
            return outcome;
        }
        let nodes = proof_nodes(width).min(last_node.saturating_sub(budget.nodes));
        match prover.search(position.bits(), dead_ends, budget, nodes) {
            Outcome::GaveUp if budget.nodes < last_node && !budget.is_spent() => {
                width = width.saturating_mul(GROWTH).min(GROWTH * WIDEST)
            }
            outcome => return outcome,
        }
    }
}

/// The outcome, if a beam of that width is enough to tell.
pub(super) fn try_beam(
    position: &Position,
    endings: &[u64],
    width: usize,
    is_hopeless: impl Fn(u64) -> bool,
    budget: &mut Budget,
) -> Option<Outcome> {
    let beam = Beam::search(position.board(), position.bits(), width, is_hopeless, budget);
    match beam.ends().iter().find(|end| endings.contains(end)) {
        Some(&end) => Some(Outcome::Reached(beam.path_to(end))),
        None => beam.is_exhaustive.then_some(Outcome::Impossible),
    }
}
