//! One file: JSON with a format version, replaced whole or not at all.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Folders, Problem, Store, problem::Fault};
use crate::{input, rules::text};

/// A release that changes the meaning of a field raises this, and migrates in [`parse`].
const VERSION: u64 = 1;
/// How often, a millisecond apart, the lock is asked for. Another window holds it for one write.
const LOCK_ATTEMPTS: usize = 3000;

/// A file of which there is one.
pub(crate) trait Document:
    Serialize + DeserializeOwned + Clone + Default + PartialEq + Send + Sync + 'static
{
    const FILE: &str;
    const IS_SETTINGS: bool = false;
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

pub(super) fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Fault> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let damaged =
        |error: serde_json::Error| Fault::Damaged(text::shortened(&error.to_string(), 120));
    let json = text::trim(json);
    match serde_json::from_str::<Header>(json).map_err(damaged)?.version {
        0 => Err(Fault::Damaged("there is no format 0".to_owned())),
        VERSION => serde_json::from_str(json).map_err(damaged),
        newer => Err(Fault::Newer(newer)),
    }
}

pub(super) fn print(contents: &impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string_pretty(&Versioned { version: VERSION, contents })? + "\n")
}

/// What the file holds, or `None` if there is no such file.
pub(super) fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Fault> {
    let contents = match fs::metadata(path) {
        // Opening a pipe would wait for ever.
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a plain file")),
        found => found.and_then(|_| input::read_file(path)),
    };
    match contents {
        Ok(json) => parse(&json).map(Some),
        Err(error) => match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
            ErrorKind::InvalidData => Err(Fault::Damaged(error.to_string())),
            _ => Err(Fault::Unreadable(error)),
        },
    }
}

/// The right to change files. The system gives it up when its process dies.
pub(super) struct Lock {
    _file: File,
    damaged_folder: PathBuf,
}

impl Lock {
    /// The new contents reach the disk under another name first, so a reader, or the next run after
    /// a crash, finds either them or the old ones.
    pub(super) fn write(&self, path: &Path, contents: &impl Serialize) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let draft = path.with_file_name(".draft");
        let mut file = File::create(&draft)?;
        file.write_all(print(contents)?.as_bytes())?;
        file.sync_data()?;
        drop(file);
        fs::rename(draft, path)
    }

    fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.damaged_folder)?;
        let mut refuge = self.damaged_folder.join(path.file_name().unwrap_or_default());
        let first_choice = refuge.clone();
        for copy in 2.. {
            if !refuge.try_exists()? {
                break;
            }
            refuge = first_choice.with_added_extension(copy.to_string());
        }
        fs::rename(path, &refuge).map(|()| refuge)
    }
}

impl Store {
    pub(super) fn folders(&self) -> io::Result<&Folders> {
        let homeless = || io::Error::other("this user has no home folder; set DROPJUMP_HOME");
        self.folders.as_ref().ok_or_else(homeless)
    }

    pub(super) fn lock(&self) -> io::Result<Lock> {
        let data = &self.folders()?.data;
        fs::create_dir_all(data)?;
        let file =
            File::options().create(true).write(true).truncate(false).open(data.join(".lock"))?;
        for _ in 0..LOCK_ATTEMPTS {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
                // Where a file system has no locks, saving without one is the lesser risk.
                Ok(()) | Err(TryLockError::Error(_)) => {
                    return Ok(Lock { _file: file, damaged_folder: data.join("damaged") });
                }
            }
        }
        Err(io::Error::other("another window does not let go of the files"))
    }

    /// What the file holds, if it is there and sound. Otherwise the problem is noted.
    pub(super) fn load_file<T: DeserializeOwned>(&mut self, path: &Path) -> Option<T> {
        match read(path) {
            // It is read again under the lock, in case another window has just replaced it.
            Err(Fault::Damaged(_)) if let Ok(lock) = self.lock() => {
                self.read_or_set_aside(path, &lock).unwrap_or_else(|fault| self.note(path, fault))
            }
            found => found.unwrap_or_else(|fault| self.note(path, fault)),
        }
    }

    /// An error means that the file is still there, and must not be written over.
    fn read_or_set_aside<T: DeserializeOwned>(
        &mut self,
        path: &Path,
        lock: &Lock,
    ) -> Result<Option<T>, Fault> {
        match read(path) {
            Err(fault @ Fault::Damaged(_)) if let Ok(refuge) = lock.set_aside(path) => {
                self.problems.push(Problem {
                    file: path.to_owned(),
                    fault,
                    set_aside: Some(refuge),
                });
                Ok(None)
            }
            found => found,
        }
    }

    pub(super) fn note<T>(&mut self, path: &Path, fault: Fault) -> Option<T> {
        self.problems.push(Problem { file: path.to_owned(), fault, set_aside: None });
        None
    }

    fn path_of<D: Document>(&self) -> io::Result<PathBuf> {
        let Folders { data, settings } = self.folders()?;
        Ok(if D::IS_SETTINGS { settings } else { data }.join(D::FILE))
    }

    /// The document, or its default if it is missing or has a problem.
    pub(crate) fn load<D: Document>(&mut self) -> D {
        self.path_of::<D>().ok().and_then(|path| self.load_file(&path)).unwrap_or_default()
    }

    /// Applies `change` to what is on the disk now, so that another window's changes stay.
    /// A file of a newer version stays as it is, with a problem noted.
    pub(crate) fn update<D: Document>(&mut self, change: impl FnOnce(&mut D)) -> io::Result<()> {
        let (lock, path) = (self.lock()?, self.path_of::<D>()?);
        let before: D = match self.read_or_set_aside(&path, &lock) {
            Ok(found) => found.unwrap_or_default(),
            Err(fault @ Fault::Newer(_)) => {
                self.note::<D>(&path, fault);
                return Ok(());
            }
            Err(fault) => return Err(io::Error::other(format!("{} {fault}", D::FILE))),
        };
        let mut after = before.clone();
        change(&mut after);
        if after == before { Ok(()) } else { lock.write(&path, &after) }
    }
}

/// For `#[serde(with)]`: a value in the notation that the game reads and prints everywhere else.
pub(super) mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(in crate::store) fn serialize<S: Serializer>(
        value: &impl Display,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub(in crate::store) fn deserialize<'a, D: Deserializer<'a>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}
