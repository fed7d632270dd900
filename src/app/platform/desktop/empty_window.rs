//! A Bevy and egui window with one word in it, which `scripts/window_cost.py` measures beside the
//! game. It has the game's size and its power-saving settings, and otherwise Bevy's defaults.

use std::process::ExitCode;

use bevy::{
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    winit::WinitSettings,
};
use bevy_egui::{EguiContext, EguiPlugin, EguiPrimaryContextPass, egui};

/// Public for the binary alone.
#[doc(hidden)]
pub fn run_empty_window() -> ExitCode {
    let window = Window { resolution: (1280, 800).into(), ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>();
    let exit = App::new()
        .add_plugins((plugins, EguiPlugin::default()))
        .insert_resource(WinitSettings::desktop_app())
        .add_systems(PreStartup, spawn_camera)
        .add_systems(EguiPrimaryContextPass, write_word)
        .run();
    if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

fn write_word(mut context: Single<&mut EguiContext>) {
    context.get_mut().layer_painter(egui::LayerId::background()).text(
        egui::pos2(640.0, 50.0),
        egui::Align2::CENTER_CENTER,
        "Empty",
        egui::FontId::proportional(50.0),
        egui::Color32::WHITE,
    );
}
