//! Peg Solitaire on six numbered boards, and on [`any`] other.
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

pub mod any;
mod board;
pub(crate) mod cache;
mod direction;
mod error;
mod figure;
mod hole;
mod jump;
mod lattice;
pub(crate) mod layout;
mod notation;
mod position;
mod shape;
mod shape_name;
pub(crate) mod symmetry;

pub use board::Board;
pub use direction::Direction;
pub use error::{JumpError, JumpsError, Refusal, SetupError};
pub use figure::Figure;
pub use hole::Hole;
pub use jump::Jump;
pub use lattice::Lattice;
pub use position::Position;
pub use shape::Shape;
pub(crate) use shape_name::ShapeName;

/// The first word of this game's lines.
pub(crate) const KIND: &str = "pegs";
