//! Each game's board, picking, animation, coach, set-up, art and sounds. No game uses another.

pub(crate) mod four;
pub(crate) mod pegs;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((four::plugin, pegs::plugin));
}
