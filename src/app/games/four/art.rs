//! Procedural pictures of the frame and the discs.

use bevy::math::{Vec2, vec2};
use bevy_egui::egui::Color32;

use crate::{
    app::scene::{
        Picture,
        brush::{BLACK, Brush, Ink, LIGHT, WHITE, facing, ramp, rounded_box},
    },
    rules::four::{Board, Color},
};

/// How much wider and higher the frame is than its cells, which are 1 apart.
const FRAME_MARGIN: f32 = 0.32;

pub(super) const fn frame_size(board: Board) -> Vec2 {
    vec2(board.width() as f32 + FRAME_MARGIN, board.height() as f32 + FRAME_MARGIN)
}

pub(super) const fn frame(board: Board) -> Picture {
    Picture::square("frame", frame_face)
        .with_high_contrast("stark frame", stark_frame)
        .with_size(frame_size(board))
        .large()
}

/// How far the frame's shadow spreads, on both sides together.
pub(super) const SHADOW_SPREAD: f32 = 0.95;

pub(super) fn frame_shadow(board: Board) -> Picture {
    let shadow = Picture::square("frame shadow", |brush| {
        let half_size = brush.size / 2.0;
        BLACK.cover(ramp(0.58, -0.41, rounded_box(brush.at * half_size.x, half_size - 0.58, 0.41)))
    });
    shadow.with_size(frame_size(board) + SHADOW_SPREAD).blurred()
}

pub(super) const fn column_light(board: Board) -> Picture {
    let light = Picture::square("column light", |brush| {
        WHITE.cover(brush.fill(rounded_box(brush.at, brush.size / brush.size.x - brush.pixel, 0.5)))
    });
    light.with_size(vec2(0.96, board.height() as f32 + 0.14))
}

pub(crate) const fn disc(color: Color) -> Picture {
    match color {
        Color::Red => Picture::square("red disc", |brush| {
            disc_face(brush, Color::Red).cover(brush.fill(brush.to_circle()))
        })
        .with_high_contrast("stark red disc", |brush| stark_disc(brush, Color::Red)),
        Color::Yellow => Picture::square("yellow disc", |brush| {
            disc_face(brush, Color::Yellow).cover(brush.fill(brush.to_circle()))
        })
        .with_high_contrast("stark yellow disc", |brush| stark_disc(brush, Color::Yellow)),
    }
}

/// A side's colour, for what is drawn flat.
pub(super) const fn flat_color(color: Color) -> Color32 {
    match color {
        Color::Red => Color32::from_rgb(0xe5, 0x48, 0x4d),
        Color::Yellow => Color32::from_rgb(0xea, 0xb0, 0x20),
    }
}

/// A side's colour, for thin strokes on the dark of an empty cell.
pub(super) const fn bright_color(color: Color) -> Color32 {
    match color {
        Color::Red => Color32::from_rgb(0xff, 0x7c, 0x70),
        Color::Yellow => Color32::from_rgb(0xff, 0xd4, 0x5c),
    }
}

/// A point of the frame, in units of cells.
struct OnFrame {
    brush: Brush,
    /// From the middle of the nearest cell.
    in_cell: Vec2,
    to_hole: f32,
    to_edge: f32,
}

impl OnFrame {
    fn of(unit: Brush) -> Self {
        let half_size = unit.size / 2.0;
        let brush = Brush { at: unit.at * half_size.x, pixel: unit.pixel * half_size.x, ..unit };
        let at = brush.at;
        let corner_cell = half_size - (FRAME_MARGIN + 1.0) / 2.0;
        let from_corner = at + corner_cell;
        let in_cell = from_corner - from_corner.round().clamp(Vec2::ZERO, 2.0 * corner_cell);
        let to_edge = rounded_box(at, half_size - brush.pixel, 0.28);
        Self { brush, in_cell, to_hole: in_cell.length() - 0.4, to_edge }
    }
}

/// The high-contrast frame: nearly black, with light outlines that keep clear of the discs.
fn stark_frame(unit: Brush) -> Ink {
    let OnFrame { brush, to_hole, to_edge, .. } = OnFrame::of(unit);
    let lines = brush.stroke(to_hole - 0.055, 0.025) + brush.fill(-to_edge - 0.04);
    Ink::hex(0x060d26)
        .mix(Ink::hex(0x8fb4ff), lines)
        .cover(brush.fill(to_edge) * brush.fill(-to_hole))
}

fn stark_disc(brush: Brush, color: Color) -> Ink {
    let face = match color {
        Color::Red => Ink::hex(0xff5252),
        Color::Yellow => Ink::hex(0xffe833),
    };
    face.mix(BLACK, mark(brush, brush.at, color)).cover(brush.fill(brush.to_circle()))
}

/// How much of the point `at` is covered by the sign that tells the discs apart without colour.
fn mark(brush: Brush, at: Vec2, color: Color) -> f32 {
    match color {
        Color::Red => brush.stroke(at.length() - 0.27, 0.11),
        Color::Yellow => {
            let turned = Vec2::from_angle(45_f32.to_radians()).rotate(at);
            brush.fill(rounded_box(turned, Vec2::splat(0.25), 0.05))
        }
    }
}

fn frame_face(unit: Brush) -> Ink {
    let OnFrame { brush, in_cell, to_hole, to_edge } = OnFrame::of(unit);
    let at = brush.at;
    let bevel =
        Ink::hex(0x17398a).mix(Ink::hex(0x79a5f7), ramp(0.55, -0.9, in_cell.normalize_or_zero().y));
    let top = brush.size.y / 2.0;
    let lip = brush.fill(-to_edge - 0.03);
    Ink::hex(0x3d77e9)
        .mix(Ink::hex(0x2350b6), 0.5 - at.y / brush.size.y)
        .mix(WHITE, 0.22 * lip * ramp(top - 0.46, top, at.y))
        .mix(BLACK, 0.25 * lip * ramp(0.46 - top, -top, at.y))
        .mix(bevel, brush.fill(to_hole - 0.036))
        .cover(brush.fill(to_edge) * brush.fill(-to_hole))
}

pub(crate) fn disc_face(brush: Brush, color: Color) -> Ink {
    let (light, base, dark) = match color {
        Color::Red => (Ink::hex(0xff7c70), Ink::hex(0xd3303a), Ink::hex(0x8f1622)),
        Color::Yellow => (Ink::hex(0xffe88f), Ink::hex(0xf2b21f), Ink::hex(0xb87a06)),
    };
    let at = brush.at;
    let radius = brush.at.length();
    light
        .mix(base, ramp(-0.2, 1.45, at.distance(0.55 * LIGHT)))
        .mix(dark, 0.1 * brush.fill(radius - 0.7) * (0.6 + at.dot(LIGHT)))
        .mix(dark.mix(light, ramp(0.1, -1.0, facing(at))), 0.5 * brush.stroke(radius - 0.7, 0.055))
        .mix(dark, 0.3 * ramp(0.88, 1.0, radius) * ramp(0.6, -0.8, facing(at)))
        .mix(light, 0.7 * mark(brush, at + 0.03 * LIGHT, color))
        .mix(dark, mark(brush, at, color))
}
