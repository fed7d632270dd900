//! The only systems that change a game.

use bevy::prelude::*;

use super::{Course, Mode, Playable, Playback, Round, Table};
use crate::{
    app::{
        flow::{NewScene, Screen, Step},
        input::Shortcut,
        notice::Notice,
        sound::{Cue, Sound},
    },
    players::Controller,
    rules::text,
    store::{Coaching, GameId, Help},
};

pub(super) fn plugin<G: Playable>(app: &mut App) {
    app.add_message::<MoveRequested<G>>()
        .add_message::<MovePlayed<G>>()
        .add_message::<MoveRefused<G>>()
        .add_message::<TableRequest<G>>();
    app.add_systems(Update, request_by_key::<G>.in_set(Step::Choose).run_if(in_state(G::SCREEN)));
    app.add_systems(OnExit(G::SCREEN), |mut table: ResMut<Table<G>>| table.unpark());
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
    /// In a review: to this ply of the game as it was played.
    Revisit(usize),
    /// In a review: these moves in place of those after `ply`, with the first of them on the board.
    Explore {
        ply: usize,
        line: Vec<G::Move>,
    },
    /// In a task: back to `ply` for good, with the board in the tutor's hands or the player's.
    Stage {
        ply: usize,
        is_shown: bool,
    },
    Coach {
        seat: usize,
        coaching: Coaching,
    },
    NoteHelp(Help),
    /// The same for a stored game, wherever on the table it is.
    NoteHelpIn(GameId, Help),
    /// Gives the seat that is to move to someone else.
    HandOver(Controller),
    /// The same players again, or the same task.
    NewGame,
    /// Puts this round on the table, and the table on the screen.
    Begin(Round<G>),
    /// To where the round on the board was reached from.
    Back,
    Forget(GameId),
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
    mut scenes: MessageWriter<NewScene>,
) {
    for request in requests.read() {
        let (revision, begun_at, was_play) =
            (table.revision(), table.begun_at(), table.round().is_play());
        let is_abandoned = was_play && table.has_begun() && !table.position().is_over();
        match request {
            TableRequest::Undo if table.can_undo() => table.undo(),
            TableRequest::Redo if table.can_redo() => {
                _ = played.write_batch(table.redo().map(MovePlayed))
            }
            TableRequest::Undo | TableRequest::Redo => {}
            TableRequest::GoTo(ply) => table.go_to(*ply),
            TableRequest::Revisit(ply) => table.revisit(*ply),
            TableRequest::Explore { ply, line } => {
                table.explore(*ply, line);
                played.write_batch(line.first().copied().map(MovePlayed));
            }
            TableRequest::Stage { ply, is_shown } => table.stage(*ply, *is_shown),
            TableRequest::Coach { seat, coaching } => table.coach(*seat, *coaching),
            TableRequest::NoteHelp(help) => table.note_help(*help),
            TableRequest::NoteHelpIn(id, help) => table.note_help_in(id, *help),
            TableRequest::HandOver(controller) => table.hand_over(*controller),
            TableRequest::NewGame => start_again(&mut table),
            TableRequest::Begin(round) => {
                table.begin(round.clone());
                (*screen).set_if_neq(G::SCREEN);
            }
            TableRequest::Back => (*screen).set_if_neq(go_back(&mut table)),
            TableRequest::Forget(id) => table.forget(id),
        }
        if table.revision() == revision {
            continue;
        }
        notice.clear();
        if is_abandoned && matches!(request, TableRequest::NewGame) {
            notice.show("New game. Undo brings the last one back.");
        }
        if table.begun_at() != begun_at || table.round().is_play() != was_play {
            scenes.write(NewScene);
        }
        // Whoever steps through a watched game wants to look at it.
        playback.set_paused(matches!(
            request,
            TableRequest::Undo | TableRequest::Redo | TableRequest::GoTo(_)
        ));
    }
}

fn start_again<G: Playable>(table: &mut Table<G>) {
    match table.round().mode {
        Mode::Play => table.begin(G::next_round(table.round())),
        Mode::Analysis => {
            let start = Round::new(table.game().up_to(0), G::people(), table.round().terms);
            table.begin(Round { mode: Mode::Analysis, ..start });
        }
        Mode::Review { .. } => {}
        Mode::Task(_) => table.stage(0, false),
    }
}

/// Returns the screen to be on.
fn go_back<G: Playable>(table: &mut Table<G>) -> Screen {
    match &table.round().mode {
        Mode::Play | Mode::Analysis => Screen::Menu,
        &Mode::Review { from, .. } => {
            // Any other screen takes a frame to come, and leaving this one brings the round back.
            if from == G::SCREEN {
                table.unpark();
            }
            from
        }
        Mode::Task(attempt) => match &attempt.course {
            Course::Retry { review, .. } => {
                table.begin(review.clone());
                G::SCREEN
            }
            Course::Lesson { .. } => Screen::Lessons(G::KIND),
            Course::Puzzle { .. } => Screen::Puzzles(G::KIND),
        },
    }
}

fn validate_moves<G: Playable>(
    mut requests: MessageReader<MoveRequested<G>>,
    mut played: MessageWriter<MovePlayed<G>>,
    mut refused: MessageWriter<MoveRefused<G>>,
    mut table: ResMut<Table<G>>,
    mut notice: ResMut<Notice>,
    mut cues: MessageWriter<Cue>,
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
                cues.write(Sound::Refusal.now());
            }
        }
    }
}
