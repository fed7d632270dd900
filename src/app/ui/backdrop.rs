//! The glow behind every screen, and the boards' shadows, in the theme's colours.

use bevy::{diagnostic::FrameCount, prelude::*};

use super::palette::{self, Palette};
use crate::{
    app::{
        base::Step,
        scene::{
            Layout, Painted, Picture, View,
            brush::{WHITE, ramp},
        },
        storage::Stored,
    },
    store::Settings,
};

const GLOW: Picture = Picture::square("backdrop", |brush| {
    WHITE.cover(ramp(1.55, 0.0, brush.at.distance(Vec2::new(-0.1, 0.15))))
})
.blurred();

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>();
    // egui first shows in frame 1. The tabs have no other sprite, so they need not wait for its
    // shader.
    let spawn = spawn_backdrop.run_if(|frame: Res<FrameCount>| frame.0 == 2);
    app.add_systems(
        Update,
        (spawn, stretch_backdrop, apply_theme).chain().after(Step::Conclude).before(Step::Paint),
    );
}

#[derive(Component)]
struct Backdrop;

/// The shadow under a whole board, which is as dark as the theme says.
#[derive(Component)]
pub(crate) struct BoardShadow;

fn spawn_backdrop(mut commands: Commands) {
    commands.spawn((Backdrop, Painted(GLOW, 1.0)));
}

fn stretch_backdrop(
    backdrop: Single<(&mut Painted, &mut Transform), With<Backdrop>>,
    layout: Res<Layout>,
    view: Res<View>,
) {
    let (mut painted, mut transform) = backdrop.into_inner();
    let size = layout.window.size() / view.points_per_unit;
    painted.set_if_neq(Painted(GLOW, size.x));
    transform.translation = view.to_world(layout.window.center()).extend(-10.0);
    transform.scale.y = size.y / size.x;
}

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
