//! The only systems that change a game.

use bevy::prelude::*;

use super::{Notice, Playable, Playback, Round, Seat, Table};
use crate::{
    app::{
        flow::{Screen, Step},
        input::Shortcut,
    },
    rules::text,
};

pub(super) fn plugin<G: Playable>(app: &mut App) {
    app.add_message::<MoveRequested<G>>()
        .add_message::<MovePlayed<G>>()
        .add_message::<MoveRefused<G>>()
        .add_message::<TableRequest<G>>();
    app.add_systems(Update, request_by_key::<G>.in_set(Step::Choose).run_if(in_state(G::SCREEN)));
    // A request comes first, so that a move chosen in the same frame is already out of date.
    app.add_systems(
        Update,
        (apply_requests::<G>, validate_moves::<G>).chain().in_set(Step::Validate),
    );
}

/// Picking, a key or the computer asks for a move.
#[derive(Message)]
pub(in crate::app) struct MoveRequested<G: Playable> {
    chosen: G::Move,
    /// The table's revision when the move was chosen.
    revision: u64,
}

impl<G: Playable> MoveRequested<G> {
    pub(in crate::app) fn new(chosen: G::Move, revision: u64) -> Self {
        Self { chosen, revision }
    }
}

/// A move is now the last one on the board.
#[derive(Message)]
pub(in crate::app) struct MovePlayed<G: Playable>(pub(in crate::app) G::Move);

#[derive(Message)]
pub(in crate::app) struct MoveRefused<G: Playable>(pub(in crate::app) G::Move);

/// Any change to the table other than a move.
#[derive(Message)]
pub(in crate::app) enum TableRequest<G: Playable> {
    Undo,
    Redo,
    GoTo(usize),
    /// Changes the terms of the round, and leaves its game as it is.
    SetTerms(G::Terms),
    /// Hands the seat that is to move to someone else.
    Seat(Seat<G::Level>),
    /// The same players again.
    NewGame,
    /// Puts this round on the table, and the table on the screen.
    Begin(Round<G>),
}

fn request_by_key<G: Playable>(
    mut shortcuts: MessageReader<Shortcut>,
    mut requests: MessageWriter<TableRequest<G>>,
) {
    requests.write_batch(shortcuts.read().filter_map(|shortcut| match shortcut {
        Shortcut::Undo => Some(TableRequest::Undo),
        Shortcut::Redo => Some(TableRequest::Redo),
        Shortcut::NewGame => Some(TableRequest::NewGame),
        _ => None,
    }));
}

fn apply_requests<G: Playable>(
    mut requests: MessageReader<TableRequest<G>>,
    mut played: MessageWriter<MovePlayed<G>>,
    mut table: ResMut<Table<G>>,
    mut playback: ResMut<Playback<G>>,
    mut notice: ResMut<Notice>,
    mut screen: ResMut<NextState<Screen>>,
) {
    for request in requests.read() {
        notice.clear();
        match request {
            TableRequest::Undo if table.can_undo() => table.undo(),
            TableRequest::Redo if table.can_redo() => {
                played.write_batch(table.redo().map(MovePlayed));
            }
            TableRequest::Undo | TableRequest::Redo => continue,
            TableRequest::SetTerms(terms) => {
                table.set_terms(terms.clone());
                continue;
            }
            TableRequest::Seat(seat) => table.reseat(seat.clone()),
            TableRequest::GoTo(ply) => table.go_to(*ply),
            TableRequest::NewGame => {
                if table.has_begun() && !table.position().is_over() {
                    notice.show("New game. Undo brings the last one back.");
                }
                let next = G::next_round(table.round());
                table.begin(next);
            }
            TableRequest::Begin(round) => {
                table.begin(round.clone());
                (*screen).set_if_neq(G::SCREEN);
            }
        }
        // Whoever steps through a watched game wants to look at it.
        playback.set_paused(!matches!(
            request,
            TableRequest::NewGame | TableRequest::Begin(_) | TableRequest::Seat(_)
        ));
    }
}

fn validate_moves<G: Playable>(
    mut requests: MessageReader<MoveRequested<G>>,
    mut played: MessageWriter<MovePlayed<G>>,
    mut refused: MessageWriter<MoveRefused<G>>,
    mut table: ResMut<Table<G>>,
    mut notice: ResMut<Notice>,
) {
    for &MoveRequested { chosen, revision } in requests.read() {
        if revision != table.revision() {
            continue;
        }
        // A refusal changes nothing, and must not look like a change to the systems that follow.
        match table.bypass_change_detection().play(chosen) {
            Ok(()) => {
                table.set_changed();
                notice.clear();
                played.write(MovePlayed(chosen));
            }
            Err(refusal) => {
                notice.show(text::sentence(refusal));
                refused.write(MoveRefused(chosen));
            }
        }
    }
}
