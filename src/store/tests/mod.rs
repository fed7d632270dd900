mod any_damage;
mod boards;
mod counting;
mod damage;
mod disk;
mod export;
mod export_faults;
mod fact_files;
mod files;
mod fixtures;
mod format;
mod friends;
mod memory;
mod migration;
mod model;
mod openings;
mod profiles;
mod progress;
mod real_play;
mod rewrites;
mod studies;
mod time;
mod unreliable;

use std::{
    fs, io,
    path::Path,
    sync::{Arc, Mutex, MutexGuard},
};

use jiff::tz::Offset;
use serde_json::{Value, json};

use self::{
    memory::Memory,
    unreliable::{Failures, Unreliable},
};
use super::{backend::files::Files, *};
use crate::{
    clock::LocalTime,
    coach::puzzle::Difficulty,
    players::{Controller, Level},
    progress::{ByHelp, Fact, PegScore, Progress, Setback, Stars, Tally},
    rules::{GameKind, GameLine},
};

const FIRST: ProfileId = ProfileId::FIRST;
const EASIEST: Difficulty = Difficulty::ALL[0];
const UNDONE: &[Help] = &[Help::Undo];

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

    /// The name and text of each file of the first profile.
    fn files(&self) -> Vec<(String, String)> {
        let mut files = BTreeMap::new();
        for area in [Area::Settings, Area::Data(FIRST), Area::Games(FIRST), Area::Facts(FIRST)] {
            for name in self.backend.list(area).unwrap().iter().filter(|it| it.contains(".json")) {
                let name = area.subfolder() + name;
                files.insert(name.clone(), self.text(&name).unwrap());
            }
        }
        files.into_iter().collect()
    }

    fn copy(&self) -> Self {
        let copy = Self::in_memory();
        self.files().iter().for_each(|(name, text)| copy.put(name, text));
        copy
    }

    fn progress(&self) -> Progress {
        self.store().progress()
    }

    /// The games against `easy`: wins and losses, unaided and then aided.
    fn results(&self) -> [u32; 4] {
        let ByHelp { unaided, aided } = self.progress().records.against(Level::Easy);
        [unaided.wins, unaided.losses, aided.wins, aided.losses]
    }

    fn puzzles_solved(&self) -> u32 {
        self.progress().practice(GameKind::Four).puzzles.total()
    }

    fn solve_puzzle(&self, number: usize) {
        let solve =
            |it: &Progress| it.solve_puzzle(&puzzle(number), EASIEST, true, LocalTime::now());
        self.store().record(solve).unwrap();
    }

    fn export(&self) -> String {
        let mut bytes = Vec::new();
        self.store().export(&mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    fn try_import(&self, text: &str) -> Result<Imported, ImportError> {
        self.store().import(&Export::parse(text)?)
    }

    /// Imports `text` twice, and checks that the second time nothing is written.
    fn import(&self, text: &str) -> Imported {
        let imported = self.try_import(text).unwrap();
        let writes = self.failures().writes;
        assert_eq!(self.try_import(text), Ok(Imported::default()));
        assert_eq!(self.failures().writes, writes);
        imported
    }
}

/// What the window does with a store.
impl Store {
    fn record<F: IntoIterator<Item = Fact>>(
        &mut self,
        event: impl Fn(&Progress) -> F,
    ) -> io::Result<()> {
        let facts = Vec::from_iter(event(&self.progress()));
        self.add_facts(&facts)
    }

    /// Stores the result of `game`, if it has one, and then the game.
    fn play(&mut self, game: &SavedGame, file: &mut Option<GameFile>) -> io::Result<()> {
        let unwritten = || GameFile::unwritten(game.clone(), self.start_time());
        let id = file.get_or_insert_with(unwritten).id.clone();
        if game.is_over() {
            self.record(|it| it.end_game(&id, game, LocalTime::now()).or(Fact::of_peg_game(game)))?;
        }
        self.save_game(game, file)
    }
}

fn carry(from: &Home, to: &Home) -> Imported {
    to.import(&from.export())
}

fn there_and_back(here: &Home, there: &Home) {
    for _ in 0..2 {
        carry(here, there);
        carry(there, here);
    }
}

/// Runs `test` with a place on each backend, and again with the two swapped.
fn on_two_places(test: impl Fn(&Home, &Home)) {
    on_each_backend(|home| test(home, &Home::in_memory()));
    on_each_backend(|home| test(&Home::in_memory(), home));
}

/// A line of its own for each number below 2,401.
fn puzzle(number: usize) -> GameLine {
    let columns = [1, 7, 49, 343].map(|unit| (number / unit % 7 + 1).to_string());
    format!("four {}", columns.concat()).parse().unwrap()
}

fn key(file: &str) -> Key<'_> {
    let (area, name) = match file.split_once('/') {
        Some(("games", name)) => (Area::Games(FIRST), name),
        Some(("facts", name)) => (Area::Facts(FIRST), name),
        Some(("migrated", name)) => (Area::Retired, name),
        _ if [Settings::FILE, Preferences::FILE].contains(&file) => (Area::Settings, file),
        _ => (Area::Data(FIRST), file),
    };
    Key { area, name }
}

fn name_of(id: &GameId) -> String {
    format!("games/{}", id.file_name())
}

/// The name and text of each file in `tests/fixtures/VERSION`.
fn fixture(version: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(version);
    let mut files = Vec::new();
    for folder in ["", "games/", "facts/"] {
        for entry in fs::read_dir(root.join(folder)).into_iter().flatten().map(Result::unwrap) {
            if entry.path().is_file() {
                let name = format!("{folder}{}", entry.file_name().display());
                files.push((name, fs::read_to_string(entry.path()).unwrap()));
            }
        }
    }
    assert!(!files.is_empty());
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
    SavedGame {
        line,
        study: None,
        seats,
        help: help.iter().copied().collect(),
        is_analysis: false,
        start: Default::default(),
    }
}

fn save(store: &mut Store, line: &str) -> Option<GameFile> {
    let mut file = None;
    play(store, line, &mut file);
    file
}

fn play(store: &mut Store, line: &str, file: &mut Option<GameFile>) {
    store.play(&game(line, &[]), file).unwrap();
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
