//! `dropjump bench pegs`

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::PathBuf,
    time::{Duration, Instant},
};

use clap::Args;

use crate::{
    cli::{Failure, lines, numbers, progress, solve},
    players::{RandomJumper, play_out, seeds::Seeds},
    rules::{
        Game,
        pegs::{Board, Position},
    },
    solver::{
        Limit,
        pegs::{Solver, Verdict, plain},
    },
};

/// Plain search gives up after this many positions, and the time until then counts as its time.
const PLAIN_POSITIONS: usize = 3_000_000;

#[derive(Args)]
pub(super) struct PegsOptions {
    /// Positions to time in place of random games, written as for `solve pegs`. Those that are
    /// lost are timed with plain exhaustive search too
    file: Option<PathBuf>,
    /// How many random games to play on each board
    #[arg(long, value_name = "N", default_value = "10", value_parser = numbers::games)]
    games: NonZeroUsize,
    /// The time for each position
    #[arg(long, value_name = "SECONDS", default_value = solve::DEFAULT_SECONDS, value_parser = numbers::seconds)]
    time_limit: Duration,
}

impl PegsOptions {
    pub(super) fn brief() -> Self {
        let time_limit = numbers::seconds(solve::DEFAULT_SECONDS).expect("the default is valid");
        Self { file: None, games: NonZeroUsize::MIN, time_limit }
    }
}

pub(super) fn run(options: &PegsOptions, seed: u64) -> Result<(), Failure> {
    let positions = match &options.file {
        Some(path) => lines::read_all(path, solve::read_pegs)?,
        None => random_games(options.games.get(), &mut Seeds::new(Some(seed)))?,
    };
    let mut output = io::stdout();
    writeln!(output, "Peg Solitaire, {} s a position", options.time_limit.as_secs_f64())?;
    writeln!(output, "board      positions  decided   mean ms  worst ms  start ms")?;
    let (mut solver, mut lost) = (Solver::new(), Vec::new());
    for &board in Board::ALL {
        let (mut times, mut decided) = (Vec::new(), 0);
        let on_board: Vec<_> =
            positions.iter().filter(|position| position.board() == board).collect();
        for position in progress::bar(on_board.len()).wrap_iter(on_board.into_iter()) {
            let (verdict, time) =
                timed(|| solver.verdict(position, None, &Limit::time(options.time_limit)));
            decided += usize::from(verdict != Verdict::Unknown);
            lost.extend((verdict == Verdict::No).then_some((position, time)));
            times.push(time);
        }
        if !times.is_empty() {
            let (_, start) = timed(|| {
                Solver::new().verdict(&start_of(board), None, &Limit::time(options.time_limit))
            });
            let (count, worst) = (times.len(), times.iter().copied().fold(0.0, f64::max));
            let (share, mean) =
                (100.0 * decided as f64 / count as f64, times.iter().sum::<f64>() / count as f64);
            writeln!(
                output,
                "{board:10} {count:9} {share:7.1}% {mean:9.1} {worst:9.1} {start:9.1}"
            )?;
        }
    }
    if options.file.is_some() && !lost.is_empty() {
        let ours: f64 = lost.iter().map(|(_, time)| time).sum();
        let each = progress::bar(lost.len()).wrap_iter(lost.iter());
        let theirs: f64 = each
            .map(|(position, _)| timed(|| plain::fewest_pegs(position, PLAIN_POSITIONS)).1)
            .sum();
        writeln!(
            output,
            "{} lost positions: {ours:.0} ms, plain search {theirs:.0} ms, {:.1} times as fast",
            lost.len(),
            theirs / ours
        )?;
    }
    Ok(())
}

/// The result of `work`, and its milliseconds.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), 1000.0 * started.elapsed().as_secs_f64())
}

/// The usual start, but e3 on the diamond, whose usual one is lost already.
fn start_of(board: Board) -> Position {
    let other = "e3".parse().ok().filter(|_| board == Board::Diamond);
    other
        .and_then(|hole| Position::with_empty_hole(board, hole).ok())
        .unwrap_or_else(|| Position::new(board))
}

/// Every position of `count` games on each board, in the order of play.
fn random_games(count: usize, seeds: &mut Seeds) -> Result<Vec<Position>, Failure> {
    let mut positions = Vec::new();
    for board in Board::ALL.iter().flat_map(|&board| std::iter::repeat_n(board, count)) {
        let mut game = Game::new(start_of(board));
        play_out(&mut game, &mut [&mut RandomJumper::new(seeds.deal())])?;
        positions.extend((0..).map_while(|ply| game.position_at(ply)));
    }
    Ok(positions)
}
