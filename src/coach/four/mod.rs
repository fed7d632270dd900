//! Advice for Connect Four.
//!
//! [`Advice`] says what to play and why. For a move that was played, [`Oversight`] says what was
//! wrong, and a [`Reason`] shows the win that proves it.
//!
//! ```
//! use dropjump::coach::four::{Advice, Theme};
//! use dropjump::solver::{Cancel, four::Solver};
//!
//! let advice = Advice::find(&"3344".parse()?, &mut Solver::new(), &Cancel::default())?;
//! assert!(matches!(advice.theme, Theme::Trap(_)));
//! assert_eq!(advice.column.to_string(), "5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod best_play;
mod danger;
pub(crate) mod effect;
mod ending;
pub(crate) mod goal;
pub(crate) mod grade;
mod idea_puzzle;
pub(super) mod lesson;
mod line;
mod mistake;
pub(crate) mod moments;
mod near;
pub(crate) mod openings;
mod oversight;
pub(crate) mod picture;
mod plausible;
mod prover;
mod puzzle;
mod reason;
pub(crate) mod review;
mod slip;
pub(crate) mod story;
mod strategy;
mod strategy_puzzle;
#[cfg(test)]
mod tests;
mod theme;
mod threat;
mod time_limit;
pub(crate) mod winners;

pub use advice::{Advice, Outlook};
pub use danger::Danger;
#[cfg(feature = "gui")]
pub(crate) use danger::is_lost_soon;
pub use ending::ReasonKind;
pub use line::{Direction, Line};
pub use oversight::Oversight;
pub use picture::Picture;
pub use reason::Reason;
pub(crate) use slip::Slip;
pub(crate) use story::{Cause, Story};
pub use theme::Theme;
pub use threat::{Parity, Threat};
#[cfg(feature = "gui")]
pub(crate) use time_limit::TIME_FOR_A_QUESTION;
#[cfg(not(target_family = "wasm"))]
pub(crate) use time_limit::search_for;
pub(crate) use time_limit::{time_limit, within};
