//! Connect Four and Peg Solitaire: the rules, the players, a terminal dialogue and a window.
//!
//! - [`rules`] has positions, moves, history and notation.
//! - [`players`] has the [`Player`](players::Player) trait and the computer's levels.
//! - [`solver`] gives exact values, and [`coach`] turns them into advice.
//! - [`terminal`] plays either game as text. Its page shows a whole game in a few lines.
//! - `app` is the window, behind the default feature `gui`.

#[cfg(feature = "gui")]
pub mod app;
// Public for the binary alone.
#[doc(hidden)]
pub mod cli;
pub mod coach;
mod input;
pub mod players;
pub mod rules;
pub mod solver;
// Only the window writes; a build without it lists the games, and tests the rest.
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod store;
pub mod terminal;
