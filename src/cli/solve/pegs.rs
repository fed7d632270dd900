//! `dropjump solve pegs`

use std::time::Duration;

use clap::Args;

use super::DEFAULT_SECONDS;
use crate::{
    cli::{
        Failure,
        lines::{GAME_HEADINGS, Line},
        numbers,
    },
    rules::{
        GameKind, GameLine,
        line::{
            Conventions, link,
            pegs::{read_hole, read_rows},
            tidy,
        },
        pegs::{Hole, Jump, Position, ShapeName},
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
            match solver.verdict(&position, finish, &limit) {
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
    let best = solver.best(position, limit);
    let Some(hole) = finish.filter(|_| best.pegs == 1) else {
        return Ok(with_proof(best.pegs, best.is_exact(), &best.jumps));
    };
    let outcome = match solver.verdict(position, finish, limit) {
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
        let text = with_finish_as_one_word(&line.tidy());
        let in_cells = match (line.cell(&["board"])?, line.cell(&["rows", "position"])?) {
            (Some(board), Some(rows)) => Some(format!("{board} {rows}")),
            _ => line.cell(GAME_HEADINGS)?.filter(|cell| is_a_game(cell)),
        };
        let text = match in_cells {
            _ if let Some(main_line) = line.main_line_of_study(Conventions::default()) => {
                main_line.to_string()
            }
            Some(position) => with_finish_of_row(position, &text, line.cell(&["finish"])?),
            None => text,
        };
        if !is_a_game(&text) {
            return Self::of_words(&text);
        }
        let line = text.parse::<GameLine>().map_err(Failure::input)?;
        let (game, finish) =
            line.to_pegs().ok_or_else(|| Failure::input("this is a game for solve four"))?;
        let position = *game.position();
        Ok(Self { position, finish, name: format!("{} {position}", position.shape()) })
    }

    /// A board and its rows. One more word may follow, such as a known answer, and is ignored.
    fn of_words(text: &str) -> Result<Self, Failure> {
        let (finishes, mut words): (Vec<&str>, Vec<&str>) =
            tidy::cells(text).partition(|word| finish_in(word).is_some());
        // The word that is ignored may hold commas.
        if finishes.is_empty() && text.split_whitespace().count() == 3 {
            words.truncate(3);
        }
        let ([name, rows] | [name, rows, _]) = words[..] else {
            return Err(Failure::input(format!(
                "a line is a board, its rows and at most one more word, but this has {} words",
                words.len()
            )));
        };
        let board: ShapeName = name.parse().map_err(Failure::input)?;
        let position = read_rows(board, rows).map_err(Failure::input)?;
        let finish = match finishes[..] {
            [] => None,
            [word] => finish_in(word)
                .map(|hole| read_hole(position.shape(), hole))
                .transpose()
                .map_err(Failure::input)?,
            _ => return Err(Failure::input("the finish is given twice")),
        };
        if let Some(word) = words.get(2).filter(|word| names_a_hole(word)) {
            return Err(Failure::input(format!(
                "\"{}\" is ambiguous: either a note, or part of the question; write a finish as \
                 finish=d4, and jumps in a game's line that begins with \"pegs\"",
                text::excerpt(word)
            )));
        }
        Ok(Self { position, finish, name: format!("{name} {rows}") })
    }
}

/// Whether `text` begins with `four`, `pegs` or a link to a game.
fn is_a_game(text: &str) -> bool {
    let first = tidy::cells(text).next().unwrap_or_default().to_lowercase();
    GameKind::from_id(first.trim_end_matches(':')).is_some() || link::is_in(&first)
}

/// What follows `finish=`, if `word` begins with that in any letter case.
fn finish_in(word: &str) -> Option<&str> {
    word.split_once('=')
        .filter(|(name, _)| name.eq_ignore_ascii_case("finish"))
        .map(|(_, hole)| hole)
}

/// The `position` of a table's `row`, with the finish in its `cell` or in any `finish=` of the row.
fn with_finish_of_row(position: String, row: &str, cell: Option<String>) -> String {
    let in_the_row = tidy::cells(row)
        .find_map(finish_in)
        .filter(|_| !position.to_lowercase().contains("finish"));
    match in_the_row.or(cell.as_deref()).filter(|hole| !hole.is_empty()) {
        Some(hole) => format!("{position} finish={hole}"),
        None => position,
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

/// Whether `word` is like `c3`, `finsh=c3`, `finish:c3` or `B4-R`.
fn names_a_hole(word: &str) -> bool {
    word.split(['=', ':', '-']).any(|part| part.parse::<Hole>().is_ok())
}
