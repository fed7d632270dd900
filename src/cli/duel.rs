//! `dropjump match`

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    sync::Arc,
};

use clap::Args;

use super::{Failure, board::BoardOptions, numbers, progress_bar};
use crate::{
    players::{Computer, Level, PlayError, play_out, seeds::Seeds},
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
    let [wins, draws, losses] = play(&mut first, &mut second, start, games.get())?;
    let percent = (100 * wins + 50 * draws) as f64 / games.get() as f64;
    let mut output = io::stdout();
    writeln!(output, "{a} scores {percent:.1}% against {b}")?;
    Ok(writeln!(output, "wins {wins} draws {draws} losses {losses}")?)
}

/// The wins, draws and losses of `first`, which starts every other game.
pub(super) fn play(
    first: &mut Computer,
    second: &mut Computer,
    start: Position,
    games: usize,
) -> Result<[u64; 3], PlayError> {
    let [mut wins, mut draws, mut losses] = [0; 3];
    for color in progress_bar::bar(games).wrap_iter(Color::ALL.into_iter().cycle().take(games)) {
        let mut game = Game::new(start);
        match color {
            Color::Red => play_out(&mut game, &mut [first, second])?,
            Color::Yellow => play_out(&mut game, &mut [second, first])?,
        };
        match game.position().outcome() {
            Some(Outcome::Win(winner)) if winner == color => wins += 1,
            Some(Outcome::Win(_)) => losses += 1,
            _ => draws += 1,
        }
    }
    Ok([wins, draws, losses])
}
