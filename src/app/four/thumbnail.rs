//! A position as a still picture in the interface.

use bevy_egui::egui::{Color32, Rect, Ui, vec2};

use super::board::{self, DISC_WIDTH};
use crate::{
    app::theme::{FRAME_SIZE, ON_BOARD, Picture, Themed, widgets},
    rules::four::{Cell, Position},
};

pub(super) fn draw(ui: &Ui, rect: Rect, position: &Position) {
    let unit = (rect.width() / FRAME_SIZE.x).min(rect.height() / FRAME_SIZE.y);
    let width = FRAME_SIZE.x * unit;
    let shade = Color32::WHITE.gamma_multiply(ui.palette().shadow);
    widgets::tinted_picture(
        ui,
        Picture::FrameShadow,
        rect.center() + vec2(0.0, 0.2 * unit),
        1.1 * width,
        shade,
    );
    for cell in Cell::all() {
        let place = board::place(cell) * unit;
        let center = rect.center() + vec2(place.x, -place.y);
        match position.disc(cell) {
            Some(color) => {
                widgets::picture(ui, Picture::Disc(color), center, DISC_WIDTH * unit + 1.0)
            }
            None => {
                widgets::tinted_picture(ui, Picture::Dot, center, 0.95 * unit, ON_BOARD.background)
            }
        }
    }
    widgets::picture(ui, Picture::Frame, rect.center(), width);
}
