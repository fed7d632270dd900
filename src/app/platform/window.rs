//! The window, its renderer, and a loop that sleeps.

use std::time::{Duration, Instant};

use bevy::{
    a11y::AccessibilityRequested,
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{RequestRedraw, WindowCreated, WindowMode, WindowResized},
    winit::{UpdateMode, WINIT_WINDOWS, WinitSettings},
};

use crate::{
    app::{
        flow::Step, input::Shortcut, storage::Stored, theme::Picture,
        third_party::renderer::RendererPlugin,
    },
    store::Settings,
};

/// These report a desktop with no portal as an error, and then do well without one.
const NO_NEWS: &str = "rfd=off,sctk_adwaita=off";
const ICON_SIZE: u32 = 128;
const TIME_TO_SETTLE: Duration = Duration::from_millis(200);
/// The date may change in a sleep, so there is a frame this often.
const LONGEST_SLEEP: Duration = Duration::from_secs(3600);
/// A screen reader's requests do not wake the loop.
const SLEEP_WITH_A_SCREEN_READER: Duration = Duration::from_millis(250);

pub(super) fn open(app: &mut App, settings: &Settings) {
    let window = Window {
        title: "Drop & Jump".to_owned(),
        name: Some("dropjump".to_owned()),
        resolution: settings.window_size().into(),
        ..default()
    };
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(window),
                close_when_requested: false,
                ..default()
            })
            .set(LogPlugin { level: Level::ERROR, filter: NO_NEWS.to_owned(), ..default() })
            .add_before::<RenderPlugin>(RendererPlugin)
            .disable::<RenderPlugin>()
            // It would show every move a frame late.
            .disable::<PipelinedRenderingPlugin>(),
    );
    app.add_systems(
        Update,
        (
            set_icon.run_if(on_message::<WindowCreated>),
            toggle_full_screen.run_if(Shortcut::FullScreen.pressed()),
            remember_size,
            choose_sleep,
        )
            .in_set(Step::Choose),
    );
}

fn choose_sleep(
    mut settings: ResMut<WinitSettings>,
    screen_reader: Res<AccessibilityRequested>,
    window: Single<&Window>,
) {
    let sleep = if screen_reader.get() && window.focused {
        SLEEP_WITH_A_SCREEN_READER
    } else {
        LONGEST_SLEEP
    };
    settings.focused_mode = UpdateMode::reactive_low_power(sleep);
    settings.unfocused_mode = settings.focused_mode;
}

fn set_icon(_on_the_main_thread: NonSendMarker) {
    let pixels = Picture::Icon.paint(UVec2::splat(ICON_SIZE));
    let icon = winit::window::Icon::from_rgba(pixels, ICON_SIZE, ICON_SIZE).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}

fn toggle_full_screen(mut window: Single<&mut Window>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}

/// Once the size has settled, since dragging an edge goes through hundreds.
fn remember_size(
    window: Single<&Window>,
    mut resizes: MessageReader<WindowResized>,
    mut settings: ResMut<Stored<Settings>>,
    mut resized_at: Local<Option<Instant>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if resizes.read().count() > 0 {
        *resized_at = Some(Instant::now());
    }
    if resized_at.take_if(|at| at.elapsed() > TIME_TO_SETTLE).is_none() {
        redraw.write_batch(resized_at.map(|_| RequestRedraw));
        return;
    }
    let size = window.size().round().as_uvec2().to_array();
    // Some systems report a minimised window as one of no size.
    if window.mode == WindowMode::Windowed
        && size != settings.window
        && size.iter().all(|&side| side > 1)
    {
        settings.change(move |settings| settings.window = size);
    }
}
