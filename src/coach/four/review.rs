//! A finished or unfinished game, graded move by move.

use std::fmt;

use super::{Slip, goal::Goal};
use crate::{
    coach::task::Task,
    rules::{
        Game,
        four::{Color, Column, Forecast, Position, Score},
    },
};

/// How much of a best line is worth telling.
pub(crate) const MOVES_OF_A_LINE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Best,
    /// The same outcome, by a slower win or a faster loss.
    Good,
    /// A win became a draw.
    Mistake,
    /// A win or a draw became a loss.
    Blunder,
}

/// One move. Both scores are the mover's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Graded {
    /// How many moves of the game came before it.
    pub(crate) ply: usize,
    pub(crate) before: Position,
    pub(crate) column: Column,
    pub(crate) score: Score,
    pub(crate) best_score: Score,
}

/// An entry for each move, empty while one of its two scores is not known.
pub(crate) struct Review(Vec<Option<Graded>>);

impl Grade {
    pub(crate) const fn name(self) -> &'static str {
        ["best", "good", "mistake", "blunder"][self as usize]
    }

    /// What it adds to a player's accuracy, out of 100.
    const fn points(self) -> usize {
        [100, 75, 25, 0][self as usize]
    }
}

impl Graded {
    /// The move after `ply` others. `score` is as for [`Review::of`].
    pub(crate) fn of(
        game: &Game<Position>,
        ply: usize,
        score: impl Fn(&Position) -> Option<Score>,
    ) -> Option<Self> {
        let (&column, before) = (game.moves().get(ply)?, game.positions()[ply]);
        Some(Self {
            ply,
            before,
            column,
            score: -score(&game.positions()[ply + 1])?,
            best_score: score(&before)?,
        })
    }

    pub(crate) fn slip(&self) -> Option<Slip> {
        Slip::of(self.best_score, self.score)
    }

    pub(crate) fn grade(&self) -> Grade {
        match self.slip() {
            None if self.score == self.best_score => Grade::Best,
            None => Grade::Good,
            Some(Slip::WinToDraw) => Grade::Mistake,
            Some(Slip::WinToLoss | Slip::DrawToLoss) => Grade::Blunder,
        }
    }

    pub(crate) fn mover(&self) -> Color {
        self.before.to_move()
    }

    /// The position before this move of `game`, to be played again without the slip.
    pub(crate) fn retry(&self, game: &Game<Position>) -> Task<Position> {
        let (headline, floor) = match self.slip() {
            Some(Slip::DrawToLoss) => ("Hold the draw", Score::DRAW),
            _ => ("Keep the win", Score::SLOWEST_WIN),
        };
        let prompt = format!(
            "{} played column {} at move {}. Find a better one.",
            self.mover().title(),
            self.column,
            self.ply + 1
        );
        let mut task = Task::new(
            game.up_to(self.ply),
            Goal::hold(floor, 1, &self.before),
            headline.to_owned(),
            prompt,
        );
        task.praise = format!(
            "That column {}.",
            if floor == Score::DRAW { "holds the draw" } else { "keeps the win" }
        );
        task
    }
}

/// Writes how the game stands after the move, and how it stood before if that was better.
impl fmt::Display for Graded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match [self.score, self.best_score].map(|score| score.forecast(&self.before)) {
            [played, best] if played == best => write!(f, "{played}"),
            [Forecast::WinIn(played), Forecast::WinIn(best)] => {
                write!(f, "Still a win, but in {played} instead of {best}")
            }
            [Forecast::LoseIn(played), Forecast::LoseIn(best)] => {
                write!(f, "Lost already, but now in {played} instead of {best}")
            }
            [played, best] => write!(f, "{played} instead of {}", best.to_string().to_lowercase()),
        }
    }
}

impl Review {
    /// `score` gives what is known of a position, finished or not, for its side to move.
    pub(crate) fn of(game: &Game<Position>, score: impl Fn(&Position) -> Option<Score>) -> Self {
        Self((0..game.moves().len()).map(|ply| Graded::of(game, ply, &score)).collect())
    }

    pub(crate) fn of_move(&self, ply: usize) -> Option<Graded> {
        *self.0.get(ply)?
    }

    pub(crate) fn moves(&self) -> impl DoubleEndedIterator<Item = &Graded> {
        self.0.iter().flatten()
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    /// The mean of that player's points, as a percentage, once they have a graded move.
    pub(crate) fn accuracy(&self, color: Color) -> Option<usize> {
        let own = || self.moves().filter(|graded| graded.mover() == color);
        own().map(|graded| graded.grade().points()).sum::<usize>().checked_div(own().count())
    }

    /// The last move that changed the outcome.
    pub(crate) fn turning_point(&self) -> Option<&Graded> {
        self.moves().rfind(|graded| graded.slip().is_some())
    }

    /// The turning point in one sentence, once every move is graded.
    pub(crate) fn summary(&self) -> Option<String> {
        let sentence = match self.turning_point().and_then(|graded| Some((graded, graded.slip()?)))
        {
            None if self.0.is_empty() => "No move has been made.".to_owned(),
            None => "Nobody slipped: every move kept the outcome of the first.".to_owned(),
            Some((graded, slip)) => {
                let change = match slip {
                    Slip::WinToDraw => "a win into a draw",
                    Slip::WinToLoss => "a win into a loss",
                    Slip::DrawToLoss => "a draw into a loss",
                };
                format!(
                    "At move {}, {}’s column {} turned {change}.",
                    graded.ply + 1,
                    graded.mover().title(),
                    graded.column
                )
            }
        };
        self.is_complete().then_some(sentence)
    }
}

/// A best line for people: "4, then 5 3 3".
pub(crate) fn tell_line(line: &[Column]) -> String {
    let columns: Vec<String> = line.iter().map(ToString::to_string).collect();
    match &columns[..] {
        [first, rest @ ..] if !rest.is_empty() => format!("{first}, then {}", rest.join(" ")),
        _ => columns.concat(),
    }
}
