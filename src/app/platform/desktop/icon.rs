//! The window's icon: a corner of the frame with both games' pieces in it.

use bevy::math::Vec2;

use crate::{
    app::{
        games::{four::art::disc_face, pegs::art::marble},
        scene::{
            Picture,
            brush::{Brush, Ink, WHITE, rounded_box},
        },
    },
    rules::four::Color,
};

pub(super) const ICON: Picture = Picture::square("icon", icon);

fn icon(unit: Brush) -> Ink {
    let corner = unit.at.signum();
    let brush = Brush { at: (unit.at - 0.42 * corner) / 0.36, pixel: unit.pixel / 0.36, ..unit };
    let piece = match (corner.x < 0.0, corner.y < 0.0) {
        (true, true) => disc_face(brush, Color::Red),
        (false, true) => disc_face(brush, Color::Yellow),
        (false, false) => marble(brush).mix(WHITE, 0.25),
        (true, false) => Ink::hex(0x141a28),
    };
    Ink::hex(0x3d77e9)
        .mix(Ink::hex(0x1d449e), 0.5 - unit.at.y / 2.0)
        .mix(piece, brush.fill(brush.at.length() - 1.0))
        .cover(unit.fill(rounded_box(unit.at, Vec2::splat(0.96), 0.36)))
}
