//! The `dropjump` command.

use std::process::ExitCode;

use dropjump::cli::{self, Next};

fn main() -> ExitCode {
    match cli::run() {
        Next::Exit(status) => status,
        #[cfg(feature = "gui")]
        Next::Window { game, seed } => dropjump::app::run(game, seed),
        #[cfg(not(feature = "gui"))]
        Next::Window { .. } => cli::refuse_window(),
    }
}
