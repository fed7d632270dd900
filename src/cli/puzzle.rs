//! `dropjump puzzle`

use std::{
    io::{self, Write},
    num::NonZeroUsize,
};

use clap::{Args, ValueEnum};
use jiff::civil::Date;

use super::{Failure, numbers};
use crate::{
    coach::puzzle::{Difficulty, Origin, PuzzleGenerator, Puzzles},
    rules::{four, pegs, text},
    solver::Cancel,
};

/// Well below the number of different puzzles that the easiest difficulty has.
const MOST_PUZZLES: usize = 10_000;

#[derive(Args)]
pub(super) struct Options {
    /// Which game's puzzles
    #[arg(ignore_case = true)]
    game: Game,
    /// From 1, the easiest, to 5 [default: 3, which is that of the window's daily puzzle]
    #[arg(long, value_name = "1-5", allow_negative_numbers = true)]
    difficulty: Option<Difficulty>,
    /// How many different puzzles to print
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true,
        value_parser = |count: &str| numbers::count(count, "puzzles", MOST_PUZZLES))]
    count: NonZeroUsize,
    /// The puzzle of that date
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = read_date)]
    daily: Option<Date>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    /// Connect Four: win in N
    Four,
    /// Peg Solitaire: leave one peg
    Pegs,
}

pub(super) fn run(options: &Options, seed: Option<u64>) -> Result<(), Failure> {
    let origin = match (options.daily, seed) {
        (Some(_), Some(_)) => {
            return Err(Failure::usage("--daily and --seed cannot be used together"));
        }
        (Some(date), None) => Origin::Daily(date),
        (None, seed) => Origin::Seed(seed.unwrap_or_else(rand::random)),
    };
    match options.game {
        Game::Four => print::<four::Position>(options, origin),
        Game::Pegs => print::<pegs::Position>(options, origin),
    }
}

fn print<G: PuzzleGenerator>(options: &Options, origin: Origin) -> Result<(), Failure> {
    let mut puzzles = Puzzles::<G>::new(origin, options.difficulty.unwrap_or(Difficulty::DAILY));
    let mut solver = G::Solver::default();
    let never = Cancel::default();
    for _ in 0..options.count.get() {
        let Some(puzzle) = puzzles.next(&mut solver, &never) else { break };
        writeln!(io::stdout(), "{}", puzzle.line())?;
    }
    Ok(())
}

fn read_date(date: &str) -> Result<Date, &'static str> {
    let date = text::trim(date);
    let is_plain = date.len() == 10 && date.split('-').map(str::len).eq([4, 2, 2]);
    date.parse()
        .ok()
        .filter(|_| is_plain)
        .ok_or("that is no date; write a day of the calendar as YYYY-MM-DD")
}
