//! A large button whose face its caller draws.

use bevy_egui::egui::{Rect, Response, Sense, Stroke, StrokeKind, Ui};

use super::{Themed, button};

const CORNER: f32 = 16.0;

/// Draws the empty card. `name` is what a screen reader calls it.
pub(crate) fn show(ui: &Ui, rect: Rect, id: &str, name: &str, is_marked: bool) -> Response {
    let response = button::target(ui, rect, id, name, Sense::click());
    let colors = ui.palette();
    let edge =
        if is_marked { Stroke::new(2.5, colors.accent) } else { Stroke::new(1.0, colors.edge) };
    let fill = if response.hovered() { colors.raised } else { colors.panel };
    let corner = CORNER.min(rect.size().min_elem() / 4.0);
    ui.painter().rect(rect, corner, fill, edge, StrokeKind::Inside);
    button::show_focus(ui, &response, corner);
    response
}
