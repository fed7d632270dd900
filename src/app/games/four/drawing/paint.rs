//! Paints the drawing over the board.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Id, Pos2, Rect, Stroke, Ui, Vec2, vec2},
};

use super::{Drawing, PaintDrawing};
use crate::{
    app::{
        base::Layer,
        games::four::{
            BOARD, art,
            board::{self, DISC_WIDTH, Disc},
        },
        play::Table,
        scene::{Picture, View},
        ui::{Canvas, ON_BOARD, access, text, widgets},
    },
    catalogue::say,
    coach::four::{Line, Parity, Threat},
    rules::four::{Board, Cell, Color, Position},
    solver::four::FillPlan,
    words::{self, four::Voice},
};

/// The width of the ring round an empty cell, where cells are 1 apart.
pub(super) const RING_WIDTH: f32 = 0.72;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        paint.in_set(PaintDrawing).in_set(Layer::Board).run_if(in_state(BOARD)),
    );
}

fn paint(mut canvas: Canvas, drawing: Res<Drawing>, view: Res<View>, table: Res<Table<Position>>) {
    let ui = &canvas.ui("drawing");
    let view = *view;
    if let Some(plan) = &drawing.plan {
        paint_plan(ui, view, plan);
    }
    for line in &drawing.examples {
        paint_example(ui, view, line);
    }
    let is_free = |cell| drawing.threats.iter().all(|threat| threat.cell != cell);
    for &(cell, color) in drawing.shares.iter().filter(|(cell, _)| is_free(*cell)) {
        widgets::picture(ui, art::disc(color), center(view, cell), 0.26 * view.points_per_unit);
    }
    for [from, to] in drawing.lines.iter().map(Line::ends) {
        let stroke = Stroke::new(0.06 * view.points_per_unit, Color32::WHITE.gamma_multiply(0.75));
        ui.painter().line_segment([center(view, from), center(view, to)], stroke);
    }
    for disc in &drawing.coming {
        let strength = if drawing.lit.contains(&disc.cell) { 1.0 } else { 0.65 };
        let width = (DISC_WIDTH - 0.16) * view.points_per_unit;
        let tint = Color32::WHITE.gamma_multiply(strength);
        widgets::tinted_picture(ui, art::disc(disc.color), center(view, disc.cell), width, tint);
    }
    let threatened: Vec<Cell> = drawing.threats.iter().map(|threat| threat.cell).collect();
    let stroke = Stroke::new(0.085 * view.points_per_unit, Color32::WHITE.gamma_multiply(0.92));
    for threat in &drawing.threats {
        paint_lines(ui, view, threat, &threatened, stroke);
        if drawing.names_rows {
            paint_threats_in_cell(ui, view, &[threat]);
        } else {
            paint_threat(ui, view, threat);
        }
    }
    for (index, &disc) in drawing.coming.iter().enumerate() {
        number_disc(ui, view, disc, index + 1);
    }
    let is_taken = |cell: &Cell| {
        threatened.contains(cell) || drawing.coming.iter().any(|disc| disc.cell == *cell)
    };
    for &cell in drawing.marked.iter().filter(|cell| !is_taken(cell)) {
        ring_cell(ui, view, cell, "!", ON_BOARD.text);
    }
    match drawing.pointer {
        Some(cell) if is_taken(&cell) => point_at_taken_cell(ui, view, cell),
        Some(cell) => ring_cell(ui, view, cell, "↓", ON_BOARD.accent),
        None => {}
    }
    if let Some(note) = &drawing.note {
        paint_note(ui, view, table.position().board(), note);
    }
}

pub(super) fn center(view: View, cell: Cell) -> Pos2 {
    view.to_point(board::place(cell))
}

/// The square that a ring round `cell` fills.
pub(super) fn ring_rect(view: View, cell: Cell) -> Rect {
    Rect::from_center_size(center(view, cell), Vec2::splat(RING_WIDTH * view.points_per_unit))
}

/// Points at an empty cell.
pub(crate) fn ring_cell(ui: &Ui, view: View, cell: Cell, sign: &str, color: Color32) {
    paint_ring(ui, view, cell, sign, color);
    describe_mark(ui, view, cell);
}

fn describe_mark(ui: &Ui, view: View, cell: Cell) {
    let words = say!("spoken-marked-cell", column = cell.column(), row = cell.row() + 1);
    access::describe(ui, ring_rect(view, cell), &words);
}

fn paint_ring(ui: &Ui, view: View, cell: Cell, sign: &str, color: Color32) {
    let rect = ring_rect(view, cell);
    widgets::tinted_picture(ui, Picture::DASHED_RING, rect.center(), rect.width(), color);
    text::HEADING.size((0.42 * rect.width()).round()).color(color).centered_at(
        ui,
        rect.center(),
        sign,
    );
}

fn point_at_taken_cell(ui: &Ui, view: View, cell: Cell) {
    let unit = view.points_per_unit;
    ui.painter().circle_stroke(
        center(view, cell),
        0.43 * unit,
        Stroke::new(0.06 * unit, ON_BOARD.accent),
    );
    let corner = center(view, cell) + vec2(-0.32, -0.32) * unit;
    widgets::badge(ui, corner, (0.17 * unit).max(9.0), "↓", ON_BOARD.accent, ON_BOARD);
    describe_mark(ui, view, cell);
}

fn paint_threat(ui: &Ui, view: View, threat: &Threat) {
    paint_ring(ui, view, threat.cell, "!", art::bright_color(threat.owner));
    access::describe(
        ui,
        ring_rect(view, threat.cell),
        &words::four::threat(threat, &Voice::default()),
    );
}

/// The threat's lines, which stop short of the `ringed` cells.
pub(super) fn paint_lines(ui: &Ui, view: View, threat: &Threat, ringed: &[Cell], stroke: Stroke) {
    let ring_radius = 0.5 * RING_WIDTH * view.points_per_unit;
    let end = |cell: Cell, toward: Cell| {
        let inward = (center(view, toward) - center(view, cell)).normalized();
        center(view, cell) + inward * if ringed.contains(&cell) { ring_radius } else { 0.0 }
    };
    for pair in threat.lines.iter().flat_map(|line| line.windows(2)) {
        ui.painter().line_segment([end(pair[0], pair[1]), end(pair[1], pair[0])], stroke);
    }
}

/// Its discs are small, so that nobody takes them for part of the game.
fn paint_example(ui: &Ui, view: View, line: &Line) {
    let unit = view.points_per_unit;
    let faint = Color32::WHITE.gamma_multiply(0.6);
    let ends = line.ends().map(|cell| center(view, cell));
    ui.painter().line_segment(ends, Stroke::new(0.05 * unit, faint));
    for cell in *line {
        widgets::picture(ui, art::disc(Color::Red), center(view, cell), 0.36 * unit);
    }
}

fn number_radius(view: View) -> f32 {
    (0.18 * view.points_per_unit).max(9.0)
}

fn number_disc(ui: &Ui, view: View, disc: Disc, number: usize) {
    let style = text::HEADING.color(ON_BOARD.text);
    let radius = number_radius(view);
    let at = center(view, disc.cell);
    ui.painter().circle_filled(at, radius, ON_BOARD.background);
    style.size((1.15 * radius).round()).centered_at(ui, at, &number.to_string());
    let (column, row) = (disc.cell.column(), disc.cell.row() + 1);
    let words =
        say!("spoken-coming-move", number = number, color = disc.color, column = column, row = row);
    access::describe(ui, ring_rect(view, disc.cell), &words);
}

fn paint_plan(ui: &Ui, view: View, plan: &FillPlan) {
    let unit = view.points_per_unit;
    let shares =
        [(plan.follower, &plan.follower_cells), (plan.follower.other(), &plan.opponent_cells)];
    for (color, cells) in shares {
        for &cell in cells {
            widgets::picture(ui, art::disc(color), center(view, cell), 0.26 * unit);
        }
    }
    for pair in &plan.pairs {
        let ends = pair.map(|cell| center(view, cell));
        ui.painter().line_segment(ends, Stroke::new(0.04 * unit, ON_BOARD.accent));
        for end in ends {
            ui.painter().circle_filled(end, 0.09 * unit, ON_BOARD.accent);
        }
    }
}

fn paint_note(ui: &Ui, view: View, board: Board, note: &str) {
    let unit = view.points_per_unit;
    let middle = view.to_point(board::hand(board));
    let room = Rect::from_center_size(
        middle,
        vec2(board::frame(board).width() * unit - 16.0, 0.98 * unit),
    );
    let style = text::STRONG.size((0.22 * unit).clamp(13.0, 19.0).round()).centered();
    let is_fitting = style.height(ui, room.width(), note) <= room.height();
    if is_fitting {
        style.paint(ui, room, Align2::CENTER_CENTER, note);
    }
    ui.data_mut(|data| data.insert_temp(Id::NULL, NoteFits(is_fitting)));
}

#[derive(Clone, Copy)]
struct NoteFits(bool);

impl Drawing {
    /// Adds the note to a panel, if it has no room above the board.
    pub(crate) fn show_overflow(&self, ui: &mut Ui) {
        if let (Some(note), Some(NoteFits(false))) =
            (&self.note, ui.data(|data| data.get_temp(Id::NULL)))
        {
            text::STRONG.show(ui, note);
        }
    }
}

/// The threats in one cell: none, one side's, or both sides'.
pub(super) fn paint_threats_in_cell(ui: &Ui, view: View, threats: &[&Threat]) {
    let Some(first) = threats.first() else { return };
    let unit = view.points_per_unit;
    let rect = ring_rect(view, first.cell);
    let ink = if threats.len() == 1 { art::bright_color(first.owner) } else { ON_BOARD.text };
    ui.painter().circle_stroke(rect.center(), 0.38 * unit, Stroke::new(0.04 * unit, ink));
    for (index, threat) in threats.iter().enumerate() {
        let across = 0.3 * (index as f32 - (threats.len() - 1) as f32 / 2.0);
        widgets::picture(
            ui,
            art::disc(threat.owner),
            rect.center() + vec2(across, -0.12) * unit,
            0.28 * unit,
        );
        access::describe(ui, rect, &words::four::threat(threat, &Voice::default()));
    }
    let parity = match first.parity() {
        Parity::Odd => say!("row-odd"),
        Parity::Even => say!("row-even"),
    };
    let style = text::CAPTION.size((0.18 * unit).max(9.0).round()).color(ON_BOARD.text);
    style.centered_at(ui, rect.center() + vec2(0.0, 0.16 * unit), &parity);
}
