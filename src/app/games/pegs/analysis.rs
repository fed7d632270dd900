//! What the engine's answers so far say of peg positions, for the set-up and the coach alike.

use super::par;
use crate::{
    app::{
        engine::Engine,
        ui::{Remark, Tone},
    },
    catalogue::say,
    coach::pegs::{Target, journey::JourneyProblem, review::Chance},
    engine::{
        Priority,
        pegs::{BestScore, ChanceOf, ParOf, QuickBestScore, SolvableStart},
    },
    rules::pegs::{Hole, any::Position},
    solver::pegs::Best,
    words,
};

/// Each query gives `None` while its answer is still being worked out.
#[derive(Clone, Copy)]
pub(super) struct Analysis<'a>(pub(super) &'a Engine);

impl<'a> Analysis<'a> {
    pub(super) fn chance(self, position: Position, target: Target) -> Option<Chance> {
        let chance = *self.0.answer(ChanceOf { position, target })?;
        // The search for the best score may have settled what the first one could not.
        Some(match self.best(position).filter(|_| chance == Chance::Unknown) {
            Some(best) if best.floor > target.pegs() => Chance::Gone,
            Some(best) if best.pegs <= target.pegs() && target.finish().is_none() => Chance::Open,
            _ => chance,
        })
    }

    pub(super) fn best(self, position: Position) -> Option<&'a Best> {
        self.0.answer(BestScore(position))
    }

    /// The best score from `start`, by a short search unless it was given a full one.
    pub(super) fn quick_best(self, start: Position) -> Option<&'a Best> {
        let quick = self.0.answer(QuickBestScore(start))?;
        self.best(start).or(Some(quick))
    }

    /// Asks for what [`aim`](Self::aim) and [`better_start`](Self::better_start) need.
    pub(super) fn ask_about(engine: &mut Engine, start: Position, finish: Option<Hole>) {
        let best = Analysis(engine).quick_best(start).map(|best| best.pegs);
        engine.want(Priority::Coach, QuickBestScore(start));
        if best.is_some_and(|pegs| pegs > 1) && is_a_full_board(start) {
            engine.want(Priority::Coach, SolvableStart(start.shape()));
        }
        engine.want(Priority::Coach, BestScore(start));
        if finish.is_some() {
            engine
                .want(Priority::Coach, ChanceOf { position: start, target: Target::asked(finish) });
        }
        if best == Some(1) && JourneyProblem::of(start, finish).is_none() {
            engine.want(Priority::Ahead, ParOf { start, finish });
        }
    }

    /// What a player can hope for from `start`.
    pub(super) fn aim(self, start: Position, finish: Option<Hole>) -> Remark {
        let is_final = |best: &&Best| best.is_exact() || self.best(start).is_some();
        let Some(best) = self.quick_best(start).filter(is_final) else {
            return Remark::new(Tone::Neutral, say!("aim-few-pegs"), say!("aim-working"));
        };
        if let Some(warning) = words::pegs::start_warning(best) {
            return Remark::new(Tone::Caution, say!("aim-pegs", pegs = best.pegs), warning);
        }
        let possible = match self.par(start, finish) {
            Some(found) => say!("aim-possible-with-par", par = par::sentence(&found)),
            None => say!("aim-possible"),
        };
        let Some(hole) = finish else {
            return Remark::new(Tone::Neutral, say!("leave-one-peg"), possible);
        };
        let (tone, detail) = match self.chance(start, Target::OnePegOn(hole)) {
            Some(Chance::Open) => (Tone::Neutral, possible),
            Some(Chance::Gone) => (Tone::Caution, say!("aim-not-there")),
            Some(Chance::Unknown) => (Tone::Caution, say!("aim-not-known")),
            None => (Tone::Neutral, say!("aim-finish-working")),
        };
        Remark::new(tone, say!("aim-finish", hole = hole), detail)
    }

    /// A hole to start from instead, where this start is not known to end with one peg.
    pub(super) fn better_start(self, start: Position) -> Option<Hole> {
        let leaves_more = self.quick_best(start).is_some_and(|best| best.pegs > 1);
        let hole = *self.0.answer(SolvableStart(start.shape()))?;
        (is_a_full_board(start) && leaves_more).then_some(hole)
    }
}

fn is_a_full_board(start: Position) -> bool {
    start.only_empty_hole().is_some()
}
