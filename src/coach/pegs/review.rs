//! Where a peg game was lost.

use super::goal::Goal;
use crate::{
    coach::task::Task,
    rules::{
        Game, Rules,
        pegs::{Hole, Position},
    },
    solver::pegs::Verdict,
};

/// A verdict without its jumps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Chance {
    Open,
    Gone,
    Unknown,
}

impl Chance {
    /// As the command line prints it.
    pub(crate) const fn word(self) -> &'static str {
        ["yes", "no", "unknown"][self as usize]
    }
}

impl From<Verdict> for Chance {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Yes(_) => Self::Open,
            Verdict::No => Self::Gone,
            Verdict::Unknown => Self::Unknown,
        }
    }
}

/// The chance of each position of a game, from the start. Before one that can be won all can, and
/// after one that cannot none can, so a few searches settle them all.
pub(crate) struct Review(Vec<Option<Chance>>);

impl Review {
    /// `known` gives the answer for a position that has been searched.
    pub(crate) fn of(game: &Game<Position>, known: impl Fn(&Position) -> Option<Chance>) -> Self {
        let mut chances: Vec<Option<Chance>> = game.positions().iter().map(known).collect();
        if let Some(last_open) = chances.iter().rposition(|&chance| chance == Some(Chance::Open)) {
            chances[..last_open].fill(Some(Chance::Open));
        }
        if let Some(first_gone) = chances.iter().position(|&chance| chance == Some(Chance::Gone)) {
            chances[first_gone..].fill(Some(Chance::Gone));
        }
        Self(chances)
    }

    /// The chance after `ply` jumps.
    pub(crate) fn chance(&self, ply: usize) -> Option<Chance> {
        *self.0.get(ply)?
    }

    /// The ply to search next, until the review is complete: the end, which is cheap and settles a
    /// game that was won, and then the middle of what is open.
    pub(crate) fn next_question(&self) -> Option<usize> {
        let open: Vec<usize> = (0..self.0.len()).filter(|&ply| self.0[ply].is_none()).collect();
        open.last().filter(|&&ply| ply + 1 == self.0.len()).or(open.get(open.len() / 2)).copied()
    }

    /// The last ply at which the game is known to be winnable.
    pub(crate) fn last_winnable(&self) -> Option<usize> {
        self.0.iter().rposition(|&chance| chance == Some(Chance::Open))
    }

    /// How many jumps came before the one that is proved to have lost the game.
    pub(crate) fn losing_ply(&self) -> Option<usize> {
        self.last_winnable().filter(|&ply| self.chance(ply + 1) == Some(Chance::Gone))
    }

    /// The review of `game` in one sentence, once it is complete.
    pub(crate) fn summary(&self, game: &Game<Position>, finish: Option<Hole>) -> Option<String> {
        let aim = finish.map_or("one peg".to_owned(), |hole| format!("one peg on {hole}"));
        let sentence = match (self.losing_ply(), self.last_winnable()) {
            (Some(ply), _) => format!("Jump {}, {}, lost the game.", ply + 1, game.moves()[ply]),
            (_, Some(ply)) if ply < game.moves().len() => {
                format!(
                    "It could still be won before jump {}. That one was too hard to judge in time.",
                    ply + 1
                )
            }
            (_, Some(_)) if game.position().is_over() => format!("Solved: it ends with {aim}."),
            (_, Some(_)) => format!("No jump has lost: it can still end with {aim}."),
            _ if self.chance(0) == Some(Chance::Gone) => {
                format!("This start cannot end with {aim}, so no jump is to blame.")
            }
            _ => format!("No way to end with {aim} is known, even from the start."),
        };
        self.next_question().is_none().then_some(sentence)
    }

    /// The position before the losing jump of `game`, to be played again without it.
    pub(crate) fn retry(
        &self,
        game: &Game<Position>,
        finish: Option<Hole>,
    ) -> Option<Task<Position>> {
        let ply = self.losing_ply()?;
        let goal = Goal::OnePeg { finish, until: game.positions()[ply].peg_count() - 1 };
        let prompt = format!(
            "Jump {}, {}, lost the game. Find one that keeps it.",
            ply + 1,
            game.moves()[ply]
        );
        let task = Task::new(game.up_to(ply), goal, "Keep the win".to_owned(), prompt);
        Some(Task { praise: "After that jump the game can still be won.".to_owned(), ..task })
    }
}
