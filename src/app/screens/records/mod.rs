//! The records: one table, with a page for each game.

mod four;
mod pegs;
mod table;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((table::plugin, four::plugin, pegs::plugin));
}
