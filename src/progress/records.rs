//! Results against each level, and the best peg scores.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Fact;
use crate::{
    players::{Level, rating::RatedAs},
    rules::{GameKind, four::Terms},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Records {
    /// Those of the classic game.
    pub(crate) results: Results,
    /// Those on other boards, and after other starts.
    pub(crate) other_results: BTreeMap<Terms, Results>,
    won_moving_second: BTreeSet<String>,
    /// By the game's line before its first jump.
    pegs: BTreeMap<String, ByHelp<Option<PegScore>>>,
}

/// By the id of each level that was played.
pub(crate) type Results = BTreeMap<String, ByHelp<Tally>>;

/// The best game from one start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PegScore {
    pub(crate) pegs: usize,
    /// Only for one peg, and only if the release that counted it knew moves.
    pub(crate) moves: Option<usize>,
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

    const fn side(&mut self, is_aided: bool) -> &mut T {
        if is_aided { &mut self.aided } else { &mut self.unaided }
    }
}

impl ByHelp<Option<PegScore>> {
    /// The fewest pegs left, with help or without.
    pub(crate) fn fewest_pegs(self) -> Option<usize> {
        better(self.unaided, self.aided).map(|score| score.pegs)
    }
}

/// The terms and the level.
type Pairing<'a> = (Terms, &'a str);
/// Numbers of results by pairing, result, and whether they were aided.
type Counts<'a> = BTreeMap<(Pairing<'a>, RatedAs, bool), u32>;

fn classic(level: &str) -> Pairing<'_> {
    (Terms::default(), level)
}

/// The results of the games, and those that the places have counted.
fn count_results<'a>(facts: impl Iterator<Item = &'a Fact>) -> Counts<'a> {
    let mut endings = Vec::new();
    let mut by_place = BTreeMap::new();
    for fact in facts {
        match *fact {
            Fact::Ended { ref game, ref level, result, aided, .. } => {
                endings.push((game, classic(level), result, aided));
            }
            Fact::EndedOn { ref game, terms, ref level, result, aided, .. } => {
                endings.push((game, (terms, level.as_str()), result, aided));
            }
            Fact::CountedResults { place: Some(ref place), ref level, result, aided, count } => {
                // The highest count comes last.
                by_place.insert((place, (classic(level), result, aided)), count);
            }
            _ => {}
        }
    }
    let mut counts = Counts::new();
    let mut add = |key, count| {
        let total = counts.entry(key).or_default();
        *total = total.saturating_add(count);
    };
    for of_one_game in endings.chunk_by(|one, other| one.0 == other.0) {
        let mut unaided = BTreeSet::new();
        for &(_, level, result, aided) in of_one_game {
            if !aided && unaided.insert(result) {
                add((level, result, false), 1);
            }
        }
        let latest_aided = of_one_game.iter().rfind(|(_, _, result, _)| !unaided.contains(result));
        if let Some(&(_, level, result, _)) = latest_aided {
            add((level, result, true), 1);
        }
    }
    by_place.into_iter().for_each(|((_, key), count)| add(key, count));
    counts
}

impl Records {
    pub(super) fn of(facts: &BTreeSet<Fact>) -> Self {
        let mut records = Self::default();
        let mut lower_bounds = Counts::new();
        for fact in facts {
            match *fact {
                Fact::CountedResults { place: None, ref level, result, aided, count } => {
                    // The highest count comes last.
                    lower_bounds.insert((classic(level), result, aided), count);
                }
                Fact::WonMovingSecond { ref level } => {
                    records.won_moving_second.insert(level.clone());
                }
                Fact::PegsLeft { ref start, aided, pegs, moves } => {
                    let best = records.pegs.entry(start.clone()).or_default().side(aided);
                    *best = better(*best, Some(PegScore { pegs, moves }));
                }
                _ => {}
            }
        }
        for (key, count) in count_results(facts.iter()) {
            records.add(key, count);
        }
        if !lower_bounds.is_empty() {
            let is_migrated = |fact: &&Fact| !matches!(fact, Fact::Ended { migrated: false, .. });
            let explained = count_results(facts.iter().filter(is_migrated));
            for (key, bound) in lower_bounds {
                records.add(key, bound.saturating_sub(explained.get(&key).copied().unwrap_or(0)));
            }
        }
        records
    }

    fn add(&mut self, ((terms, level), result, is_aided): (Pairing, RatedAs, bool), count: u32) {
        let results = match terms.are_classic() {
            true => &mut self.results,
            false => self.other_results.entry(terms).or_default(),
        };
        let tally = results.entry(level.to_owned()).or_default().side(is_aided);
        let number = match result {
            RatedAs::Win => &mut tally.wins,
            RatedAs::Draw => &mut tally.draws,
            RatedAs::Loss => &mut tally.losses,
        };
        *number = number.saturating_add(count);
    }

    pub(crate) fn against(&self, level: Level) -> ByHelp<Tally> {
        self.results.get(level.id()).copied().unwrap_or_default()
    }

    pub(super) fn has_won_moving_second(&self, level: Level) -> bool {
        self.won_moving_second.contains(level.id())
    }

    /// The line of each start that was played to its end, with its best scores.
    pub(crate) fn peg_scores(&self) -> impl Iterator<Item = (&str, ByHelp<Option<PegScore>>)> {
        self.pegs.keys().map(|start| (start.as_str(), self.peg_score(start)))
    }

    /// The best scores from one `start`, which is a game's line before its first jump. If that
    /// names no finishing hole, the games that had one count too.
    pub(crate) fn peg_score(&self, start: &str) -> ByHelp<Option<PegScore>> {
        let prefix = format!("{start} finish=");
        let with_finish =
            self.pegs.range(prefix.clone()..).take_while(|(line, _)| line.starts_with(&prefix));
        let scores = with_finish.map(|(_, scores)| scores).chain(self.pegs.get(start));
        scores.fold(ByHelp::default(), |best, scores| ByHelp {
            unaided: better(best.unaided, scores.unaided),
            aided: better(best.aided, scores.aided),
        })
    }

    /// Whether any game has been played to its end, against a level or with pegs.
    pub(crate) fn has_any_of(&self, kind: GameKind) -> bool {
        match kind {
            GameKind::Four => !self.results.is_empty(),
            GameKind::Pegs => !self.pegs.is_empty(),
        }
    }
}

fn better(one: Option<PegScore>, other: Option<PegScore>) -> Option<PegScore> {
    one.into_iter().chain(other).min_by_key(|score| (score.pegs, score.moves.unwrap_or(usize::MAX)))
}
