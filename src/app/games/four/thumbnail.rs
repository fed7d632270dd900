//! A position as a still picture in the interface.

use bevy_egui::egui::{Color32, Pos2, Rect, Ui, vec2};

use super::{
    art::{self, FRAME_SIZE},
    board::{self, DISC_WIDTH},
};
use crate::{
    app::{
        scene::Picture,
        ui::{ON_BOARD, Themed, widgets},
    },
    rules::four::{Cell, Color},
};

/// The distance between neighbouring cells, in a board that is as large as `rect` allows.
pub(super) fn cell_width(rect: Rect) -> f32 {
    (rect.width() / FRAME_SIZE.x).min(rect.height() / FRAME_SIZE.y)
}

pub(super) fn cell_center(rect: Rect, cell: Cell) -> Pos2 {
    let place = board::place(cell) * cell_width(rect);
    rect.center() + vec2(place.x, -place.y)
}

/// Draws a board that has `disc(cell)` in each cell.
pub(super) fn draw(ui: &Ui, rect: Rect, disc: impl Fn(Cell) -> Option<Color>) {
    let unit = cell_width(rect);
    let width = FRAME_SIZE.x * unit;
    let shade = Color32::WHITE.gamma_multiply(ui.palette().shadow);
    widgets::tinted_picture(
        ui,
        art::FRAME_SHADOW,
        rect.center() + vec2(0.0, 0.2 * unit),
        1.1 * width,
        shade,
    );
    for cell in Cell::all() {
        let center = cell_center(rect, cell);
        match disc(cell) {
            Some(color) => widgets::picture(ui, art::disc(color), center, DISC_WIDTH * unit + 1.0),
            None => {
                widgets::tinted_picture(ui, Picture::DOT, center, 0.95 * unit, ON_BOARD.background)
            }
        }
    }
    widgets::picture(ui, art::FRAME, rect.center(), width);
}
