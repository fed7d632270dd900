//! Searches of the game trees.

mod cancel;
pub mod four;
pub(crate) mod pegs;

pub use cancel::Cancel;
