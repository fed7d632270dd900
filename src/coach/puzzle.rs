//! Puzzles without end.
//!
//! A seed must give the same puzzles on every machine and in every release, or a date's puzzle would
//! change. So a generator uses only [`Dice`], integers, and the solvers' exact answers: never the
//! computer's levels, a time limit, or which of several solutions a solver finds.

use std::{collections::HashSet, ops::RangeInclusive, str::FromStr};

use jiff::civil::Date;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::task::{Task, TaskRules};
use crate::{
    rules::{Game, text},
    solver::Cancel,
};

/// A game that has puzzles.
pub(crate) trait PuzzleGenerator: TaskRules {
    /// One try at a puzzle, which may come to nothing.
    fn try_puzzle(
        difficulty: Difficulty,
        dice: &mut Dice,
        solver: &mut Self::Solver,
        cancel: &Cancel,
    ) -> Option<Task<Self>>;

    /// The puzzle that starts after the moves of `game`, as [`try_puzzle`](Self::try_puzzle) gave it.
    fn puzzle_of(
        game: Game<Self>,
        solver: &mut Self::Solver,
        cancel: &Cancel,
    ) -> Option<Task<Self>>;

    /// What a difficulty stands for: the discs that a win takes, or the pegs at the start.
    fn sizes(difficulty: Difficulty) -> RangeInclusive<usize>;
}

/// From 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Difficulty(u8);

impl Difficulty {
    pub(crate) const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub(crate) const DAILY: Self = Self(3);

    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(crate) const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn harder(self) -> Option<Self> {
        Self::ALL.get(self.index() + 1).copied()
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(number: &str) -> Result<Self, Self::Err> {
        let number = text::trim(number).parse().ok().filter(|number| (1..=5).contains(number));
        number.map(Self).ok_or("the difficulty must be from 1 to 5")
    }
}

/// What a run of puzzles follows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Origin {
    Seed(u64),
    Daily(Date),
}

/// ChaCha8's stream, read without `rand`'s distributions, which may change between its versions.
#[derive(Clone)]
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    fn new(origin: Origin, difficulty: Difficulty) -> Self {
        let (kind, number) = match origin {
            Origin::Seed(seed) => (0, seed),
            Origin::Daily(date) => (
                1,
                (i64::from(date.year()) * 10_000
                    + i64::from(date.month()) * 100
                    + i64::from(date.day()))
                .cast_unsigned(),
            ),
        };
        let mut key = [0; 32];
        key[..8].copy_from_slice(&number.to_le_bytes());
        key[8] = kind;
        key[9] = difficulty.0;
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 up to `sides`, which it stays below.
    pub(super) fn roll(&mut self, sides: usize) -> usize {
        (self.0.next_u64() % sides as u64) as usize
    }

    /// One of `choices`, each as likely as its weight says.
    pub(super) fn pick<T: Clone>(&mut self, choices: &[(T, usize)]) -> Option<T> {
        let total: usize = choices.iter().map(|(_, weight)| weight).sum();
        let mut left = (total > 0).then(|| self.roll(total))?;
        for (choice, weight) in choices {
            if left < *weight {
                return Some(choice.clone());
            }
            left -= weight;
        }
        None
    }
}

/// Puzzles of one difficulty, no two with the same position.
pub(crate) struct Puzzles<G> {
    origin: Origin,
    difficulty: Difficulty,
    dice: Dice,
    seen: HashSet<G>,
}

impl<G: PuzzleGenerator> Puzzles<G> {
    pub(crate) fn new(origin: Origin, difficulty: Difficulty) -> Self {
        Self { origin, difficulty, dice: Dice::new(origin, difficulty), seen: HashSet::new() }
    }

    pub(crate) fn is_of(&self, origin: Origin, difficulty: Difficulty) -> bool {
        self.origin == origin && self.difficulty == difficulty
    }

    /// The next one, unless `cancel` is raised. The same call then goes on from where it was.
    pub(crate) fn next(&mut self, solver: &mut G::Solver, cancel: &Cancel) -> Option<Task<G>> {
        loop {
            let mut dice = self.dice.clone();
            let found = G::try_puzzle(self.difficulty, &mut dice, solver, cancel);
            if cancel.is_cancelled() {
                return None;
            }
            self.dice = dice;
            if let Some(puzzle) = found.filter(|puzzle| self.seen.insert(*puzzle.game.position())) {
                return Some(puzzle);
            }
        }
    }
}
