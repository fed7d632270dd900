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
    Usage(&'static str),
    /// Bad input, when the causes have been printed already.
    Reported,
    /// Whoever read our output has gone, as `head` does. That is no fault, and nobody is listening.
    OutputClosed,
}

impl Failure {
    pub(super) fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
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
                // With standard error closed too, the status is all that is left to say it.
                let _ = writeln!(io::stderr(), "error: {cause}");
                ExitCode::FAILURE
            }
            Self::Usage(cause) => {
                Self::input(cause).report();
                ExitCode::from(2)
            }
            Self::Reported => ExitCode::FAILURE,
            Self::OutputClosed => ExitCode::SUCCESS,
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::OutputClosed
        } else {
            Self::input(error)
        }
    }
}

impl From<PlayError> for Failure {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Io(error) => error.into(),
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
