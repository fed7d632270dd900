//! What all games share: the table and its referee, the computer, sharing, the parts of a panel,
//! and the activities of playing and analysing.

pub(crate) mod analysis;
mod announcer;
mod computer;
mod ending;
pub(crate) mod game;
pub(crate) mod game_buttons;
mod game_files;
mod game_over;
mod game_plugin;
mod hint;
mod keys;
mod open_game;
mod opening;
pub(crate) mod panel;
mod past_games;
mod referee;
mod registry;
mod results;
mod round;
mod saving;
mod share_sheet;
mod sharing;
mod strip;
mod table;
pub(crate) mod think_longer;

use bevy::prelude::*;

pub(crate) use self::{
    analysis::{Analysed, AnalysisView},
    computer::{ComputerSeeds, Playback},
    ending::{Ending, NextStep},
    game::{Forfeit, GameRequest, LastRound},
    game_files::FileWanted,
    game_over::Unconfirmed,
    game_plugin::{GamePlugin, GameView, KeyHelp, Summary},
    hint::{HintProgress, HintStep},
    keys::KeysTaken,
    open_game::OpenGame,
    referee::{MoveRefused, MoveRequested, TableRequest},
    registry::GameRegistry,
    results::{Achievements, GameFinished},
    round::{Mover, Round},
    share_sheet::ToShare,
    sharing::{
        ClipboardAccess, LinkPasted, MovePasted, Outgoing, PasteWanted, Pasted, Share, Sharing,
        SharingSetup,
    },
    strip::Strip,
    table::{Cause, Table, TableChanged},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenGame>();
    app.add_plugins((
        analysis::plugin,
        game_files::plugin,
        keys::plugin,
        sharing::plugin,
        share_sheet::plugin,
        past_games::plugin,
    ));
}

/// Adds the shared systems for one game.
pub(crate) fn game_plugin<G: GamePlugin>(app: &mut App) {
    app.add_plugins((
        (referee::plugin::<G>, computer::plugin::<G>, game_over::plugin::<G>),
        (registry::plugin::<G>, announcer::plugin::<G>, share_sheet::game_plugin::<G>),
        (game::plugin::<G>, results::plugin::<G>, saving::plugin::<G>, opening::plugin::<G>),
        (analysis::game_plugin::<G>, think_longer::plugin::<G>),
    ));
}
