//! What format 1 can hold. The release that knows no other format drops the fields that it does not
//! know, and takes a value that it does not know for damage. So these tables never grow.

use jiff::{Timestamp, civil::Date};
use serde::de::DeserializeOwned;
use serde_json::Value;

use self::Shape::{Check, List, Map, NullOr, Object, Word};
use crate::store::backend::{Area, Key};

enum Shape {
    /// No fields but these.
    Object(&'static [(&'static str, Shape)]),
    /// Fields of any name.
    Map(&'static Shape),
    List(&'static Shape),
    NullOr(&'static Shape),
    Word(&'static [&'static str]),
    Check(fn(&Value) -> bool),
}

const GAME: Shape = Object(&[
    ("started", Check(is::<Timestamp>)),
    ("line", Check(is_line)),
    ("undone", Check(is::<Vec<String>>)),
    ("players", List(&SEAT)),
    ("help", List(&Word(&["undo", "hint", "coach", "computer", "opened"]))),
    ("analysis", Check(is::<bool>)),
    ("counted", Object(&[("unaided", ENDING), ("aided", ENDING)])),
]);
const SEAT: Shape = Object(&[
    ("name", Check(is::<String>)),
    ("player", Word(PLAYERS)),
    ("wins", COUNT),
    ("coach", Word(&["off", "warnings", "values"])),
]);
const PLAYERS: &[&str] =
    &["human", "random", "gentle", "beginner", "easy", "medium", "hard", "expert", "perfect"];
const ENDING: Shape = NullOr(&Check(|ending| {
    Word(&["win", "draw", "loss", "astray"]).fits(ending) || Object(&[("pegs", COUNT)]).fits(ending)
}));
const BOARDS: [&str; 6] = ["french", "wiegleb", "asymmetric", "english", "diamond", "triangle"];

const CURRENT: Shape = Object(&[("games", Map(&Check(is_game_id)))]);

const RECORDS: Shape = Object(&[
    ("four", Map(&Object(&[("unaided", TALLY), ("aided", TALLY)]))),
    ("pegs", Map(&Object(&[("unaided", NullOr(&COUNT)), ("aided", NullOr(&COUNT))]))),
]);
const TALLY: Shape = Object(&[("wins", COUNT), ("draws", COUNT), ("losses", COUNT)]);
const COUNT: Shape = Check(is::<u32>);

const PROGRESS: Shape = Object(&[("lessons", Map(&COUNT)), ("puzzles", Map(&PUZZLES))]);
const PUZZLES: Shape = Object(&[
    ("solved", Check(is::<[u32; 5]>)),
    ("first_try_run", Check(is::<[u32; 5]>)),
    ("recent", Check(is::<Vec<String>>)),
    ("streak", NullOr(&Check(is_streak))),
]);

const SETTINGS: Shape = Object(&[
    ("volume", Check(is::<u16>)),
    ("muted", Check(is::<bool>)),
    ("theme", Word(&["dark", "light", "high-contrast"])),
    ("animation_speed", Check(is::<u16>)),
    ("reduced_motion", Check(is::<bool>)),
    ("interface_size", Check(is::<u16>)),
    ("window", Check(is::<[u32; 2]>)),
]);

/// Whether a release that knows only format 1 would keep all of `json` in the file `key`.
pub(super) fn can_hold(key: Key, json: &Value) -> bool {
    match (key.area, key.name) {
        (Area::Games, _) => GAME.fits(json),
        (_, "current.json") => CURRENT.fits(json),
        (_, "records.json") => RECORDS.fits(json),
        (_, "progress.json") => PROGRESS.fits(json),
        (_, "settings.json") => SETTINGS.fits(json),
        // It opens no other file.
        _ => true,
    }
}

impl Shape {
    fn fits(&self, json: &Value) -> bool {
        match (self, json) {
            (Object(known), Value::Object(fields)) => fields.iter().all(|(name, value)| {
                known.iter().any(|(known, shape)| known == name && shape.fits(value))
            }),
            (Map(shape), Value::Object(fields)) => fields.values().all(|value| shape.fits(value)),
            (List(shape), Value::Array(items)) => items.iter().all(|item| shape.fits(item)),
            (NullOr(shape), _) => json.is_null() || shape.fits(json),
            (Word(words), Value::String(word)) => words.contains(&word.as_str()),
            (Check(check), _) => check(json),
            _ => false,
        }
    }
}

fn is<T: DeserializeOwned>(json: &Value) -> bool {
    T::deserialize(json).is_ok()
}

/// For a line as the game prints it.
fn is_line(json: &Value) -> bool {
    let is_known_option = |word: &&str| {
        word.split_once('=').is_none_or(|(name, _)| ["start", "position", "finish"].contains(&name))
    };
    let words: Vec<&str> = json.as_str().unwrap_or_default().split(' ').collect();
    match &words[..] {
        ["four"] => true,
        ["four", moves] => moves.chars().all(|column| ('1'..='7').contains(&column)),
        ["pegs", board, rest @ ..] => BOARDS.contains(board) && rest.iter().all(is_known_option),
        _ => false,
    }
}

fn is_game_id(json: &Value) -> bool {
    json.as_str().is_some_and(|name| {
        name.ends_with(".json") && !name.starts_with('.') && !name.contains(['/', '\\', ':', '\0'])
    })
}

/// Each of its fields is required.
fn is_streak(json: &Value) -> bool {
    const FIELDS: &[(&str, Shape)] =
        &[("days", COUNT), ("last", Check(is::<Date>)), ("offset_seconds", Check(is::<i32>))];
    Object(FIELDS).fits(json) && FIELDS.iter().all(|(name, _)| json.get(name).is_some())
}
