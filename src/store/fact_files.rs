//! Stores a profile's facts as lines of JSON, in files that never change.
//!
//! Each addition is a new file with a random name. So no writer can replace what another has
//! written, and a reader finds what is new by listing the folder. Small files are merged from time
//! to time. A line may be stored twice, and one that is not understood is kept as it is.

use std::{
    collections::{BTreeSet, HashSet},
    io, mem,
};

use serde::de::IgnoredAny;

use super::{
    Fault, Problem, Store, Unknown,
    backend::{Area, Key, Lock},
    json,
};
use crate::{
    coach::puzzle::Difficulty,
    progress::{Fact, Progress},
    rules::text,
};

const EXTENSION: &str = ".jsonl";
/// The end of the name of a file that has reached [`FULL_BYTES`], and is never merged again.
const FULL: &str = "-full.jsonl";
pub(super) const FULL_BYTES: usize = 200_000;
/// With more files than this that are not full, they are merged.
pub(super) const MOST_SMALL_FILES: usize = 32;

impl Store {
    /// After an error, the same call may be made again.
    pub(crate) fn add_facts(&self, facts: &[Fact]) -> io::Result<()> {
        let lock = self.backend.lock()?;
        self.write_fact_lines(facts.iter().map(Fact::to_line), &lock)?;
        // The facts are stored whether or not this succeeds.
        let _ = self.merge_small_files(&lock);
        Ok(())
    }

    /// All of the profile's progress, read afresh.
    pub(crate) fn progress(&mut self) -> Progress {
        let mut facts = self.migrate();
        self.fact_files_read.clear();
        facts.extend(self.take_new_facts());
        Progress::of(facts)
    }

    /// The facts of the files that have appeared since the last call, whoever wrote them.
    pub(crate) fn take_new_facts(&mut self) -> Vec<Fact> {
        let mut facts = Vec::new();
        let mut files_read = mem::take(&mut self.fact_files_read);
        let listed = self.visit_fact_files(&mut files_read, |store, name, text| {
            let (mut first_damaged, mut first_error) = (None, None);
            for line in lines(text) {
                match json::parse_line(line) {
                    Ok(fact) if !line.contains(char::REPLACEMENT_CHARACTER) => facts.push(fact),
                    Err(error) if is_json(line) => _ = first_error.get_or_insert((line, error)),
                    _ => _ = first_damaged.get_or_insert(line),
                }
            }
            store.report_bad_line(name, text, first_damaged);
            if let Some((line, error)) = first_error {
                let cause = unknown_in(line, &error);
                store.report(name, Fault::UnknownFact { line: line_number(line, text), cause });
            }
            Ok::<(), Problem>(())
        });
        // A file that cannot be read now is tried again at the next call.
        for problem in self.problems.iter().filter(|it| matches!(it.fault, Fault::Unreadable(_))) {
            files_read.remove(&problem.file);
        }
        self.fact_files_read = files_read;
        self.or_report(listed);
        facts
    }

    /// The lines of the file `name` that are JSON. The first one that is not is reported.
    pub(super) fn valid_lines<'a>(&mut self, name: &str, text: &'a str) -> Vec<&'a str> {
        let (valid, damaged): (Vec<_>, Vec<_>) = lines(text).partition(|line| is_json(line));
        self.report_bad_line(name, text, damaged.first().copied());
        valid
    }

    fn report_bad_line(&mut self, name: &str, text: &str, line: Option<&str>) {
        if let Some(line) = line {
            let start = text::shortened(line, 60);
            self.report(name, Fault::BadLine { line: line_number(line, text), text: start });
        }
    }

    /// Calls `visit` with the name and text of each file that is not among the `visited`, and adds
    /// it to them. The caller must not hold the lock.
    pub(super) fn visit_fact_files<E: From<Problem>>(
        &mut self,
        visited: &mut HashSet<String>,
        mut visit: impl FnMut(&mut Self, &str, &str) -> Result<(), E>,
    ) -> Result<(), E> {
        // If another window merges files meanwhile, the next listing has the merged one.
        loop {
            let mut names = self.fact_files()?;
            names.retain(|name| visited.insert(name.clone()));
            if names.is_empty() {
                return Ok(());
            }
            for name in names {
                if let Some(text) = self.load_file(self.fact_key(&name), |text| Ok(text.to_owned()))
                {
                    visit(self, &name, &text)?;
                }
            }
        }
    }

    /// Writes those of the lines that are not stored yet, and returns whether there were any.
    pub(super) fn add_missing_lines(&self, new: &[String], lock: &Lock) -> io::Result<bool> {
        let mut missing: BTreeSet<&str> = new.iter().map(String::as_str).collect();
        for name in self.fact_files().map_err(io::Error::other)? {
            // If a file cannot be read, storing its lines again does no harm.
            if let Ok(Some(text)) = self.backend.read(self.fact_key(&name)) {
                lines(&text).for_each(|line| _ = missing.remove(line));
            }
        }
        self.write_fact_lines(&missing, lock)?;
        Ok(!missing.is_empty())
    }

    pub(super) fn fact_files(&self) -> Result<Vec<String>, Problem> {
        let mut names = self.list(Area::Facts(self.profile))?;
        names.retain(|name| name.ends_with(EXTENSION) && !name.starts_with('.'));
        Ok(names)
    }

    fn fact_key<'a>(&self, name: &'a str) -> Key<'a> {
        Key { area: Area::Facts(self.profile), name }
    }

    fn write_fact_lines(
        &self,
        lines: impl IntoIterator<Item = impl AsRef<str>>,
        lock: &Lock,
    ) -> io::Result<()> {
        let write = |text: String, ending: &str| {
            let name = format!("{:016x}{ending}", rand::random::<u64>());
            self.backend.write(self.fact_key(&name), &text, lock)
        };
        let mut text = String::new();
        for line in lines {
            if !text.is_empty() && text.len() + line.as_ref().len() > FULL_BYTES {
                write(mem::take(&mut text), FULL)?;
            }
            text.extend([line.as_ref(), "\n"]);
        }
        if text.is_empty() { Ok(()) } else { write(text, EXTENSION) }
    }

    /// The merged file is written before any small one is removed, so a kill loses nothing.
    fn merge_small_files(&self, lock: &Lock) -> io::Result<()> {
        let mut names = self.fact_files().unwrap_or_default();
        names.retain(|name| !name.ends_with(FULL));
        if names.len() <= MOST_SMALL_FILES {
            return Ok(());
        }
        let read = |name| Some((name, self.backend.read(self.fact_key(name)).ok()??));
        let files: Vec<(&str, String)> =
            names.iter().map(String::as_str).filter_map(read).collect();
        let merged: BTreeSet<&str> = files.iter().flat_map(|(_, text)| lines(text)).collect();
        self.write_fact_lines(merged, lock)?;
        files.iter().try_for_each(|(name, _)| self.backend.remove(self.fact_key(name), lock))
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(text::trim).filter(|line| !line.is_empty())
}

/// Where `line` first stands in `text`, counted from 1. The lines may end in any of the three ways.
fn line_number(line: &str, text: &str) -> usize {
    let all = text.lines().flat_map(|row| row.split('\r'));
    all.take_while(|other| text::trim(other) != line).count() + 1
}

fn is_json(line: &str) -> bool {
    !line.contains(char::REPLACEMENT_CHARACTER) && serde_json::from_str::<IgnoredAny>(line).is_ok()
}

/// serde keeps only a custom error's message, so ours is matched by that. Any other line is quoted.
fn unknown_in(line: &str, error: &serde_json::Error) -> Unknown {
    if error.to_string().starts_with(Difficulty::OUT_OF_RANGE) {
        Unknown::Difficulty
    } else {
        line.to_owned().into()
    }
}
