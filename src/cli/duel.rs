//! `dropjump match`

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    sync::Arc,
};

use clap::Args;

use super::{Failure, board::BoardOptions, numbers, progress_bar};
use crate::{
    players::{Computer, Level, play_out, seeds::Seeds},
    rules::{
        Game,
        four::{Color, Outcome, Position},
    },
};

#[derive(Args)]
pub(super) struct Options {
    /// The level whose result is printed. It moves first in the first game, and then in every other
    a: Level,
    /// Its opponent
    b: Level,
    /// How many games they play
    #[arg(long, value_name = "N", default_value = "100", value_parser = numbers::games)]
    games: NonZeroUsize,
    #[command(flatten)]
    board: BoardOptions,
}

pub(super) fn run(options: &Options, mut seeds: Seeds) -> Result<(), Failure> {
    let &Options { a, b, games, .. } = options;
    let start = Position::new(options.board.board()?);
    let solver = Arc::default();
    let [mut first, mut second] = [a, b]
        .map(|level| Computer::new(level.id(), ' ', level, seeds.deal()).with_solver(&solver));
    let mut wins = 0_u64;
    let mut draws = 0_u64;
    let mut losses = 0_u64;
    let colors = Color::ALL.into_iter().cycle().take(games.get());
    for color in progress_bar::bar(games.get()).wrap_iter(colors) {
        let mut game = Game::new(start);
        let (red, yellow) =
            if color == Color::Red { (&mut first, &mut second) } else { (&mut second, &mut first) };
        play_out(&mut game, &mut [red, yellow])?;
        match game.position().outcome() {
            Some(Outcome::Win(winner)) if winner == color => wins += 1,
            Some(Outcome::Win(_)) => losses += 1,
            _ => draws += 1,
        }
    }
    let percent = (100 * wins + 50 * draws) as f64 / games.get() as f64;
    let mut output = io::stdout();
    writeln!(output, "{a} scores {percent:.1}% against {b}")?;
    Ok(writeln!(output, "wins {wins} draws {draws} losses {losses}")?)
}
