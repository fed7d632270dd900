//! The letters and numbers by which the move list names holes.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{
    SCREEN,
    board::{LABEL_RING, PegBoard},
    input::Hand,
};
use crate::{
    app::{
        flow::Layer,
        play::Table,
        theme::{Canvas, Themed, access, palette, text},
        view::View,
    },
    rules::pegs::{Board, Position},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (label_holes, announce_cursor).in_set(Layer::Board).run_if(in_state(SCREEN)),
    );
}

fn label_holes(
    mut canvas: Canvas,
    view: Res<View>,
    shown: Single<&PegBoard>,
    table: Res<Table<Position>>,
    hand: Res<Hand>,
) {
    let (ui, board, geometry) =
        (canvas.ui("coordinates"), table.position().board(), shown.geometry);
    let style = text::CAPTION.size((0.045 * view.points_per_unit).round().clamp(12.0, 16.0));
    if board == Board::Triangle {
        // Its letters run along a slant, so each hole has its whole name on the wood below it.
        for &hole in board.holes() {
            let place = geometry.hole(hole) - 0.47 * geometry.pitch * Vec2::Y;
            let ([ink, plate], center) = (palette::ENGRAVING, view.to_point(place));
            let size = style.font().size * egui::vec2(1.8, 1.2);
            ui.painter().rect_filled(egui::Rect::from_center_size(center, size), 6.0, plate);
            style.color(ink).centered_at(&ui, center, &hole.to_string());
        }
        return;
    }
    let pointed_at = hand.pointed_at.filter(|_| table.awaits_person());
    let ink = |is_lit| style.color(if is_lit { ui.palette().accent } else { ui.palette().muted });
    for &hole in board.rows().max_by_key(|row| row.len()).unwrap_or_default() {
        let place = Vec2::new(geometry.hole(hole).x, LABEL_RING);
        let is_lit = pointed_at.is_some_and(|other| other.column() == hole.column());
        ink(is_lit).centered_at(&ui, view.to_point(place), &hole.letter().to_string());
    }
    for (index, row) in board.rows().enumerate() {
        let place = Vec2::new(-LABEL_RING, geometry.hole(row[0]).y);
        let is_lit = pointed_at.is_some_and(|other| other.row() == index);
        ink(is_lit).centered_at(&ui, view.to_point(place), &(index + 1).to_string());
    }
}

fn announce_cursor(mut canvas: Canvas, table: Res<Table<Position>>, hand: Res<Hand>) {
    if let Some(hole) = hand.pointed_at.filter(|_| hand.uses_keys) {
        let holds = if hand.chosen == Some(hole) {
            "lifted"
        } else if table.position().has_peg(hole) {
            "peg"
        } else {
            "empty"
        };
        access::announce(
            &canvas.ui("cursor"),
            canvas.layout.board,
            "cursor",
            &format!("{hole}: {holds}"),
        );
    }
}
