//! The game in a window, on Bevy. `docs/architecture.md` follows a move through it.
//!
//! Each folder uses only those before it in this order: `base`, `third_party`, `storage`, `engine`,
//! `scene`, `ui`, `input`, `sound`, `play`, `learn`, `games`, `screens`, `platform`.

// A system names what it reads and writes in its parameters, however many and long they are.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

mod base;
mod engine;
mod games;
mod input;
mod learn;
mod platform;
mod play;
mod scene;
mod screens;
mod sound;
mod storage;
#[cfg(test)]
mod tests;
mod third_party;
mod ui;

use std::process::ExitCode;

use bevy::prelude::*;

use crate::{players::seeds::Seeds, rules::GameLine};

/// Opens the window, on `game` or else at the menu, and returns when it is closed.
/// With a `seed`, the computer's choices and the puzzles repeat.
pub fn run(game: Option<GameLine>, seed: Option<u64>) -> ExitCode {
    platform::run(|app| add_games(app, game, seed))
}

/// Starts the game in the page, and returns at once. `web/src/main.js` calls this.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = startGame)]
pub fn start_game() {
    run(None, None);
}

/// Everything but the platform, which has supplied the `Waker`, the stored documents and the
/// `Engine` by now. This runs as well with no window or GPU.
fn add_games(app: &mut App, game: Option<GameLine>, seed: Option<u64>) {
    app.insert_resource(play::ComputerSeeds(Seeds::new(seed))).add_plugins((
        base::plugin,
        third_party::plugin,
        engine::plugin,
        scene::plugin,
        ui::plugin,
        input::plugin,
        sound::plugin,
        play::plugin,
        games::plugin,
        screens::plugin,
    ));
    if let Some(game) = game {
        app.world_mut().write_message(play::OpenGame::Line(game));
    }
}
