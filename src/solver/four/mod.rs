//! Searches for Connect Four.

pub(crate) mod lookahead;
