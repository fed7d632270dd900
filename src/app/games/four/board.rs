//! The frame, its cells and the discs in them.
//!
//! Neighbouring cells are 1 apart. A cell has the same place on every board, with `a1` at the origin,
//! and the camera follows the frame.

use bevy::prelude::*;

use super::{BOARD, art};
use crate::{
    app::{
        base::{Phase, Step},
        play::Table,
        scene::{Animation, Extent, Layout, Painted, Picture},
        ui::{BoardShadow, ON_BOARD, palette},
    },
    rules::four::{self, Board, Cell, Column, Position},
};

/// A little wider than a hole, so that no gap shows round a disc.
pub(super) const DISC_WIDTH: f32 = 0.84;
/// The height of the column numbers.
pub(super) const NUMBERS_Y: f32 = -0.92;

/// What the frame covers.
pub(crate) fn frame(board: Board) -> Rect {
    let last_cell = Vec2::new(board.width() as f32, board.height() as f32) - 1.0;
    Rect::from_center_size(last_cell / 2.0, art::frame_size(board))
}

/// The place above the frame's middle at which a disc waits.
pub(super) fn hand(board: Board) -> Vec2 {
    Vec2::new(frame(board).center().x, frame(board).max.y + 0.54)
}

/// Where the row numbers are: beside the frame, or on it where it takes the whole width.
pub(super) const fn row_numbers_x(layout: &Layout) -> f32 {
    if layout.upright { -0.52 } else { -0.86 }
}

/// Whether the room above the frame is given up, to the card that ends a game.
pub(super) fn is_cropped_for_ending(
    layout: &Layout,
    phase: Phase,
    table: &Table<Position>,
) -> bool {
    layout.upright && phase == Phase::GameOver && table.round().is_contest()
}

/// Where the board ends, unless the coach needs room below it.
pub(super) const FOOT_Y: f32 = NUMBERS_Y - 0.2;

/// Z order.
pub(super) mod depth {
    pub(super) const SHADOW: f32 = 0.0;
    pub(super) const CELL: f32 = 1.0;
    pub(crate) const DISC: f32 = 2.0;
    pub(super) const FRAME: f32 = 3.0;
    pub(crate) const MARKER: f32 = 4.0;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(BOARD), (spawn_board.in_set(SpawnBoard), show_position));
    app.configure_sets(
        Update,
        SpawnBoard.in_set(Step::Show).run_if(in_state(BOARD).and_then(has_other_frame)),
    );
    app.add_systems(Update, spawn_board.in_set(SpawnBoard));
    app.add_systems(
        Update,
        show_position
            .in_set(Step::Show)
            .run_if(resource_changed::<Table<Position>>)
            .run_if(in_state(BOARD)),
    );
    app.add_systems(
        Update,
        fit_extent.after(SpawnBoard).in_set(Step::Show).run_if(in_state(BOARD)),
    );
}

/// The systems that make the entities of a board, in place of any of another board.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SpawnBoard;

#[derive(Component)]
struct Frame(Board);

fn has_other_frame(frames: Query<&Frame>, table: Res<Table<Position>>) -> bool {
    frames.iter().any(|frame| frame.0 != table.position().board())
}

#[derive(Component)]
pub(crate) struct BoardCell(pub(crate) Cell);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Disc {
    pub(crate) cell: Cell,
    pub(crate) color: four::Color,
}

/// A disc that is no longer part of the position, and fades from view.
#[derive(Component)]
pub(super) struct Leaving;

pub(crate) fn column_x(column: Column) -> f32 {
    column.index() as f32
}

pub(crate) fn place(cell: Cell) -> Vec2 {
    Vec2::new(column_x(cell.column()), cell.row() as f32)
}

fn spawn_board(
    mut commands: Commands,
    table: Res<Table<Position>>,
    earlier: Query<Entity, With<Frame>>,
) {
    earlier.iter().for_each(|entity| commands.entity(entity).despawn());
    let board = table.position().board();
    let (frame, middle) = (frame(board), frame(board).center());
    let extent = Extent(Rect::new(frame.min.x, FOOT_Y, frame.max.x, hand(board).y + 0.5));
    let shadow = Painted(art::frame_shadow(board), frame.width() + art::SHADOW_SPREAD);
    let root = (Frame(board), extent, DespawnOnExit(BOARD));
    commands.spawn((root, Transform::default(), Visibility::default())).with_children(|parts| {
        parts.spawn((BoardShadow, shadow.at(middle - 0.16 * Vec2::Y, depth::SHADOW, Color::WHITE)));
        parts.spawn(Painted(art::frame(board), frame.width()).at(
            middle,
            depth::FRAME,
            Color::WHITE,
        ));
        for cell in board.cells() {
            let back = Painted(Picture::DOT, 0.9).at(
                place(cell),
                depth::CELL,
                palette::tint(ON_BOARD.background),
            );
            parts.spawn((BoardCell(cell), back));
        }
    });
}

fn fit_extent(
    mut extent: Single<&mut Extent>,
    layout: Res<Layout>,
    phase: Res<State<Phase>>,
    table: Res<Table<Position>>,
) {
    let board = table.position().board();
    extent.0.min.x = row_numbers_x(&layout) - 0.14;
    extent.0.max.x = 2.0 * frame(board).center().x - extent.0.min.x;
    extent.0.max.y = if is_cropped_for_ending(&layout, **phase, &table) {
        frame(board).max.y + 0.06
    } else {
        hand(board).y + 0.5
    };
}

/// The only system that syncs the discs with the position, whatever changed it. It also finishes a
/// fall that is still running.
pub(super) fn show_position(
    mut commands: Commands,
    table: Res<Table<Position>>,
    discs: Query<(Entity, &Disc)>,
) {
    let position = table.position();
    let cells = position.board().cells();
    let mut missing: Vec<Disc> =
        cells.filter_map(|cell| Some(Disc { cell, color: position.disc(cell)? })).collect();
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
        let picture = Painted(art::disc(disc.color), DISC_WIDTH).at(
            place(disc.cell),
            depth::DISC,
            Color::WHITE,
        );
        commands.spawn((disc, picture, DespawnOnExit(BOARD)));
    }
}
