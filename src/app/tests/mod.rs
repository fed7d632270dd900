//! The whole app, egui included, driven by window events with no window and an exact clock.

mod access;
mod feel;
mod four;
mod four_coach;
mod harness;
mod learning;
mod pegs;
mod pegs_coach;
mod review;
mod saving;
mod screens;
mod sight;
mod soak;
mod tour;
