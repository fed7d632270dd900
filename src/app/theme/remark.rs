//! What a coach or a tutor says: a headline and a sentence on a tinted card.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{Themed, access, button::CORNER, text};
use crate::app::layout::{Cut, GAP};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Tone {
    Good,
    Neutral,
    Caution,
}

pub(in crate::app) struct Remark {
    tone: Tone,
    headline: String,
    detail: String,
    is_large: bool,
}

impl Remark {
    pub(in crate::app) fn new(
        tone: Tone,
        headline: impl Into<String>,
        detail: impl Into<String>,
    ) -> Self {
        Self { tone, headline: headline.into(), detail: detail.into(), is_large: false }
    }

    pub(in crate::app) fn thinking() -> Self {
        Self::new(Tone::Neutral, "Still thinking…", "The answer is on its way.")
    }

    /// For a panel that has little else in it.
    pub(in crate::app) fn large(self, is_large: bool) -> Self {
        Self { is_large, ..self }
    }

    /// Cuts its card off the top of `room`.
    pub(in crate::app) fn show(&self, ui: &Ui, room: &mut Rect) {
        let (Self { tone, headline, detail, is_large }, colors) = (self, ui.palette());
        let (ink, wash) = match tone {
            Tone::Good => (colors.accent, colors.accent_wash),
            Tone::Neutral => (colors.text, colors.raised),
            Tone::Caution => (colors.caution, colors.caution_wash),
        };
        let (padding, head, body, head_height) = if *is_large {
            (vec2(16.0, 14.0), text::HEADING.size(19.0), text::BODY.size(16.0), 30.0)
        } else {
            (
                vec2(12.0, 9.0),
                text::STRONG,
                text::DETAIL.color(colors.muted.lerp_to_gamma(colors.text, 0.3)),
                22.0,
            )
        };
        let width = room.width() - 2.0 * padding.x;
        let card =
            room.cut_top(head_height + body.height(ui, width, detail) + 2.0 * padding.y, GAP);
        ui.painter().rect_filled(card, CORNER, wash);
        access::announce(
            ui,
            card,
            &format!("remark at {}", card.min),
            &format!("{headline}. {detail}"),
        );
        let mut inside = card.shrink2(padding);
        let head = head.color(ink).silent().fitted(ui, width, headline);
        head.line(ui, inside.cut_top(head_height, 0.0), Align2::LEFT_TOP, headline);
        body.silent().paragraph(ui, inside, Align2::LEFT_TOP, detail);
    }
}
