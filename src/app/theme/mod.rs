//! The look: colours, type, the pictures that code draws, and the widgets built from them.

pub(super) mod access;
mod brush;
pub(super) mod button;
mod effects;
pub(super) mod palette;
mod picture;
mod remark;
mod sprites;
mod style;
pub(super) mod text;
pub(super) mod widgets;

use bevy::prelude::*;

pub(super) use self::{
    effects::Celebrate,
    palette::{ON_BOARD, Themed},
    picture::{FRAME_SIZE, GROOVE_RADIUS, Picture},
    remark::{Remark, Tone},
    sprites::{BoardShadow, Painted},
    style::Canvas,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        bevy_egui::EguiPlugin::default(),
        style::plugin,
        sprites::plugin,
        effects::plugin,
    ));
}
