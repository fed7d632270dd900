//! How far the player has come with the lessons and the puzzles.

use std::{
    array,
    collections::{BTreeMap, HashSet},
};

use serde::{Deserialize, Serialize};

use super::{Document, LocalTime, Store, streak::Streak};
use crate::coach::puzzle::Difficulty;

/// After this many puzzles in a row at the first try, the next difficulty is suggested.
const EASY_RUN: u32 = 5;
/// How many solved puzzles are remembered, so as not to be set again.
const PUZZLES_KEPT: usize = 500;

/// A number of puzzles for each difficulty, from the easiest.
type ByDifficulty = [u32; Difficulty::ALL.len()];
const NO_PUZZLES: ByDifficulty = [0; Difficulty::ALL.len()];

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

    fn catch_up(store: &mut Store) {
        store.catch_up_progress();
    }
}

/// How many puzzles are solved, by the kind of game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Solved(BTreeMap<String, ByDifficulty>);

impl Solved {
    pub(super) fn is_empty(&self) -> bool {
        self.0.values().all(|counts| *counts == NO_PUZZLES)
    }

    /// Combines each count with the same one of `other`.
    pub(super) fn combine(&mut self, other: &Self, combine: fn(u32, u32) -> u32) {
        for (kind, counts) in other.0.iter().filter(|(_, counts)| **counts != NO_PUZZLES) {
            let own = self.0.entry(kind.clone()).or_default();
            *own = array::from_fn(|index| combine(own[index], counts[index]));
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Puzzles {
    solved: ByDifficulty,
    /// How many in a row were solved at the first try.
    first_try_run: ByDifficulty,
    /// The lines of the latest puzzles that were solved.
    recent: Vec<String>,
    pub(crate) streak: Option<Streak>,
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
        static NONE: Puzzles = Puzzles {
            solved: NO_PUZZLES,
            first_try_run: NO_PUZZLES,
            recent: Vec::new(),
            streak: None,
        };
        self.puzzles.get(kind).unwrap_or(&NONE)
    }

    pub(crate) fn puzzles_mut(&mut self, kind: &str) -> &mut Puzzles {
        self.puzzles.entry(kind.to_owned()).or_default()
    }

    pub(super) fn streaks(&self) -> impl Iterator<Item = Streak> {
        self.puzzles.values().filter_map(|puzzles| puzzles.streak)
    }

    pub(super) fn solved(&self) -> Solved {
        Solved(self.puzzles.iter().map(|(kind, puzzles)| (kind.clone(), puzzles.solved)).collect())
    }

    /// Raises each count of solved puzzles that is lower than in `total`.
    pub(super) fn raise(&mut self, total: &Solved) {
        let mut solved = self.solved();
        solved.combine(total, u32::max);
        for (kind, counts) in solved.0 {
            self.puzzles_mut(&kind).solved = counts;
        }
    }

    /// Adds the progress of another place. `total` is what all places together have solved.
    pub(super) fn merge(&mut self, other: &Self, total: &Solved) {
        for (lesson, &steps) in &other.lessons {
            let own = self.lessons.entry(lesson.clone()).or_default();
            *own = steps.max(*own);
        }
        for (kind, puzzles) in &other.puzzles {
            let total = total.0.get(kind).copied().unwrap_or_default();
            self.puzzles_mut(kind).merge(puzzles, total);
        }
        self.raise(total);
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
        self.forget_the_oldest();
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
    pub(crate) fn solve_daily(&mut self, opened: LocalTime, now: LocalTime) {
        self.streak = Some(Streak::extended(self.streak, opened, now));
    }

    fn merge(&mut self, other: &Self, total: ByDifficulty) {
        for (index, run) in self.first_try_run.iter_mut().enumerate() {
            // A run that has ended here does not come back with puzzles that are counted already.
            if total[index] > self.solved[index] {
                *run = other.first_try_run[index].max(*run);
            }
        }
        let own: HashSet<&String> = self.recent.iter().collect();
        let news = other.recent.iter().filter(|line| !own.contains(line));
        self.recent = news.chain(&self.recent).cloned().collect();
        self.forget_the_oldest();
        self.streak = Streak::of_both(self.streak, other.streak);
    }

    fn forget_the_oldest(&mut self) {
        self.recent.drain(..self.recent.len().saturating_sub(PUZZLES_KEPT));
    }
}
