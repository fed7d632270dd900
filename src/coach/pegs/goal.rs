//! What a Peg Solitaire task asks for, and whether a jump delivers it.

use std::collections::HashSet;

use super::PATIENCE;
use crate::{
    coach::task::{Judgement, Teachable},
    rules::{
        Game, GameLine, Rules,
        pegs::{Hole, Jump, Position},
    },
    solver::{
        Cancel, Limit,
        pegs::{Solver, Verdict},
    },
};

/// A pattern is searched for with no pruning, so it may be this many jumps away at most.
pub(crate) const MOST_JUMPS_TO_A_PATTERN: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Goal {
    /// Jumps that leave one peg possible, in the hole `finish` if given, until `until` pegs are left.
    OnePeg { finish: Option<Hole>, until: usize },
    /// Exactly these pegs.
    Pattern(Position),
}

impl Teachable for Position {
    type Goal = Goal;
    type Solver = Solver;
    type Mark = Hole;

    fn has_reached(&self, goal: Goal) -> bool {
        match goal {
            Goal::OnePeg { finish, until } => {
                self.peg_count() <= until
                    && (self.peg_count() > 1 || finish.is_none_or(|hole| self.has_peg(hole)))
            }
            Goal::Pattern(pattern) => *self == pattern,
        }
    }

    fn judge(
        &self,
        played: Jump,
        goal: Goal,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Option<Judgement<Self>> {
        let (next, limit) = (self.play(played).ok()?, || Limit::time(PATIENCE).or_cancel(cancel));
        let judgement = match goal {
            Goal::OnePeg { finish, .. } => match solver.verdict(&next, finish, &limit()) {
                Verdict::Yes(_) => Judgement::Right { reply: None },
                Verdict::Unknown => {
                    let why = "No way to one peg was found from there, though none is ruled out."
                        .to_owned();
                    Judgement::Wrong { why, answer: Vec::new(), marks: Vec::new() }
                }
                Verdict::No => {
                    let best = solver.best(&next, &limit());
                    let why = match (best.pegs, finish) {
                        (1, Some(hole)) => format!("From there the last peg cannot end on {hole}."),
                        (left, _) if best.is_exact() => {
                            format!("From there even the best play leaves {left} pegs.")
                        }
                        (left, _) => {
                            format!("From there one peg is out of reach. This leaves {left}.")
                        }
                    };
                    Judgement::Wrong {
                        why,
                        marks: after(&next, &best.jumps).pegs().collect(),
                        answer: best.jumps,
                    }
                }
            },
            Goal::Pattern(pattern) => {
                let answer = nearest_way(&next, &pattern);
                let end = after(&next, &answer);
                let differs = |&hole: &Hole| end.has_peg(hole) != pattern.has_peg(hole);
                let marks: Vec<Hole> =
                    self.board().holes().iter().copied().filter(differs).collect();
                if marks.is_empty() {
                    Judgement::Right { reply: None }
                } else {
                    let why =
                        "After that jump, these pegs cannot be cleared with all else back in place."
                            .to_owned();
                    Judgement::Wrong { why, answer, marks }
                }
            }
        };
        (!cancel.is_cancelled()).then_some(judgement)
    }

    fn solution(&self, goal: Goal, solver: &mut Solver, cancel: &Cancel) -> Option<Vec<Jump>> {
        match goal {
            Goal::OnePeg { finish, until } => {
                let limit = Limit::time(PATIENCE).or_cancel(cancel);
                let Verdict::Yes(mut jumps) = solver.verdict(self, finish, &limit) else {
                    return None;
                };
                jumps.truncate(self.peg_count().saturating_sub(until));
                Some(jumps)
            }
            Goal::Pattern(pattern) => {
                Some(nearest_way(self, &pattern)).filter(|way| after(self, way) == pattern)
            }
        }
    }

    fn game_in(line: &GameLine) -> Option<&Game<Self>> {
        let GameLine::Pegs { game, .. } = line else { return None };
        Some(game)
    }

    fn line_of(game: Game<Self>, goal: Goal) -> GameLine {
        let finish = if let Goal::OnePeg { finish, .. } = goal { finish } else { None };
        GameLine::Pegs { game, finish }
    }
}

fn after(start: &Position, jumps: &[Jump]) -> Position {
    jumps
        .iter()
        .fold(*start, |position, &jump| position.play(jump).expect("a search makes legal jumps"))
}

/// The jumps that end with the fewest holes unlike `pattern`.
fn nearest_way(start: &Position, pattern: &Position) -> Vec<Jump> {
    let unlike = |position: &Position| (position.bits() ^ pattern.bits()).count_ones();
    let (mut nearest, mut seen) = ((unlike(start), Vec::new()), HashSet::new());
    let mut waiting = vec![(*start, Vec::new())];
    while let Some((position, way)) = waiting.pop().filter(|_| nearest.0 > 0) {
        let jumps_left = position.peg_count().saturating_sub(pattern.peg_count()) as u32;
        if unlike(&position) < nearest.0 {
            nearest = (unlike(&position), way.clone());
        }
        // A jump mends three holes at most.
        if jumps_left > 0 && unlike(&position) < nearest.0 + 3 * jumps_left {
            for jump in position.legal_moves() {
                let next = after(&position, &[jump]);
                waiting.extend(seen.insert(next).then(|| (next, [&way[..], &[jump]].concat())));
            }
        }
    }
    nearest.1
}
