//! Advice for Peg Solitaire.

mod advice;
pub(crate) mod goal;
mod lesson;
mod puzzle;
pub(crate) mod review;

#[cfg(feature = "gui")]
pub(crate) use advice::glance;
pub(crate) use advice::{PATIENCE, judge, solvable_start, standing, warning};
