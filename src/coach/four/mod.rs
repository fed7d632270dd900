//! Advice for Connect Four.
//!
//! [`Advice`] says what to play and why, and [`Hint`] is its short form. Of a move that was played,
//! [`Oversight`] and [`Slip`] say what was wrong, and a [`Reason`] shows the win that proves it.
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

mod advice;
mod best_play;
mod danger;
mod ending;
pub(crate) mod goal;
mod hint;
mod idea_puzzle;
pub(super) mod lesson;
mod mistake;
pub(crate) mod moments;
mod near;
mod oversight;
pub(crate) mod picture;
mod plausible;
mod prover;
mod puzzle;
mod reason;
pub(crate) mod review;
mod slip;
#[cfg(test)]
mod tests;
mod theme;
mod threat;

pub use advice::{Advice, Outlook};
pub use danger::Danger;
#[cfg(feature = "gui")]
pub(crate) use danger::is_lost_soon;
pub use ending::ReasonKind;
pub use hint::{Hint, Idea};
pub use oversight::Oversight;
pub use picture::Picture;
pub use reason::Reason;
pub use slip::Slip;
pub use theme::Theme;
pub use threat::{Direction, Parity, Threat};
