//! Gives each sprite its picture, at the resolution of the screen.

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    diagnostic::FrameCount,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    Picture,
    palette::{self, Palette},
};
use crate::{
    app::{flow::Step, layout::Layout, storage::Stored, view::View},
    store::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>();
    // egui first shows in frame 1. The menu has no other sprite, so it need not wait for their shader.
    let backdrop = spawn_backdrop.run_if(|frame: Res<FrameCount>| frame.0 == 2);
    app.add_systems(
        Update,
        (backdrop, stretch_backdrop, apply_theme, paint_sprites).chain().in_set(Step::Paint),
    );
}

/// A picture in the world, and its width there.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub(in crate::app) struct Painted(pub(in crate::app) Picture, pub(in crate::app) f32);

impl Painted {
    /// The components of this picture, tinted by `color`, at `place` and at the height `z`.
    pub(in crate::app) fn at(self, place: Vec2, z: f32, color: Color) -> impl Bundle {
        (self, Sprite { color, ..default() }, Transform::from_translation(place.extend(z)))
    }
}

#[derive(Component)]
struct Backdrop;

/// The shadow under a whole board, which is as dark as the theme says.
#[derive(Component)]
pub(in crate::app) struct BoardShadow;

fn apply_theme(
    settings: Res<Stored<Settings>>,
    mut clear: ResMut<ClearColor>,
    mut backdrop: Query<&mut Sprite, With<Backdrop>>,
    mut shadows: Query<&mut Sprite, (With<BoardShadow>, Without<Backdrop>)>,
) {
    let colors = Palette::of(settings.theme);
    clear.0 = palette::tint(colors.background);
    backdrop.iter_mut().for_each(|mut backdrop| backdrop.color = palette::tint(colors.glow));
    shadows.iter_mut().for_each(|mut shadow| shadow.color.set_alpha(colors.shadow));
}

fn spawn_backdrop(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let image = images.add(image(Picture::Backdrop, Picture::Backdrop.size_for(f32::INFINITY)));
    commands.spawn((Backdrop, Sprite { image, custom_size: Some(Vec2::ONE), ..default() }));
}

fn stretch_backdrop(
    mut backdrop: Single<&mut Transform, With<Backdrop>>,
    layout: Res<Layout>,
    view: Res<View>,
) {
    backdrop.translation = view.to_world(layout.window.center()).extend(-10.0);
    backdrop.scale = (Vec2::new(layout.window.width(), layout.window.height())
        / view.points_per_unit)
        .extend(1.0);
}

fn paint_sprites(
    view: Res<View>,
    mut sprites: Query<(Ref<Painted>, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<HashMap<(Picture, UVec2), Handle<Image>>>,
) {
    let key = |&Painted(picture, width): &Painted| {
        (picture, picture.size_for(width * view.pixels_per_unit))
    };
    if view.is_changed() {
        // Pictures that are not on the screen stay, so that going back to a game is quick.
        let shown: Vec<_> = sprites.iter().map(|(painted, _)| key(&painted)).collect();
        painted
            .retain(|kept, _| shown.contains(kept) || shown.iter().all(|other| other.0 != kept.0));
    }
    for (wanted, mut sprite) in &mut sprites {
        if view.is_changed() || wanted.is_changed() {
            let (picture, size) = key(&wanted);
            sprite.image = painted
                .entry((picture, size))
                .or_insert_with(|| images.add(image(picture, size)))
                .clone();
            sprite.custom_size = Some(wanted.1 * Vec2::new(1.0, picture.aspect()));
        }
    }
}

fn image(picture: Picture, size: UVec2) -> Image {
    Image::new(
        Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        TextureDimension::D2,
        picture.paint(size),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
