//! The game in a window, on Bevy. `docs/architecture.md` follows a move through it.

// A system names what it reads and writes in its parameters, however many and long they are.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

mod clock;
mod flow;
mod four;
mod input;
mod job;
mod layout;
mod pegs;
mod play;
mod screens;
mod sharing;
mod study;
#[cfg(test)]
mod tests;
mod theme;
mod third_party;
mod view;
mod window;

use std::process::ExitCode;

use bevy::prelude::*;

use crate::{players::seeds::Seeds, rules::GameLine};

/// Opens the window, on `game` or else at the menu, and returns when it is closed.
/// With a `seed`, the computer's choices repeat.
pub fn run(game: Option<GameLine>, seed: Option<u64>) -> ExitCode {
    window::run(|app| add_games(app, game, seed))
}

/// Everything but the platform: this runs as well with no window or GPU.
fn add_games(app: &mut App, game: Option<GameLine>, seed: Option<u64>) {
    app.insert_resource(play::ComputerSeeds(Seeds::new(seed))).add_plugins((
        flow::plugin,
        clock::plugin,
        layout::plugin,
        view::plugin,
        input::plugin,
        theme::plugin,
        third_party::plugin,
        play::plugin,
        four::plugin,
        pegs::plugin,
        sharing::plugin,
        screens::plugin,
    ));
    if let Some(game) = game {
        app.world_mut().write_message(sharing::OpenGame(game));
    }
}
