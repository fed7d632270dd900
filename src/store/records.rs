//! Results against each level, and the best peg scores.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{SavedGame, document::Document, saved_game::Help};
use crate::{
    players::{Controller, Level},
    rules::{Game, GameLine, Rules, four::Outcome},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    /// By the name of the level.
    four: BTreeMap<String, Apart<Tally>>,
    /// The fewest pegs left, by the game's line before its first jump.
    pegs: BTreeMap<String, Apart<Option<usize>>>,
}

impl Document for Records {
    const FILE: &str = "records.json";
}

/// What was reached with no help, and with some.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Apart<T> {
    pub(crate) unaided: T,
    pub(crate) aided: T,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tally {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
}

/// How a game ended for the person who played it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Ending {
    Win,
    Draw,
    Loss,
    Pegs(usize),
    /// One peg, but not in the hole that was meant for it.
    Astray,
}

/// The endings of one game that the records hold. A game that is taken back and ended again counts
/// once among the aided ones, by its latest ending.
pub(super) type Counted = Apart<Option<Ending>>;

impl<T> Apart<T> {
    pub(crate) fn map<U>(self, change: impl Fn(T) -> U) -> Apart<U> {
        Apart { unaided: change(self.unaided), aided: change(self.aided) }
    }

    fn side_of(&mut self, game: &SavedGame) -> &mut T {
        if game.help.is_empty() { &mut self.unaided } else { &mut self.aided }
    }
}

impl Counted {
    /// With the ending of `game`, if that has one that is not counted yet.
    pub(super) fn after(mut self, game: &SavedGame) -> Option<Self> {
        let (_, ending) = result(game)?;
        // Stepping back through a game and forward again does not make it a second one.
        let is_new =
            self.unaided != Some(ending) && self.side_of(game).replace(ending) != Some(ending);
        is_new.then_some(self)
    }
}

impl Tally {
    fn of(&mut self, ending: Ending) -> &mut u32 {
        match ending {
            Ending::Win => &mut self.wins,
            Ending::Draw => &mut self.draws,
            Ending::Loss | Ending::Pegs(_) | Ending::Astray => &mut self.losses,
        }
    }
}

impl Records {
    pub(crate) fn against(&self, level: Level) -> Apart<Tally> {
        self.four.get(&level.to_string()).copied().unwrap_or_default()
    }

    /// Each start that was played to its end, with its best scores.
    pub(crate) fn peg_scores(&self) -> impl Iterator<Item = (GameLine, Apart<Option<usize>>)> {
        self.pegs.iter().filter_map(|(start, &scores)| Some((start.parse().ok()?, scores)))
    }

    pub(super) fn count(&mut self, game: &SavedGame, mut before: Counted) {
        match result(game) {
            Some((start, ending @ (Ending::Pegs(_) | Ending::Astray))) => {
                let left = if let Ending::Pegs(left) = ending { left } else { 1 };
                let best = self.pegs.entry(start).or_default().side_of(game);
                *best = Some(best.map_or(left, |best| best.min(left)));
            }
            Some((level, ending)) => {
                let tally = self.four.entry(level).or_default().side_of(game);
                if let Some(replaced) = *before.side_of(game) {
                    *tally.of(replaced) = tally.of(replaced).saturating_sub(1);
                }
                *tally.of(ending) = tally.of(ending).saturating_add(1);
            }
            None => {}
        }
    }
}

/// The key of the record that a finished game bears on, and its ending.
fn result(saved: &SavedGame) -> Option<(String, Ending)> {
    let person = saved.seats.iter().position(|seat| seat.controller == Controller::Person)?;
    if saved.is_analysis || saved.help.contains(&Help::Opened) {
        return None;
    }
    match &saved.line {
        GameLine::Four(game) => {
            let Controller::Computer(level) = saved.seats[1 - person].controller else {
                return None;
            };
            let ending = match game.position().outcome()? {
                Outcome::Win(color) if color.seat() == person => Ending::Win,
                Outcome::Win(_) => Ending::Loss,
                Outcome::Draw => Ending::Draw,
            };
            Some((level.to_string(), ending))
        }
        GameLine::Pegs { game, finish } => {
            let end = game.position();
            // A single peg in the wrong hole is a record for that start, but not for its finish.
            let is_astray = end.peg_count() == 1 && finish.is_some_and(|hole| !end.has_peg(hole));
            let start = GameLine::Pegs {
                game: Game::new(*game.start()),
                finish: finish.filter(|_| !is_astray),
            };
            let ending = if is_astray { Ending::Astray } else { Ending::Pegs(end.peg_count()) };
            end.is_over().then(|| (start.to_string(), ending))
        }
    }
}
