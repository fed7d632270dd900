//! The platform: a real window, a renderer, and a loop that sleeps.

use std::{process::ExitCode, time::Duration};

use bevy::{
    audio::AudioPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::WindowMode,
    winit::{UpdateMode, WinitSettings},
};

use super::{flow::Step, input::Shortcut, layout::STANDARD, third_party};

pub(super) fn run(add_games: impl FnOnce(&mut App)) -> ExitCode {
    third_party::startup::explain_failures();
    let mut app = App::new();
    app.add_plugins((plugin, third_party::stale_time::plugin));
    add_games(&mut app);
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn plugin(app: &mut App) {
    let window = Window {
        title: "Drop & Jump".to_owned(),
        name: Some("dropjump".to_owned()),
        resolution: (STANDARD.x as u32, STANDARD.y as u32).into(),
        ..default()
    };
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(LogPlugin { level: Level::ERROR, ..default() })
            // A sleeping loop would not come back for a shader that is compiled later.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            // It would show every move a frame late.
            .disable::<PipelinedRenderingPlugin>()
            .disable::<AudioPlugin>(),
    );
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.add_systems(
        Update,
        toggle_full_screen.in_set(Step::Choose).run_if(Shortcut::FullScreen.pressed()),
    );
}

fn toggle_full_screen(mut window: Single<&mut Window>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}
