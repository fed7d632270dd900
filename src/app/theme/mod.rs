//! The look: colours, type, the pictures that code draws, and the widgets built from them.

mod brush;
pub(super) mod button;
pub(super) mod palette;
mod picture;
mod sprites;
mod style;
pub(super) mod text;
pub(super) mod widgets;

use bevy::prelude::*;

pub(super) use self::{
    picture::{FRAME_SIZE, GROOVE_RADIUS, Picture},
    sprites::Painted,
    style::Canvas,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bevy_egui::EguiPlugin::default(), style::plugin, sprites::plugin));
}
