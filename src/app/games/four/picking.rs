//! Picking a column, by pointer or by key.

use bevy::prelude::*;

use super::{
    BOARD,
    board::{BoardCell, SpawnBoard},
    values::Values,
};
use crate::{
    app::{
        base::{Activity, Step},
        input::{Arrow, BoardPointer, LastClick, PressTime, Shortcut},
        play::{MoveRequested, Mover, Table},
    },
    rules::four::{Column, Position},
};

/// How far from a column's middle it can be hit. The outer columns get the frame's edge too.
const REACH: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>();
    app.add_systems(OnEnter(BOARD), aim_at_the_middle);
    app.add_systems(Update, aim_at_the_middle.in_set(SpawnBoard));
    app.add_systems(
        Update,
        (pick_column, steer_by_key).chain().in_set(Step::Choose).run_if(in_state(BOARD)),
    );
}

/// The column that a person's next disc is held over.
#[derive(Resource)]
pub(super) struct Aim {
    pub(super) column: Column,
    /// A pointer or the arrow keys are on that column, so its landing cell is shown.
    pub(super) is_active: bool,
    /// The pointer went down during a person's turn.
    is_armed: bool,
}

impl Default for Aim {
    fn default() -> Self {
        Self { column: Column::CENTER, is_active: false, is_armed: false }
    }
}

fn aim_at_the_middle(mut aim: ResMut<Aim>, table: Res<Table<Position>>) {
    let middle = table.position().board().center_first().next();
    *aim = Aim { column: middle.unwrap_or(Column::CENTER), ..Aim::default() };
}

fn pick_column(
    mut pointer: MessageReader<BoardPointer>,
    mut requests: MessageWriter<MoveRequested<Position>>,
    cells: Query<(&BoardCell, &Transform)>,
    table: Res<Table<Position>>,
    values: Values,
    mut aim: ResMut<Aim>,
    presses: Res<PressTime>,
    mut last_click: Local<LastClick<Column>>,
) {
    for &event in pointer.read() {
        let picked = event.place().filter(|place| !values.are_at(place.y)).and_then(|place| {
            let distances = cells
                .iter()
                .map(|(cell, at)| (cell.0.column(), (at.translation.x - place.x).abs()));
            distances.filter(|&(_, distance)| distance < REACH).min_by(|a, b| a.1.total_cmp(&b.1))
        });
        aim.is_active = picked.is_some();
        aim.column = picked.map_or(aim.column, |(column, _)| column);
        match event {
            BoardPointer::Pressed(_) => aim.is_armed = table.awaits_person(),
            BoardPointer::Released(_)
                if aim.is_armed
                    && aim.is_active
                    && table.awaits_person()
                    && last_click.is_new(aim.column, presses.latest) =>
            {
                requests.write(MoveRequested::new(aim.column, Mover::Person, &table));
            }
            _ => {}
        }
    }
}

fn steer_by_key(
    mut shortcuts: MessageReader<Shortcut>,
    mut requests: MessageWriter<MoveRequested<Position>>,

    table: Res<Table<Position>>,
    mut aim: ResMut<Aim>,
) {
    // On the analysis board the arrows step through the game.
    let is_analysis = table.round().activity == Activity::Analysis;
    let board = table.position().board();
    for &shortcut in shortcuts.read() {
        let beside = |step| {
            aim.column
                .index()
                .checked_add_signed(step)
                .and_then(|index| board.column(index))
                .or(Some(aim.column))
        };
        let (column, drops) = match shortcut {
            Shortcut::Arrow(_) | Shortcut::Confirm if is_analysis => continue,
            Shortcut::Arrow(Arrow::Left) => (beside(-1), false),
            Shortcut::Arrow(Arrow::Right) => (beside(1), false),
            Shortcut::Confirm => (Some(aim.column), true),
            // On the keyboard, 0 comes after 9.
            Shortcut::Digit('0') => (board.column(9), true),
            Shortcut::Digit(digit) => (board.read_column(&digit.to_string()).ok(), true),
            _ => continue,
        };
        let Some(column) = column else { continue };
        aim.column = column;
        aim.is_active = !matches!(shortcut, Shortcut::Digit(_));
        if drops && table.awaits_person() {
            requests.write(MoveRequested::new(column, Mover::Person, &table));
        }
    }
}
