//! A game as it is stored, and who plays it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    players::Controller,
    rules::{GameLine, text},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    /// With the moves that wait for redo.
    pub(crate) line: GameLine,
    /// One for each side, in the order in which they move.
    pub(crate) seats: Vec<Seat>,
    pub(crate) help: BTreeSet<Help>,
    /// It was played on the free board, and counts for no record.
    pub(crate) is_analysis: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seat {
    /// The name that the player typed, if they typed one.
    pub(crate) name: Option<String>,
    /// 1 or 2, for a person with no name who plays another person. It stays with them when the
    /// colours are swapped.
    pub(crate) number: Option<u8>,
    pub(crate) controller: Controller,
    /// The games won against the same opponent before this one.
    pub(crate) wins: u32,
    pub(crate) coaching: Coaching,
}

/// How much help a person gets without asking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Coaching {
    #[default]
    Off,
    /// A word after an oversight, or a move that loses within three more.
    NearDangers,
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

impl SavedGame {
    /// The name of the computer's level in a game of Connect Four.
    pub(super) fn level(&self) -> Option<String> {
        self.line.as_four()?;
        self.seats.iter().find_map(|seat| match seat.controller {
            Controller::Computer(level) => Some(level.to_string()),
            Controller::Person => None,
        })
    }
}

impl Seat {
    pub(crate) const fn unnamed(controller: Controller) -> Self {
        Self { name: None, number: None, controller, wins: 0, coaching: Coaching::Off }
    }

    pub(crate) fn named(name: &str, controller: Controller) -> Self {
        Self { name: Some(text::printable(name)), ..Self::unnamed(controller) }
    }
}
