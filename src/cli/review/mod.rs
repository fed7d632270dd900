//! `dropjump review`

mod four;
mod json;
mod pegs;

use std::{ffi::OsString, fmt::Display, io, time::Duration};

use clap::Args;

use super::{Failure, numbers, open, solve};
use crate::{
    reading,
    rules::{GameLine, pegs::Position},
};

#[derive(Args)]
pub(super) struct Options {
    /// A file that holds a game's line, the line itself, or - for standard input
    game: OsString,
    /// Print JSON for programs
    #[arg(long)]
    json: bool,
    /// The time for each peg position
    #[arg(long, value_name = "SECONDS", default_value = solve::DEFAULT_SECONDS)]
    #[arg(value_parser = numbers::seconds)]
    time_limit: Duration,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let line = if options.game == "-" {
        let on_stdin = |cause: &dyn Display| Failure::within("standard input", cause);
        let text = reading::read_text(io::stdin().lock()).map_err(|error| on_stdin(&error))?;
        text.parse().map_err(|error| on_stdin(&error))?
    } else {
        open::read_game(&options.game)?
    };
    let output = &mut io::stdout().lock();
    let (game, finish) = match line {
        GameLine::Four(game) | GameLine::FourFromPosition(game) => {
            return four::review(&game, options.json, output);
        }
        GameLine::Pegs { game, finish } => (game.map(Position::to_any), finish),
        GameLine::PegsOnShape { game, finish } => (game, finish),
    };
    pegs::review(&game, finish, options.time_limit, options.json, output)
}
