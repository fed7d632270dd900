//! Choices that are remembered from one game to the next.
//!
//! They are kept apart from the settings, whose file format 1 could no longer hold with them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Coaching, Document};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    /// By the kind of game.
    coach: BTreeMap<String, Coaching>,
    /// Whether the window fills the screen. The settings keep its size when it does not.
    pub(crate) maximised: bool,
    /// The name that friends see. This and the next are as they were typed, and may be empty.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) name: String,
    /// The host for games with friends.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) host: String,
    /// Such as `de`. With none, or one that this release lacks, the system's is used.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) language: String,
}

impl Document for Preferences {
    const FILE: &str = "preferences.json";
    const IS_SETTINGS: bool = true;
}

impl Preferences {
    /// The coach's setting that the player chose last in this kind of game, if they ever did.
    pub(crate) fn coaching(&self, kind: &str) -> Option<Coaching> {
        self.coach.get(kind).copied()
    }

    pub(crate) fn set_coaching(&mut self, kind: &str, coaching: Coaching) {
        self.coach.insert(kind.to_owned(), coaching);
    }

    /// Takes from `other` each choice that was never chosen here.
    pub(super) fn fill_in(&mut self, other: &Self) {
        for (kind, &coaching) in &other.coach {
            self.coach.entry(kind.clone()).or_insert(coaching);
        }
        for (own, other) in [
            (&mut self.name, &other.name),
            (&mut self.host, &other.host),
            (&mut self.language, &other.language),
        ] {
            if own.is_empty() {
                own.clone_from(other);
            }
        }
    }
}
