//! The frame, its cells and the discs in them. Neighbouring cells are 1 apart.

use bevy::prelude::*;

use super::SCREEN;
use crate::{
    app::{
        clock::Animation,
        flow::Step,
        play::Table,
        theme::{BoardShadow, FRAME_SIZE, ON_BOARD, Painted, Picture, palette},
        view::Extent,
    },
    rules::four::{self, Cell, Column, Position},
};

/// A little wider than a hole, so that no gap shows round a disc.
pub(super) const DISC_WIDTH: f32 = 0.84;
/// The height at which a disc waits above the frame.
pub(super) const HAND_Y: f32 = FRAME_SIZE.y / 2.0 + 0.54;
/// The height of the column numbers.
pub(super) const NUMBERS_Y: f32 = -FRAME_SIZE.y / 2.0 - 0.26;

/// Where the board ends, unless the coach needs room below it.
pub(super) const FOOT_Y: f32 = NUMBERS_Y - 0.2;

/// What lies in front of what.
pub(super) mod depth {
    pub(super) const SHADOW: f32 = 0.0;
    pub(super) const CELL: f32 = 1.0;
    pub(in crate::app::four) const DISC: f32 = 2.0;
    pub(super) const FRAME: f32 = 3.0;
    pub(in crate::app::four) const MARKER: f32 = 4.0;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), (spawn_board, show_position));
    app.add_systems(
        Update,
        show_position
            .in_set(Step::Show)
            .run_if(resource_changed::<Table<Position>>)
            .run_if(in_state(SCREEN)),
    );
}

#[derive(Component)]
pub(in crate::app) struct BoardCell(pub(in crate::app) Cell);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::app) struct Disc {
    pub(in crate::app) cell: Cell,
    pub(in crate::app) color: four::Color,
}

/// A disc that is no longer part of the position, and fades from view.
#[derive(Component)]
pub(super) struct Leaving;

pub(in crate::app) fn column_x(column: Column) -> f32 {
    column.index() as f32 - 3.0
}

pub(in crate::app) fn place(cell: Cell) -> Vec2 {
    Vec2::new(column_x(cell.column()), cell.row() as f32 - 2.5)
}

fn spawn_board(mut commands: Commands) {
    let extent = Rect::new(-FRAME_SIZE.x / 2.0, FOOT_Y, FRAME_SIZE.x / 2.0, HAND_Y + 0.5);
    let shadow = Painted(Picture::FrameShadow, FRAME_SIZE.x * 1.13);
    let root = (Extent(extent), DespawnOnExit(SCREEN), Transform::default(), Visibility::default());
    commands.spawn(root).with_children(|board| {
        board.spawn((BoardShadow, shadow.at(Vec2::new(0.0, -0.16), depth::SHADOW, Color::WHITE)));
        board.spawn(Painted(Picture::Frame, FRAME_SIZE.x).at(
            Vec2::ZERO,
            depth::FRAME,
            Color::WHITE,
        ));
        for cell in Cell::all() {
            let back = Painted(Picture::Dot, 0.9).at(
                place(cell),
                depth::CELL,
                palette::tint(ON_BOARD.background),
            );
            board.spawn((BoardCell(cell), back));
        }
    });
}

/// The one path by which the discs come to match the rules, whatever changed. It also finishes a
/// fall that is still running.
pub(super) fn show_position(
    mut commands: Commands,
    table: Res<Table<Position>>,
    discs: Query<(Entity, &Disc)>,
) {
    let position = table.position();
    let mut missing: Vec<Disc> =
        Cell::all().filter_map(|cell| Some(Disc { cell, color: position.disc(cell)? })).collect();
    for (entity, disc) in &discs {
        let mut entity = commands.entity(entity);
        entity.remove::<Animation>();
        match missing.iter().position(|wanted| wanted == disc) {
            Some(index) => {
                missing.swap_remove(index);
            }
            None => {
                entity.remove::<Disc>().insert(Leaving);
            }
        }
    }
    for disc in missing {
        let picture = Painted(Picture::Disc(disc.color), DISC_WIDTH).at(
            place(disc.cell),
            depth::DISC,
            Color::WHITE,
        );
        commands.spawn((disc, picture, DespawnOnExit(SCREEN)));
    }
}
