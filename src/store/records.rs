//! Results against each level, and the best peg scores.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Document, SavedGame, Store,
    game_result::{Ending, GameResult},
};
use crate::{
    players::Level,
    rules::{GameLine, four},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    /// By the name of the level.
    four: BTreeMap<String, ByHelp<Tally>>,
    /// The fewest pegs left, by the game's line before its first jump.
    pegs: Bests,
    /// The fewest moves that left one peg, by the same line.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    peg_moves: Bests,
}

/// The lowest number that was reached from each start.
type Bests = BTreeMap<String, ByHelp<Option<usize>>>;

/// The best game from one start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PegScore {
    pub(crate) pegs: usize,
    /// Only for one peg, and only if the release that counted it knew moves.
    pub(crate) moves: Option<usize>,
}

impl Document for Records {
    const FILE: &str = "records.json";

    fn catch_up(store: &mut Store) {
        store.catch_up_records();
    }
}

/// What was reached with no help, and with some.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ByHelp<T> {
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

impl<T> ByHelp<T> {
    pub(crate) fn map<U>(self, change: impl Fn(T) -> U) -> ByHelp<U> {
        ByHelp { unaided: change(self.unaided), aided: change(self.aided) }
    }

    pub(super) fn combine(self, other: Self, combine: impl Fn(T, T) -> T) -> Self {
        Self {
            unaided: combine(self.unaided, other.unaided),
            aided: combine(self.aided, other.aided),
        }
    }
}

impl<T: Default> ByHelp<T> {
    fn only(value: T, is_aided: bool) -> Self {
        if is_aided {
            Self { aided: value, ..Self::default() }
        } else {
            Self { unaided: value, ..Self::default() }
        }
    }
}

impl ByHelp<Tally> {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Tally {
    fn combine(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self {
            wins: combine(self.wins, other.wins),
            draws: combine(self.draws, other.draws),
            losses: combine(self.losses, other.losses),
        }
    }
}

impl Records {
    pub(crate) fn against(&self, level: Level) -> ByHelp<Tally> {
        self.four.get(&level.to_string()).copied().unwrap_or_default()
    }

    /// Each start that was played to its end, with its best scores.
    pub(crate) fn peg_scores(&self) -> impl Iterator<Item = (GameLine, ByHelp<Option<PegScore>>)> {
        self.pegs.keys().filter_map(|start| Some((start.parse().ok()?, self.peg_score(start))))
    }

    /// The best scores from one `start`, which is a game's line before its first jump.
    pub(crate) fn peg_score(&self, start: &str) -> ByHelp<Option<PegScore>> {
        let score = |pegs: Option<usize>, moves| Some(PegScore { pegs: pegs?, moves });
        let pegs = self.pegs.get(start).copied().unwrap_or_default();
        let moves = self.peg_moves.get(start).copied().unwrap_or_default();
        ByHelp {
            unaided: score(pegs.unaided, moves.unaided),
            aided: score(pegs.aided, moves.aided),
        }
    }

    /// Whether any game has been played to its end, against a level or with pegs.
    pub(crate) fn has_any_of(&self, kind: &str) -> bool {
        if kind == four::KIND { self.has_tallies() } else { !self.pegs.is_empty() }
    }

    /// Adds the result of `game` to a copy in memory. The store counts it in the file by itself.
    pub(crate) fn anticipate(&mut self, game: &SavedGame) {
        if let Some(result) = GameResult::of(game) {
            self.add(&Self::of_one(result));
        }
    }

    pub(super) fn only_tallies(&self) -> Self {
        Self { four: self.four.clone(), ..Self::default() }
    }

    pub(super) fn only_peg_scores(&self) -> Self {
        Self { four: BTreeMap::new(), ..self.clone() }
    }

    pub(super) fn set_tallies(&mut self, other: &Self) {
        self.four.values_mut().for_each(|tallies| *tallies = ByHelp::default());
        self.combine_tallies(other, u32::saturating_add);
    }

    pub(super) fn add_tally(&mut self, level: &str, ending: Ending, is_aided: bool) {
        let one =
            Self::of_one(GameResult { record: level.to_owned(), ending, is_aided, moves: None });
        self.combine_tallies(&one, u32::saturating_add);
    }

    /// The records of a player who has had this result and no other.
    pub(super) fn of_one(GameResult { record, ending, is_aided, moves }: GameResult) -> Self {
        let tally = |tally| Self {
            four: [(record.clone(), ByHelp::only(tally, is_aided))].into(),
            ..Self::default()
        };
        let best = |number| (record.clone(), ByHelp::only(Some(number), is_aided));
        let score = |pegs| Self {
            pegs: [best(pegs)].into(),
            peg_moves: moves.map(best).into_iter().collect(),
            ..Self::default()
        };
        match ending {
            Ending::Win => tally(Tally { wins: 1, ..Tally::default() }),
            Ending::Draw => tally(Tally { draws: 1, ..Tally::default() }),
            Ending::Loss => tally(Tally { losses: 1, ..Tally::default() }),
            Ending::Pegs(left) => score(left),
            Ending::Astray => score(1),
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.combine_tallies(other, u32::saturating_add);
        for (own, other) in [(&mut self.pegs, &other.pegs), (&mut self.peg_moves, &other.peg_moves)]
        {
            for (start, &scores) in other {
                let best = own.entry(start.clone()).or_default();
                *best = best.combine(scores, |old, new| old.into_iter().chain(new).min());
            }
        }
    }

    /// These tallies, less those of `other`, and none below 0.
    pub(super) fn tallies_beyond(&self, other: &Self) -> Self {
        let mut rest = self.only_tallies();
        rest.combine_tallies(other, u32::saturating_sub);
        rest
    }

    pub(super) fn combine_tallies(&mut self, other: &Self, combine: fn(u32, u32) -> u32) {
        for (level, &tallies) in other.four.iter().filter(|(_, tallies)| !tallies.is_empty()) {
            let own = self.four.entry(level.clone()).or_default();
            *own = own.combine(tallies, |own, other| own.combine(other, combine));
        }
    }

    pub(super) fn has_tallies(&self) -> bool {
        self.four.values().any(|tallies| !tallies.is_empty())
    }
}
