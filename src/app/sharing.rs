//! A game as a line of text: opened from the command line, copied and pasted.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{
    flow::Step,
    four,
    input::Shortcut,
    pegs,
    play::{Controller, Notice, Playable, Table, TableRequest},
};
use crate::{
    input,
    rules::{self, GameLine},
};

type Four = rules::four::Position;
type Pegs = rules::pegs::Position;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenGame>();
    app.add_systems(
        Update,
        (
            copy_line::<Four>.run_if(Shortcut::Copy.pressed()).run_if(in_state(Four::SCREEN)),
            copy_line::<Pegs>.run_if(Shortcut::Copy.pressed()).run_if(in_state(Pegs::SCREEN)),
            (paste_line.run_if(Shortcut::Paste.pressed()), open_game).chain(),
        )
            .in_set(Step::Choose),
    );
}

/// Puts a game on the board, with people to move.
#[derive(Message)]
pub(super) struct OpenGame(pub(super) GameLine);

fn open_game(
    mut opened: MessageReader<OpenGame>,
    mut four_table: MessageWriter<TableRequest<Four>>,
    mut pegs_table: MessageWriter<TableRequest<Pegs>>,
) {
    for OpenGame(line) in opened.read() {
        match line.clone() {
            GameLine::Four(game) => {
                four_table
                    .write(TableRequest::Begin(four::round(game, [(Controller::Person, ""); 2])));
            }
            GameLine::Pegs { game, finish } => {
                pegs_table.write(TableRequest::Begin(pegs::round(
                    game,
                    Controller::Person,
                    finish,
                )));
            }
        }
    }
}

fn copy_line<G: Playable>(
    table: Res<Table<G>>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notice: ResMut<Notice>,
) {
    clipboard.set_text(&G::line(table.round()).to_string());
    notice.show("The game is copied.");
}

fn paste_line(
    mut clipboard: ResMut<EguiClipboard>,
    mut opened: MessageWriter<OpenGame>,
    mut notice: ResMut<Notice>,
) {
    let pasted = clipboard.get_text().unwrap_or_default();
    let line = input::check_size("the text", pasted.len(), input::SIZE_LIMIT)
        .map_err(|error| error.to_string());
    match line.and_then(|()| pasted.parse().map_err(|error: rules::LineError| error.to_string())) {
        Ok(line) => {
            opened.write(OpenGame(line));
        }
        Err(reason) => notice.show(format!("Nothing was pasted: {reason}.")),
    }
}
