//! The GAME argument: a file that holds a game's line, or else the line itself.

use std::{ffi::OsStr, path::Path};

use super::{Failure, failure::printable};
use crate::{
    input,
    rules::{GameLine, LineError},
};

pub(super) fn read_game(argument: &OsStr) -> Result<GameLine, Failure> {
    let path = Path::new(argument);
    let name = printable(path);
    // A folder that happens to be called `four` must not hide the line `four`.
    if path.exists() && !path.is_dir() {
        let line = input::read_file(path).map_err(|error| Failure::in_file(path, error))?;
        return line.parse().map_err(|error| Failure::in_file(path, error));
    }
    argument.to_string_lossy().parse().map_err(|error| match error {
        LineError::UnknownGame(_) if path.is_dir() => {
            Failure::input(format!("{name} is a folder, not a game's file"))
        }
        LineError::UnknownGame(_) => {
            Failure::input(format!("there is no file {name}, and {error}"))
        }
        _ => Failure::input(error),
    })
}
