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

mod bits;
pub(crate) mod book;
pub(crate) mod book_builder;
mod children;
mod fill_plan;
mod geometry;
mod instructions;
mod key;
mod known;
mod lanes;
mod lanes_pair;
mod layout;
mod lines;
pub(crate) mod lookahead;
mod narrowing;
mod node;
mod ordering;
mod search;
mod solver;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod tuning;
pub(crate) mod weights;
mod word;
mod zugzwang;

pub(crate) use fill_plan::{FillPlan, Guarantee};
pub(crate) use instructions::Instructions;
pub use solver::{SolveError, Solver};
