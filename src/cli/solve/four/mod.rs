//! `dropjump solve four`

mod answer;
mod question;

use std::{num::NonZeroUsize, time::Duration};

use clap::Args;

use self::answer::Answer;
pub(in crate::cli) use self::question::Question;
use crate::{
    cli::{Failure, board::BoardOptions, numbers},
    rules::line::Conventions,
    solver::four::Solver,
};

/// The time for a line on any board but the classic one, where every position is quick to solve.
const DEFAULT_TIME: Duration = Duration::from_secs(10);

#[derive(Args)]
pub(in crate::cli) struct Options {
    /// Print the score of each column, with - for a full one and ? for one that is not found in time
    #[arg(long)]
    all_moves: bool,
    /// Search even the positions that the opening book has
    #[arg(long)]
    no_book: bool,
    /// How many threads search each position
    #[arg(long, value_name = "N", default_value = "1", value_parser = numbers::threads)]
    threads: NonZeroUsize,
    /// The time for each line, after which it is unknown [default: none on the classic board, else 10]
    #[arg(long, value_name = "SECONDS", value_parser = numbers::seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    columns_from: numbers::ColumnsFrom,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let conventions =
        Conventions { board: options.board.board()?, numbering: options.columns_from.numbering() };
    let solver = Solver::new().with_threads(options.threads);
    let mut solver = if options.no_book { solver.without_book() } else { solver };
    super::answer_each(|line| {
        let question = Question::read(line, conventions)?;
        let position = &question.position;
        let time = options.time_limit.or((!position.board().is_classic()).then_some(DEFAULT_TIME));
        let answer = if options.all_moves {
            Answer::of_columns(position, &mut solver, time)?
        } else {
            Answer::of_position(position, &mut solver, time)?
        };
        question.check(answer.score())?;
        Ok(format!("{} {answer}", question.name))
    })
}
