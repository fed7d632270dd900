//! `dropjump book`

use std::{
    fs,
    io::{self, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use clap::{Args, Subcommand, builder::RangedU64ValueParser};
use rand::{SeedableRng, seq::IndexedRandom};

use super::{Failure, numbers, progress_bar};
use crate::{
    players::seeds::{Random, Seeds},
    reading,
    rules::{Game, Rules, four::Position},
    solver::{
        Cancel, cores_up_to,
        four::{
            SolveError, Solver,
            book::{
                Book,
                journal::{self, Journal},
            },
            book_builder::{self, Plan, Progress},
        },
    },
};

const MOST_DEPTH: i64 = 10;
/// The limit of `--breadth` and of `--sample`.
const MOST_POSITIONS: usize = 1_000_000;

#[derive(Subcommand)]
pub(super) enum Task {
    /// Compute a book. If this is stopped, the same command goes on from where it was
    Build(BuildOptions),
    /// Compare a sample of a book with the search
    Check {
        /// The book to check, in place of the built-in one
        file: Option<PathBuf>,
        /// How many positions to search
        #[arg(long, value_name = "N", default_value = "100", value_parser = read_sample)]
        sample: NonZeroUsize,
    },
}

#[derive(Args)]
pub(super) struct BuildOptions {
    /// Where to write it. The work so far is kept beside it, in FILE.journal
    file: PathBuf,
    /// Store every position up to this many moves
    #[arg(long, value_name = "N", default_value_t = 8)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=MOST_DEPTH))]
    depth: u8,
    /// Go deeper from this many of the positions at that depth
    #[arg(long, value_name = "N", default_value_t = 8000)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(0..=MOST_POSITIONS as u64))]
    breadth: usize,
    /// Cover only the games that begin with these moves, and count the depth from there
    #[arg(long, value_name = "4453", default_value = "-", hide_default_value = true)]
    moves: String,
    /// How many positions to solve at once, each with a table of its own [default: the cores, up to 3]
    #[arg(long, value_name = "N", value_parser = numbers::threads)]
    threads: Option<NonZeroUsize>,
}

pub(super) fn run(task: Task, mut seeds: Seeds) -> Result<(), Failure> {
    match task {
        Task::Build(options) => build(&options),
        Task::Check { file: None, sample } => check(Book::embedded(), sample, seeds.deal()),
        Task::Check { file: Some(path), sample } => {
            let bytes = read(&path)?;
            let book = Book::read(&bytes).map_err(|error| Failure::in_file(&path, error))?;
            check(book, sample, seeds.deal())
        }
    }
}

fn read_sample(count: &str) -> Result<NonZeroUsize, String> {
    numbers::count(count, "positions", MOST_POSITIONS)
}

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    fs::File::open(path)
        .and_then(|file| reading::read_bytes(file, journal::SIZE_LIMIT))
        .map_err(|error| Failure::in_file(path, error))
}

fn build(options: &BuildOptions) -> Result<(), Failure> {
    let root: Position =
        options.moves.parse().map_err(|error| Failure::within("--moves", error))?;
    if !root.board().is_classic() {
        return Err(Failure::within("--moves", "only the classic board has a book"));
    }
    if root.is_over() {
        return Err(Failure::within("--moves", SolveError::GameOver));
    }
    let file = &options.file;
    // The scores of an existing book are reused. Any other file must not be overwritten.
    let old = if file.exists() { Some(read(file)?) } else { None };
    let old = old
        .as_deref()
        .map(Book::read)
        .transpose()
        .map_err(|error| Failure::in_file(file, error))?;
    let journal_path = file.with_added_extension("journal");
    let draft = file.with_added_extension("draft");
    let mut journal =
        Journal::open(&journal_path).map_err(|error| Failure::in_file(&journal_path, error))?;
    journal.scores.extend(old.into_iter().flat_map(Book::entries));

    let threads = options.threads.unwrap_or_else(|| cores_up_to(3));
    let plan = Plan { root, full_depth: options.depth.into(), breadth: options.breadth, threads };
    let bar = progress_bar::bar(0);
    let built = book_builder::build(&plan, &mut journal, |step| match step {
        Progress::Depth { discs, wanted, known } => {
            // A closed output must not stop the build.
            let _ = bar.suspend(|| {
                writeln!(io::stdout(), "{discs} moves: {wanted} positions, {known} known already")
            });
            bar.set_length((wanted - known) as u64);
            bar.reset();
        }
        Progress::Solved => bar.inc(1),
    });
    let book = built.map_err(|error| Failure::in_file(&journal_path, error))?;
    bar.finish_and_clear();
    let written = fs::write(&draft, &book).and_then(|()| fs::rename(&draft, file));
    written
        .and_then(|()| fs::remove_file(&journal_path))
        .map_err(|error| Failure::in_file(file, error))?;
    Ok(writeln!(io::stdout(), "Wrote {}: {} bytes.", file.display(), book.len())?)
}

fn check(book: Book, sample: NonZeroUsize, seed: u64) -> Result<(), Failure> {
    let entries: Vec<_> = book.entries().collect();
    let chosen = entries.sample(&mut Random::seed_from_u64(seed), sample.get());
    let count = chosen.len();
    let mut solver = Solver::new().without_book();
    for &(key, stored) in progress_bar::bar(count).wrap_iter(chosen) {
        let position = key
            .position()
            .ok_or_else(|| Failure::input("the book has a position that no game reaches"))?;
        let found = solver.score(&position, &Cancel::default())?;
        if found != stored {
            return Err(Failure::input(format!(
                "{}: the book says {stored}, but the search says {found}",
                Game::new(position)
            )));
        }
    }
    Ok(writeln!(
        io::stdout(),
        "Searched {count} of the book's {} positions: all agree.",
        entries.len()
    )?)
}
