//! What the player's games of Connect Four were lost to.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Fact, Progress};
use crate::coach::four::Cause;

impl Progress {
    /// How many games were lost to each cause, the commonest first.
    pub(crate) fn causes(&self) -> Vec<(Cause, usize)> {
        // In reverse, so that a game with several causes keeps the first.
        let by_game: BTreeMap<&str, Cause> = self.losses().rev().collect();
        let mut counts: BTreeMap<Cause, usize> = BTreeMap::new();
        for cause in by_game.into_values() {
            *counts.entry(cause).or_default() += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }

    /// `game` is the name that a game shares with its forks.
    pub(crate) fn cause_of(&self, game: &str) -> Option<Cause> {
        self.losses().find(|(other, _)| *other == game).map(|(_, cause)| cause)
    }

    /// A game that is taken back and lost again keeps its cause.
    pub(crate) fn lose_to(&self, game: &str, cause: Cause) -> Option<Fact> {
        self.cause_of(game).is_none().then(|| Fact::LostTo { game: game.to_owned(), cause })
    }

    fn losses(&self) -> impl DoubleEndedIterator<Item = (&str, Cause)> {
        self.facts.iter().filter_map(|fact| match fact {
            Fact::LostTo { game, cause } => Some((game.as_str(), *cause)),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_counts_once_however_often_it_is_stored() {
        let lost = |game: &str, cause| Fact::LostTo { game: game.to_owned(), cause };
        let progress = Progress::of([
            lost("a", Cause::EvenThreat),
            lost("a", Cause::EvenThreat),
            lost("b", Cause::EvenThreat),
            lost("c", Cause::Opening),
            lost("c", Cause::Trap),
        ]);
        assert_eq!(progress.causes(), [(Cause::EvenThreat, 2), (Cause::Trap, 1)]);
        assert_eq!(progress.lose_to("a", Cause::Trap), None);
        let fact = progress.lose_to("d", Cause::OddThreat).unwrap();
        assert_eq!(fact.to_line(), r#"{"lost_to":{"game":"d","cause":"odd_threat"}}"#);
    }
}
