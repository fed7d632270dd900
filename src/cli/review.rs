//! `dropjump review`

use std::{
    collections::HashMap,
    ffi::OsString,
    io::{self, Write},
    time::Duration,
};

use clap::Args;
use serde::Serialize;

use super::{Failure, numbers, open, solve};
use crate::{
    coach::{
        four::review::{self as four_review, Grade, MOVES_OF_A_LINE, tell_line},
        pegs::review::{self as pegs_review, Chance},
    },
    input,
    rules::{
        Game, GameLine, Rules,
        four::{self, Color, Score},
        pegs::{self, Hole},
    },
    solver::{self, Cancel, Limit},
};

#[derive(Args)]
pub(super) struct Options {
    /// A file that holds a game's line, the line itself, or - for standard input
    game: OsString,
    /// Print JSON for programs
    #[arg(long)]
    json: bool,
    /// The time for each peg position
    #[arg(long, value_name = "SECONDS", default_value = solve::DEFAULT_SECONDS, value_parser = numbers::seconds)]
    time_limit: Duration,
}

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Json {
    Four { moves: Vec<FourMove> },
    Pegs { moves: Vec<PegsMove>, losing_move: Option<usize> },
}

#[derive(Serialize)]
struct FourMove {
    r#move: String,
    score: i8,
    best_score: i8,
    grade: &'static str,
}

#[derive(Serialize)]
struct PegsMove {
    r#move: String,
    verdict: &'static str,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let line = if options.game == "-" {
        let on_stdin = |cause: &dyn std::fmt::Display| Failure::within("standard input", cause);
        let text = input::read_text(io::stdin().lock()).map_err(|error| on_stdin(&error))?;
        text.parse().map_err(|error| on_stdin(&error))?
    } else {
        open::read_game(&options.game)?
    };
    let output = &mut io::stdout().lock();
    match line {
        GameLine::Four(game) => review_four(&game, options, output),
        GameLine::Pegs { game, finish } => review_pegs(&game, finish, options, output),
    }
}

fn print_json(json: &Json, output: &mut impl Write) -> Result<(), Failure> {
    Ok(writeln!(output, "{}", serde_json::to_string(json).map_err(Failure::input)?)?)
}

fn review_four(
    game: &Game<four::Position>,
    options: &Options,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let (mut solver, never) = (solver::four::Solver::new(), Cancel::default());
    let mut scores = HashMap::new();
    // From the end, since what the solver learns there helps it with what came before.
    for position in game.positions().iter().rev() {
        scores.insert(
            *position,
            Score::of_finished(position).map_or_else(|| solver.score(position, &never), Ok)?,
        );
    }
    let review = four_review::Review::of(game, |position| scores.get(position).copied());
    if options.json {
        let moves = review.moves().map(|graded| FourMove {
            r#move: graded.column.to_string(),
            score: graded.score.get(),
            best_score: graded.best_score.get(),
            grade: graded.grade().name(),
        });
        return print_json(&Json::Four { moves: moves.collect() }, output);
    }
    for graded in review.moves() {
        let (number, mover, grade) = (graded.ply + 1, graded.mover().title(), graded.grade());
        write!(output, "{number:2}. {mover:6} {}  {:7}  {graded}.", graded.column, grade.name())?;
        if grade != Grade::Best {
            write!(
                output,
                " Better: {}.",
                tell_line(&solver.best_line(&graded.before, MOVES_OF_A_LINE, &never)?)
            )?;
        }
        writeln!(output)?;
    }
    for color in Color::ALL {
        if let Some(accuracy) = review.accuracy(color) {
            writeln!(output, "{}’s accuracy: {accuracy}%", color.title())?;
        }
    }
    Ok(writeln!(output, "{}", review.summary().unwrap_or_default())?)
}

fn review_pegs(
    game: &Game<pegs::Position>,
    finish: Option<Hole>,
    options: &Options,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let mut solver = solver::pegs::Solver::new();
    let mut search = |position: &pegs::Position| {
        Chance::from(solver.verdict(position, finish, &Limit::time(options.time_limit)))
    };
    let mut chances = HashMap::new();
    let review = loop {
        let review = pegs_review::Review::of(game, |position| chances.get(position).copied());
        let Some(ply) = review.next_question() else { break review };
        chances.insert(game.positions()[ply], search(&game.positions()[ply]));
    };
    let jumps = (1..)
        .zip(game.moves())
        .map(|(ply, jump)| (ply, jump, review.chance(ply).unwrap_or(Chance::Unknown)));
    if options.json {
        let moves = jumps
            .map(|(_, jump, chance)| PegsMove { r#move: jump.to_string(), verdict: chance.word() });
        return print_json(
            &Json::Pegs {
                moves: moves.collect(),
                losing_move: review.losing_ply().map(|ply| ply + 1),
            },
            output,
        );
    }
    for (ply, jump, chance) in jumps {
        let words = match chance {
            Chance::Open => "keeps the win",
            Chance::Gone if review.losing_ply() == Some(ply - 1) => "loses the game",
            Chance::Gone => "already lost",
            Chance::Unknown => "could not tell",
        };
        writeln!(output, "{ply:2}. {jump:6} {words}")?;
    }
    writeln!(output, "{}", review.summary(game, finish).unwrap_or_default())?;
    if let Some(before) = review.losing_ply().map(|ply| game.positions()[ply]) {
        let chances: Vec<_> = before
            .legal_moves()
            .into_iter()
            .filter_map(|jump| Some((jump, search(&before.play(jump).ok()?))))
            .collect();
        for (wanted, heading) in [
            (Chance::Open, "These would have kept it"),
            (Chance::Unknown, "These could not be told in time"),
        ] {
            let jumps: String = chances
                .iter()
                .filter(|(_, chance)| *chance == wanted)
                .map(|(jump, _)| format!(" {jump}"))
                .collect();
            if !jumps.is_empty() {
                writeln!(output, "{heading}:{jumps}")?;
            }
        }
    }
    Ok(())
}
