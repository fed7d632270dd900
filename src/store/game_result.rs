//! How a finished game counts.

use serde::{Deserialize, Serialize};

use super::{ByHelp, Help, SavedGame};
use crate::{
    players::Controller,
    rules::{Game, GameLine, Rules, four::Outcome, pegs::Jump},
};

/// How a game ended for the person who played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Ending {
    Win,
    Draw,
    Loss,
    Pegs(usize),
    /// One peg, but not in the hole that was meant for it.
    Astray,
}

/// The endings of one game that are counted. A game that is taken back and ended again counts once
/// among the aided ones, by its latest ending.
pub(super) type Counted = ByHelp<Option<Ending>>;

/// What a finished game means for the records.
#[derive(Clone, PartialEq)]
pub(super) struct GameResult {
    /// The level, or the start of a peg game.
    pub(super) record: String,
    pub(super) ending: Ending,
    pub(super) is_aided: bool,
    /// The moves of a peg game that left one peg.
    pub(super) moves: Option<usize>,
}

impl Counted {
    pub(super) fn has(self, ending: Ending) -> bool {
        self.unaided == Some(ending) || self.aided == Some(ending)
    }

    pub(super) fn or(self, other: Self) -> Self {
        self.combine(other, Option::or)
    }
}

impl GameResult {
    /// The level in whose tallies it counts.
    pub(super) fn level(&self) -> Option<String> {
        match self.ending {
            Ending::Win | Ending::Draw | Ending::Loss => Some(self.record.clone()),
            Ending::Pegs(_) | Ending::Astray => None,
        }
    }

    /// The result of a finished game that bears on a record.
    pub(super) fn of(saved: &SavedGame) -> Option<Self> {
        let person = saved.seats.iter().position(|seat| seat.controller == Controller::Person)?;
        if saved.is_analysis || saved.help.contains(&Help::Opened) {
            return None;
        }
        let is_aided = !saved.help.is_empty();
        match &saved.line {
            GameLine::Four(game) => {
                let Controller::Computer(level) = saved.seats.get(1 - person)?.controller else {
                    return None;
                };
                let ending = match game.position().outcome()? {
                    Outcome::Win(color) if color.seat() == person => Ending::Win,
                    Outcome::Win(_) => Ending::Loss,
                    Outcome::Draw => Ending::Draw,
                };
                Some(Self { record: level.to_string(), ending, is_aided, moves: None })
            }
            GameLine::FourFromPosition(_) => None,
            GameLine::Pegs { .. } | GameLine::PegsOnShape { .. } => {
                let (game, finish) = saved.line.to_pegs()?;
                let end = game.position();
                // A single peg in the wrong hole is a record for that start, but not for its finish.
                let is_astray =
                    end.peg_count() == 1 && finish.is_some_and(|hole| !end.has_peg(hole));
                let start =
                    GameLine::of_pegs(Game::new(*game.start()), finish.filter(|_| !is_astray));
                let ending = if is_astray { Ending::Astray } else { Ending::Pegs(end.peg_count()) };
                let moves = (end.peg_count() == 1).then(|| Jump::moves(game.moves()).count());
                end.is_over().then(|| Self { record: start.to_string(), ending, is_aided, moves })
            }
        }
    }
}
