//! A reason as the player gets it: a card in the panel, and a drawing on the board.

use super::drawing::Drawing;
use crate::{
    app::ui::{Remark, Tone},
    catalogue::say,
    coach::four::{Reason, ReasonKind},
    rules::four::Position,
    words::{self, four::Voice},
};

pub(super) struct Explanation {
    pub(super) remark: Remark,
    pub(super) drawing: Drawing,
}

impl Explanation {
    /// Words with nothing to draw.
    pub(super) fn plain(remark: Remark) -> Self {
        Self { remark, drawing: Drawing::default() }
    }

    /// `sentences`, followed by the drawing's legend.
    pub(super) fn new(
        tone: Tone,
        headline: String,
        sentences: String,
        drawing: Drawing,
        voice: &Voice,
    ) -> Self {
        let detail = words::sentences([Some(sentences), drawing.legend(voice)]);
        Self { remark: Remark::new(tone, headline, detail), drawing }
    }

    /// `reason`, drawn over the position on the `board`.
    pub(super) fn of_reason(tone: Tone, board: &Position, reason: &Reason, voice: &Voice) -> Self {
        let (headline, sentences) =
            (words::four::reason_title(reason), words::four::reason(reason, voice));
        Self::new(tone, headline, sentences, Drawing::of_reason(board, reason), voice)
    }

    pub(super) fn caption(self, caption: String) -> Self {
        Self { remark: self.remark.caption(caption), ..self }
    }

    /// With a sentence above the board.
    pub(super) fn note(mut self, note: String) -> Self {
        self.drawing.note = Some(note);
        self
    }
}

/// Says that something was not proved in time.
pub(super) fn unknown(detail: String) -> Remark {
    Remark::new(Tone::Neutral, say!("not-proved"), detail)
}

/// Advice on how to avoid a mistake with this reason.
pub(super) fn habit(reason: &Reason) -> String {
    match (reason.kind, reason.is_movers_own()) {
        (ReasonKind::Four, true) => say!("habit-win"),
        (ReasonKind::Four, false) if reason.is_played_under() => say!("habit-not-under"),
        (ReasonKind::Four, false) => say!("habit-block"),
        (ReasonKind::TwoThreats, true) => say!("habit-make-two-threats"),
        (ReasonKind::TwoThreats, false) => say!("habit-stop-two-threats"),
        (ReasonKind::StackedThreats, true) => say!("habit-make-stack"),
        (ReasonKind::StackedThreats, false) => say!("habit-stop-stack"),
        (ReasonKind::Zugzwang, _) => say!("habit-count"),
    }
}
