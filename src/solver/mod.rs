//! Exact answers for both games.

mod cancel;
pub mod four;
mod limit;
mod memory;
pub mod pegs;
mod shared;

pub use cancel::Cancel;
pub use limit::Limit;
pub(crate) use shared::Shared;
