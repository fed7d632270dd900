//! Where a host keeps its rooms: one redb file, with each room as JSON under its invitation.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use redb::{ReadableDatabase, ReadableTable, TableDefinition, backends::FileBackend};

use super::room::Room;
use crate::net::Token;

const ROOMS: TableDefinition<&str, &str> = TableDefinition::new("rooms");
const META: TableDefinition<&str, u64> = TableDefinition::new("meta");
const VERSION_KEY: &str = "version";
const VERSION: u64 = 1;
/// The rooms are in memory anyway, so the cache serves only the writes.
const CACHE_BYTES: usize = 16 << 20;

pub(in crate::net) trait Storage {
    fn load(&mut self) -> io::Result<Vec<Room>>;
    /// Stores or removes the room of each invitation, all or none, and returns when that is safe.
    fn write(&mut self, changes: &[(Token, Option<&Room>)]) -> io::Result<()>;
}

pub(in crate::net) struct Database {
    path: PathBuf,
    /// `None` after a failed write, since redb then refuses all others until it is opened again.
    open: Option<redb::Database>,
}

impl Database {
    pub(in crate::net) fn open(path: &Path) -> io::Result<Self> {
        path.parent().map(fs::create_dir_all).transpose()?;
        let database = open_file(path).map_err(as_io_error)?;
        match stamp_version(&database).map_err(as_io_error)? {
            VERSION => Ok(Self { path: path.to_owned(), open: Some(database) }),
            other => Err(io::Error::other(format!(
                "a newer version of the game wrote it (format {other}), and it is left as it is"
            ))),
        }
    }

    fn with_open<T>(
        &mut self,
        work: impl FnOnce(&redb::Database) -> Result<T, redb::Error>,
    ) -> io::Result<T> {
        let database = self.open.take().map_or_else(|| open_file(&self.path), Ok);
        let database = database.map_err(as_io_error)?;
        let result = work(&database).map_err(as_io_error)?;
        self.open = Some(database);
        Ok(result)
    }
}

impl Storage for Database {
    fn load(&mut self) -> io::Result<Vec<Room>> {
        self.with_open(|database| {
            let mut rooms = Vec::new();
            for entry in database.begin_read()?.open_table(ROOMS)?.iter()? {
                // The parser's own message could quote a token.
                let damaged = |_| io::Error::other("a game in it is damaged");
                rooms.push(serde_json::from_str(entry?.1.value()).map_err(damaged)?);
            }
            Ok(rooms)
        })
    }

    fn write(&mut self, changes: &[(Token, Option<&Room>)]) -> io::Result<()> {
        self.with_open(|database| {
            let transaction = database.begin_write()?;
            let mut table = transaction.open_table(ROOMS)?;
            for &(invitation, room) in changes {
                let key = String::from(invitation);
                match room.map(serde_json::to_string).transpose().map_err(io::Error::from)? {
                    Some(json) => table.insert(key.as_str(), json.as_str())?,
                    None => table.remove(key.as_str())?,
                };
            }
            drop(table);
            Ok(transaction.commit()?)
        })
    }
}

fn open_file(path: &Path) -> Result<redb::Database, redb::Error> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    // It holds every seat's secret.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let backend = FileBackend::new(options.open(path)?);
    Ok(redb::Builder::new().set_cache_size(CACHE_BYTES).create_with_backend(backend)?)
}

/// Returns the format's version. A new file is given ours, and its tables.
fn stamp_version(database: &redb::Database) -> Result<u64, redb::Error> {
    let transaction = database.begin_write()?;
    let stored = transaction.open_table(META)?.get(VERSION_KEY)?.map(|version| version.value());
    if let Some(version) = stored {
        return Ok(version);
    }
    transaction.open_table(META)?.insert(VERSION_KEY, VERSION)?;
    transaction.open_table(ROOMS)?;
    transaction.commit()?;
    Ok(VERSION)
}

fn as_io_error(error: redb::Error) -> io::Error {
    match error {
        redb::Error::Io(error) => error,
        redb::Error::DatabaseAlreadyOpen => io::Error::other("another host is using it"),
        other => io::Error::other(other),
    }
}
