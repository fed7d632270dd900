//! The whole app, egui included, driven by window events with no window and an exact clock.

mod four;
mod four_coach;
mod harness;
mod pegs;
mod pegs_coach;
mod screens;
mod soak;
