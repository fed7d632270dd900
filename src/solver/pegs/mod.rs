//! Whether a Peg Solitaire position can still be won, in how few moves, and how few pegs it can leave.
//!
//! ```
//! use dropjump::rules::pegs::{Board, Position};
//! use dropjump::solver::{Limit, pegs::{Solver, Verdict}};
//!
//! let mut solver = Solver::new();
//! let limit = Limit::nodes(1_000_000);
//! let english = solver.verdict(&Position::new(Board::English), Some("d4".parse()?), &limit);
//! assert!(matches!(english, Verdict::Yes(jumps) if jumps.len() == 31));
//! let diamond = solver.best(&Position::new(Board::Diamond), &limit);
//! assert_eq!((diamond.pegs, diamond.is_exact()), (2, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arms;
mod beam;
mod book;
pub(crate) mod book_builder;
mod budget;
mod class;
mod class_table;
mod dead_ends;
mod goal_search;
mod hasher;
mod jump_sets;
mod mover;
mod moves;
pub(crate) mod obstacle;
mod pagoda;
pub(crate) mod plain;
mod plans;
mod pool;
mod proof;
mod question;
mod relaxation;
mod resumption;
mod rounds;
mod score_search;
mod search;
mod simplex;
mod solver;
mod spread;
mod tables;
#[cfg(test)]
mod tests;

pub(crate) use moves::improve_par;
pub use moves::{FewestMoves, Par};
pub use solver::{Best, Solver, Verdict};
