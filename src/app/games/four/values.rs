//! Each column's value, below the board. Picking one asks the coach for its reason.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Sense, Stroke, StrokeKind, Ui},
};

use super::{
    BOARD,
    analysis::{Analysis, WantExplanation},
    board::{self, FOOT_Y},
    coach::Inquiry,
};
use crate::{
    app::{
        base::{Activity, Layer, Step},
        engine::Engine,
        play::{Analysed, AnalysisView, Table, analysis::Page},
        scene::{Clock, Extent, TARGET, View},
        ui::{CORNER, Canvas, Themed, access, focus, text},
    },
    catalogue::say,
    engine::{Priority, four::ScoreOf},
    rules::{
        Rules,
        four::{Color, Column, Forecast, Position},
    },
    store::Coaching,
    words,
};

/// The room below the column numbers that the values take.
const VALUES_HEIGHT: f32 = 0.66;

/// From this width in points, a value fits on one line.
const WIDE: f32 = 72.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (want_values.after(WantExplanation).in_set(Step::Show), make_room.in_set(Step::Animate))
            .run_if(in_state(BOARD)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw_values.in_set(Layer::Board).run_if(in_state(BOARD)),
    );
}

/// Decides when the values are shown.
#[derive(SystemParam)]
pub(super) struct Values<'w> {
    table: Res<'w, Table<Position>>,
    analysed: Option<Res<'w, Analysed<Position>>>,
    page: Res<'w, Page>,
}

impl Values<'_> {
    fn are_for(&self, seat: usize) -> bool {
        let round = self.table.round();
        match round.activity {
            Activity::Game => {
                !round.is_starting()
                    && round.is_person(seat)
                    && round.seats[seat].coaching == Coaching::Values
            }

            Activity::Analysis => {
                let is_browsing =
                    self.analysed.as_ref().is_some_and(|it| it.view == AnalysisView::Browsing);
                is_browsing && *self.page == Page::Values
            }
            Activity::Task | Activity::Friend => false,
        }
    }

    pub(super) fn are_shown(&self) -> bool {
        self.table.awaits_person() && self.are_for(self.table.position().seat_to_move())
    }

    /// Adds the line that says whose the values are, if they are shown.
    pub(super) fn show_caption(&self, ui: &mut Ui) {
        let color = self.table.position().to_move();
        if self.are_shown() {
            text::DETAIL.show(ui, &say!("values-caption-pick", color = color));
        }
    }

    /// Whether a pointer at the height `y` is on the values, and so not on a column.
    pub(super) fn are_at(&self, y: f32) -> bool {
        y < FOOT_Y && self.are_shown()
    }
}

fn want_values(values: Values, mut engine: ResMut<Engine>) {
    if !values.are_shown() {
        return;
    }
    let position = values.table.position();
    let successors =
        position.board().center_first().filter_map(|column| position.play(column).ok());
    for next in successors.filter(|next| !next.is_over()) {
        engine.want(Priority::Coach, ScoreOf(next));
    }
}

/// The space stays reserved on the other player's turn, so that the board keeps its size.
fn make_room(values: Values, mut extent: Single<&mut Extent>, mut clock: Clock) {
    let is_needed = (0..Position::SEATS).any(|seat| values.are_for(seat));
    let foot = if is_needed { FOOT_Y - VALUES_HEIGHT } else { FOOT_Y };
    extent.0.min.y = if extent.is_added() { foot } else { clock.glide(extent.0.min.y, foot) };
}

fn draw_values(
    mut canvas: Canvas,
    values: Values,
    engine: Res<Engine>,
    mut inquiry: ResMut<Inquiry>,
    view: Res<View>,
) {
    if !values.are_shown() {
        return;
    }
    let ui = canvas.ui("values");
    let table = &values.table;
    let position = table.position();
    let analysis = Analysis(&engine);
    let best = analysis.column_scores(position).and_then(|scores| scores.into_iter().max()?);

    for column in position.legal_moves() {
        let score = analysis.column_score(position, column);
        let center =
            view.to_point(Vec2::new(board::column_x(column), FOOT_Y - VALUES_HEIGHT / 2.0));
        let room = egui::Rect::from_center_size(
            center,
            egui::vec2(0.94, VALUES_HEIGHT - 0.04) * view.points_per_unit,
        );
        let value = match score {
            Some(score) => Value::Known(score.forecast(position)),
            None if analysis.is_column_unknown(position, column) => Value::Unknown,
            None => Value::Awaited,
        };
        let face =
            chip(&ui, room, position.to_move(), column, value, score.is_some() && score == best);
        if is_picked(&ui, face, column, inquiry.column(table) == Some(column)) {
            inquiry.toggle(column, table);
        }
    }
}

#[derive(Clone, Copy)]
enum Value {
    Awaited,
    /// It was not found in time.
    Unknown,
    Known(Forecast),
}

/// Makes a button of the value that is drawn in `face`.
fn is_picked(ui: &Ui, face: egui::Rect, column: Column, is_chosen: bool) -> bool {
    let reach =
        egui::Rect::from_center_size(face.center(), face.size().max(egui::Vec2::splat(TARGET)));
    let name = say!("ask-for-reason", column = column);
    let response = focus::target(ui, reach, &format!("reason-{column}"), &name, Sense::click());
    if is_chosen || response.hovered() {
        let ink = if is_chosen { ui.palette().text } else { ui.palette().muted };
        let corner = if face.width() >= WIDE { 18.0 } else { 9.0 };
        ui.painter().rect_stroke(
            face.expand(1.5),
            corner,
            Stroke::new(1.5, ink),
            StrokeKind::Outside,
        );
    }
    focus::show_ring(ui, &response, CORNER);
    response.clicked()
}

/// Draws a column's value: filled if best, outlined if it wins. The text says the same without
/// colour. Returns its rect.
fn chip(
    ui: &Ui,
    room: egui::Rect,
    mover: Color,
    column: Column,
    value: Value,
    is_best: bool,
) -> egui::Rect {
    let (forecast, words, spoken) = match value {
        Value::Awaited => (None, "…".to_owned(), say!("thinking")),
        Value::Unknown => (None, "?".to_owned(), say!("value-unknown")),
        Value::Known(it) => (Some(it), words::four::forecast(it), words::four::forecast(it)),
    };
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

    // The longest value decides, so that all columns look alike.
    let longest = words::four::forecast(Forecast::LoseIn(20));
    let is_wide = room.width() >= WIDE && text::CAPTION.width(ui, &longest) <= room.width() - 8.0;
    let rect = if is_wide {
        egui::Rect::from_center_size(room.center(), egui::vec2(room.width(), 32.0))
    } else {
        room
    };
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
    let in_two_lines = match forecast {
        Some(Forecast::WinIn(discs)) => Some((say!("value-win-in"), discs)),
        Some(Forecast::LoseIn(discs)) => Some((say!("value-lose-in"), discs)),
        Some(Forecast::Draw) | None => None,
    };
    let is_tiny = style.width(ui, &say!("value-lose-in")) > room.width() + 2.0;
    let sign = match forecast {
        Some(Forecast::WinIn(discs)) => format!("+{discs}"),
        Some(Forecast::LoseIn(discs)) => format!("−{discs}"),
        Some(Forecast::Draw) => "=".to_owned(),
        None => words.clone(),
    };
    match in_two_lines.filter(|_| !is_wide) {
        _ if is_tiny => style.centered_at(ui, rect.center(), &sign),
        Some((outcome, discs)) => {
            let half_line = egui::vec2(0.0, (rect.height() / 4.4).min(7.5));
            style.centered_at(ui, rect.center() - half_line, &outcome);
            style.centered_at(ui, rect.center() + half_line, &discs.to_string());
        }
        None => style.centered_at(ui, rect.center(), &words),
    }
    access::describe(
        ui,
        rect,
        &say!("spoken-value", column = column, color = mover, value = spoken),
    );
    rect
}
