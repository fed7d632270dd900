//! The player's mistakes, and when each is due to be set again.

use std::collections::{BTreeMap, HashMap};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::coach::{four::Oversight, mistake::Mistake};

/// The days until a mistake comes back, after so many right answers in a row. Then it is learnt.
const INTERVALS: [u8; 4] = [1, 3, 7, 21];
const MISTAKES_KEPT: usize = 100;

/// By the game's line up to and including the wrong move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Mistakes(BTreeMap<String, Card>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Card {
    oversight: Option<Oversight>,
    made: Date,
    /// When it was made, or last answered.
    seen: Date,
    /// How often it was answered. Of two copies, this tells the later.
    answers: u32,
    right_in_a_row: usize,
}

impl Card {
    fn is_due(&self, today: Date) -> bool {
        let days = (today - self.seen).get_days();
        // A journey westward turns the date back by a day. More than that was a wrong clock.
        INTERVALS
            .get(self.right_in_a_row)
            .is_some_and(|&interval| days >= interval.into() || days < -1)
    }
}

impl Mistakes {
    pub(super) const NONE: Self = Self(BTreeMap::new());

    pub(crate) fn contains(&self, mistake: &Mistake) -> bool {
        self.0.contains_key(&mistake.line)
    }

    pub(crate) fn add(&mut self, mistake: &Mistake, made: Date) {
        let card = Card { oversight: mistake.oversight, made, seen: made, ..Card::default() };
        self.0.entry(mistake.line.clone()).or_insert(card);
        self.forget_the_oldest();
    }

    /// The lines of those that are due, the latest mistake first.
    pub(crate) fn due(&self, today: Date) -> Vec<&str> {
        let mut due: Vec<_> = self.0.iter().filter(|(_, card)| card.is_due(today)).collect();
        due.sort_by_key(|(_, card)| std::cmp::Reverse(card.made));
        due.into_iter().map(|(line, _)| line.as_str()).collect()
    }

    /// The days from its last answer until it comes back, unless it is learnt.
    pub(crate) fn interval(&self, line: &str) -> Option<u8> {
        INTERVALS.get(self.0.get(line)?.right_in_a_row).copied()
    }

    /// Only the first answer to a mistake that is due counts.
    pub(crate) fn answer(&mut self, line: &str, is_right: bool, today: Date) {
        if let Some(card) = self.0.get_mut(line).filter(|card| card.is_due(today)) {
            card.seen = today;
            card.answers = card.answers.saturating_add(1);
            card.right_in_a_row = if is_right { card.right_in_a_row + 1 } else { 0 };
        }
    }

    /// The oversight that was made most often, and how often.
    pub(crate) fn commonest_oversight(&self) -> Option<(Oversight, usize)> {
        let mut counts: HashMap<Oversight, usize> = HashMap::new();
        for oversight in self.0.values().filter_map(|card| card.oversight) {
            *counts.entry(oversight).or_default() += 1;
        }
        counts.into_iter().max_by_key(|&(oversight, count)| (count, oversight as u8))
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (line, &card) in &other.0 {
            let own = self.0.entry(line.clone()).or_insert(card);
            if (card.answers, card.seen) > (own.answers, own.seen) {
                *own = card;
            }
        }
        self.forget_the_oldest();
    }

    fn forget_the_oldest(&mut self) {
        if self.0.len() > MISTAKES_KEPT {
            let mut cards: Vec<_> = std::mem::take(&mut self.0).into_iter().collect();
            cards.sort_by_key(|(_, card)| std::cmp::Reverse(card.made));
            self.0 = cards.into_iter().take(MISTAKES_KEPT).collect();
        }
    }
}
