//! A place inside a JSON value.

use std::fmt;

use serde_json::Value;

use crate::rules::text;

/// The names and indices that lead to it. It is shown as `players.0.coach`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::store) struct Field(Vec<String>);

impl Field {
    pub(super) fn child(&self, step: impl ToString) -> Self {
        let mut steps = self.0.clone();
        steps.push(step.to_string());
        Self(steps)
    }

    pub(in crate::store) fn steps(&self) -> Vec<&str> {
        self.0.iter().map(String::as_str).collect()
    }

    pub(super) fn get<'a>(&self, json: &'a Value) -> Option<&'a Value> {
        json.pointer(&self.pointer())
    }

    pub(super) fn get_mut<'a>(&self, json: &'a mut Value) -> Option<&'a mut Value> {
        json.pointer_mut(&self.pointer())
    }

    /// As RFC 6901 writes it.
    fn pointer(&self) -> String {
        let escaped = |step: &String| format!("/{}", step.replace('~', "~0").replace('/', "~1"));
        self.0.iter().map(escaped).collect()
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::shortened(&self.0.join("."), 120))
    }
}
