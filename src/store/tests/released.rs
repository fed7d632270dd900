//! A frozen copy of the types that the first release reads its files into. It never changes.

#![expect(dead_code, reason = "the fields are only parsed")]

use std::collections::BTreeMap;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

/// Whether that release would open `json` as the file `name`, and drop nothing from it.
pub(super) fn reads_whole(name: &str, mut json: Value) -> bool {
    fn reads<T: DeserializeOwned>(json: Value) -> bool {
        serde_json::from_value::<T>(json).is_ok()
    }
    json.as_object_mut().unwrap().remove("version");
    match name {
        "settings.json" => reads::<Settings>(json),
        "current.json" => reads::<Current>(json),
        "records.json" => reads::<Records>(json),
        "progress.json" => reads::<Progress>(json),
        _ => reads::<Game>(json),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Game {
    started: Timestamp,
    line: String,
    undone: Vec<String>,
    players: Vec<Seat>,
    help: Vec<Help>,
    analysis: bool,
    counted: ByHelp<Option<Ending>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Seat {
    name: String,
    player: Player,
    wins: u32,
    coach: Coaching,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Player {
    Human,
    Random,
    Gentle,
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
    Perfect,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Coaching {
    Off,
    Warnings,
    Values,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Help {
    Undo,
    Hint,
    Coach,
    Computer,
    Opened,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ending {
    Win,
    Draw,
    Loss,
    Pegs(usize),
    Astray,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ByHelp<T> {
    unaided: T,
    aided: T,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Current {
    games: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Records {
    four: BTreeMap<String, ByHelp<Tally>>,
    pegs: BTreeMap<String, ByHelp<Option<usize>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Progress {
    lessons: BTreeMap<String, usize>,
    puzzles: BTreeMap<String, Puzzles>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Puzzles {
    solved: [u32; 5],
    first_try_run: [u32; 5],
    recent: Vec<String>,
    streak: Option<Streak>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Streak {
    days: u32,
    last: Date,
    offset_seconds: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    volume: u16,
    muted: bool,
    theme: Theme,
    animation_speed: u16,
    reduced_motion: bool,
    interface_size: u16,
    window: [u32; 2],
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Theme {
    Dark,
    Light,
    HighContrast,
}
