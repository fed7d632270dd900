//! The few moves of a game that are worth a player's time.

use serde::{Deserialize, Serialize};

use super::{
    Oversight, Reason, Slip, danger::NEAR, grade::Graded, lesson, near, reason::DEEP,
    review::Review,
};
use crate::rules::four::{Color, Column, Score};

/// How many faults are offered to a story.
const MOST_FAULTS: usize = 4;
/// How many of those may be deep.
const MOST_DEEP: usize = 1;
/// A move earns praise only if at least this many columns did not lose at once.
const FEWEST_CHOICES: usize = 3;
/// With fewer discs than this, a deep fault is put down to neglecting the middle column.
const DISCS_FOR_CENTRE_ADVICE: usize = 4;
/// The disc counts at which an only move is praised: checking it is cheap there, and finding it
/// takes more than memory. The opening book covers the first range, and a small search the second.
const PRAISED_DISCS: [std::ops::Range<usize>; 2] = [4..8, 16..usize::MAX];

/// A move that a story may tell of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Moment {
    pub(crate) graded: Graded,
    pub(crate) kind: MomentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MomentKind {
    Oversight(Oversight),
    /// The outcome changed, and not by an oversight.
    Slip(Slip),
    /// The game was lost already, but the move brought the end much nearer.
    QuickerLoss,
    /// Every other column gave the win away.
    OnlyWinningMove,
    /// Every other column lost.
    OnlyDrawingMove,
}

impl Moment {
    /// The oversight or the slip of a move, if it has either.
    pub(crate) fn of_fault(graded: &Graded) -> Option<Self> {
        let oversight = graded.oversight().map(MomentKind::Oversight);
        let kind = oversight.or_else(|| graded.slip().map(MomentKind::Slip))?;
        Some(Self { graded: *graded, kind })
    }

    pub(crate) fn is_praise(&self) -> bool {
        matches!(self.kind, MomentKind::OnlyWinningMove | MomentKind::OnlyDrawingMove)
    }

    /// Whether it is a fault that hardly anyone could have seen.
    pub(crate) fn is_deep(&self) -> bool {
        !self.is_praise() && self.graded.depth() >= DEEP
    }

    /// The moment's reason, if it is short enough to need no solver.
    pub(crate) fn near_reason(&self) -> Option<Reason> {
        let Graded { before, column, best_score, score, .. } = self.graded;
        let is_near = (1..=NEAR).contains(&self.graded.depth());
        is_near.then(|| Reason::near(&before, column, best_score, score, NEAR))?
    }

    /// Whether the fault is so early that the only useful advice is to prefer the middle column.
    pub(crate) fn is_about_centre(&self) -> bool {
        self.is_deep()
            && self.graded.before.disc_count() < DISCS_FOR_CENTRE_ADVICE
            && self.graded.before.board().is_classic()
            && self.graded.column != Column::CENTER
    }

    /// The id of the lesson on the moment's idea. A long win has none until its reason is known.
    pub(crate) fn lesson(&self, reason: Option<&Reason>) -> Option<&'static str> {
        if self.is_about_centre() {
            return Some(lesson::CENTRE);
        }
        reason.map(Reason::lesson).or_else(|| Some(self.near_reason()?.lesson()))
    }

    /// Whether the two are one move, or one player's same oversight about the same cells.
    pub(super) fn is_same_fault(&self, other: &Self) -> bool {
        let cells = |moment: &Self| moment.near_reason().map(|reason| reason.cells());
        self.graded.ply == other.graded.ply
            || (matches!(self.kind, MomentKind::Oversight(_))
                && self.kind == other.kind
                && self.graded.mover() == other.graded.mover()
                && cells(self) == cells(other))
    }

    /// Sorts the easiest to find first. Among equals, a move that changed the outcome comes first,
    /// and then the later one, which is nearer to how the game really ended.
    fn ease(&self) -> impl Ord + use<> {
        (self.graded.depth(), self.graded.slip().is_none(), std::cmp::Reverse(self.graded.ply))
    }
}

impl Review {
    /// The oversights and slips of `whose` side, or of both, from the easiest to find.
    pub(crate) fn mistakes(&self, whose: Option<Color>) -> Vec<Moment> {
        let mut mistakes: Vec<_> = self.moves_of(whose).filter_map(Moment::of_fault).collect();
        mistakes.sort_by_key(Moment::ease);
        mistakes
    }

    /// The moves worth checking for being the only one to keep the outcome, the latest first.
    pub(super) fn praise_candidates(&self, whose: Option<Color>) -> Vec<Graded> {
        let could_be_praised = |graded: &&Graded| {
            let before = &graded.before;
            graded.is_exact
                && graded.score == graded.best_score
                && graded.score >= Score::DRAW
                && graded.depth() != 1
                && PRAISED_DISCS.iter().any(|discs| discs.contains(&before.disc_count()))
                && near::safe_columns(before).count() >= FEWEST_CHOICES
        };
        self.moves_of(whose).rev().filter(could_be_praised).copied().collect()
    }

    /// A few faults, from the easiest to find.
    pub(super) fn key_faults(&self, whose: Option<Color>) -> Vec<Moment> {
        let mut candidates = self.mistakes(whose);
        if candidates.iter().all(Moment::is_deep) {
            candidates.extend(self.quicker_loss(whose));
        }
        // The last slip decided the game, so it is listed however hard it was to see.
        let decisive = self.turning_point().filter(|graded| graded.is_by(whose));
        let mut faults: Vec<Moment> = decisive.and_then(Moment::of_fault).into_iter().collect();
        candidates.sort_by_key(Moment::ease);
        for candidate in candidates {
            let deep = faults.iter().filter(|fault| fault.is_deep()).count();
            let has_room = faults.len() < MOST_FAULTS && (!candidate.is_deep() || deep < MOST_DEEP);
            if has_room && !faults.iter().any(|fault| fault.is_same_fault(&candidate)) {
                faults.push(candidate);
            }
        }
        faults.sort_by_key(Moment::ease);
        faults
    }

    /// The move that led to the shortest loss, of those that cut a lost game by several moves.
    fn quicker_loss(&self, whose: Option<Color>) -> Option<Moment> {
        let hastening = self.moves_of(whose).filter(|graded| graded.hastens_loss());
        let graded = hastening.min_by_key(|graded| graded.depth())?;
        Some(Moment { graded: *graded, kind: MomentKind::QuickerLoss })
    }
}
