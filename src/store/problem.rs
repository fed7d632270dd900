use std::{fmt, io, path::PathBuf};

use crate::rules::text;

/// A file that was not loaded, for the player to be told of.
#[derive(Debug)]
pub(crate) struct Problem {
    pub(super) file: PathBuf,
    pub(super) fault: Fault,
    /// Where a damaged file is now, if it could be moved.
    pub(super) set_aside: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("is damaged ({0})")]
    Damaged(String),
    #[error("was written by a newer version of the game (format {0})")]
    Newer(u64),
    #[error("cannot be read ({0})")]
    Unreadable(io::Error),
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = match &self.set_aside {
            Some(path) => format!("It is set aside as {}", path.display()),
            None => "It is left as it is".to_owned(),
        };
        let name = self.file.file_name().unwrap_or_default().display();
        f.write_str(&text::printable(&format!("The file {name} {}. {outcome}.", self.fault)))
    }
}
