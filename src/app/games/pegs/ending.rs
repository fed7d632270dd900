//! What the end of a peg game has achieved, and the step that it suggests.

use std::cmp::Ordering;

use bevy::math::Vec2;

use super::{analysis::Analysis, coach::Coach, journey};
use crate::{
    app::play::{Achievements, Ending, NextStep, Round},
    catalogue::say,
    progress::{Records, Stars},
    rules::{
        GameLine,
        pegs::{Hole, Jump, Position, Shape},
    },
    store::Help,
    words::{self, pegs::Notation},
};

/// Solving a start of this many pegs is a feat. The English board has 32.
const PEGS_OF_A_FEAT: usize = 26;

/// Whether a person has brought a large start down to one peg, with the computer making no jump.
pub(super) fn is_feat(round: &Round<Position>) -> bool {
    let is_own = !round.help.contains(&Help::Computer) && !round.help.contains(&Help::Opened);
    is_own
        && round.game.start().peg_count() >= PEGS_OF_A_FEAT
        && round.game.position().peg_count() == 1
}

/// Whether `round` has left one peg in a hole that counts, or else as few as its start allows.
pub(super) fn is_solved(round: &Round<Position>, analysis: Analysis) -> bool {
    let position = round.game.position();
    match position.peg_count() {
        1 => round.options.is_none_or(|finish| position.has_peg(finish)),
        pegs => analysis.best(*round.game.start()).is_some_and(|best| pegs <= best.pegs),
    }
}

pub(super) struct FinishedRound<'a, 'w> {
    pub(super) round: &'a Round<Position>,
    pub(super) coach: &'a Coach<'w>,
    pub(super) achieved: &'a Achievements<'a, Position>,
}

impl FinishedRound<'_, '_> {
    fn start(&self) -> Position {
        *self.round.game.start()
    }

    fn score(&self) -> usize {
        self.round.game.position().peg_count()
    }

    pub(super) fn has_one_peg_in_a_valid_hole(&self) -> bool {
        self.score() == 1 && self.is_solved()
    }

    fn is_solved(&self) -> bool {
        is_solved(self.round, self.coach.analysis())
    }

    fn next_step(&self) -> NextStep<Position> {
        let next = journey::problem_in(self.round).and_then(|problem| problem.next());
        match next {
            _ if self.round.is_watched() => NextStep::Again,
            _ if !self.is_solved() => NextStep::Review,
            Some(next) => NextStep::Onward(
                say!("next-problem"),
                Box::new(journey::round_of(next, self.round)),
            ),
            None => NextStep::Again,
        }
    }

    pub(super) fn ending(&self) -> Ending<Position> {
        let best = self.coach.analysis().best(self.start());
        let against_best = best.map(|best| words::pegs::final_score(best, self.score()));
        let record = self.is_record().then(|| say!("result-record"));
        if !self.is_solved() {
            let (headline, detail) = match self.round.options.filter(|_| self.score() == 1) {
                Some(hole) => (say!("result-astray"), say!("result-astray-detail", hole = hole)),
                None => (
                    say!("result-pegs-left", pegs = self.score()),
                    words::sentences([against_best, record, self.blame()]),
                ),
            };
            return Ending::new(headline, detail, self.next_step());
        }
        let feat =
            is_feat(self.round).then(|| say!("result-feat", pegs = self.start().peg_count()));
        let headline = match (self.has_ended_in_the_centre(), &feat) {
            (true, Some(_))
                if self.start().only_empty_hole() == centre_of(self.start().shape()) =>
            {
                say!("result-central-game")
            }
            (true, _) => say!("result-centre"),
            (false, Some(_)) => say!("result-whole-board"),
            (false, None) => say!("result-solved"),
        };
        let detail =
            words::sentences([self.against_par().or(against_best), record, self.next_star()]);
        Ending { feat, stars: self.stars(), ..Ending::new(headline, detail, self.next_step()) }
    }

    /// Names the losing jump as the strip does.
    fn blame(&self) -> Option<String> {
        let number = self.coach.losing_jump()?;
        let jump = Notation::FromTo.write(self.round.game.moves()[number - 1]);
        Some(say!("result-lost-at", number = number, jump = jump))
    }

    /// The stars earned, if this is a problem of the journey.
    fn stars(&self) -> Option<Stars> {
        let problem = journey::problem_in(self.round).filter(|_| !self.round.is_watched())?;
        Some(Stars::of_problem(problem, &self.achieved.progress.records))
    }

    fn next_star(&self) -> Option<String> {
        match self.stars()?.count() {
            1 => Some(say!("next-star-solve-unaided")),
            2 => Some(say!("next-star-par")),
            _ => None,
        }
    }

    /// This counts only for a game that began with a full board.
    fn has_ended_in_the_centre(&self) -> bool {
        let centre = centre_of(self.start().shape());
        self.score() == 1
            && self.start().only_empty_hole().is_some()
            && centre.is_some_and(|hole| self.round.game.position().has_peg(hole))
    }

    /// Whether it has beaten every earlier game from the same start, with any finishing hole or none.
    fn is_record(&self) -> bool {
        let start = GameLine::of_pegs(self.round.game.up_to(0), None).to_string();
        let best_in = |records: &Records| {
            let scores = records.peg_score(&start);
            let both = scores.unaided.into_iter().chain(scores.aided);
            both.map(|score| (score.pegs, score.moves.unwrap_or(usize::MAX))).min()
        };
        let before = self.achieved.records_before_ending().and_then(best_in);
        before.is_some() && best_in(&self.achieved.progress.records) < before
    }

    /// How the moves of a game that is solved compare with its par.
    fn against_par(&self) -> Option<String> {
        let analysis = self.coach.analysis();
        let to_centre = analysis.par_to_centre(self.start(), self.round.options);
        let par = (to_centre.filter(|_| self.has_ended_in_the_centre()))
            .or_else(|| analysis.par(self.start(), self.round.options))?;
        let moves = Jump::moves(self.round.game.moves()).count();
        Some(match moves.cmp(&par.moves) {
            Ordering::Less => say!("result-under-par", moves = moves, par = par.moves),
            Ordering::Equal => say!("result-at-par", moves = moves),
            Ordering::Greater => {
                say!("result-over-par", moves = moves, par = words::pegs::par(&par))
            }
        })
    }
}

/// The hole in the very middle, if the board has one there.
fn centre_of(board: Shape) -> Option<Hole> {
    let is_in_middle = |&hole: &Hole| Vec2::from(board.place(hole)).length() < 0.01;
    board.holes().into_iter().find(is_in_middle)
}
