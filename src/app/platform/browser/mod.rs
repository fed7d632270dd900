//! The game in a page. The modules here use the browser through their other halves in `web/src/`.

mod catalogues;
mod clipboard;
mod engine_link;
mod files;
mod inbox;
mod location;
mod network;
mod page;
mod screen_reader;
mod speaker;
mod storage;
mod text_field;

use std::{process::ExitCode, time::Duration};

use bevy::prelude::*;
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use super::{keyboard, waking};
use crate::{
    app::{base::CannotQuit, storage::StartupData, third_party},
    store::Store,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(action: JsValue, milliseconds: f64);
}

/// Hands the loop to the browser, and returns.
pub(in crate::app) fn run(add_games: impl FnOnce(&mut App)) -> ExitCode {
    let mut app = App::new();
    app.add_plugins((page::plugin, waking::plugin, inbox::plugin, engine_link::plugin));
    app.insert_resource(CannotQuit);
    let mut store = Store::of_this_browser();
    let opening = location::opening(&mut store);
    storage::install(StartupData::read(store), &mut app);
    add_games(&mut app);
    location::install(opening, &mut app);
    app.add_plugins((
        third_party::stale_time::plugin,
        catalogues::plugin,
        clipboard::plugin,
        files::plugin,
        keyboard::plugin,
        network::plugin,
        screen_reader::plugin,
        speaker::plugin,
        text_field::plugin,
    ));
    app.run();
    ExitCode::SUCCESS
}

pub(super) fn run_after(delay: Duration, action: impl FnOnce() + 'static) {
    // The browser drops the fraction, and the action must not come early.
    let milliseconds = (delay.as_secs_f64() * 1000.0).ceil();
    set_timeout(Closure::once_into_js(action), milliseconds);
}
