use super::{beam, class};
use crate::{
    rules::pegs::{Board, Hole, Position},
    solver::Cancel,
};

/// The beams that are tried in turn, until one reaches a score that cannot be beaten.
const BEAM_WIDTHS: [usize; 3] = [200, 1_000, 6_000];

/// The score that a player should be measured against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    /// A score that some order of jumps does reach.
    pub(crate) best: usize,
    /// No order of jumps leaves fewer pegs than this.
    pub(crate) floor: usize,
}

impl Target {
    /// Searches from `start`. `None` if that was cancelled.
    pub(crate) fn of(start: &Position, cancel: &Cancel) -> Option<Self> {
        let floor = if class::finishing_holes(start).is_empty() { 2 } else { 1 };
        let mut target = Self { best: start.peg_count(), floor };
        for width in BEAM_WIDTHS {
            let reached = beam::search(start, width, cancel)?;
            target.best = target.best.min(reached.pegs);
            if reached.exhaustive {
                target.floor = reached.pegs;
            }
            if target.is_proved() {
                break;
            }
        }
        Some(target)
    }

    /// A start near the middle of `board` from which one peg was reached.
    pub(crate) fn solvable_start(board: Board, cancel: &Cancel) -> Option<Hole> {
        let distance = |hole| {
            let (x, y) = board.place(hole);
            x.hypot(y)
        };
        let mut holes = board.holes().to_vec();
        holes.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        let starts = holes.iter().filter_map(|&hole| Position::with_empty_hole(board, hole).ok());
        let hopeful = starts.filter(|start| !class::finishing_holes(start).is_empty());
        let mut tries =
            BEAM_WIDTHS.iter().flat_map(|&width| hopeful.clone().map(move |start| (start, width)));
        let (start, _) = tries.find(|(start, width)| {
            beam::search(start, *width, cancel).is_some_and(|reached| reached.pegs == 1)
        })?;
        start.only_empty_hole()
    }

    pub(crate) const fn is_proved(self) -> bool {
        self.best == self.floor
    }

    /// What to tell a player before the first jump, unless one peg can be reached.
    pub(crate) fn warning(self) -> Option<String> {
        let (best, kind) = (self.best, self.kind());
        match self.floor {
            _ if best == 1 => None,
            1 => Some(format!(
                "No way to end with one peg is known from this start: the {kind} is {best}."
            )),
            _ => Some(format!("This start cannot end with one peg: the {kind} is {best}.")),
        }
    }

    /// What to tell a player who ended with `score` pegs.
    pub(crate) fn judge(self, score: usize) -> String {
        match score {
            1 => "One peg left: nobody can do better.".to_owned(),
            _ if score < self.best => "That beats the best score known from this start.".to_owned(),
            _ if score == self.best => format!("That is the {} from this start.", self.kind()),
            _ => format!("The {} from this start is {}.", self.kind(), self.best),
        }
    }

    const fn kind(self) -> &'static str {
        if self.is_proved() { "best possible" } else { "best known" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn target(board: Board, hole: Hole) -> Target {
        Target::of(&Position::with_empty_hole(board, hole).unwrap(), &Cancel::default()).unwrap()
    }

    fn holes(names: &str) -> Vec<Hole> {
        names.split(' ').map(|name| name.parse().unwrap()).collect()
    }

    #[test]
    fn finds_exactly_the_starts_published_as_solvable() {
        for &board in Board::ALL {
            let expected = match board {
                Board::French => holes("c1 e1 d2 a3 d3 g3 b4 c4 e4 f4 a5 d5 g5 d6 c7 e7"),
                Board::Diamond => holes("d2 f2 e3 b4 h4 c5 g5 b6 h6 e7 d8 f8"),
                _ => board.holes().to_vec(),
            };
            let mut found = board.holes().to_vec();
            found.retain(|&hole| target(board, hole).best == 1);
            assert_eq!(found, expected, "{board}");
        }
    }

    #[test]
    fn two_pegs_are_proved_best_from_the_french_and_diamond_centres() {
        for (board, center) in [(Board::French, "d4"), (Board::Diamond, "e5")] {
            assert_eq!(target(board, holes(center)[0]), Target { best: 2, floor: 2 });
        }
    }

    #[test]
    fn the_class_gives_the_published_finishing_holes() {
        for (board, finishes) in [
            (Board::English, "d1 a4 d4 g4 d7"),
            (Board::French, "d2 a5 d5 g5"),
            (Board::Wiegleb, "e2 b5 e5 h5 e8"),
            (Board::Asymmetric, "d2 a5 d5 g5 d8"),
        ] {
            assert_eq!(class::finishing_holes(&Position::new(board)), holes(finishes));
        }
    }

    #[test]
    fn a_cancelled_search_claims_nothing() {
        let cancel = Cancel::default();
        cancel.cancel();
        assert_eq!(Target::of(&Position::new(Board::English), &cancel), None);
    }
}
