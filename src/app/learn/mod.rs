//! Tasks on the real board: the steps of lessons, puzzles, and mistakes to retry.

mod course;
mod lessons_screen;
mod panel;
mod puzzles_screen;
mod supply;
mod tutor;

use bevy::prelude::*;

pub(super) use self::tutor::Tutor;
use super::play::Playable;

/// Adds them for one game. The game itself draws what its [`Tutor`] points at.
pub(super) fn game_plugin<G: Playable>(app: &mut App) {
    app.add_plugins((
        tutor::plugin::<G>,
        course::plugin::<G>,
        supply::plugin::<G>,
        panel::plugin::<G>,
        lessons_screen::plugin::<G>,
        puzzles_screen::plugin::<G>,
    ));
}
