//! The command line: one file a command.

mod bench;
mod board;
mod book;
mod duel;
mod export;
mod failure;
mod four;
#[cfg(feature = "net")]
mod friend;
mod games;
#[cfg(feature = "net")]
mod host;
mod interrupt;
mod journey;
mod lines;
mod numbers;
mod open;
mod openings;
mod pegs;
mod profiles;
mod progress;
mod progress_bar;
mod puzzle;
mod review;
mod solve;
mod tools;

use std::{
    ffi::OsString,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use self::{failure::Failure, profiles::ProfileOption};
use crate::{players::seeds::Seeds, rules::StudyLine};

const EXAMPLES: &str = "\
Examples:
  dropjump                           Open the window
  dropjump open \"four 4453\"          Open the window on a game
  dropjump four --yellow medium      Connect Four against the computer, in the terminal
  dropjump four --size 8x7           Connect Four on a larger board
  dropjump pegs --board english      Peg Solitaire in the terminal
  echo 4453 | dropjump solve four    The exact score of a position
  dropjump review \"four 3344251\"     Grade every move of a game
  dropjump puzzle pegs --count 5     Five peg puzzles
  source <(dropjump completions bash)";

/// Drop & Jump: Connect Four and Peg Solitaire. With no command, the window opens.
#[derive(Parser)]
#[command(name = "dropjump", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Make every random choice repeatable
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    profile: ProfileOption,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window on a game
    Open {
        /// A file that holds a game, or the game itself, such as "pegs english B4-R"
        game: OsString,
        #[command(flatten)]
        columns_from: numbers::ColumnsFrom,
        #[command(flatten)]
        profile: ProfileOption,
    },
    /// Play Connect Four in the terminal
    Four(four::Options),
    /// Play Peg Solitaire in the terminal
    Pegs(pegs::Options),
    /// Host games of Connect Four between friends
    #[cfg(feature = "net")]
    Host(host::Options),
    /// Give exact answers for the positions on standard input, one a line
    #[command(subcommand)]
    Solve(solve::Game),
    /// Play two of the computer's Connect Four levels against each other
    Match(duel::Options),
    /// Grade every move of a game
    Review(review::Options),
    /// Print puzzles, each as a game's line
    Puzzle(puzzle::Options),
    /// Print the peg problems of the journey, each as its number, its par and a game's line
    Journey,
    /// Print a Connect Four opening repertoire, each line as its moves, a tab and its family's name
    Openings(openings::Options),
    /// Print the stored games, newest first, each as a game's line
    Games(ProfileOption),
    /// Print the names of the profiles, one a line
    Profiles,
    /// Print a profile's rating, results, stars, puzzles and lessons
    Progress {
        /// Print one line of JSON, for scripts
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        profile: ProfileOption,
    },
    /// Save a profile's games and progress, and the settings, as one file
    Export {
        /// A file that is not there yet, or - for standard output
        file: PathBuf,
        #[command(flatten)]
        profile: ProfileOption,
    },
    /// Add an export to a profile, which is made if it does not exist
    Import {
        /// The export, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        profile: ProfileOption,
    },
    /// Time the solvers
    Bench(bench::Options),
    /// Build or check the Connect Four opening book
    #[command(subcommand)]
    Book(book::Task),
    /// Print the script that lets a shell complete these commands
    Completions {
        /// The shell that is to read it
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Write the manual pages, one for each command
    Manual {
        /// Where they go, such as ~/.local/share/man/man1
        folder: PathBuf,
    },
}

impl Command {
    const fn takes_profile(&self) -> bool {
        matches!(
            self,
            Self::Open { .. }
                | Self::Games(_)
                | Self::Progress { .. }
                | Self::Export { .. }
                | Self::Import { .. }
        )
    }
}

/// What is left to do after the command line has been dealt with.
pub enum Next {
    /// Nothing.
    Exit(ExitCode),
    /// Opening the window.
    Window {
        /// The game or the study to open it on, in place of the menu.
        game: Option<StudyLine>,
        /// The seed of the computer's choices.
        seed: Option<u64>,
        /// The name of the profile to open.
        profile: Option<String>,
    },
    /// Opening the window of `dropjump tool empty-window`.
    #[cfg(feature = "gui")]
    EmptyWindow,
}

/// Reads this process's arguments and runs their command, unless that needs the window.
pub fn run() -> Next {
    interrupt::survive_file_size_limit();
    if tools::is_requested() {
        return tools::run();
    }
    run_command(Arguments::parse()).unwrap_or_else(|failure| Next::Exit(failure.report()))
}

fn run_command(Arguments { command, seed, profile: outer }: Arguments) -> Result<Next, Failure> {
    let done = match command {
        None => return Ok(Next::Window { game: None, seed, profile: outer.checked_name()? }),
        Some(command) if outer.name.is_some() && !command.takes_profile() => Err(Failure::usage(
            "--profile goes only with the window, open, games, progress, export and import",
        )),
        Some(Command::Open { game, columns_from, profile }) => {
            let game = Some(open::read_game(&game, columns_from.numbering())?);
            return Ok(Next::Window { game, seed, profile: profile.or(&outer)?.checked_name()? });
        }
        Some(Command::Four(options)) => four::run(options, Seeds::new(seed)),
        Some(Command::Pegs(options)) => pegs::run(options, Seeds::new(seed)),
        #[cfg(feature = "net")]
        Some(Command::Host(options)) => host::run(options),
        Some(Command::Solve(game)) => solve::run(game),
        Some(Command::Match(options)) => duel::run(&options, Seeds::new(seed)),
        Some(Command::Review(options)) => review::run(&options),
        Some(Command::Puzzle(options)) => puzzle::run(&options, seed),
        Some(Command::Journey) => journey::run(),
        Some(Command::Openings(options)) => openings::run(&options),
        Some(Command::Games(profile)) => profile.or(&outer)?.with_store(games::run),
        Some(Command::Profiles) => profiles::run(),
        Some(Command::Progress { json, profile }) => {
            profile.or(&outer)?.with_store(|store| progress::run(store, json))
        }
        Some(Command::Export { file, profile }) => {
            profile.or(&outer)?.with_store(|store| export::export(store, &file))
        }
        Some(Command::Import { file, profile }) => export::import(&profile.or(&outer)?, &file),
        Some(Command::Completions { shell }) => print_completions(shell),
        Some(Command::Manual { folder }) => write_manual(&folder),
        Some(Command::Bench(options)) => bench::run(&options, seed.unwrap_or_default()),
        Some(Command::Book(task)) => book::run(task, Seeds::new(seed)),
    };
    done.map(|()| Next::Exit(ExitCode::SUCCESS))
}

fn print_completions(shell: Shell) -> Result<(), Failure> {
    // The generator panics if a write fails, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "dropjump", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn write_manual(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Arguments::command(), folder))
        .map_err(|error| Failure::in_file(folder, error))
}

/// Says that this build has no window.
pub fn refuse_window() -> ExitCode {
    Failure::input("this build has no window; play with `dropjump four` or `dropjump pegs`")
        .report()
}
