//! What all games share: the rules resource, turns, the computer, saving, game over and the panel.

mod announcer;
mod catalog;
mod computer;
mod game_over;
mod hint;
mod move_list;
mod panel;
mod referee;
pub(super) mod review;
mod round;
mod saving;
mod share_dialog;
mod table;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

pub(super) use self::{
    catalog::{Catalog, Summary},
    computer::{ComputerSeeds, Playback, Speed},
    hint::{HintProgress, HintStep},
    panel::{Panel, PanelParts, PanelText, is_own_game},
    referee::{MovePlayed, MoveRefused, MoveRequested, TableRequest},
    round::{Attempt, Course, Mode, Round},
    table::{Table, Turn},
};
use super::flow::{Kind, Screen};
use crate::{
    coach::{lesson::Schooled, puzzle::Puzzling},
    players::{Level, Player},
    rules::{GameLine, Rules},
    solver::Shared,
    store::Seat,
};

/// Adds the shared systems for one game.
pub(super) fn game_plugin<G: Playable>(app: &mut App) {
    app.init_resource::<G::Memory>().add_plugins((
        saving::plugin::<G>,
        catalog::plugin::<G>,
        referee::plugin::<G>,
        computer::plugin::<G>,
        game_over::plugin::<G>,
        announcer::plugin::<G>,
        share_dialog::plugin::<G>,
    ));
}

/// What the shared systems need to know of a game, beyond its rules and how it is taught.
pub(super) trait Playable: Puzzling + Schooled + Presentable {
    /// What a game's line holds besides its start and its moves.
    type Terms: Copy + Default + Send + Sync + 'static;
    /// What the computer and the coach keep from one thought to the next.
    type Memory: Resource + Default;

    const KIND: Kind;
    const SCREEN: Screen = Screen::Board(Self::KIND);
    const SETUP: Screen = Screen::Setup(Self::KIND);

    /// What the menu offers before anything was set up.
    fn first_round() -> Round<Self>;
    /// What "New game" and a rematch lead to.
    fn next_round(round: &Round<Self>) -> Round<Self>;
    /// A person for each side, with no name of their own.
    fn people() -> Vec<Seat>;
    fn computer(
        level: Level,
        terms: Self::Terms,
        seed: u64,
        memory: &Self::Memory,
    ) -> Box<dyn Player<Self>>;
    fn solver(memory: &Self::Memory) -> &Shared<Self::Solver>;
    fn line(round: &Round<Self>) -> GameLine;
    fn terms_in(line: &GameLine) -> Self::Terms;
    /// Who plays `round`, and how it stands.
    fn summary(round: &Round<Self>) -> Summary;
    /// Whether a finished `round` is something for a person to celebrate.
    fn is_triumph(round: &Round<Self>, memory: &Self::Memory) -> bool;
}

/// A game's words and its still picture.
pub(super) trait Presentable: Rules {
    const TITLE: &str;
    const RULES: &str;
    /// Its own keys, each with what it does.
    const KEYS: [[&str; 2]; 3];

    /// Draws as large as `rect` allows.
    fn draw(&self, ui: &Ui, rect: egui::Rect);
    /// Every piece on the board, for a screen reader.
    fn spell_out(&self) -> String;
    /// A move from here as a sentence.
    fn tell(&self, played: Self::Move) -> String;
    /// The same as advice, with no full stop.
    fn suggest(chosen: Self::Move) -> String;
}
