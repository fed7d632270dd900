use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use crate::{players::PlayError, rules::text, solver::four::SolveError};

/// Why a command did not finish.
#[derive(Debug)]
pub(super) enum Failure {
    /// Bad or unfinished input: status 1.
    Input(String),
    /// Flags that do not go together: status 2.
    Usage(String),
    /// Bad input, when the causes have been printed already.
    Reported,
    /// The output cannot be written, as on a full disk: status 1.
    Output(io::Error),
    /// The reader of our output has closed the pipe, as `head` does. That is no error: status 0.
    OutputClosed,
}

impl Failure {
    pub(super) fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }

    pub(super) fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    /// Bad input in a flag or a line.
    pub(super) fn within(source: &str, cause: impl Display) -> Self {
        Self::Input(format!("{source}: {cause}"))
    }

    pub(super) fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::within(&printable(path), cause)
    }

    pub(super) fn report(self) -> ExitCode {
        match self {
            Self::Input(cause) => {
                // If standard error is closed too, the status still reports the failure.
                let _ = writeln!(io::stderr(), "error: {cause}");
                ExitCode::FAILURE
            }
            Self::Usage(cause) => {
                let _ = Self::input(cause).report();
                ExitCode::from(2)
            }
            Self::Output(error) => Self::within("the output cannot be written", error).report(),
            Self::Reported => ExitCode::FAILURE,
            Self::OutputClosed => ExitCode::SUCCESS,
        }
    }
}

/// A failed write to standard output. Other I/O errors are mapped where they happen.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Output(error),
        }
    }
}

impl From<PlayError> for Failure {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => Self::OutputClosed,
            other => Self::input(other),
        }
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        Self::input(error)
    }
}

/// A file's name with no terminal control codes.
pub(super) fn printable(path: &Path) -> String {
    text::printable(&path.to_string_lossy())
}
