//! Touching a cell that blocks a warning's threat takes the move back, and blocks there.

use bevy::prelude::*;

use super::Coach;
use crate::{
    app::{
        base::Step,
        games::four::{board, drawing::Drawing},
        input::BoardPointer,
        play::{GamePlugin, MoveRequested, Mover, TableRequest},
        scene::Clock,
    },
    rules::four::{Cell, Column, Position},
};

/// How far from a cell's middle a touch counts, where cells are 1 apart.
const REACH: f32 = 0.62;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, block_at_touch.in_set(Step::Choose).run_if(in_state(Position::GAME)));
}

pub(super) fn marked_cells(drawing: &Drawing) -> impl Iterator<Item = Cell> {
    let threats = drawing.threats.iter().map(|threat| threat.cell);
    threats.chain(drawing.coming.iter().map(|disc| disc.cell)).chain(drawing.pointer)
}

fn block_at_touch(
    mut pointer: MessageReader<BoardPointer>,
    (coach, drawing): (Coach, Res<Drawing>),
    mut requests: MessageWriter<TableRequest<Position>>,
    mut moves: MessageWriter<MoveRequested<Position>>,
    mut clock: Clock,
    mut block: Local<Option<Column>>,
) {
    // The move was taken back in the last frame.
    moves.write_batch(
        block.take().map(|column| MoveRequested::new(column, Mover::Person, &coach.table)),
    );
    for &event in pointer.read() {
        // While another person is to move, a touch on the board is their move.
        if let BoardPointer::Released(place) = event
            && let Some(check) = coach.warned_move().filter(|_| !coach.table.awaits_person())
            && let Some(cell) =
                marked_cells(&drawing).find(|&cell| board::place(cell).distance(place) < REACH)
            && check.is_put_right_by(cell)
        {
            requests.write(TableRequest::GoTo(check.ply));
            *block = Some(cell.column());
            clock.request_frame();
        }
    }
}
