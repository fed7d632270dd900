//! How far the player has come with the lessons and the puzzles.

use std::collections::BTreeMap;

use jiff::{Timestamp, civil::Date, tz::Offset};
use serde::{Deserialize, Serialize};

use super::document::Document;
use crate::coach::puzzle::Difficulty;

/// This many puzzles in a row, each at the first try, make a difficulty easy.
const EASY_RUN: u32 = 5;
/// How many solved puzzles are remembered, so as not to be set again.
const PUZZLES_KEPT: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// How many steps are done, by the lesson's id.
    lessons: BTreeMap<String, usize>,
    /// By the kind of game.
    puzzles: BTreeMap<String, Puzzles>,
}

impl Document for Progress {
    const FILE: &str = "progress.json";
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Puzzles {
    /// For each difficulty, from the easiest.
    solved: [u32; 5],
    first_try_run: [u32; 5],
    /// The lines of the latest that were solved.
    recent: Vec<String>,
    pub(crate) streak: Option<Streak>,
}

/// Daily puzzles that were solved on days in a row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Streak {
    days: u32,
    /// The date of the latest.
    last: Date,
    /// How far the player's clock was ahead of UTC then.
    offset_seconds: i32,
}

/// A moment, and the player's time zone at it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LocalTime {
    pub(crate) instant: Timestamp,
    pub(crate) offset: Offset,
}

impl LocalTime {
    pub(crate) fn at(instant: Timestamp) -> Self {
        Self { instant, offset: jiff::tz::TimeZone::system().to_offset(instant) }
    }

    pub(crate) fn date(self) -> Date {
        self.offset.to_datetime(self.instant).date()
    }
}

impl Streak {
    /// Its length, or 0 once a day was missed both where the player is and where they were.
    pub(crate) fn days_at(self, now: LocalTime) -> u32 {
        let left_behind = Offset::from_seconds(self.offset_seconds).unwrap_or(now.offset);
        let today = now.date().min(LocalTime { offset: left_behind, ..now }.date());
        if today <= self.last.tomorrow().unwrap_or(Date::MAX) { self.days } else { 0 }
    }

    /// Whether nothing is left to do on `date`.
    pub(crate) fn covers(self, date: Date) -> bool {
        date <= self.last
    }
}

impl Progress {
    pub(crate) fn steps_done(&self, lesson: &str) -> usize {
        self.lessons.get(lesson).copied().unwrap_or_default()
    }

    /// A lesson is taken up again at its first step that was skipped.
    pub(crate) fn finish_step(&mut self, lesson: &str, step: usize) {
        if step == self.steps_done(lesson) {
            self.lessons.insert(lesson.to_owned(), step + 1);
        }
    }

    pub(crate) fn puzzles(&self, kind: &str) -> &Puzzles {
        static NONE: Puzzles =
            Puzzles { solved: [0; 5], first_try_run: [0; 5], recent: Vec::new(), streak: None };
        self.puzzles.get(kind).unwrap_or(&NONE)
    }

    pub(crate) fn puzzles_mut(&mut self, kind: &str) -> &mut Puzzles {
        self.puzzles.entry(kind.to_owned()).or_default()
    }
}

impl Puzzles {
    pub(crate) fn solved(&self, difficulty: Difficulty) -> u32 {
        self.solved[difficulty.index()]
    }

    pub(crate) fn first_try_run(&self, difficulty: Difficulty) -> u32 {
        self.first_try_run[difficulty.index()]
    }

    pub(crate) fn recent(&self) -> &[String] {
        &self.recent
    }

    /// The next difficulty up, once this one has become easy.
    pub(crate) fn harder_than(&self, difficulty: Difficulty) -> Option<Difficulty> {
        difficulty.harder().filter(|_| self.first_try_run(difficulty) >= EASY_RUN)
    }

    /// The difficulty to offer: the hardest with a solved puzzle, or the next if that has become easy.
    pub(crate) fn suggested(&self) -> Difficulty {
        let hardest = Difficulty::ALL.into_iter().rfind(|&difficulty| self.solved(difficulty) > 0);
        hardest.map_or(Difficulty::ALL[0], |hardest| self.harder_than(hardest).unwrap_or(hardest))
    }

    pub(crate) fn solve(&mut self, line: &str, difficulty: Difficulty, at_first_try: bool) {
        if self.recent.iter().any(|solved| solved == line) {
            return;
        }
        self.recent.push(line.to_owned());
        self.recent.drain(..self.recent.len().saturating_sub(PUZZLES_KEPT));
        let index = difficulty.index();
        self.solved[index] = self.solved[index].saturating_add(1);
        self.first_try_run[index] =
            if at_first_try { self.first_try_run[index].saturating_add(1) } else { 0 };
    }

    pub(crate) fn end_run(&mut self, difficulty: Difficulty) {
        self.first_try_run[difficulty.index()] = 0;
    }

    /// Counts the daily puzzle that was opened at `opened`, so one that is solved after midnight
    /// still counts for its own day.
    pub(crate) fn solve_daily(&mut self, opened: LocalTime) {
        if !self.streak.is_some_and(|streak| streak.covers(opened.date())) {
            let days = self.streak.map_or(0, |streak| streak.days_at(opened)).saturating_add(1);
            self.streak =
                Some(Streak { days, last: opened.date(), offset_seconds: opened.offset.seconds() });
        }
    }
}
