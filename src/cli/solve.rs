//! `dropjump solve`

use std::{
    io::{self, Write},
    num::NonZeroUsize,
};

use clap::{Args, Subcommand};

use super::{Failure, lines, threads};
use crate::{
    rules::{Rules, four::Position},
    solver::{
        Cancel,
        four::{SolveError, Solver},
    },
};

#[derive(Subcommand)]
pub(super) enum Game {
    /// Read lines such as 4453, and print each with its exact score
    Four(FourOptions),
}

#[derive(Args)]
pub(super) struct FourOptions {
    /// Print the score of each column, with - for a full one
    #[arg(long)]
    all_moves: bool,
    /// Search even the positions that the opening book has
    #[arg(long)]
    no_book: bool,
    /// How many threads search each position
    #[arg(long, value_name = "N", default_value = "1", value_parser = threads::read)]
    threads: NonZeroUsize,
}

pub(super) fn run(game: Game) -> Result<(), Failure> {
    match game {
        Game::Four(options) => solve_four(&options),
    }
}

fn solve_four(options: &FourOptions) -> Result<(), Failure> {
    let solver = Solver::new().with_threads(options.threads);
    let mut solver = if options.no_book { solver.without_book() } else { solver };
    let (mut output, never) = (io::stdout().lock(), Cancel::default());
    lines::answer_each(&mut io::stdin().lock(), |words| {
        let position = read_four(words)?;
        let answer = if options.all_moves {
            let scores = solver.column_scores(&position, &never)?;
            scores
                .map(|score| score.map_or_else(|| "-".to_owned(), |score| score.to_string()))
                .join(" ")
        } else {
            solver.score(&position, &never)?.to_string()
        };
        Ok(writeln!(output, "{} {answer}", words[0])?)
    })
}

pub(super) fn read_four(words: &[&str]) -> Result<Position, Failure> {
    let [moves] = lines::position_words(words, "the moves, with no spaces between them,")?;
    let position: Position = moves.parse().map_err(Failure::input)?;
    if position.is_over() { Err(SolveError::GameOver.into()) } else { Ok(position) }
}
