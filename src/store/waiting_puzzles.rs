//! The puzzles that were set and are not solved yet.
//!
//! They are kept apart from the progress, whose file format 1 could no longer hold with them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Document;
use crate::{coach::puzzle::Difficulty, rules::GameLine};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct WaitingPuzzles {
    /// Each puzzle's line, by the kind of game and then by the difficulty's number.
    waiting: BTreeMap<String, BTreeMap<String, String>>,
}

impl Document for WaitingPuzzles {
    const FILE: &str = "puzzles.json";
}

impl WaitingPuzzles {
    /// The puzzle that waits, unless its line is not one of this kind of game.
    pub(crate) fn get(&self, kind: &str, difficulty: Difficulty) -> Option<GameLine> {
        let line: GameLine = self.waiting.get(kind)?.get(&number(difficulty))?.parse().ok()?;
        (line.kind() == kind).then_some(line)
    }

    pub(crate) fn keep(&mut self, difficulty: Difficulty, puzzle: &GameLine) {
        let lines = self.waiting.entry(puzzle.kind().to_owned()).or_default();
        lines.insert(number(difficulty), puzzle.to_string());
    }

    /// Forgets `puzzle`, but not another that a second window has put in its place.
    pub(crate) fn remove(&mut self, difficulty: Difficulty, puzzle: &GameLine) {
        if self.get(puzzle.kind(), difficulty).as_ref() == Some(puzzle)
            && let Some(lines) = self.waiting.get_mut(puzzle.kind())
        {
            lines.remove(&number(difficulty));
        }
    }
}

fn number(difficulty: Difficulty) -> String {
    (difficulty.index() + 1).to_string()
}
