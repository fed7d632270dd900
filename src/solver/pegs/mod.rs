//! Whether a Peg Solitaire position can still be won, and how few pegs it can leave.
//!
//! ```
//! use dropjump::rules::pegs::{Board, Position};
//! use dropjump::solver::{Limit, pegs::{Solver, Verdict}};
//!
//! let (mut solver, limit) = (Solver::new(), Limit::nodes(1_000_000));
//! let english = solver.verdict(&Position::new(Board::English), Some("d4".parse()?), &limit);
//! assert!(matches!(english, Verdict::Yes(jumps) if jumps.len() == 31));
//! let diamond = solver.best(&Position::new(Board::Diamond), &limit);
//! assert_eq!((diamond.pegs, diamond.is_exact()), (2, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beam;
mod class;
mod dead_ends;
mod jump_sets;
mod pagoda;
pub(crate) mod plain;
mod proof;
mod relaxation;
mod rounds;
mod solver;
#[cfg(test)]
mod tests;

pub use solver::{Best, Solver, Verdict};
