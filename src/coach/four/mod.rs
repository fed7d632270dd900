//! Advice for Connect Four.
//!
//! ```
//! use dropjump::coach::four::{Hint, Idea};
//! use dropjump::solver::{Cancel, four::Solver};
//!
//! let hint = Hint::find(&"3344".parse()?, &mut Solver::new(), &Cancel::default())?;
//! assert_eq!(hint.idea, Idea::TwoThreats);
//! assert_eq!(hint.column.to_string(), "5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod goal;
mod hint;
pub(super) mod lesson;
mod puzzle;
pub(crate) mod review;
mod slip;

pub use hint::{Hint, Idea};
pub use slip::Slip;
