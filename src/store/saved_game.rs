//! A game as it is stored, and who plays it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::document::as_text;
use crate::{
    players::Controller,
    rules::{GameLine, text},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub(crate) struct SavedGame {
    /// With the moves that wait for redo.
    pub(crate) line: GameLine,
    /// One for each side, in the order in which they move.
    pub(crate) seats: Vec<Seat>,
    pub(crate) help: BTreeSet<Help>,
    /// It was played on the free board, and counts for no record.
    pub(crate) is_analysis: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub(crate) name: String,
    #[serde(rename = "player", with = "as_text")]
    pub(crate) controller: Controller,
    /// The games won against the same opponent before this one.
    #[serde(default)]
    pub(crate) wins: u32,
    #[serde(rename = "coach", default)]
    pub(crate) coaching: Coaching,
}

/// How much help a person gets without asking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Coaching {
    #[default]
    Off,
    /// A word when the outcome changes.
    Warnings,
    /// What every move is worth.
    Values,
}

/// What keeps a result from being the player's own unaided work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Help {
    Undo,
    Hint,
    Coach,
    /// The computer made some of a person's moves.
    Computer,
    /// Its first moves were pasted or came from a file.
    Opened,
}

impl Seat {
    pub(crate) fn new(name: &str, controller: Controller) -> Self {
        Self { name: text::printable(name), controller, wins: 0, coaching: Coaching::Off }
    }
}

/// The fields of the file.
#[derive(Serialize, Deserialize)]
struct Written {
    #[serde(with = "as_text")]
    line: GameLine,
    #[serde(default)]
    undone: Vec<String>,
    players: Vec<Seat>,
    #[serde(default)]
    help: BTreeSet<Help>,
    #[serde(default)]
    analysis: bool,
}

impl From<SavedGame> for Written {
    fn from(SavedGame { line, seats, help, is_analysis }: SavedGame) -> Self {
        Self { undone: line.undone_moves(), line, players: seats, help, analysis: is_analysis }
    }
}

impl TryFrom<Written> for SavedGame {
    type Error = String;

    fn try_from(
        Written { line, undone, players: mut seats, help, analysis }: Written,
    ) -> Result<Self, String> {
        let line = line.with_undone_moves(&undone).map_err(|error| error.to_string())?;
        if seats.len() != line.seats() {
            return Err(format!("it names {} players, not {}", seats.len(), line.seats()));
        }
        seats.iter_mut().for_each(|seat| seat.name = text::printable(&seat.name));
        Ok(Self { line, seats, help, is_analysis: analysis })
    }
}
