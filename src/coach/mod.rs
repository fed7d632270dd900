//! The solvers' answers as advice in plain words. It claims nothing that was not proved.

pub mod four;
pub(crate) mod pegs;
