//! `dropjump solve`

pub(super) mod four;
pub(super) mod pegs;

use std::io::{self, Write};

use clap::Subcommand;

use super::{
    Failure,
    lines::{self, Line},
};

/// The time for each peg position, unless `--time-limit` gives another.
pub(super) const DEFAULT_SECONDS: &str = "2";

#[derive(Subcommand)]
pub(super) enum Game {
    /// Read lines such as 4453, and print each with its exact score
    Four(four::Options),
    /// Read lines such as "triangle ./PP/PPP/PPPP/PPPPP", and say whether each can end with one peg
    Pegs(pegs::Options),
}

pub(super) fn run(game: Game) -> Result<(), Failure> {
    match game {
        Game::Four(options) => four::run(&options),
        Game::Pegs(options) => pegs::run(&options),
    }
}

/// Prints the answer to each line of standard input as soon as the line is read.
fn answer_each(mut answer: impl FnMut(&Line) -> Result<String, Failure>) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    lines::for_each(io::stdin().lock(), |line| {
        let answer = answer(line)?;
        Ok(writeln!(output, "{answer}")?)
    })
}
