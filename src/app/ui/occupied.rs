//! What has been drawn in this frame, so that a notice can find a place where it hides nothing.

use bevy_egui::egui::{Context, Id, Rect, Ui};

/// How bad it is to hide something.
#[derive(Clone, Copy)]
pub(crate) enum Importance {
    /// Plain text, a picture, or a row of the move list.
    Low,
    /// What a coach says.
    High,
    /// A button, a board or its labels.
    Vital,
}

#[derive(Clone, Default)]
pub(super) struct Occupied(Vec<(Rect, Importance)>);

pub(crate) fn note(ui: &Ui, rect: Rect, importance: Importance) {
    // What is behind a dialog, or scrolled out of sight, is hidden anyway.
    if ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        let seen = rect.intersect(ui.clip_rect());
        ui.data_mut(|data| {
            data.get_temp_mut_or_default::<Occupied>(Id::NULL).0.push((seen, importance))
        });
    }
}

impl Occupied {
    /// All that was noted since the last call.
    pub(super) fn take(context: &Context) -> Self {
        context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
    }

    /// How bad it would be to put something in `place`.
    pub(super) fn cost_of(&self, place: Rect) -> f32 {
        let cost = |&(rect, importance): &(Rect, Importance)| {
            let hidden = rect.intersect(place);
            let weight = match importance {
                Importance::Low => 1.0,
                Importance::High => 10.0,
                Importance::Vital => 100_000.0,
            };
            if hidden.is_positive() { weight * hidden.area() } else { 0.0 }
        };
        self.0.iter().map(cost).sum()
    }
}
