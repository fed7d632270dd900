//! `dropjump bench four`

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Args;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::timed;
use crate::{
    cli::{Failure, board::BoardOptions, lines, numbers, progress_bar, solve::four::Question},
    players::{Computer, Level, play_out, seeds::Random},
    rules::{
        Game, Rules,
        four::{Board, Color, Position},
        line::Conventions,
    },
    solver::{
        Cancel,
        four::{Instructions, Solver},
    },
};

/// The sets that are searched with no book: a name, the free cells, and how many positions.
const SETS: [(&str, usize, usize); 3] =
    [("ending", 18, 1000), ("middle", 28, 300), ("opening", 34, 30)];
const GAMES: usize = 100;
/// If this many random games in a row end too soon, a set makes do with one disc fewer.
const PATIENCE: usize = 200;

#[derive(Args)]
pub(super) struct FourOptions {
    /// Positions to time in place of the seeded ones, written as for `solve four`
    file: Option<PathBuf>,
    /// Score every column, with the book, of every position in 100 seeded games or in FILE
    #[arg(long, conflicts_with_all = ["size", "connect"])]
    games: bool,
    /// Print the positions and do not time them
    #[arg(long, conflicts_with_all = ["threads", "instructions"])]
    list: bool,
    /// How many threads search each position. Only with one does the node count repeat [default: 1]
    #[arg(long, value_name = "N", value_parser = numbers::threads)]
    threads: Option<NonZeroUsize>,
    /// avx512, avx2 or portable [default: the fastest that this processor has]
    #[arg(long, value_name = "NAME", value_parser = read_instructions)]
    instructions: Option<Instructions>,
    #[command(flatten)]
    board: BoardOptions,
}

impl FourOptions {
    pub(super) fn are_given(&self) -> bool {
        self.file.is_some()
            || self.games
            || self.list
            || self.instructions.is_some()
            || self.threads.is_some()
            || self.board.are_given()
    }
}

pub(super) fn run(options: &FourOptions, seed: u64) -> Result<(), Failure> {
    let mut random = Random::seed_from_u64(seed);
    let board = options.board.board()?;
    let sets = match &options.file {
        Some(path) => vec![("file", read_positions(path, board)?)],
        None if options.games => vec![("games", whole_games(&mut random)?)],
        None => SETS
            .map(|(name, free, count)| (name, quiet_positions(board, free, count, &mut random)))
            .to_vec(),
    };
    let mut output = io::stdout();
    if options.list {
        let mut positions = sets.iter().flat_map(|(_, positions)| positions);
        return Ok(positions.try_for_each(|&position| writeln!(output, "{}", Game::new(position)))?);
    }
    let instructions = options.instructions.unwrap_or(Instructions::available()[0]);
    let threads = options.threads.unwrap_or(NonZeroUsize::MIN);
    writeln!(output, "Connect Four, instructions {}, threads {threads}", instructions.name())?;
    writeln!(output, "set      positions   seconds   mean ms   99% ms  worst ms         nodes")?;
    let never = Cancel::default();
    let mut all_nodes = 0;
    for (name, positions) in sets {
        let solver = Solver::new().with_threads(threads).with_instructions(instructions);
        let mut solver = if options.games { solver } else { solver.without_book() };
        let mut times = Vec::new();
        for position in progress_bar::bar(positions.len()).wrap_iter(positions.iter()) {
            let (solved, time) = timed(|| {
                if options.games {
                    solver.column_scores(position, &never).map(drop)
                } else {
                    solver.score(position, &never).map(drop)
                }
            });
            solved?;
            times.push(time);
        }
        times.sort_by(f64::total_cmp);
        let count = times.len();
        let total = times.iter().sum::<f64>();
        let nodes = solver.nodes();
        let mean = total / count as f64;
        let percentile_99 = times[(count * 99).div_ceil(100) - 1];
        let worst = times[count - 1];
        writeln!(
            output,
            "{name:8} {count:9} {:9.2} {mean:9.2} {percentile_99:8.1} {worst:9.1} {nodes:13}",
            total / 1000.0
        )?;
        all_nodes += nodes;
    }
    Ok(writeln!(output, "nodes {all_nodes}")?)
}

fn read_positions(path: &Path, board: Board) -> Result<Vec<Position>, Failure> {
    // A separate solver, so that the timed one has not cached any of the positions.
    let mut solver = Solver::new();
    lines::read_all(path, |line| {
        let question = Question::read(line, Conventions { board, ..Conventions::default() })?;
        if question.claimed.is_some() {
            question.check(Some(solver.score(&question.position, &Cancel::default())?))?;
        }
        Ok(question.position)
    })
}

fn read_instructions(name: &str) -> Result<Instructions, String> {
    let available = Instructions::available();
    let names: Vec<&str> = available.iter().map(|instructions| instructions.name()).collect();
    let found = available
        .into_iter()
        .find(|instructions| instructions.name().eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| format!("this processor has {}", names.join(", ")))
}

/// Positions with `free` empty cells, or with more on a board where random games do not last so long.
fn quiet_positions(board: Board, free: usize, count: usize, random: &mut Random) -> Vec<Position> {
    let mut discs = board.cell_count().saturating_sub(free);
    let mut positions = Vec::new();
    while positions.len() < count {
        match (0..PATIENCE).find_map(|_| quiet_game(board, discs, random)) {
            Some(position) => positions.push(position),
            None => discs -= 1,
        }
    }
    positions
}

/// The end of a random game in which nobody has had a win to take or to block.
fn quiet_game(board: Board, discs: usize, random: &mut Random) -> Option<Position> {
    let is_quiet =
        |next: &Position| Color::ALL.iter().all(|&color| next.playable_threat_bits(color) == 0);
    (0..discs).try_fold(Position::new(board), |position, _| {
        let next = board.columns().filter_map(|column| position.play(column).ok());
        next.filter(is_quiet).collect::<Vec<_>>().choose(random).copied()
    })
}

/// Every unfinished position of games between randomly chosen levels.
fn whole_games(random: &mut Random) -> Result<Vec<Position>, Failure> {
    let mut positions = Vec::new();
    let solver = Arc::default();
    for _ in progress_bar::bar(GAMES).wrap_iter(0..GAMES) {
        let mut player = || {
            let level = Level::ALL[random.random_range(0..Level::ALL.len())];
            Computer::new("", ' ', level, random.random()).with_solver(&solver)
        };
        let mut game = Game::default();
        play_out(&mut game, &mut [&mut player(), &mut player()])?;
        positions.extend((0..game.moves().len()).filter_map(|ply| game.position_at(ply)));
    }
    Ok(positions)
}
