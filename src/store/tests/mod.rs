mod any_damage;
mod boards;
mod career;
mod counting;
mod damage;
mod export;
mod export_faults;
mod export_model;
mod files;
mod fixtures;
mod format;
mod friends;
mod progress;
mod released;
mod time;
mod versions;

use std::{
    fs,
    path::Path,
    sync::{Arc, Mutex, MutexGuard},
};

use jiff::tz::Offset;
use serde_json::{Value, json};

use super::{
    backend::{Area, Failures, Files, Memory, Unreliable},
    *,
};
use crate::{
    coach::puzzle::Difficulty,
    players::{Controller, Level},
    rules::GameLine,
};

/// Red, who is Ann, wins this game with one more disc in column 1.
const ALMOST_WON: &str = "four 121212";
const WON: &str = "four 1212121";
const LOST: &str = "four 12121232";

/// One player's backend. A file is named as in the player's folder: `games/NAME.json`.
struct Home {
    backend: Arc<dyn Backend>,
    failures: Arc<Mutex<Failures>>,
    /// Gives the text at a place that a problem names.
    read_damaged: Box<dyn Fn(&str) -> String>,
}

fn on_each_backend(test: impl Fn(&Home)) {
    println!("in memory");
    test(&Home::in_memory());
    println!("in files");
    let folder = tempfile::tempdir().unwrap();
    test(&Home {
        backend: Arc::new(Files::in_folder(folder.path().to_owned())),
        failures: Arc::default(),
        read_damaged: Box::new(|place| fs::read_to_string(place).unwrap()),
    });
}

impl Home {
    fn in_memory() -> Self {
        let memory = Memory::default();
        Self {
            backend: Arc::new(memory.clone()),
            failures: Arc::default(),
            read_damaged: Box::new(move |place| memory.damaged_text(place)),
        }
    }

    /// The store of another window, or of the next run.
    fn store(&self) -> Store {
        Store::new(Unreliable { backend: self.backend.clone(), failures: self.failures.clone() })
    }

    fn failures(&self) -> MutexGuard<'_, Failures> {
        self.failures.lock().unwrap()
    }

    fn fail(&self, failures: Failures) {
        *self.failures() = failures;
    }

    fn repair(&self) {
        self.fail(Failures::default());
    }

    fn put(&self, file: &str, text: impl ToString) {
        self.backend.write(key(file), &text.to_string(), &self.backend.lock().unwrap()).unwrap();
    }

    fn put_fixture(&self, version: &str) {
        for (file, text) in fixture(version) {
            self.put(&file, text);
        }
    }

    fn text(&self, file: &str) -> Option<String> {
        self.backend.read(key(file)).unwrap()
    }

    fn json(&self, file: &str) -> Value {
        serde_json::from_str(&self.text(file).unwrap()).unwrap()
    }

    /// What records.json itself says of the games against `easy`: wins and losses, unaided and aided.
    fn results(&self) -> [u64; 4] {
        let records = self.text("records.json").map_or(Value::Null, |_| self.json("records.json"));
        [("unaided", "wins"), ("unaided", "losses"), ("aided", "wins"), ("aided", "losses")]
            .map(|(side, ending)| records["four"]["easy"][side][ending].as_u64().unwrap_or(0))
    }
}

fn key(file: &str) -> Key<'_> {
    match file.strip_prefix("games/") {
        Some(name) => Key { area: Area::Games, name },
        None if [Settings::FILE, Preferences::FILE].contains(&file) => {
            Key { area: Area::Settings, name: file }
        }
        None => Key { area: Area::Data, name: file },
    }
}

fn name_of(id: &GameId) -> String {
    format!("games/{}", id.key().name)
}

/// The name and text of each file in `tests/fixtures/VERSION`.
fn fixture(version: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version);
    let mut files = Vec::new();
    for folder in ["", "games/"] {
        for entry in fs::read_dir(root.join(folder)).unwrap().map(Result::unwrap) {
            if entry.path().is_file() {
                let name = format!("{folder}{}", entry.file_name().display());
                files.push((name, fs::read_to_string(entry.path()).unwrap()));
            }
        }
    }
    files.sort();
    files
}

/// Ann as red against `easy`, or alone.
fn game(line: &str, help: &[Help]) -> SavedGame {
    let line: GameLine = line.parse().unwrap();
    let mut seats = vec![
        Seat::named("Ann", Controller::Person),
        Seat::unnamed(Controller::Computer(Level::Easy)),
    ];
    seats.truncate(line.seats());
    SavedGame { line, seats, help: help.iter().copied().collect(), is_analysis: false }
}

fn save(store: &mut Store, line: &str) -> Option<GameFile> {
    let mut file = None;
    play(store, line, &mut file);
    file
}

fn play(store: &mut Store, line: &str, file: &mut Option<GameFile>) {
    store.save_game(&game(line, &[]), file).unwrap();
}

fn lines(store: &mut Store) -> Vec<String> {
    let ids = store.game_ids();
    ids.iter()
        .filter_map(|id| store.load_game(id))
        .map(|file| file.game().line.to_string())
        .collect()
}

fn problems(store: &mut Store) -> String {
    store.take_problems().iter().map(crate::words::store::problem).collect()
}

fn at(instant: &str, hours_ahead: i8) -> LocalTime {
    LocalTime {
        instant: instant.parse().unwrap(),
        offset: Offset::from_hours(hours_ahead).unwrap(),
    }
}
