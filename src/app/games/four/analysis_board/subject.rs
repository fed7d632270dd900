//! The move that the analysis board is explaining.

use crate::{
    app::{
        engine::Engine,
        games::four::explanation::{self, Explanation},
        ui::{Remark, Tone},
    },
    catalogue::say,
    coach::four::{
        Reason,
        grade::{Graded, ShownGrade},
        moments::Moment,
    },
    engine::{Priority, four::ReasonFor},
    rules::four::Position,
    words::{self, four::Voice},
};

pub(super) struct Subject {
    pub(super) graded: Graded,
    /// What is wrong with it, if anything.
    pub(super) moment: Option<Moment>,
    /// The win that a notable move allowed, missed or kept, once that is known.
    pub(super) reason: Option<Reason>,
}

impl Subject {
    pub(super) fn new(graded: Graded, engine: &Engine) -> Self {
        let moment = Moment::of_fault(&graded);
        let reason = moment.and_then(|moment| {
            moment.near_reason().or_else(|| engine.answer(ReasonFor(graded))?.clone())
        });
        Self { graded, moment, reason }
    }

    pub(super) fn is_fault(&self) -> bool {
        self.moment.is_some()
    }

    pub(super) fn want(&self, engine: &mut Engine) {
        if self.moment.is_some() && self.reason.is_none() {
            engine.want(Priority::Coach, ReasonFor(self.graded));
        }
    }

    /// `board` is the position after the move.
    pub(super) fn explain(&self, board: &Position, voice: &Voice) -> Explanation {
        let number = self.graded.ply + 1;
        let (Some(moment), Some(reason)) = (&self.moment, self.near_reason()) else {
            return Explanation::plain(rate(&self.graded))
                .caption(say!("move-caption", number = number));
        };
        let tone = if reason.is_movers_own() { Tone::Caution } else { Tone::Loss };
        let title = words::four::moment_title(moment, voice);
        let mut explanation = Explanation::of_reason(tone, board, reason, voice);
        explanation.drawing.lit.extend(self.graded.before.landing(self.graded.column));
        explanation.note(explanation::habit(reason)).caption(say!(
            "moment-caption",
            number = number,
            title = title
        ))
    }

    /// The reason, if a person could have seen it.
    pub(super) fn near_reason(&self) -> Option<&Reason> {
        self.reason.as_ref().filter(|reason| !reason.is_deep())
    }
}

/// A move's grade, and how the game stands after it for the side that made it.
pub(super) fn rate(graded: &Graded) -> Remark {
    let tone = match graded.shown_grade() {
        ShownGrade::Best => Tone::Good,
        ShownGrade::Good | ShownGrade::Defence => Tone::Neutral,
        ShownGrade::Oversight | ShownGrade::Mistake | ShownGrade::Blunder => Tone::Caution,
    };
    let color = graded.mover();
    let headline = say!(
        "review-played",
        color = color,
        column = graded.column,
        grade = words::four::grade_name(graded)
    );
    Remark::new(
        tone,
        headline,
        say!("review-standing", color = color, standing = words::four::graded(graded)),
    )
}
