//! What the coach draws on the board.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Pos2, Shape, Stroke, Ui, emath::Rot2},
};

use super::Coach;
use crate::{
    app::{
        flow::{Layer, Screen},
        pegs::{analysis::Chance, board::PegBoard, thumbnail},
        play::HintStep,
        theme::{Canvas, Picture, palette, widgets},
        view::View,
    },
    rules::pegs::Jump,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_marks.in_set(Layer::Board).run_if(in_state(Screen::Pegs)),
    );
}

fn draw_marks(mut canvas: Canvas, coach: Coach, board: Single<&PegBoard>, view: Res<View>) {
    let (ui, pitch) = (canvas.ui("coach marks"), board.geometry.pitch * view.points_per_unit);
    let center = |hole| view.to_point(board.geometry.hole(hole));
    let ends = |jump: Jump| (center(jump.from), center(jump.landing().unwrap_or(jump.from)));
    let mark = |jump: Jump, chance| {
        let (sign, color, words) = match chance {
            Some(Chance::Open) => ("✓", palette::ACCENT, "keeps the win"),
            Some(Chance::Gone) => ("✗", palette::LOSS, "loses"),
            Some(Chance::Unknown) => ("?", palette::CAUTION, "could not tell"),
            None => ("…", palette::MUTED, "still thinking"),
        };
        // Just off the peg, on the side that it would jump to: no other jump has that place.
        let (from, to) = ends(jump);
        let (place, radius) = (from.lerp(to, 0.2), (0.17 * pitch).max(7.5));
        arrowhead(&ui, place + (to - from).normalized() * 1.9 * radius, from, 1.5 * radius, color);
        widgets::describe(
            &ui,
            widgets::badge(&ui, place, radius, sign, color),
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
            palette::ACCENT,
        );
        if step == HintStep::Second {
            arrow(&ui, ends(jump), pitch, palette::ACCENT);
        }
    } else if let Some(point) = coach.returned() {
        arrow(
            &ui,
            ends(point.jump),
            pitch,
            if point.is_certain { palette::LOSS } else { palette::CAUTION },
        );
        if jumps.is_empty() {
            mark(point.jump, Some(if point.is_certain { Chance::Gone } else { Chance::Unknown }));
        }
    }
    jumps.into_iter().for_each(|(jump, chance)| mark(jump, chance));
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
