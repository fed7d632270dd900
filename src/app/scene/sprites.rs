//! Gives each sprite its picture, at the resolution of the screen.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{Picture, PictureCache, View};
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

fn paint_sprites(
    view: Res<View>,
    settings: Res<Stored<Settings>>,
    mut sprites: Query<(Ref<Painted>, &mut Sprite)>,
    mut assets: ResMut<Assets<Image>>,
    mut cache: Local<PictureCache<Handle<Image>>>,
) {
    let is_all_stale = view.is_changed() || settings.is_changed() || cache.is_painting();
    for (painted, mut sprite) in &mut sprites {
        if !is_all_stale && !painted.is_changed() {
            continue;
        }
        let Painted(picture, width) = *painted;
        let picture = picture.in_theme(settings.theme);
        let upload = |size, pixels| assets.add(image(size, pixels));
        sprite.image = cache.get(picture, width * view.pixels_per_unit, upload).unwrap_or_default();
        sprite.custom_size = Some(width * Vec2::new(1.0, picture.aspect()));
    }
    if is_all_stale {
        cache.trim();
    }
}

fn image(size: UVec2, pixels: Vec<u8>) -> Image {
    Image::new(
        Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
