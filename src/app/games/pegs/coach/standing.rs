//! The status of the position on the board: whether the goal can be met, where, and if not, why.

use super::{Coach, explanation::Explanation};
use crate::{
    app::{
        base::Activity,
        ui::{Remark, Tone},
    },
    catalogue::say,
    coach::pegs::{Chance, Target},
    engine::{
        Request,
        pegs::{ChanceOf, Finishes, ReasonFor},
    },
    rules::{
        Rules,
        pegs::{Board, Hole},
    },
    words::{
        pegs::{self as words, alternatives, goal_of, hole_of},
        sentences,
    },
};

impl Coach<'_> {
    pub(super) fn wanted_for_standing(&self, target: Target) -> Vec<Request> {
        let position = *self.table.position();
        let mut wanted = Vec::new();
        match self.chance_on_board() {
            None => wanted.push(ChanceOf { position, target }.into()),
            Some(Chance::Gone) => wanted.push(ReasonFor { position, target }.into()),
            Some(Chance::Open) => wanted.extend(self.center_question().map(Request::from)),
            Some(Chance::Unknown) => {}
        }
        wanted.extend(self.start_question().map(Request::from));
        let next = self.jumps().into_iter().filter_map(|(jump, _)| position.play(jump).ok());
        wanted.extend(next.map(|position| ChanceOf { position, target }.into()));
        if self.is_exploring() {
            wanted.push(Finishes(position).into());
        }
        wanted
    }

    /// On the analysis board, the holes in which the last peg can end, or may.
    pub(super) fn finishes(&self) -> Vec<(Hole, Chance)> {
        let position = *self.table.position();
        let is_shown = self.is_exploring() && !position.is_over();
        let map = self.engine.answer(Finishes(position)).filter(|_| is_shown);
        map.into_iter().flatten().copied().filter(|&(_, chance)| chance != Chance::Gone).collect()
    }

    /// On the English board the centre finish is checked separately, even if it is not the goal.
    fn center_question(&self) -> Option<ChanceOf> {
        let position = *self.table.position();
        let is_open = self.target() == Some(Target::OnePeg) && self.activity() == Activity::Game;
        let target = Target::OnePegOn(Board::English.usual_start());
        (is_open && position.shape() == Board::English).then_some(ChanceOf { position, target })
    }

    /// Asks why a position that was set up on the analysis board cannot meet its goal.
    fn start_question(&self) -> Option<ReasonFor> {
        let asked = Target::asked(self.finish());
        (self.is_exploring() && self.table.ply() == 0 && self.target()? != asked)
            .then(|| ReasonFor { position: *self.table.position(), target: asked })
    }

    pub(super) fn explain_standing(&self) -> Explanation {
        let (Some(target), Some(chance)) = (self.target(), self.chance_on_board()) else {
            return Explanation::new(Remark::thinking());
        };
        match chance {
            Chance::Open => self.explain_open(target),
            Chance::Gone => self.explain_gone(target),
            Chance::Unknown => {
                let detail = say!("too-hard-to-prove");
                Explanation::new(Remark::new(Tone::Neutral, say!("could-not-tell"), detail))
            }
        }
    }

    fn explain_open(&self, target: Target) -> Explanation {
        if self.table.position().is_over() && self.table.ply() > 0 {
            let remark = Remark::new(Tone::Good, say!("goal-met"), say!("goal-met-detail"));
            return Explanation::new(remark);
        }
        let headline = say!("goal-open", goal = goal_of(target), pegs = target.pegs());
        let mut detail = self.where_it_can_end(target);
        if !self.jumps().is_empty() {
            detail = sentences([detail, say!("marks-legend")]);
        }
        let why_not = self.start_question().and_then(|question| self.engine.answer(question));
        match why_not.filter(|reason| reason.obstacle.is_some()) {
            Some(reason) => {
                let other = words::other_target(target, self.finish());
                let detail = sentences([other, words::reason::explain(reason)]);
                Explanation::new(Remark::new(Tone::Caution, headline, detail)).reason(reason)
            }
            None => Explanation::new(Remark::new(Tone::Good, headline, detail)),
        }
    }

    fn where_it_can_end(&self, target: Target) -> String {
        let finishes = self.finishes().into_iter().filter(|&(_, chance)| chance == Chance::Open);
        let finishes: Vec<Hole> = finishes.map(|(hole, _)| hole).collect();
        let in_center = self.center_question().and_then(|question| self.engine.answer(question));
        match (target, in_center) {
            _ if !finishes.is_empty() => say!("can-end-on-these", holes = alternatives(&finishes)),
            (Target::Pegs(_), _) => words::other_target(target, self.finish()),
            (Target::OnePegOn(hole), _) => say!("can-end-on", hole = hole),
            (Target::OnePeg, Some(Chance::Open)) => say!("can-end-in-center"),
            (Target::OnePeg, Some(Chance::Gone)) => say!("cannot-end-in-center"),
            (Target::OnePeg, _) => say!("can-end-with-one"),
        }
    }

    fn explain_gone(&self, target: Target) -> Explanation {
        let headline =
            say!("goal-gone", goal = goal_of(target), hole = hole_of(target), pegs = target.pegs());
        let remark = |detail| Explanation::new(Remark::new(Tone::Caution, headline, detail));
        match self.engine.answer(ReasonFor { position: *self.table.position(), target }) {
            Some(reason) => remark(words::reason::explain(reason)).reason(reason),
            None => remark(say!("working-out-why")),
        }
    }
}
