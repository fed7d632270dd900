//! The game in a window, on Bevy. `docs/architecture.md` follows a move through it.

// A system names what it reads and writes in its parameters, however many and long they are.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

mod clock;
mod flow;
mod four;
mod input;
mod job;
mod layout;
mod learn;
mod notice;
mod pegs;
mod platform;
mod play;
mod screens;
mod sharing;
mod sound;
mod storage;
mod study;
#[cfg(test)]
mod tests;
mod theme;
mod third_party;
mod view;

use std::process::ExitCode;

use bevy::prelude::*;

use self::storage::Belongings;
use crate::{players::seeds::Seeds, rules::GameLine};

/// Opens the window, on `game` or else at the menu, and returns when it is closed.
/// With a `seed`, the computer's choices and the puzzles repeat.
pub fn run(game: Option<GameLine>, seed: Option<u64>) -> ExitCode {
    platform::run(|app, belongings| add_games(app, belongings, game, seed))
}

/// Everything but the platform: this runs as well with no window or GPU.
fn add_games(app: &mut App, belongings: Belongings, game: Option<GameLine>, seed: Option<u64>) {
    belongings.move_into(app);
    app.insert_resource(play::ComputerSeeds(Seeds::new(seed))).add_plugins((
        (
            flow::plugin,
            clock::plugin,
            layout::plugin,
            view::plugin,
            input::plugin,
            third_party::plugin,
        ),
        (theme::plugin, notice::plugin, sound::plugin, sharing::plugin),
        (four::plugin, pegs::plugin, screens::plugin),
    ));
    if let Some(game) = game {
        app.world_mut().write_message(sharing::OpenGame::Line(game));
    }
}
