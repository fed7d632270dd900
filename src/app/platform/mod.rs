//! What needs a real desktop: the window and its renderer, file dialogs and the speaker.

mod file_dialog;
mod frame_times;
mod window;

use std::process::ExitCode;

use bevy::prelude::*;

use super::{sound, storage::Belongings, third_party};
use crate::store::Store;

pub(super) fn run(add_games: impl FnOnce(&mut App, Belongings)) -> ExitCode {
    third_party::startup::explain_failures();
    let (mut app, belongings) = (App::new(), Belongings::read(Store::of_this_user()));
    window::open(&mut app, &belongings.settings);
    add_games(&mut app, belongings);
    app.add_plugins((
        third_party::closing::plugin,
        third_party::stale_time::plugin,
        file_dialog::plugin,
        frame_times::plugin,
        sound::speaker::plugin,
    ));
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
