//! `dropjump review`

mod four;
mod json;
mod pegs;

use std::{ffi::OsString, fmt::Display, io, time::Duration};

use clap::Args;

use super::{Failure, numbers, open, solve};
use crate::{reading, rules::GameLine};

#[derive(Args)]
pub(super) struct Options {
    /// A file that holds a game's line, the line itself, or - for standard input
    game: OsString,
    /// Print JSON for programs
    #[arg(long)]
    json: bool,
    /// The time for each position, of pegs or of Connect Four on a board other than the classic one
    #[arg(long, value_name = "SECONDS", default_value = solve::DEFAULT_SECONDS)]
    #[arg(value_parser = numbers::seconds)]
    time_limit: Duration,
    #[command(flatten)]
    columns_from: numbers::ColumnsFrom,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let numbering = options.columns_from.numbering();
    let line = if options.game == "-" {
        let on_stdin = |cause: &dyn Display| Failure::within("standard input", cause);
        let text = reading::read_text(io::stdin().lock()).map_err(|error| on_stdin(&error))?;
        GameLine::read(&text, numbering).map_err(|error| on_stdin(&error))?
    } else {
        open::read_game(&options.game, numbering)?.main_line()
    };
    let output = &mut io::stdout().lock();
    match line {
        GameLine::Four(game) => {
            four::review(&game, options.time_limit, options.json, numbering.first(), output)
        }
        GameLine::Pegs { game, finish } => {
            pegs::review(&game, finish, options.time_limit, options.json, output)
        }
    }
}
