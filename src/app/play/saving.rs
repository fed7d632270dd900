//! The way between the table and the stored games.

use bevy::prelude::*;

use super::{Mode, Playable, Round, Table, TableRequest};
use crate::{
    app::{
        flow::{Screen, Step},
        sharing::{GameDeleted, OpenGame},
        storage::{Archive, LastGames},
    },
    store::Help,
};

pub(super) fn plugin<G: Playable>(app: &mut App) {
    let last = app
        .world()
        .resource::<LastGames>()
        .0
        .iter()
        .filter_map(Round::<G>::of_file)
        .find(Round::is_play);
    app.insert_resource(Table::new(last.unwrap_or_else(G::first_round)));
    app.add_systems(
        Update,
        (
            (note_review::<G>, open_game::<G>).chain().after(Step::Choose).before(Step::Validate),
            save_round::<G>.in_set(Step::Show),
        ),
    );
}

/// The review of a game that can still be continued is the coach's help in it.
fn note_review<G: Playable>(
    mut opened: MessageReader<OpenGame>,
    mut requests: MessageWriter<TableRequest<G>>,
    table: Res<Table<G>>,
    archive: Res<Archive>,
) {
    for opened in opened.read() {
        if let OpenGame::Review(file) = opened
            && let Some(round) = Round::<G>::of_file(file).filter(|_| !file.game().line.is_over())
        {
            archive
                .note_help(Help::Coach, table.stored_as(&file.id).unwrap_or(&round).slot.clone());
            requests.write(TableRequest::NoteHelpIn(file.id.clone(), Help::Coach));
        }
    }
}

fn open_game<G: Playable>(
    mut opened: MessageReader<OpenGame>,
    mut deleted: MessageReader<GameDeleted>,
    mut requests: MessageWriter<TableRequest<G>>,
    table: Res<Table<G>>,
) {
    let round = |opened: &OpenGame| match opened {
        // What is pasted on the free board stays there.
        OpenGame::Line(line) if matches!(table.round().mode, Mode::Analysis) => {
            Some(Round { mode: Mode::Analysis, ..Round::of_line(line)? })
        }
        OpenGame::Line(line) => Round::of_line(line),
        OpenGame::Continue(file) => Round::of_file(file),
        OpenGame::Review(file) => Some(Round::of_file(file)?.reviewed(Screen::MyGames)),
    };
    requests.write_batch(deleted.read().map(|game| TableRequest::Forget(game.0.clone())));
    requests.write_batch(opened.read().filter_map(round).map(TableRequest::Begin));
}

fn save_round<G: Playable>(table: Res<Table<G>>, archive: Res<Archive>) {
    // The round that the table starts with has just been read.
    if table.is_changed()
        && (table.revision() > 0 || !table.is_added())
        && let Some(game) = table.round().saved()
    {
        archive.save(game, table.round().slot.clone());
    }
}
