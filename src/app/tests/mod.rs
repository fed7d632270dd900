//! The whole app, egui included, driven by window events with no window and an exact clock.

mod access;
mod days;
mod export;
mod fair_play;
mod feel;
mod four;
mod four_analysis;
mod four_coach;
mod four_review;
mod friend;
mod harness;
mod inline_engine;
mod inspect;
mod journey;
mod learning;
mod opponents;
mod pegs;
mod pegs_coach;
mod pegs_review;
mod pegs_shapes;
mod referee;
mod saving;
mod screens;
mod soak;
mod tour;
