//! What a player builds up from day to day: ratings, daily puzzles, and mistakes to retry.
//!
//! Everything in it is kept under the name of a game, a puzzle or a day. So adding the same thing
//! twice changes nothing, whether it comes from a second window, a stored game or an import.

mod dailies;
mod mistakes;
mod ratings;

use std::collections::{BTreeMap, BTreeSet};

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

pub(crate) use self::{
    dailies::{Daily, Setback},
    ratings::RatingCurve,
};
use self::{mistakes::Mistakes, ratings::RatedResults};
use super::{
    Document, Duel, GameFile, GameId, LocalTime, Progress, game_result::Ending, streak::Streak,
};
use crate::{
    players::{Level, rating::RatedAs},
    rules::four::Color,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Career {
    /// The games of Connect Four that were played with no help.
    pub(crate) games: RatedResults,
    /// The ids of the levels that were beaten with no help by a player who moved second.
    beaten_moving_second: BTreeSet<String>,
    /// By the kind of game.
    practice: BTreeMap<String, Practice>,
    /// The days in a row on which the daily puzzle of either game was solved.
    streak: Option<Streak>,
    /// The stored games up to this one have been looked through for results.
    pub(crate) read_up_to: Option<GameId>,
}

/// The puzzles of one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Practice {
    pub(crate) puzzles: RatedResults,
    dailies: BTreeMap<Date, Daily>,
    pub(crate) mistakes: Mistakes,
}

impl Document for Career {
    const FILE: &str = "career.json";
}

impl Career {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn practice(&self, kind: &str) -> &Practice {
        static NONE: Practice = Practice {
            puzzles: RatedResults::NONE,
            dailies: BTreeMap::new(),
            mistakes: Mistakes::NONE,
        };
        self.practice.get(kind).unwrap_or(&NONE)
    }

    pub(crate) fn practice_mut(&mut self, kind: &str) -> &mut Practice {
        self.practice.entry(kind.to_owned()).or_default()
    }

    pub(super) fn has_beaten_moving_second(&self, level: Level) -> bool {
        self.beaten_moving_second.contains(level.id())
    }

    /// Counts the game `id` as `result`, unless it is counted already.
    pub(crate) fn count_game(&mut self, id: &GameId, duel: Duel, result: RatedAs, at: Timestamp) {
        self.games.insert(id.family(), at, duel.level.rating(), result);
        if result == RatedAs::Win && duel.person == Color::Yellow {
            self.beaten_moving_second.insert(duel.level.id().to_owned());
        }
    }

    /// Counts a stored game, if it was played to its end with no help, even if it was then taken back.
    pub(crate) fn count_stored_game(&mut self, file: &GameFile) {
        let Some(duel) = file.game().duel() else { return };
        let result = match file.counted.unaided {
            Some(Ending::Win) => Some(RatedAs::Win),
            Some(Ending::Draw) => Some(RatedAs::Draw),
            Some(Ending::Loss) => Some(RatedAs::Loss),
            _ => duel.result().filter(|_| !duel.is_aided),
        };
        if let Some(result) = result {
            self.count_game(&file.id, duel, result, file.started());
        }
    }

    /// Counts a daily puzzle for the streak. It was opened on its own day, and is solved `now`.
    pub(crate) fn extend_streak(&mut self, opened: LocalTime, now: LocalTime, before: &Progress) {
        self.streak = Some(Streak::extended(self.whole_streak(before, now), opened, now));
    }

    /// How many days in a row a daily puzzle has been solved.
    pub(crate) fn streak_days(&self, progress: &Progress, now: LocalTime) -> u32 {
        self.whole_streak(progress, now).map_or(0, |streak| streak.days_at(now))
    }

    /// Each game also has a streak of its own in `progress`, which is all that the first release keeps.
    fn whole_streak(&self, progress: &Progress, now: LocalTime) -> Option<Streak> {
        progress.streaks().chain(self.streak).reduce(|one, other| one.merged(other, now))
    }

    pub(crate) fn daily(&self, kind: &str, date: Date) -> Option<Daily> {
        self.practice(kind).dailies.get(&date).copied()
    }

    pub(crate) fn daily_mut(&mut self, kind: &str, date: Date) -> &mut Daily {
        self.practice_mut(kind).dailies.entry(date).or_default()
    }

    /// Of a daily puzzle that the first release has counted, nothing but its streak tells.
    pub(crate) fn is_daily_solved(&self, kind: &str, date: Date, progress: &Progress) -> bool {
        match self.daily(kind, date) {
            Some(daily) if daily.is_solved() => true,
            _ => progress.puzzles(kind).streak.is_some_and(|streak| streak.covers(date)),
        }
    }

    /// Adds what another place, or a pass over the stored games, has found.
    pub(crate) fn merge(&mut self, other: &Self) {
        self.games.merge(&other.games);
        self.beaten_moving_second.extend(other.beaten_moving_second.iter().cloned());
        for (kind, practice) in &other.practice {
            let own = self.practice_mut(kind);
            own.puzzles.merge(&practice.puzzles);
            own.mistakes.merge(&practice.mistakes);
            for (&date, &daily) in &practice.dailies {
                own.dailies.entry(date).or_insert(daily).merge(daily);
            }
        }
        self.streak = Streak::of_both(self.streak, other.streak);
    }
}
