//! The screens that are all interface and belong to no one game: one a file.

mod how_to_play;
mod menu;
mod my_games;
mod page;
mod records;
mod settings;

use bevy::prelude::*;

pub(super) use self::{
    page::{Card, Page},
    records::{RecordBook, Row, show_records},
};
use super::{
    flow::{Phase, Screen, Step},
    input::Shortcut,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        my_games::plugin,
        records::plugin,
        settings::plugin,
        how_to_play::plugin,
    ));
    // A board has its own way back.
    app.add_systems(
        Update,
        go_back
            .in_set(Step::Choose)
            .run_if(Shortcut::Back.pressed())
            .run_if(not(state_exists::<Phase>)),
    );
}

/// Where the way back from a screen with no board leads.
const fn parent(screen: Screen) -> Screen {
    if matches!(screen, Screen::Records(_)) { Screen::MyGames } else { Screen::Menu }
}

fn go_back(screen: Res<State<Screen>>, mut next: ResMut<NextState<Screen>>) {
    (*next).set_if_neq(parent(**screen));
}
