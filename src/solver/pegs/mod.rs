//! Searches for Peg Solitaire.

mod beam;
mod class;
mod target;

pub(crate) use target::Target;
