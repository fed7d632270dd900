//! The screens that are all interface: one a file.

mod four_setup;
mod how_to_play;
mod menu;
mod pegs_setup;

use bevy::prelude::*;

use super::{
    flow::{Screen, Step},
    input::Shortcut,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, four_setup::plugin, pegs_setup::plugin, how_to_play::plugin));
    app.add_systems(
        Update,
        leave_setup
            .in_set(Step::Choose)
            .run_if(Shortcut::Back.pressed())
            .run_if(in_state(Screen::FourSetup).or_else(in_state(Screen::PegsSetup))),
    );
}

fn leave_setup(mut screen: ResMut<NextState<Screen>>) {
    screen.set(Screen::Menu);
}
