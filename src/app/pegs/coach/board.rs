//! What the coach and the tutor draw on the board.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Pos2, Shape, Stroke, Ui, emath::Rot2},
};

use super::Coach;
use crate::{
    app::{
        flow::Layer,
        learn::Tutor,
        pegs::{SCREEN, board::PegBoard, thumbnail},
        play::{HintStep, Table},
        theme::{Canvas, ON_BOARD, Picture, access, palette::Palette, widgets},
        view::View,
    },
    coach::pegs::review::Chance,
    rules::pegs::{Jump, Position},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (draw_marks, mark_task).chain().in_set(Layer::Board).run_if(in_state(SCREEN)),
    );
}

fn draw_marks(mut canvas: Canvas, coach: Coach, board: Single<&PegBoard>, view: Res<View>) {
    let (ui, pitch) = (canvas.ui("coach marks"), board.geometry.pitch * view.points_per_unit);
    let center = |hole| view.to_point(board.geometry.hole(hole));
    let ends = |jump: Jump| (center(jump.from), center(jump.landing().unwrap_or(jump.from)));
    let mark = |jump: Jump, chance| {
        let (sign, color, words) = sign(chance, ON_BOARD);
        // Just off the peg, on the side that it would jump to: no other jump has that place.
        let (from, to) = ends(jump);
        let (place, radius) = (from.lerp(to, 0.2), (0.17 * pitch).max(7.5));
        arrowhead(&ui, place + (to - from).normalized() * 1.9 * radius, from, 1.5 * radius, color);
        access::describe(
            &ui,
            widgets::badge(&ui, place, radius, sign, color, ON_BOARD),
            &format!("{jump}: {words}"),
        );
    };

    if let Some(hole) = coach.finish() {
        thumbnail::mark_finish(&ui, center(hole), pitch);
    }
    let jumps = coach.jumps();
    if let Some((step, jump)) = coach.hint() {
        widgets::tinted_picture(
            &ui,
            Picture::Ring,
            center(jump.from),
            0.95 * pitch,
            ON_BOARD.accent,
        );
        if step == HintStep::Second {
            arrow(&ui, ends(jump), pitch, ON_BOARD.accent);
        }
    } else if let Some(point) = coach.turning_point() {
        arrow(
            &ui,
            ends(point.jump),
            pitch,
            if point.is_certain { ON_BOARD.loss } else { ON_BOARD.caution },
        );
        if jumps.is_empty() {
            mark(point.jump, Some(if point.is_certain { Chance::Gone } else { Chance::Unknown }));
        }
    }
    jumps.into_iter().for_each(|(jump, chance)| mark(jump, chance));
}

/// A verdict's sign, its colour and its meaning.
pub(super) const fn sign(
    chance: Option<Chance>,
    colors: &Palette,
) -> (&'static str, Color32, &'static str) {
    match chance {
        Some(Chance::Open) => ("✓", colors.accent, "keeps the win"),
        Some(Chance::Gone) => ("✗", colors.loss, "loses"),
        Some(Chance::Unknown) => ("?", colors.caution, "could not tell"),
        None => ("…", colors.muted, "still thinking"),
    }
}

fn mark_task(
    mut canvas: Canvas,
    tutor: Res<Tutor<Position>>,
    table: Res<Table<Position>>,
    board: Single<&PegBoard>,
    view: Res<View>,
) {
    let (ui, pitch) = (canvas.ui("task marks"), board.geometry.pitch * view.points_per_unit);
    let (center, (holes, are_wrong)) =
        (|hole| view.to_point(board.geometry.hole(hole)), tutor.marks(&table));
    for &hole in holes {
        let ring = if are_wrong {
            let corner = center(hole) + egui::vec2(0.3, -0.3) * pitch;
            widgets::badge(&ui, corner, (0.16 * pitch).max(7.5), "✗", ON_BOARD.loss, ON_BOARD);
            ON_BOARD.loss
        } else {
            ON_BOARD.caution
        };
        widgets::tinted_picture(&ui, Picture::Ring, center(hole), 0.92 * pitch, ring);
        access::describe(
            &ui,
            egui::Rect::from_center_size(center(hole), egui::Vec2::splat(pitch)),
            &format!("Marked: {hole}"),
        );
    }
    if let Some(jump) = tutor.suggestion(&table) {
        arrow(
            &ui,
            (center(jump.from), center(jump.landing().unwrap_or(jump.from))),
            pitch,
            ON_BOARD.accent,
        );
    }
}

fn arrow(ui: &Ui, (from, to): (Pos2, Pos2), pitch: f32, color: Color32) {
    ui.painter()
        .line_segment([from.lerp(to, 0.22), from.lerp(to, 0.9)], Stroke::new(0.075 * pitch, color));
    arrowhead(ui, to, from, 0.32 * pitch, color);
}

fn arrowhead(ui: &Ui, tip: Pos2, from: Pos2, length: f32, color: Color32) {
    let corner = |angle| tip + Rot2::from_angle(angle) * (from - tip).normalized() * length;
    ui.painter().add(Shape::convex_polygon(
        vec![tip, corner(-0.5), corner(0.5)],
        color,
        Stroke::NONE,
    ));
}
