//! Searches of the game trees.

mod cancel;
pub(crate) mod four;
pub(crate) mod pegs;

pub use cancel::Cancel;
