//! Text on the board: the numbers of the columns and rows, and the result where the next disc would have been.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2},
};

use super::{
    BOARD, art,
    board::{self, NUMBERS_Y},
    drawing::{Drawing, ThreatOverlay},
    picking::Aim,
};
use crate::{
    app::{
        base::{Layer, Phase},
        play::Table,
        scene::View,
        ui::{Canvas, ON_BOARD, Themed, text, widgets},
    },
    catalogue::say,
    rules::four::{Outcome, Position},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            number_columns,
            number_rows,
            (draw_winning_line, announce_result).run_if(in_state(Phase::GameOver)),
        )
            .in_set(Layer::Board)
            .run_if(in_state(BOARD)),
    );
}

fn number_columns(mut canvas: Canvas, view: Res<View>, aim: Res<Aim>, table: Res<Table<Position>>) {
    let ui = canvas.ui("column numbers");
    for column in table.position().board().columns() {
        let is_aimed_at = aim.is_active && aim.column == column && table.awaits_person();
        let style =
            text::STRONG.color(if is_aimed_at { ui.palette().accent } else { ui.palette().muted });
        style.centered_at(
            &ui,
            view.to_point(Vec2::new(board::column_x(column), NUMBERS_Y)),
            &column.to_string(),
        );
    }
}

/// The coach refers to rows by number, so the numbers are shown whenever it is active.
fn number_rows(
    mut canvas: Canvas,
    view: Res<View>,
    table: Res<Table<Position>>,
    drawing: Res<Drawing>,
    overlay: Res<ThreatOverlay>,
) {
    if table.round().is_contest() && *drawing == Drawing::default() && !overlay.is_on {
        return;
    }
    let ui = canvas.ui("row numbers");
    for cell in table.position().board().cells().filter(|cell| cell.column().index() == 0) {
        let mut at =
            view.to_point(Vec2::new(board::row_numbers_x(&canvas.layout), board::place(cell).y));
        let number = (cell.row() + 1).to_string();
        let style = if canvas.layout.upright {
            let width = 4.0 + 7.0 * number.len() as f32;
            at.x = at.x.max(canvas.layout.window.left() + width / 2.0);
            let plate = egui::Rect::from_center_size(at, egui::vec2(width, 16.0));
            ui.painter().rect_filled(plate, 4.0, ON_BOARD.background);
            text::CAPTION.color(ON_BOARD.text)
        } else {
            text::STRONG.color(ui.palette().muted)
        };
        style.centered_at(&ui, at, &number);
    }
}

fn draw_winning_line(mut canvas: Canvas, view: Res<View>, table: Res<Table<Position>>) {
    let ui = canvas.ui("winning line");
    let cells: Vec<Vec2> = table.position().winning_cells().into_iter().map(board::place).collect();
    let stroke = egui::Stroke::new(0.08 * view.points_per_unit, egui::Color32::WHITE);
    let steps = table.position().board().connect() as u8 - 1;
    for &from in &cells {
        for step in [Vec2::X, Vec2::Y, Vec2::ONE, Vec2::new(1.0, -1.0)] {
            if (1..=steps).all(|count| cells.contains(&(from + step * f32::from(count)))) {
                ui.painter().line_segment(
                    [from, from + f32::from(steps) * step].map(|end| view.to_point(end)),
                    stroke,
                );
            }
        }
    }
}

/// Shows the result above the board in a task or an analysis. A played game has its ending card
/// instead.
fn announce_result(
    mut canvas: Canvas,
    view: Res<View>,
    table: Res<Table<Position>>,
    drawing: Res<Drawing>,
) {
    let outcome = table
        .position()
        .outcome()
        .filter(|_| !table.round().is_contest() && drawing.note.is_none());
    let Some(outcome) = outcome else { return };
    let ui = canvas.ui("result");
    let size = (0.4 * view.points_per_unit).round().clamp(15.0, 36.0);
    let board = table.position().board();
    let middle = view.to_point(board::hand(board));
    let room = egui::Rect::from_center_size(
        middle,
        egui::vec2(board::frame(board).width() * view.points_per_unit, size),
    );
    let words = match outcome {
        Outcome::Win(color) => say!("banner-color-wins", color = color),
        Outcome::Draw => say!("banner-draw"),
    };
    let taken = text::HEADING.size(size).paint(&ui, room, Align2::CENTER_CENTER, &words);
    if let Outcome::Win(color) = outcome {
        widgets::picture(
            &ui,
            art::disc(color),
            taken.left_center() - egui::vec2(size, 0.0),
            1.2 * size,
        );
    }
}
