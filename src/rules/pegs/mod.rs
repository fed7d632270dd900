//! Peg Solitaire on six boards.
//!
//! ```
//! use dropjump::rules::{Rules, pegs::{Board, Position}};
//!
//! let start = Position::new(Board::English);
//! let position = start.play("B4-R".parse()?)?;
//! assert_eq!(position.to_string(), "PPP/PPP/PPPPPPP/P..PPPP/PPPPPPP/PPP/PPP");
//! assert_eq!(position.peg_count(), 31);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod direction;
mod error;
mod figure;
mod hole;
mod jump;
pub(crate) mod layout;
mod notation;
mod position;

pub use board::Board;
pub use direction::Direction;
pub use error::{JumpError, JumpsError, Refusal, SetupError};
pub use figure::Figure;
pub use hole::Hole;
pub use jump::Jump;
pub use position::Position;

/// The first word of this game's lines.
pub(crate) const KIND: &str = "pegs";
