//! `dropjump export` and `dropjump import`

use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Write},
    path::Path,
};

use super::{Failure, failure::printable, profiles::ProfileOption};
use crate::{
    reading,
    store::{EXPORT_SIZE_LIMIT, Export, ExportError, Store},
    words,
};

/// In place of a file, this stands for standard input or output.
const STANDARD_STREAM: &str = "-";

pub(super) fn export(store: &mut Store, path: &Path) -> Result<(), Failure> {
    let name = printable(path);
    if path == STANDARD_STREAM {
        return match store.export(&mut BufWriter::new(io::stdout().lock())) {
            Ok(_) => Ok(()),
            Err(ExportError::Output(error)) => Err(error.into()),
            Err(error) => Err(Failure::input(words::store::export_error(&name, &error))),
        };
    }
    // An older export is never written over: `export` in place of `import` would lose all of it.
    let file = File::create_new(path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => {
            Failure::in_file(path, "it is there already; choose a new name")
        }
        _ => Failure::in_file(path, error),
    })?;
    let exported = store.export(&mut BufWriter::new(file));
    let games = exported.map_err(|error| {
        // Half an export must not pass for a backup.
        let _ = fs::remove_file(path);
        Failure::input(words::store::export_error(&name, &error))
    })?;
    Ok(writeln!(io::stdout(), "{}", words::store::exported(&name, games))?)
}

pub(super) fn import(profile: &ProfileOption, path: &Path) -> Result<(), Failure> {
    let (name, text) = if path == STANDARD_STREAM {
        let bytes = reading::read_bytes(io::stdin(), EXPORT_SIZE_LIMIT);
        ("standard input".to_owned(), bytes.and_then(|bytes| reading::decode(&bytes)))
    } else {
        (printable(path), reading::read_file_up_to(path, EXPORT_SIZE_LIMIT))
    };
    let text = text.map_err(|error| Failure::within(&name, error))?;
    let refuse = |error| Failure::input(words::store::import_error(&name, &error));
    // It is checked first, so that a wrong file makes no profile.
    let export = Export::parse(&text).map_err(refuse)?;
    ProfileOption::default().with_store(|store| {
        if let Some(profile) = &profile.name {
            store.switch_to_or_make(profile).map_err(|error| refuse(error.into()))?;
        }
        let imported = store.import(&export).map_err(refuse)?;
        let mut report = words::store::imported(&imported);
        if store.profiles().len() > 1 {
            store.remember_profile().map_err(|error| refuse(error.into()))?;
            let name = store.profile_name();
            report +=
                &format!("\nThe profile is \"{name}\". It is used until --profile names another.");
        }
        Ok(writeln!(io::stdout(), "{report}")?)
    })
}
