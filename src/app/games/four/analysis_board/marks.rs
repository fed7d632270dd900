//! A move's grade as a badge, and on the board the cell that would have been better.

use bevy::prelude::{App, IntoScheduleConfigs, Query, Res, With, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Pos2, Ui, vec2},
};

use super::findings::Findings;
use crate::{app::play::analysis::Page, coach::four::grade::ShownGrade};
use crate::{
    app::{
        base::Layer,
        engine::Engine,
        games::four::{
            analysis::Analysis,
            board,
            drawing::{self, PaintDrawing},
        },
        play::{Analysed, AnalysisView, GamePlugin},
        scene::{Animation, View},
        ui::{Canvas, ON_BOARD, Palette, access, widgets},
    },
    catalogue::say,
    coach::four::grade::Graded,
    rules::four::{Position, Score},
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        mark_move.after(PaintDrawing).in_set(Layer::Board).run_if(in_state(Position::ANALYSIS)),
    );
}

pub(super) fn show_grade(ui: &Ui, center: Pos2, radius: f32, graded: &Graded, colors: &Palette) {
    let color = match graded.shown_grade() {
        ShownGrade::Best => colors.accent,
        ShownGrade::Good | ShownGrade::Defence => colors.muted,
        ShownGrade::Oversight | ShownGrade::Mistake => colors.caution,
        ShownGrade::Blunder => colors.loss,
    };
    let sign = graded.shown_grade().sign();
    let badge = widgets::badge(ui, center, radius, sign, color, colors);
    access::describe(
        ui,
        badge,
        &say!("spoken-grade", number = graded.ply + 1, grade = words::four::grade_name(graded)),
    );
}

fn mark_move(
    mut canvas: Canvas,
    (analysed, findings, page): (Res<Analysed<Position>>, Res<Findings>, Res<Page>),
    engine: Res<Engine>,
    view: Res<View>,
    falling: Query<(), With<Animation>>,
) {
    let is_at_rest = falling.is_empty()
        && analysed.view == AnalysisView::Browsing
        && !analysed.is_untouched
        && *page != Page::Values;
    let Some(graded) =
        findings.subject.as_ref().filter(|_| is_at_rest).map(|subject| subject.graded)
    else {
        return;
    };
    let ui = canvas.ui("review marks");
    let unit = view.points_per_unit;
    let better = Analysis(&engine).better_line(&graded).filter(|_| *page == Page::Moves);
    if let Some(cell) = better.and_then(|line| graded.before.landing(*line.first()?)) {
        let (sign, color) = if graded.best_score < Score::DRAW {
            ("↓", ON_BOARD.muted)
        } else {
            ("★", ON_BOARD.accent)
        };
        drawing::ring_cell(&ui, *view, cell, sign, color);
    }
    if let Some(cell) = graded.before.landing(graded.column) {
        let corner = view.to_point(board::place(cell)) + vec2(0.32, -0.32) * unit;
        show_grade(&ui, corner, (0.19 * unit).max(9.5), &graded, ON_BOARD);
    }
}
