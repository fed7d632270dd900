//! Everything that is tested from outside the library, as one binary so that Bevy is linked once.

mod four_coach;
mod four_commands;
mod four_rules;
mod four_solver;
mod history;
mod limits;
mod notation;
mod peg_rules;
mod peg_solver;
mod plain;
mod players;
mod puzzles;
mod reference;
mod review;
mod support;
mod terminal_four;
mod terminal_pegs;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;
