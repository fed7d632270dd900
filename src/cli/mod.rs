//! The command line: one file a command.

mod bench;
mod book;
mod duel;
mod failure;
mod four;
mod lines;
mod open;
mod pegs;
mod progress;
mod solve;
mod threads;

use std::{ffi::OsString, process::ExitCode};

use clap::{Parser, Subcommand};

use self::failure::Failure;
use crate::{players::seeds::Seeds, rules::GameLine};

const EXAMPLES: &str = "\
Examples:
  dropjump                           Open the window
  dropjump open \"four 4453\"          Open the window on a game
  dropjump four --yellow medium      Connect Four against the computer, in the terminal
  dropjump pegs --board english      Peg Solitaire in the terminal
  echo 4453 | dropjump solve four    The exact score of a position";

/// Drop & Jump: Connect Four and Peg Solitaire. With no command, the window opens.
#[derive(Parser)]
#[command(name = "dropjump", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Make every random choice repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window on a game
    Open {
        /// A file that holds a game's line, or the line itself, such as "pegs english B4-R"
        game: OsString,
    },
    /// Play Connect Four in the terminal
    Four(four::Options),
    /// Play Peg Solitaire in the terminal
    Pegs(pegs::Options),
    /// Give exact answers for the positions on standard input, one a line
    #[command(subcommand)]
    Solve(solve::Game),
    /// Play two of the computer's Connect Four levels against each other
    Match(duel::Options),
    /// Time the solvers
    Bench(bench::Options),
    /// Build or check the Connect Four opening book
    #[command(subcommand)]
    Book(book::Task),
}

/// What is left to do after the command line has been dealt with.
pub enum Next {
    /// Nothing.
    Exit(ExitCode),
    /// Opening the window.
    Window {
        /// The game to open it on, in place of the menu.
        game: Option<GameLine>,
        /// The seed of the computer's choices.
        seed: Option<u64>,
    },
}

/// Reads this process's arguments and runs their command, unless that needs the window.
pub fn run() -> Next {
    let Arguments { command, seed } = Arguments::parse();
    let done = match command {
        None => return Next::Window { game: None, seed },
        Some(Command::Open { game }) => match open::read_game(&game) {
            Ok(game) => return Next::Window { game: Some(game), seed },
            Err(failure) => Err(failure),
        },
        Some(Command::Four(options)) => four::run(options, Seeds::new(seed)),
        Some(Command::Pegs(options)) => pegs::run(options, Seeds::new(seed)),
        Some(Command::Solve(game)) => solve::run(game),
        Some(Command::Match(options)) => duel::run(&options, Seeds::new(seed)),
        Some(Command::Bench(options)) => bench::run(&options, seed.unwrap_or_default()),
        Some(Command::Book(task)) => book::run(task, Seeds::new(seed)),
    };
    Next::Exit(done.map_or_else(Failure::report, |()| ExitCode::SUCCESS))
}

/// Says that this build has no window.
pub fn refuse_window() -> ExitCode {
    Failure::input("this build has no window; play with `dropjump four` or `dropjump pegs`")
        .report()
}
