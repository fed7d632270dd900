//! The world behind the interface: time, the layout, the camera, and sprites that code paints.

pub(crate) mod brush;
mod clock;
mod layout;
mod picture;
mod picture_cache;
mod sprites;
mod view;

use bevy::prelude::*;

pub(crate) use self::{
    clock::{Animation, Clock},
    layout::{BoardInset, Extent, GAP, Layout, TARGET},
    picture::Picture,
    picture_cache::PictureCache,
    sprites::Painted,
    view::View,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((clock::plugin, layout::plugin, view::plugin, sprites::plugin));
}
