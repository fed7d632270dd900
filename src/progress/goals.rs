//! The stars that the records earn.

use super::{PegScore, Records, Stars};
use crate::{coach::pegs::journey::JourneyProblem, players::Level};

/// Nobody beats the perfect level as yellow, so this many wins with no help earn its third star.
const PERFECT_WINS: u32 = 3;

/// Problems whose par was once higher, with that par. It still earns the third star, because a
/// score has no date, and nobody may lose a star.
const FORMER_PARS: [(&str, usize); 3] = [
    ("pegs square36 finish=c3", 16),
    ("pegs asymmetric finish=d5", 19),
    ("pegs wiegleb finish=e5", 23),
];

impl Stars {
    /// For a win, a win with no help, and the same when moving second.
    pub(crate) fn against(level: Level, records: &Records) -> Self {
        let tallies = records.against(level);
        let has_third = match level {
            Level::Perfect => tallies.unaided.wins >= PERFECT_WINS,
            _ => records.has_won_moving_second(level),
        };
        Self::for_feats([tallies.aided.wins > 0, tallies.unaided.wins > 0, has_third])
    }

    /// For solving it, doing so with no help, and within par as well.
    pub(crate) fn of_problem(problem: &JourneyProblem, records: &Records) -> Self {
        let solved = records.peg_score(problem.line).map(|score| score.filter(|it| it.pegs == 1));
        let former = FORMER_PARS.into_iter().find(|&(line, _)| line == problem.line);
        let par = former.map_or(problem.par, |(_, par)| par);
        let is_within_par = |score: PegScore| score.moves.is_some_and(|moves| moves <= par);
        Self::for_feats([
            solved.aided.is_some(),
            solved.unaided.is_some(),
            solved.unaided.is_some_and(is_within_par),
        ])
    }
}

impl Records {
    pub(crate) fn problems_solved(&self, problems: &[JourneyProblem]) -> usize {
        problems.iter().filter(|problem| Stars::of_problem(problem, self).is_any()).count()
    }

    pub(crate) fn stars_for(&self, problems: &[JourneyProblem]) -> usize {
        problems.iter().map(|problem| Stars::of_problem(problem, self).count()).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach::pegs::journey::problems,
        progress::{Fact, Progress},
    };

    #[test]
    fn a_star_that_was_earned_at_a_former_par_stays() {
        for (number, released_par) in [(110, 16), (111, 19), (119, 23)] {
            let problem = &problems()[number - 1];
            let stars = |moves| {
                let start = problem.line.to_owned();
                let fact = Fact::PegsLeft { start, aided: false, pegs: 1, moves: Some(moves) };
                Stars::of_problem(problem, &Progress::of([fact]).records).count()
            };
            assert!(problem.par < released_par);
            assert_eq!([stars(released_par), stars(released_par + 1)], [3, 2], "{number}");
        }
    }
}
