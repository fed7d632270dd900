//! `dropjump bench`

mod four;
mod pegs;

use std::time::Instant;

use clap::{Args, Subcommand};

use super::Failure;

#[derive(Args)]
pub(super) struct Options {
    #[command(subcommand)]
    game: Option<Game>,
    #[command(flatten)]
    four: four::FourOptions,
}

#[derive(Subcommand)]
enum Game {
    /// Time only the Connect Four solver, as any of the options above does
    Four(four::FourOptions),
    /// Time only the Peg Solitaire solver
    Pegs(pegs::PegsOptions),
}

pub(super) fn run(options: &Options, seed: u64) -> Result<(), Failure> {
    match (&options.game, options.four.are_given()) {
        (None, false) => four::run(&options.four, seed)
            .and_then(|()| pegs::run(&pegs::PegsOptions::brief(), seed)),
        (Some(Game::Four(options)), false) => four::run(options, seed),
        (Some(Game::Pegs(options)), false) => pegs::run(options, seed),
        (Some(Game::Four(later)), true) if !later.are_given() => four::run(&options.four, seed),
        (None, true) => four::run(&options.four, seed),
        (Some(_), true) => Err(Failure::usage("put the file and the options after four or pegs")),
    }
}

/// The result of `work`, and its milliseconds.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), 1000.0 * started.elapsed().as_secs_f64())
}
