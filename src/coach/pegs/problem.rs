//! Makes a problem that can be solved, on any shape.

use rand::{
    SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use serde::{Deserialize, Serialize};

use super::way::after;
use crate::{
    players::seeds::Random,
    rules::pegs::{Hole, Shape, any::Position, layout::Layout},
    solver::{
        Cancel, Limit,
        pegs::{Solver, Verdict},
    },
};

const FULL_BOARDS_TRIED: usize = 12;
const NODES_FOR_A_FULL_BOARD: u64 = 40_000;
const BACKWARD_GAMES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Problem {
    pub(crate) start: Position,
    /// A single peg can end here.
    pub(crate) finish: Hole,
}

impl Problem {
    /// The full board but one hole, if such a start is soon solved, and else as many pegs as a
    /// game that is played backward brings. `None` if the shape has no jump.
    pub(crate) fn on(
        shape: Shape,
        seed: u64,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Option<Self> {
        let random = &mut Random::seed_from_u64(seed);
        let mut holes = shape.holes();
        holes.shuffle(random);
        let limit = Limit::nodes(NODES_FOR_A_FULL_BOARD).or_cancel(cancel);
        let full_board = holes.iter().take(FULL_BOARDS_TRIED).find_map(|&hole| {
            let start = Position::with_empty_hole(shape, hole).ok()?;
            let Verdict::Yes(jumps) = solver.verdict_on(&start, None, &limit) else { return None };
            Some(Self { start, finish: after(&start, &jumps).pegs().next()? })
        });
        let longest_backward = || {
            let finishes = holes.iter().cycle().take(BACKWARD_GAMES);
            let problems = finishes.filter_map(|&finish| Self::backward(shape, finish, random));
            problems.max_by_key(|problem| problem.start.peg_count())
        };
        full_board.or_else(longest_backward).filter(|problem| problem.start.peg_count() > 1)
    }

    /// Takes back random jumps from a single peg on `finish`, for as long as there are any.
    fn backward(shape: Shape, finish: Hole, random: &mut Random) -> Option<Self> {
        let layout = Layout::of(shape);
        let mut pegs = shape.bit(finish)?;
        loop {
            let before = layout.jumps.iter().filter(|jump| jump.is_legal(pegs ^ jump.touched));
            match before.collect::<Vec<_>>().choose(random) {
                Some(jump) => pegs ^= jump.touched,
                None => return Some(Self { start: Position::from_bits(shape, pegs)?, finish }),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_can_be_solved_and_is_a_full_board_where_one_can_be() {
        let mut solver = Solver::new();
        let mut make = |line: &str, seed| {
            let shape = line.parse::<Position>().unwrap().shape();
            let problem = Problem::on(shape, seed, &mut solver, &Cancel::default())?;
            let limit = Limit::nodes(u64::MAX);
            let verdict = Solver::new().verdict_on(&problem.start, Some(problem.finish), &limit);
            assert!(matches!(verdict, Verdict::Yes(_)), "{line}");
            Some(problem.start.peg_count())
        };
        for seed in 0..5 {
            assert_eq!(make("custom-triangular P/PP/PPP/PPPP/PPPPP", seed), Some(14));
            // No full start can be solved on these two.
            assert!((3..8).contains(&make("custom PPP/PPP/PPP", seed).unwrap()));
            assert_eq!(make("custom PPP_PPP", seed), Some(2));
            assert_eq!(make("custom PP/PP", seed), None);
        }
    }
}
