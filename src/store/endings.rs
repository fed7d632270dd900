//! What is counted for one game and its forks.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    GameFile, Records,
    game_result::{Counted, Ending, GameResult},
};

/// The endings that are counted for one game and its forks, in whichever place they were played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Endings {
    /// The computer's level in a game of Connect Four. Only such games are tallied.
    level: Option<String>,
    /// There are several only if the forks ended in different ways.
    unaided: BTreeSet<Ending>,
    aided: Option<Ending>,
    /// How often `aided` was set. Where two places disagree, this tells the later ending.
    revision: u32,
}

/// What a result changes in the records.
pub(super) enum Entry {
    AlreadyCounted,
    New { replaced: Option<Ending> },
}

impl Endings {
    /// What a game's own file says is counted.
    pub(super) fn of_file(file: &GameFile) -> Self {
        let mut endings = Self { level: file.game.level(), ..Self::default() };
        endings.add_counted(file.counted);
        endings
    }

    /// Whether these endings are among the wins, draws and losses.
    pub(super) fn is_tallied(&self) -> bool {
        self.level.is_some() && (self.aided.is_some() || !self.unaided.is_empty())
    }

    pub(super) fn add_counted(&mut self, counted: Counted) {
        self.unaided.extend(counted.unaided);
        self.aided = self.aided.or(counted.aided);
    }

    /// Adds what another file or place knows of the same game. The order makes no difference.
    pub(super) fn merge(&mut self, other: &Self) {
        self.level = self.level.take().max(other.level.clone());
        self.unaided.extend(&other.unaided);
        if (other.revision, other.aided) > (self.revision, self.aided) {
            self.aided = other.aided;
            self.revision = other.revision;
        }
    }

    /// Adds `result`, unless the game has had that ending.
    pub(super) fn enter(&mut self, result: &GameResult) -> Entry {
        self.level = self.level.take().or_else(|| result.level());
        if self.unaided.contains(&result.ending) || self.aided == Some(result.ending) {
            return Entry::AlreadyCounted;
        }
        if !result.is_aided {
            self.unaided.insert(result.ending);
            return Entry::New { replaced: None };
        }
        let replaced = self.counted_aided();
        self.aided = Some(result.ending);
        self.revision = self.revision.saturating_add(1);
        Entry::New { replaced }
    }

    /// `counted`, with `ending` where it is counted.
    pub(super) fn note_in(&self, counted: Counted, ending: Ending) -> Counted {
        if self.unaided.contains(&ending) {
            Counted { unaided: Some(ending), ..counted }
        } else {
            Counted { aided: Some(ending), ..counted }
        }
    }

    pub(super) fn add_to(&self, records: &mut Records) {
        let Some(level) = &self.level else { return };
        for &ending in &self.unaided {
            records.add_tally(level, ending, false);
        }
        if let Some(ending) = self.counted_aided() {
            records.add_tally(level, ending, true);
        }
    }

    /// An ending that one place reached with help and another without counts once, as unaided.
    fn counted_aided(&self) -> Option<Ending> {
        self.aided.filter(|ending| !self.unaided.contains(ending))
    }
}
