//! A command's last line, which is printed even if Ctrl+C ends the command.

use std::{
    io::{self, IsTerminal, Write},
    process,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// What a shell reports for a command that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

/// The line, until it is printed. Whoever prints it holds the lock, so it appears exactly once.
#[derive(Clone)]
pub(super) struct LastLine(Arc<Mutex<Option<String>>>);

impl LastLine {
    /// Takes over Ctrl+C for the rest of the process.
    pub(super) fn install(line: Option<String>) -> Self {
        let last_line = Self(Arc::new(Mutex::new(line)));
        let shared = last_line.clone();
        // Without a handler the command still works, and Ctrl+C only ends it.
        let _ = ctrlc::set_handler(move || shared.print_and_exit());
        last_line
    }

    pub(super) fn set(&self, line: String) {
        *self.lock() = Some(line);
    }

    pub(super) fn print(&self) -> io::Result<()> {
        let mut pending = self.lock();
        pending.take().map_or(Ok(()), |line| writeln!(io::stdout(), "{line}"))
    }

    fn print_and_exit(&self) {
        let pending = self.lock();
        // The lock on the output is kept, so that the command prints nothing after the line.
        let mut output = io::stdout().lock();
        if let Some(line) = &*pending {
            // A terminal has just echoed ^C, with no newline.
            let gap = if output.is_terminal() || io::stdin().is_terminal() { "\n" } else { "" };
            let _ = writeln!(output, "{gap}{line}");
        }
        process::exit(INTERRUPTED);
    }

    fn lock(&self) -> MutexGuard<'_, Option<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
