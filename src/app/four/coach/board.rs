//! What the coach draws on the board: each column's value below it, and the cells that it or the
//! tutor points at.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Stroke, StrokeKind, Ui},
};

use super::{Coach, Coaching, HintStep};
use crate::{
    app::{
        clock::Clock,
        flow::{Layer, Step},
        four::{
            SCREEN,
            board::{self, FOOT_Y},
        },
        learn::Tutor,
        play::Table,
        theme::{Canvas, ON_BOARD, Picture, Themed, access, text, widgets},
        view::{Extent, View},
    },
    coach::four::Idea,
    rules::{
        Rules,
        four::{Cell, Column, Forecast, Position},
    },
};

/// The room below the column numbers that the values take.
const VALUES_HEIGHT: f32 = 0.66;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, make_room_for_values.in_set(Step::Animate).run_if(in_state(SCREEN)));
    app.add_systems(
        EguiPrimaryContextPass,
        (draw_values, mark_hint, mark_task).in_set(Layer::Board).run_if(in_state(SCREEN)),
    );
}

/// The room stays while the other player moves, so that the board keeps its size.
fn make_room_for_values(coach: Coach, mut extent: Single<&mut Extent>, mut clock: Clock) {
    let is_needed = (0..2).any(|seat| coach.coaching(seat) == Coaching::Values);
    let foot = if is_needed { FOOT_Y - VALUES_HEIGHT } else { FOOT_Y };
    extent.0.min.y = if extent.is_added() { foot } else { clock.glide(extent.0.min.y, foot) };
}

fn draw_values(mut canvas: Canvas, coach: Coach, view: Res<View>) {
    if coach.coaching_now() != Coaching::Values {
        return;
    }
    let (ui, position) = (canvas.ui("values"), coach.table.position());
    let best =
        coach.analysis.column_scores(position).and_then(|scores| scores.into_iter().max()?);
    for column in position.legal_moves() {
        let score = coach.analysis.column_score(position, column);
        let center =
            view.to_point(Vec2::new(board::column_x(column), FOOT_Y - VALUES_HEIGHT / 2.0));
        let room = egui::Rect::from_center_size(
            center,
            egui::vec2(0.94, VALUES_HEIGHT - 0.04) * view.points_per_unit,
        );
        chip(
            &ui,
            room,
            column,
            score.map(|score| score.forecast(position)),
            score.is_some() && score == best,
        );
    }
}

/// A best column is filled, one that wins is outlined, and the words say it either way.
fn chip(ui: &Ui, room: egui::Rect, column: Column, forecast: Option<Forecast>, is_best: bool) {
    let colors = ui.palette();
    let (fill, edge, ink) = match forecast {
        Some(Forecast::WinIn(_)) if is_best => {
            (colors.accent, Color32::TRANSPARENT, colors.background)
        }
        _ if is_best => (colors.text, Color32::TRANSPARENT, colors.background),
        Some(Forecast::WinIn(_)) => (colors.accent_wash, colors.accent, colors.accent),
        Some(Forecast::Draw) => (colors.control, Color32::TRANSPARENT, colors.text),
        _ => (colors.raised, Color32::TRANSPARENT, colors.muted),
    };
    let words = forecast.map_or_else(|| "…".to_owned(), |forecast| forecast.to_string());
    let is_wide = room.width() >= 72.0;
    let rect = if is_wide { room.with_max_y(room.top() + 32.0) } else { room };
    ui.painter().rect(
        rect,
        if is_wide { 16.0 } else { 7.0 },
        fill,
        Stroke::new(1.5, edge),
        StrokeKind::Inside,
    );
    let style = text::CAPTION
        .size((room.width() / if is_wide { 6.0 } else { 4.0 }).clamp(9.0, 13.0).floor())
        .color(ink);
    match words.rsplit_once(' ').filter(|_| !is_wide) {
        Some((outcome, discs)) => {
            let half_line = egui::vec2(0.0, (rect.height() / 4.4).min(7.5));
            style.centered_at(ui, rect.center() - half_line, outcome);
            style.centered_at(ui, rect.center() + half_line, discs);
        }
        None => style.centered_at(ui, rect.center(), &words),
    }
    access::describe(ui, rect, &format!("Column {column}: {words}"));
}

fn mark_hint(mut canvas: Canvas, coach: Coach, view: Res<View>) {
    let Some((step, hint)) = coach.hint() else { return };
    let ui = canvas.ui("hint");
    if let Idea::NotUnder(cell) = hint.idea {
        ring_cell(&ui, *view, cell, "!", ON_BOARD.caution);
    }
    if let Some(cell) =
        coach.table.position().landing(hint.column).filter(|_| step == HintStep::Second)
    {
        ring_cell(&ui, *view, cell, "↓", ON_BOARD.accent);
    }
}

fn mark_task(
    mut canvas: Canvas,
    tutor: Res<Tutor<Position>>,
    table: Res<Table<Position>>,
    view: Res<View>,
) {
    let (ui, position) = (canvas.ui("task marks"), table.position());
    let suggested = tutor.suggestion(&table).and_then(|column| position.landing(column));
    for &cell in tutor
        .marks(&table)
        .0
        .iter()
        .filter(|&&cell| position.disc(cell).is_none() && suggested != Some(cell))
    {
        ring_cell(&ui, *view, cell, "!", ON_BOARD.caution);
    }
    if let Some(cell) = suggested {
        ring_cell(&ui, *view, cell, "↓", ON_BOARD.accent);
    }
}

/// Points at an empty cell.
pub(in crate::app::four) fn ring_cell(ui: &Ui, view: View, cell: Cell, sign: &str, color: Color32) {
    let (center, width) = (view.to_point(board::place(cell)), 0.72 * view.points_per_unit);
    widgets::tinted_picture(ui, Picture::DashedRing, center, width, color);
    text::HEADING.size((0.42 * width).round()).color(color).centered_at(ui, center, sign);
    let words = format!("Marked: column {}, row {}", cell.column(), cell.row() + 1);
    access::describe(ui, egui::Rect::from_center_size(center, egui::Vec2::splat(width)), &words);
}
