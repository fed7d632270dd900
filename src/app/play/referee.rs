//! The only systems that change the table, and what can be asked of them.

use std::time::Duration;

use bevy::prelude::*;

use super::{Cause, GamePlugin, Mover, Round, Table, TableChanged};
use crate::{
    app::{
        base::{Activity, Arrival, Arrived, Keep, KeepChanges, Screen, Stack, Step},
        sound::{Cue, Sound},
        storage::{GameForked, GameList},
        ui::Notice,
    },
    catalogue::say,
    rules::{Game, Study},
    store::{Help, Seat},
    words,
};

pub(super) fn plugin<G: GamePlugin>(app: &mut App) {
    app.insert_resource(Table::new(G::first_round()));
    app.add_message::<MoveRequested<G>>()
        .add_message::<TableChanged<G>>()
        .add_message::<MoveRefused<G>>()
        .add_message::<TableRequest<G>>();
    for activity in [Activity::Game, Activity::Friend, Activity::Task, Activity::Analysis] {
        app.require_part::<Round<G>>(Screen::Board(G::KIND, activity));
    }
    app.add_systems(PreUpdate, load_round::<G>.in_set(Arrival));
    // Table requests run before moves, so that a move chosen in the same frame is dropped as stale.
    app.add_systems(
        Update,
        (
            run_clock::<G>.run_if(in_state(G::GAME)),
            apply_requests::<G>,
            validate_moves::<G>,
            name_file::<G>,
            announce_changes::<G>,
        )
            .chain()
            .in_set(Step::Validate)
            .run_if(in_state(G::BOARD)),
    );
    let keep =
        |table: Res<Table<G>>, mut stack: ResMut<Stack>| Stack::keep(&mut stack, table.round());
    app.add_systems(
        Last,
        keep.in_set(KeepChanges).run_if(resource_changed::<Table<G>>).run_if(in_state(G::BOARD)),
    );
}

/// A person, the computer or the tutor asks for a move.
#[derive(Message, Clone, Copy)]
pub(crate) struct MoveRequested<G: GamePlugin> {
    pub(crate) chosen: G::Move,
    /// The seat that the move is for.
    pub(crate) seat: usize,
    pub(crate) by: Mover,
    /// The table's revision when the move was chosen.
    pub(crate) revision: u64,
}

impl<G: GamePlugin> MoveRequested<G> {
    /// A move for the seat that is to move on `table` as it stands.
    pub(crate) fn new(chosen: G::Move, by: Mover, table: &Table<G>) -> Self {
        Self { chosen, seat: table.position().seat_to_move(), by, revision: table.revision() }
    }

    /// The only check of who may move. The rules check legality separately.
    fn is_allowed(&self, table: &Table<G>) -> bool {
        let is_current =
            self.revision == table.revision() && self.seat == table.position().seat_to_move();
        is_current
            && match self.by {
                Mover::Person | Mover::Remote | Mover::Computer(_) => table.turn() == Some(self.by),
                // The tutor may play past a task's end, to show why a move was wrong.
                Mover::Tutor => table.round().mover(self.seat) == Mover::Tutor,
            }
    }
}

#[derive(Message)]
pub(crate) struct MoveRefused<G: GamePlugin>(pub(crate) G::Move);

/// Any change to the table other than a move. To load another round, send `Navigate`.
#[derive(Message)]
pub(crate) enum TableRequest<G: GamePlugin> {
    Undo,
    Redo,
    GoTo(usize),
    /// Replaces the round's moves.
    Show(Game<G>, Cause<G>),
    /// Replaces the study, and goes to these moves of it. The study is kept from then on.
    Edit(Study<G>, Vec<G::Move>),
    /// See [`Round::stand_ins`].
    StandIns(Vec<Mover>),
    Seat(usize, Seat),
    NoteHelp(Help),
}

pub(super) fn load_round<G: GamePlugin>(
    stack: Res<Stack>,
    mut table: ResMut<Table<G>>,
    mut requests: ResMut<Messages<TableRequest<G>>>,
) {
    // What was asked of the last round is not meant for this one.
    requests.clear();
    if let Screen::Board(kind, activity) = stack.top().screen
        && kind == G::KIND
        && let Some(round) = stack.top().part::<Round<G>>()
    {
        table.round = Round { activity, ..round };
        table.note_change(Cause::Arrived);
    }
}

/// A clock at this screen runs only while its game is on the board. The table counts as changed,
/// and so is saved, once a second.
fn run_clock<G: GamePlugin>(
    mut table: ResMut<Table<G>>,
    mut arrivals: MessageReader<Arrived>,
    time: Res<Time<Real>>,
    mut charged_until: Local<Duration>,
) {
    let now = Duration::from_millis(time.elapsed().as_millis() as u64);
    let spent = now - std::mem::replace(&mut *charged_until, now);
    if arrivals.read().count() == 0 && table.bypass_change_detection().charge_clock(spent) {
        table.set_changed();
    }
}

fn apply_requests<G: GamePlugin>(
    mut requests: MessageReader<TableRequest<G>>,
    mut table: ResMut<Table<G>>,
    mut notice: ResMut<Notice>,
) {
    for request in requests.read() {
        let revision = table.revision();
        match *request {
            TableRequest::Undo
                if let Some(ply) = table.round().previous_turn().filter(|_| table.can_undo()) =>
            {
                table.go_to(ply)
            }
            TableRequest::Redo if table.can_redo() => table.redo(),
            TableRequest::Undo | TableRequest::Redo => {}
            TableRequest::GoTo(ply) => table.go_to(ply),
            TableRequest::Show(ref game, cause) => {
                table.round.game = game.clone();
                table.note_change(cause);
            }
            TableRequest::Edit(ref study, ref path) => table.edit_study(study.clone(), path),
            TableRequest::StandIns(ref movers) => table.round.stand_ins = Some(movers.clone()),
            TableRequest::Seat(index, ref seat) => table.reseat(index, seat),
            TableRequest::NoteHelp(help) => _ = table.round.help.insert(help),
        }
        if table.revision() != revision {
            notice.clear();
        }
    }
}

fn validate_moves<G: GamePlugin>(
    mut requests: MessageReader<MoveRequested<G>>,
    mut refused: MessageWriter<MoveRefused<G>>,
    mut table: ResMut<Table<G>>,
    mut notice: ResMut<Notice>,
    mut cues: MessageWriter<Cue>,
) {
    for request in requests.read() {
        if !request.is_allowed(&table) {
            continue;
        }
        if let Err(error) = table.bypass_change_detection().add_to_study(request.chosen) {
            notice.show(say!("study-not-changed", cause = words::cause::study(error)));
            continue;
        }
        // A refused move changes nothing, so it must not trigger change detection.
        match table.bypass_change_detection().play(request.chosen, request.by) {
            Ok(()) => {
                table.set_changed();
                notice.clear();
            }
            Err(refusal) => {
                notice.show(G::explain_refusal(refusal));
                refused.write(MoveRefused(request.chosen));
                cues.write(Sound::REFUSAL.now());
            }
        }
    }
}

fn name_file<G: GamePlugin>(
    mut table: ResMut<Table<G>>,
    games: Res<GameList>,
    mut forks: MessageReader<GameForked>,
) {
    if table.round.id.is_none() && table.round.is_stored() {
        table.round.id = Some(games.new_id());
    }
    for GameForked { from, to } in forks.read() {
        if table.round.id.as_ref() == Some(from) {
            table.round.id = Some(to.clone());
        }
    }
}

fn announce_changes<G: GamePlugin>(
    mut table: ResMut<Table<G>>,
    mut changes: MessageWriter<TableChanged<G>>,
) {
    changes.write_batch(table.bypass_change_detection().take_changes());
}
