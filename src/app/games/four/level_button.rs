//! A button for one of the computer's levels, with its face where there is room.

use bevy_egui::egui::{Margin, Rect, Ui};

use super::portrait::{self, Mood};
use crate::{
    app::{
        scene::{Cut, TARGET},
        ui::{Button, text},
    },
    players::Level,
    words::names,
};

const PADDING: f32 = 7.0;
/// The room for the label below a face.
const LABEL_HEIGHT: f32 = 28.0;

/// Shows `button`, whose label names `level`, and says whether it was pressed.
pub(super) fn show(ui: &Ui, rect: Rect, button: Button, level: Level) -> bool {
    let mut inside = rect.shrink(PADDING);
    let (face, spared) = if rect.height() > TARGET + LABEL_HEIGHT {
        let face = inside.cut_top(rect.height() - PADDING - LABEL_HEIGHT, 0.0);
        (face, Margin { top: (face.bottom() - rect.top()) as i8, ..Margin::ZERO })
    } else {
        let face = inside.cut_left(inside.height().min(0.22 * rect.width()), 0.0);
        if longest_name(ui) > inside.width() {
            return button.show(ui, rect);
        }
        (face, Margin { left: (face.right() - rect.left()) as i8, ..Margin::ZERO })
    };
    let is_pressed = button.sparing(spared).show(ui, rect);
    portrait::draw(ui, face, level, Mood::Calm);
    is_pressed
}

/// The width of the longest level name. Every button uses it, so all have a face or none has.
fn longest_name(ui: &Ui) -> f32 {
    let width = |&level: &Level| text::STRONG.size(13.5).width(ui, &names::level(level));
    Level::ALL.iter().map(width).fold(0.0, f32::max)
}
