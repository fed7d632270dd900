//! A position as a still picture in the interface.

use bevy_egui::egui::{Color32, Pos2, Rect, Ui, vec2};

use super::{
    art,
    board::{self, DISC_WIDTH},
};
use crate::{
    app::{
        scene::Picture,
        ui::{ON_BOARD, Themed, widgets},
    },
    rules::four::{Board, Cell, Color},
};

/// A board that is as large as `rect` allows.
#[derive(Clone, Copy)]
pub(super) struct Thumbnail {
    pub(super) board: Board,
    pub(super) rect: Rect,
}

impl Thumbnail {
    /// The distance between neighbouring cells.
    pub(super) fn cell_width(self) -> f32 {
        let size = art::frame_size(self.board);
        (self.rect.width() / size.x).min(self.rect.height() / size.y)
    }

    pub(super) fn cell_center(self, cell: Cell) -> Pos2 {
        let place = (board::place(cell) - board::frame(self.board).center()) * self.cell_width();
        self.rect.center() + vec2(place.x, -place.y)
    }

    /// Draws it with `disc(cell)` in each cell.
    pub(super) fn draw(self, ui: &Ui, disc: impl Fn(Cell) -> Option<Color>) {
        let (unit, middle) = (self.cell_width(), self.rect.center());
        let width = art::frame_size(self.board).x * unit;
        widgets::tinted_picture(
            ui,
            art::frame_shadow(self.board),
            middle + vec2(0.0, 0.2 * unit),
            width + 0.77 * art::SHADOW_SPREAD * unit,
            Color32::WHITE.gamma_multiply(ui.palette().shadow),
        );
        for cell in self.board.cells() {
            let center = self.cell_center(cell);
            match disc(cell) {
                Some(color) => {
                    widgets::picture(ui, art::disc(color), center, DISC_WIDTH * unit + 1.0)
                }
                None => widgets::tinted_picture(
                    ui,
                    Picture::DOT,
                    center,
                    0.95 * unit,
                    ON_BOARD.background,
                ),
            }
        }
        widgets::picture(ui, art::frame(self.board), middle, width);
    }
}
