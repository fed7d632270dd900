mod format;
mod mishaps;
mod results;

use jiff::tz::Offset;
use tempfile::TempDir;

use super::*;
use crate::{
    players::{Controller, Level},
    rules::GameLine,
};

fn home() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::in_folder(folder.path().to_owned());
    (folder, store)
}

/// Ann as red against `easy`, or alone.
fn game(line: &str, help: &[Help]) -> SavedGame {
    let line: GameLine = line.parse().unwrap();
    let mut seats = vec![
        Seat::new("Ann", Controller::Person),
        Seat::new("Computer", Controller::Computer(Level::Easy)),
    ];
    seats.truncate(line.seats());
    SavedGame { line, seats, help: help.iter().copied().collect(), is_analysis: false }
}

fn save(store: &mut Store, line: &str) -> Option<GameFile> {
    let mut file = None;
    store.save_game(&game(line, &[]), &mut file).unwrap();
    file
}

fn lines(store: &mut Store) -> Vec<String> {
    store
        .game_ids()
        .iter()
        .filter_map(|id| store.load_game(id))
        .map(|file| file.game().line.to_string())
        .collect()
}

fn problems(store: &mut Store) -> String {
    store.take_problems().iter().map(ToString::to_string).collect()
}

fn at(instant: &str, hours_ahead: i8) -> LocalTime {
    LocalTime {
        instant: instant.parse().unwrap(),
        offset: Offset::from_hours(hours_ahead).unwrap(),
    }
}
