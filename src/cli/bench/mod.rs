//! `dropjump bench`

mod four;
mod pegs;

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
    match &options.game {
        Some(Game::Four(options)) => four::run(options, seed),
        Some(Game::Pegs(options)) => pegs::run(options, seed),
        None if options.four.are_given() => four::run(&options.four, seed),
        None => four::run(&options.four, seed)
            .and_then(|()| pegs::run(&pegs::PegsOptions::brief(), seed)),
    }
}
