//! `dropjump export` and `dropjump import`

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::Path,
};

use super::{Failure, failure::printable, games::warn_of_problems};
use crate::{
    reading,
    store::{EXPORT_SIZE_LIMIT, Store},
    words,
};

/// In place of a file, this stands for standard input or output.
const STANDARD_STREAM: &str = "-";

pub(super) fn export(path: &Path) -> Result<(), Failure> {
    let mut store = Store::of_this_user();
    let exported = store.export();
    warn_of_problems(&mut store);
    let exported = exported.map_err(|error| Failure::input(words::store::export_error(&error)))?;
    let mut output = io::stdout();
    if path == STANDARD_STREAM {
        return output.write_all(exported.text.as_bytes()).map_err(Failure::of_output);
    }
    write_new_file(path, &exported.text).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => {
            Failure::in_file(path, "it is there already; choose a new name")
        }
        _ => Failure::in_file(path, error),
    })?;
    let done = words::store::exported(&printable(path), exported.games);
    writeln!(output, "{done}").map_err(Failure::of_output)
}

/// An older export is never written over: `export` in place of `import` would lose all of it.
fn write_new_file(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    if written.is_err() {
        // Half an export must not pass for a backup.
        let _ = fs::remove_file(path);
    }
    written
}

pub(super) fn import(path: &Path) -> Result<(), Failure> {
    let (name, text) = if path == STANDARD_STREAM {
        ("standard input".to_owned(), read(io::stdin()))
    } else {
        (printable(path), File::open(path).and_then(read))
    };
    let text = text.map_err(|error| Failure::within(&name, error))?;
    let mut store = Store::of_this_user();
    let imported = store.import(&text);
    warn_of_problems(&mut store);
    let imported =
        imported.map_err(|error| Failure::input(words::store::import_error(&name, &error)))?;
    writeln!(io::stdout(), "{}", words::store::imported(&imported)).map_err(Failure::of_output)
}

fn read(input: impl Read) -> io::Result<String> {
    Ok(reading::decode(&reading::read_bytes(input, EXPORT_SIZE_LIMIT)?))
}
