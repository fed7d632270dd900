//! `dropjump solve pegs`

use std::time::Duration;

use clap::Args;

use super::DEFAULT_SECONDS;
use crate::{
    cli::{
        Failure,
        lines::{self, Line},
        numbers,
    },
    rules::{
        GameLine,
        line::{
            pegs::{read_hole, read_rows},
            tidy,
        },
        pegs::{Hole, Jump, ShapeName, any::Position},
        text,
    },
    solver::{
        Limit,
        pegs::{FewestMoves, Solver, Verdict},
    },
};

#[derive(Args)]
pub(in crate::cli) struct Options {
    /// The hole in which the last peg must stand, unless a line has its own finish=HOLE
    #[arg(long, value_name = "HOLE", conflicts_with = "best")]
    finish: Option<Hole>,
    /// The time for each position
    #[arg(long, value_name = "SECONDS", default_value = DEFAULT_SECONDS)]
    #[arg(value_parser = numbers::seconds)]
    time_limit: Duration,
    /// Print the fewest pegs that can be left
    #[arg(long)]
    best: bool,
    /// Print the fewest moves that leave one peg, where a move is a chain of jumps by the same peg
    #[arg(long, conflicts_with = "best")]
    fewest_moves: bool,
}

/// What one line asks.
pub(in crate::cli) struct Question {
    pub(in crate::cli) position: Position,
    pub(in crate::cli) finish: Option<Hole>,
    /// The board and the rows as the answer repeats them.
    name: String,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let mut solver = Solver::new();
    super::answer_each(|line| {
        let Question { position, finish, name } = Question::read(line)?;
        let of_the_flag = options.finish.map(|hole| position.shape().require(hole));
        let finish = finish.map(Ok).or(of_the_flag).transpose();
        let finish = finish.map_err(|error| Failure::within("--finish", error))?;
        let limit = Limit::time(options.time_limit);
        let answer = if options.best {
            fewest_pegs(&mut solver, &position, finish, &limit)?
        } else if options.fewest_moves {
            match solver.fewest_moves(&position, finish, &limit) {
                FewestMoves::Yes(par) => with_proof(par.moves, par.is_exact, &par.jumps),
                FewestMoves::No => "no".to_owned(),
                FewestMoves::Unknown => "unknown".to_owned(),
            }
        } else {
            match solver.verdict_on(&position, finish, &limit) {
                Verdict::Yes(jumps) => with_jumps("yes", &jumps),
                Verdict::No => "no".to_owned(),
                Verdict::Unknown => "unknown".to_owned(),
            }
        };
        Ok(format!("{name} {answer}"))
    })
}

/// The answer of `--best`. A finish matters only where a single peg can be left.
fn fewest_pegs(
    solver: &mut Solver,
    position: &Position,
    finish: Option<Hole>,
    limit: &Limit,
) -> Result<String, Failure> {
    let best = solver.best_on(position, limit);
    let Some(hole) = finish.filter(|_| best.pegs == 1) else {
        return Ok(with_proof(best.pegs, best.is_exact(), &best.jumps));
    };
    let outcome = match solver.verdict_on(position, finish, limit) {
        Verdict::Yes(jumps) => return Ok(with_proof(1, true, &jumps)),
        Verdict::No => format!("not on {hole}"),
        Verdict::Unknown => format!("no way to {hole} was found in time"),
    };
    Err(Failure::input(format!(
        "one peg can be left, but {outcome}; leave out --best or finish= for an answer"
    )))
}

fn with_proof(count: usize, is_exact: bool, jumps: &[Jump]) -> String {
    with_jumps(&format!("{count} {}", if is_exact { "exact" } else { "at-most" }), jumps)
}

fn with_jumps(answer: &str, jumps: &[Jump]) -> String {
    jumps.iter().fold(answer.to_owned(), |line, jump| format!("{line} {jump}"))
}

impl Question {
    pub(in crate::cli) fn read(line: &Line) -> Result<Self, Failure> {
        match line.game()?.as_ref().map(GameLine::to_pegs) {
            Some(Some((game, finish))) => {
                let position = *game.position();
                Ok(Self { position, finish, name: format!("{} {position}", position.shape()) })
            }
            Some(None) => Err(Failure::input("this is a game for solve four")),
            None => Self::of_plain_line(line),
        }
    }

    fn of_plain_line(line: &Line) -> Result<Self, Failure> {
        let text = with_finish_as_one_word(&line.tidy);
        let finish_of = |word| lines::option_value(word, "finish=");
        let finishes: Vec<&str> = tidy::cells(&text).filter_map(finish_of).collect();
        let mut words: Vec<&str> =
            tidy::cells(&text).filter(|word| finish_of(word).is_none()).collect();
        // The word that is ignored may hold commas.
        if finishes.is_empty() && line.words().len() == 3 {
            words.truncate(3);
        }
        let [name, rows] = lines::position_words(&words, "a board, its rows")?;
        let board: ShapeName = name.parse().map_err(Failure::input)?;
        let position = read_rows(board, rows).map_err(Failure::input)?;
        let finish = match finishes[..] {
            [] => None,
            [hole] => Some(read_hole(position.shape(), hole).map_err(Failure::input)?),
            _ => return Err(Failure::input("the finish is given twice")),
        };
        if let Some(ignored) = words.get(2).filter(|word| is_like_a_finish(word)) {
            let ignored = text::excerpt(ignored);
            line.warn(format!("\"{ignored}\" was ignored; a finish is written as finish=d4"));
        }
        Ok(Self { position, finish, name: format!("{name} {rows}") })
    }
}

/// `finish=c3` for `finish = c3`.
fn with_finish_as_one_word(line: &str) -> String {
    if line.to_lowercase().contains("finish") {
        line.split('=').map(str::trim).collect::<Vec<_>>().join("=")
    } else {
        line.to_owned()
    }
}

/// Whether `word` is like `finsh=c3` or `finish:c3`.
fn is_like_a_finish(word: &str) -> bool {
    word.split_once(['=', ':']).is_some_and(|(_, hole)| hole.parse::<Hole>().is_ok())
}
