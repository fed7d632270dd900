//! Exact values of Connect Four positions.
//!
//! ```
//! use dropjump::solver::{Cancel, four::Solver};
//!
//! let mut solver = Solver::new();
//! let score = solver.score(&"4453".parse()?, &Cancel::default())?;
//! assert_eq!(score.get(), -2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod book;
mod lanes;
pub(crate) mod lookahead;
mod node;
mod ordering;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod zugzwang;

pub(crate) use lanes::Instructions;

pub use solver::{SolveError, Solver};
