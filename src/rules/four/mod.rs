//! Connect Four on any [`Board`].
//!
//! ```
//! use dropjump::rules::{Rules, four::{Color, Outcome, Position}};
//!
//! let position: Position = "334425".parse()?;
//! let position = position.play("1".parse()?)?;
//! assert_eq!(position.outcome(), Some(Outcome::Win(Color::Red)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod bits;
mod board;
mod cell;
mod color;
mod column;
mod notation;
mod order;
mod position;
mod score;
mod setup;
// Only the window chooses a start.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod terms;

pub use board::{Board, BoardError};
pub use cell::Cell;
pub use color::Color;
pub use column::{Column, NotAColumn};
pub use notation::MovesError;
pub use position::{Outcome, Position, Refusal};
pub use score::{Forecast, Score};
pub use setup::SetupError;
pub(crate) use terms::{Start, Terms};
