//! Gives each sprite its picture, at the resolution of the screen.

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{Layout, Painter, Picture, View};
use crate::{
    app::{base::Step, storage::Stored},
    store::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint_sprites.in_set(Step::Paint));
}

/// A picture in the world, and its width there.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub(crate) struct Painted(pub(crate) Picture, pub(crate) f32);

impl Painted {
    /// The components of this picture, tinted by `color`, at `place` and at the height `z`.
    pub(crate) fn at(self, place: Vec2, z: f32, color: Color) -> impl Bundle {
        (self, Sprite { color, ..default() }, Transform::from_translation(place.extend(z)))
    }
}

/// The image cache. It keeps off-screen pictures, so that returning to a game is quick.
#[derive(Default)]
struct Images {
    painted: HashMap<(Picture, UVec2), Handle<Image>>,
    /// Whether some sprite shows a placeholder while its picture is painted.
    is_waiting: bool,
    /// The window's size in the last frame.
    window: bevy_egui::egui::Vec2,
}

impl Images {
    fn get(
        &mut self,
        picture: Picture,
        size: UVec2,
        painter: &Painter,
        assets: &mut Assets<Image>,
    ) -> Option<Handle<Image>> {
        if let Some(image) = self.painted.get(&(picture, size)) {
            return Some(image.clone());
        }
        let image = assets.add(Image::new(
            Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            TextureDimension::D2,
            painter.take(picture, size)?,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        ));
        self.painted.insert((picture, size), image.clone());
        Some(image)
    }

    /// The sharpest image that there is of `picture`.
    fn sharpest(&self, picture: Picture) -> Option<Handle<Image>> {
        let sizes = self.painted.iter().filter(|((other, _), _)| *other == picture);
        sizes.max_by_key(|((_, size), _)| size.x).map(|(_, image)| image.clone())
    }
}

fn paint_sprites(
    view: Res<View>,
    layout: Res<Layout>,
    settings: Res<Stored<Settings>>,
    painter: Res<Painter>,
    mut sprites: Query<(Ref<Painted>, &mut Sprite)>,
    mut assets: ResMut<Assets<Image>>,
    mut images: Local<Images>,
) {
    if std::mem::replace(&mut images.window, layout.window.size()) != layout.window.size() {
        painter.clear();
    }
    let is_all_stale = view.is_changed() || settings.is_changed() || images.is_waiting;
    images.is_waiting = false;
    let mut shown = Vec::new();
    for (painted, mut sprite) in &mut sprites {
        if !is_all_stale && !painted.is_changed() {
            continue;
        }
        let Painted(picture, width) = *painted;
        let picture = picture.in_theme(settings.theme);
        let size = picture.size_for(width * view.pixels_per_unit);
        let exact = images.get(picture, size, &painter, &mut assets);
        images.is_waiting |= exact.is_none();
        sprite.image = exact
            .or_else(|| images.sharpest(picture))
            .or_else(|| images.get(picture, Painter::preview_size(picture), &painter, &mut assets))
            .unwrap_or_default();
        sprite.custom_size = Some(width * Vec2::new(1.0, picture.aspect()));
        shown.push((picture, size));
    }
    if is_all_stale && !images.is_waiting {
        let is_off_screen = |picture| shown.iter().all(|&(other, _)| other != picture);
        images.painted.retain(|kept, _| shown.contains(kept) || is_off_screen(kept.0));
    }
}
