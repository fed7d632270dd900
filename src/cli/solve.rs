//! `dropjump solve`

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    time::Duration,
};

use clap::{Args, Subcommand};

use super::{Failure, lines, numbers};
use crate::{
    rules::{
        Rules,
        four::Position,
        pegs::{self, Hole},
    },
    solver::{
        Cancel, Limit,
        four::{SolveError, Solver},
        pegs::{Solver as PegsSolver, Verdict},
    },
};

#[derive(Subcommand)]
pub(super) enum Game {
    /// Read lines such as 4453, and print each with its exact score
    Four(FourOptions),
    /// Read lines such as "triangle ./PP/PPP/PPPP/PPPPP", and say whether each can end with one peg
    Pegs(PegsOptions),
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
    #[arg(long, value_name = "N", default_value = "1", value_parser = numbers::threads)]
    threads: NonZeroUsize,
}

#[derive(Args)]
pub(super) struct PegsOptions {
    /// The hole in which the last peg must stand
    #[arg(long, value_name = "HOLE", conflicts_with = "best")]
    finish: Option<Hole>,
    /// The time for each position
    #[arg(long, value_name = "SECONDS", default_value = DEFAULT_SECONDS, value_parser = numbers::seconds)]
    time_limit: Duration,
    /// Print the fewest pegs that can be left
    #[arg(long)]
    best: bool,
}

pub(super) const DEFAULT_SECONDS: &str = "2";

pub(super) fn run(game: Game) -> Result<(), Failure> {
    match game {
        Game::Four(options) => solve_four(&options),
        Game::Pegs(options) => solve_pegs(&options),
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

fn solve_pegs(options: &PegsOptions) -> Result<(), Failure> {
    let (mut solver, mut output) = (PegsSolver::new(), io::stdout().lock());
    lines::answer_each(&mut io::stdin().lock(), |words| {
        let (position, limit) = (read_pegs(words)?, Limit::time(options.time_limit));
        let finish = options
            .finish
            .map(|hole| position.board().require(hole))
            .transpose()
            .map_err(|error| Failure::within("--finish", error))?;
        let (answer, jumps) = if options.best {
            let best = solver.best(&position, &limit);
            (
                format!("{} {}", best.pegs, if best.is_exact() { "exact" } else { "at-most" }),
                best.jumps,
            )
        } else {
            match solver.verdict(&position, finish, &limit) {
                Verdict::Yes(jumps) => ("yes".to_owned(), jumps),
                Verdict::No => ("no".to_owned(), Vec::new()),
                Verdict::Unknown => ("unknown".to_owned(), Vec::new()),
            }
        };
        let jumps: String = jumps.iter().map(|jump| format!(" {jump}")).collect();
        Ok(writeln!(output, "{} {} {answer}{jumps}", words[0], words[1])?)
    })
}

pub(super) fn read_pegs(words: &[&str]) -> Result<pegs::Position, Failure> {
    let [board, rows] = lines::position_words(words, "a board, its rows")?;
    board.parse().and_then(|board| pegs::Position::from_rows(board, rows)).map_err(Failure::input)
}
