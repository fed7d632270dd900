//! A stored text as a value, and back: JSON with a format version.
//!
//! What this release does not understand in a file stays in its [`Source`], and is written again.

mod field;
mod salvage;
mod version_1;

use std::io;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

pub(super) use self::field::Field;
use super::{Fault, backend::Key};
use crate::{reading, rules::text};

/// The highest version that this release reads. It differs from 1 only in what it allows.
const LATEST_VERSION: u64 = 2;
const VERSION_FIELD: &str = "version";

/// A type that a file holds. It must read `{}` as its default, and so must the structs in it whose
/// fields are to be salvaged one by one.
pub(crate) trait Contents: Serialize + DeserializeOwned + Default {}

impl<T: Serialize + DeserializeOwned + Default> Contents for T {}

/// The JSON that a value was read from, without its version.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Source {
    json: Value,
    /// Where it has a value that could not be used.
    bad_fields: Vec<Field>,
}

pub(super) fn parse<T: Contents>(stored: &str) -> Result<(T, Source), Fault> {
    parse_up_to(LATEST_VERSION, stored)
}

/// For a format with versions of its own, of which `latest` is the highest that is known.
pub(super) fn parse_up_to<T: Contents>(latest: u64, stored: &str) -> Result<(T, Source), Fault> {
    let damaged =
        |error: serde_json::Error| Fault::Damaged(text::shortened(&error.to_string(), 120));
    let fields = serde_json::from_str(text::trim(stored)).map_err(damaged)?;
    let mut fields = with_lowercase_names::<T>(fields);
    // A file that was written by hand may have no version.
    if let Some(version) = fields.shift_remove(VERSION_FIELD) {
        match salvage::respelled(&version).as_u64() {
            Some(0) | None => {
                return Err(Fault::Damaged(format!("there is no format {}", excerpt(&version))));
            }
            Some(newer) if newer > latest => return Err(Fault::Newer(newer)),
            Some(_) => {}
        }
    }
    let json = Value::Object(fields);
    let mut bad_fields = Vec::new();
    let contents = T::deserialize(&json)
        .or_else(|_| T::deserialize(salvage::usable_part::<T>(&json, &mut bad_fields)))
        .map_err(damaged)?;
    Ok((contents, Source { json, bad_fields }))
}

/// Reads `"Theme"` as `"theme"`. The names of unknown fields stay as they are.
fn with_lowercase_names<T: Contents>(mut fields: Map<String, Value>) -> Map<String, Value> {
    let has_capitals = |name: &&String| name.contains(|c: char| c.is_ascii_uppercase());
    let names: Vec<String> = fields.keys().filter(has_capitals).cloned().collect();
    for name in names {
        let lowercase = name.to_ascii_lowercase();
        if (lowercase == VERSION_FIELD || has_field::<T>(&lowercase))
            && !fields.contains_key(&lowercase)
            && let Some(value) = fields.shift_remove(&name)
        {
            fields.insert(lowercase, value);
        }
    }
    fields
}

/// No field can hold a negative fraction, so `T` lets one pass only under a name that it ignores.
/// Printing a `T` would not tell, since that leaves some empty fields out.
fn has_field<T: Contents>(name: &str) -> bool {
    T::deserialize(json!({ name: -0.5 })).is_err()
}

fn excerpt(value: &Value) -> String {
    text::shortened(&value.to_string(), 60)
}

impl Source {
    /// Each field that could not be used, with the start of its value.
    pub(super) fn bad_values(&self) -> impl Iterator<Item = (&Field, String)> {
        self.bad_fields.iter().filter_map(|field| Some((field, excerpt(field.get(&self.json)?))))
    }

    pub(super) fn faults(&self) -> impl Iterator<Item = Fault> {
        self.bad_values().map(|(field, value)| Fault::BadValue { field: field.to_string(), value })
    }

    /// This JSON, once the value that was read from it has gone from `before` to `after`.
    /// Unknown fields stay, and so does a bad value whose field has not changed.
    pub(super) fn changed<T: Contents>(&self, before: &T, after: &T) -> io::Result<Self> {
        let before = serde_json::to_value(before)?;
        let after = serde_json::to_value(after)?;
        let mut json = self.json.clone();
        overlay(&mut json, &before, &after);
        let mut bad_fields = Vec::new();
        for field in &self.bad_fields {
            if field.get(&before) == field.get(&after)
                && let Some(bad_value) = field.get(&self.json)
                && let Some(place) = field.get_mut(&mut json)
            {
                *place = bad_value.clone();
                bad_fields.push(field.clone());
            }
        }
        Ok(Self { json, bad_fields })
    }

    /// One of `T`'s outermost fields that this JSON lacks.
    pub(super) fn missing_field<T: Contents>(&self) -> Option<String> {
        let known = serde_json::to_value(T::default()).ok()?;
        known.as_object()?.keys().find(|name| self.json.get(name).is_none()).cloned()
    }

    /// The text of the file `key`.
    pub(super) fn print(&self, key: Key) -> io::Result<String> {
        let printed = print(self.version(key), &self.json)?;
        // A larger file would be taken for a damaged one.
        reading::check_size(key.name, printed.len(), reading::SIZE_LIMIT)?;
        Ok(printed)
    }

    /// All that the file `key` holds.
    pub(super) fn to_json(&self, key: Key) -> Value {
        json!(Versioned { version: self.version(key), contents: &self.json })
    }

    /// The lowest version that can hold this as the file `key`.
    fn version(&self, key: Key) -> u64 {
        if version_1::can_hold(key, &self.json) { 1 } else { LATEST_VERSION }
    }
}

pub(super) fn print(version: u64, contents: &impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string_pretty(&Versioned { version, contents })? + "\n")
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    contents: &'a T,
}

/// Writes `after` over `json`. A field that neither `before` nor `after` has is unknown, and stays.
fn overlay(json: &mut Value, before: &Value, after: &Value) {
    match (json, after) {
        (Value::Object(fields), Value::Object(new_fields)) => {
            fields.retain(|name, _| new_fields.contains_key(name) || before.get(name).is_none());
            for (name, new) in new_fields {
                overlay(fields.entry(name).or_insert(Value::Null), &before[name], new);
            }
        }
        (Value::Array(items), Value::Array(new_items)) if items.len() == new_items.len() => {
            for (index, (item, new)) in items.iter_mut().zip(new_items).enumerate() {
                overlay(item, &before[index], new);
            }
        }
        (json, after) => *json = after.clone(),
    }
}
