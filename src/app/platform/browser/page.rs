//! The canvas, a loop that sleeps, and telling the page when the game is up or has failed.

use std::panic;

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
    window::RequestRedraw,
    winit::WinitSettings,
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    app::{
        platform::waking::{LONGEST_SLEEP, let_loop_sleep},
        third_party::pipeline_2d,
        ui::language::Spoken,
    },
    catalogue::say,
};

/// By then the canvas has its size, the shaders are loaded and the first screen is drawn.
const FRAMES_TO_START: u8 = 6;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = showGame)]
    fn show_game();
    /// `detail` goes to the console.
    #[wasm_bindgen(js_name = showCrash)]
    fn show_crash(detail: &str);
}

pub(super) fn plugin(app: &mut App) {
    panic::set_hook(Box::new(|info| show_crash(&info.to_string())));
    let window = Window {
        title: say!("app-title"),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // Otherwise winit would swallow the browser's keys, such as F5. The page blocks only the
        // game's.
        prevent_default_event_handling: false,
        ..default()
    };
    let window = WindowPlugin { primary_window: Some(window), ..default() };
    app.add_plugins(pipeline_2d::default_plugins().set(window));
    app.insert_resource(RenderErrorHandler(stop_rendering));
    app.add_systems(Last, finish_starting);
}

fn finish_starting(
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
    spoken: Res<Spoken>,
    mut frames: Local<u8>,
) {
    // Wait for the translation, so that the first screen never shows in another language.
    if *frames == FRAMES_TO_START || spoken.is_loading {
        return;
    }
    *frames += 1;
    redraw.write(RequestRedraw);
    if *frames == FRAMES_TO_START {
        let_loop_sleep(&mut settings, LONGEST_SLEEP);
        show_game();
    }
}

fn stop_rendering(error: &RenderError, _: &mut World, _: &mut World) -> RenderErrorPolicy {
    show_crash(&error.description);
    RenderErrorPolicy::StopRendering
}
