//! What both games share: the rules resource, turns, the computer, game over and the side panel.

mod computer;
mod game_over;
mod hint;
mod move_list;
mod notice;
mod panel;
mod referee;
mod table;

use bevy::prelude::*;

pub(super) use self::{
    computer::{ComputerSeeds, Playback, Speed},
    hint::{HintProgress, HintStep},
    notice::Notice,
    panel::{Panel, PanelParts, PanelText},
    referee::{MovePlayed, MoveRefused, MoveRequested, TableRequest},
    table::{Controller, Round, Seat, Table},
};
use super::flow::Screen;
use crate::{
    players::Player,
    rules::{GameLine, Rules},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(notice::plugin);
}

/// Adds the shared systems for one game.
pub(super) fn game_plugin<G: Playable>(app: &mut App) {
    app.insert_resource(Table::new(G::first_round())).init_resource::<G::Memory>();
    app.add_plugins((referee::plugin::<G>, computer::plugin::<G>, game_over::plugin::<G>));
}

/// What the shared systems need to know of a game, beyond its rules.
pub(super) trait Playable: Rules {
    /// Which of the computer's players sits in a seat.
    type Level: Copy + PartialEq + Send + Sync + 'static;
    /// What a round keeps besides its moves and seats.
    type Terms: Clone + Send + Sync + 'static;

    /// What the computer and the coach keep from one thought to the next.
    type Memory: Resource + Default;

    const SCREEN: Screen;
    const SETUP: Screen;

    /// What the menu offers before anything was set up.
    fn first_round() -> Round<Self>;
    /// What "New game" and a rematch lead to.
    fn next_round(round: &Round<Self>) -> Round<Self>;
    fn computer(level: Self::Level, seed: u64, memory: &Self::Memory) -> Box<dyn Player<Self>>;
    fn line(round: &Round<Self>) -> GameLine;
}
