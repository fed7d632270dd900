//! Discs fall, bounce, shake and fade.

use bevy::prelude::*;

use super::{
    BOARD,
    board::{self, Disc, Leaving},
    drawing::{ChooseDrawing, Drawing},
    sounds,
};
use crate::{
    app::{
        base::{Phase, Step},
        play::{MoveRefused, Table, TableChanged},
        scene::{Animation, Clock},
        sound::Cue,
        storage::Stored,
    },
    rules::four::{Board, Cell, Column, Position},
    store::{ColorTheme, Settings},
};

/// In cells a second squared. The longest fall and its bounces take 0.56 s on the classic board.
const GRAVITY: f32 = 88.0;
/// The share of its speed that a disc keeps in a bounce.
const BOUNCE: f32 = 0.2;
const BOUNCES: i32 = 2;
const SHAKE_SECONDS: f32 = 0.35;
/// The opacity of the discs outside a winning line.
const DIMMED: f32 = 0.2;

/// At this opacity a red disc still has a contrast of 3:1 with its cell.
const DIMMED_IN_HIGH_CONTRAST: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shake>();
    app.add_systems(
        Update,
        (
            (drop_played_disc.after(board::show_position), shake_full_column).in_set(Step::Show),
            (move_discs, dim_other_discs.after(ChooseDrawing), fade_leaving_discs)
                .in_set(Step::Animate),
        )
            .run_if(in_state(BOARD)),
    );
}

/// The column that last refused a disc.
#[derive(Resource, Default)]
pub(super) struct Shake(Option<(Column, Animation)>);

impl Shake {
    /// The current horizontal offset of everything in `column`.
    pub(super) fn offset(&self, column: Column, clock: &mut Clock) -> f32 {
        let shaking = self.0.filter(|&(shaken, _)| shaken == column);
        shaking.map_or(0.0, |(_, animation)| clock.shake(&animation) * 0.09)
    }
}

/// How far a disc falls to `cell`.
fn drop_height(board: Board, cell: Cell) -> f32 {
    board::hand(board).y - board::place(cell).y
}

fn first_fall_seconds(height: f32) -> f32 {
    (2.0 * height / GRAVITY).sqrt()
}

/// When a disc that was let go from `height` hits what is below it, and how hard, from 0 to 1.
fn impacts(height: f32) -> impl Iterator<Item = (f32, f32)> {
    (0..=BOUNCES).map(move |bounces| {
        let flights = 1.0 + (1..=bounces).map(|bounce| 2.0 * BOUNCE.powi(bounce)).sum::<f32>();
        (first_fall_seconds(height) * flights, (0.55 + 0.07 * height) * BOUNCE.sqrt().powi(bounces))
    })
}

fn fall_seconds(height: f32) -> f32 {
    impacts(height).last().map_or(0.0, |(seconds, _)| seconds)
}

/// How far above its cell a disc is, `seconds` after it was let go from `height`.
fn height_after(height: f32, mut seconds: f32) -> f32 {
    // Each flight is a parabola, and the first begins at its top.
    let mut half_flight = first_fall_seconds(height);
    for _ in 0..=BOUNCES {
        if seconds <= half_flight {
            return GRAVITY / 2.0 * (half_flight * half_flight - seconds * seconds);
        }
        seconds -= half_flight * (1.0 + BOUNCE);
        half_flight *= BOUNCE;
    }
    0.0
}

fn drop_played_disc(
    mut commands: Commands,
    mut changes: MessageReader<TableChanged<Position>>,
    discs: Query<(Entity, &Disc)>,
    table: Res<Table<Position>>,
    mut cues: MessageWriter<Cue>,
    clock: Clock,
) {
    for column in changes.read().filter_map(TableChanged::played) {
        let in_column = discs.iter().filter(|(_, disc)| disc.cell.column() == column);
        if let Some((entity, disc)) = in_column.max_by_key(|(_, disc)| disc.cell.row()) {
            let height = drop_height(table.position().board(), disc.cell);
            commands.entity(entity).insert(clock.start(fall_seconds(height)));
            let clack = |(seconds, strength)| Cue {
                strength,
                ..sounds::clack(disc.cell.row()).after(clock.stretch(seconds))
            };
            cues.write_batch(
                impacts(height).take(if clock.shows_motion() { usize::MAX } else { 1 }).map(clack),
            );
        }
    }
}

fn shake_full_column(
    mut refused: MessageReader<MoveRefused<Position>>,
    mut shake: ResMut<Shake>,
    clock: Clock,
) {
    for &MoveRefused(column) in refused.read() {
        shake.0 = Some((column, clock.start(SHAKE_SECONDS)));
    }
}

fn move_discs(
    mut discs: Query<(&Disc, Option<&Animation>, &mut Transform)>,
    table: Res<Table<Position>>,
    shake: Res<Shake>,
    mut clock: Clock,
) {
    for (disc, fall, mut transform) in &mut discs {
        let rest = board::place(disc.cell);
        let drop = drop_height(table.position().board(), disc.cell);
        let height =
            fall.map_or(0.0, |fall| height_after(drop, clock.progress(fall) * fall_seconds(drop)));
        transform.translation.x = rest.x + shake.offset(disc.cell.column(), &mut clock);
        transform.translation.y = rest.y + height;
    }
}

fn dim_other_discs(
    mut discs: Query<(&Disc, &mut Sprite)>,
    table: Res<Table<Position>>,
    phase: Res<State<Phase>>,
    drawing: Res<Drawing>,
    settings: Res<Stored<Settings>>,
    mut clock: Clock,
) {
    let dimmest =
        if settings.theme == ColorTheme::HighContrast { DIMMED_IN_HIGH_CONTRAST } else { 0.0 };
    let winning =
        if **phase == Phase::GameOver { table.position().winning_cells() } else { Vec::new() };
    for (disc, mut sprite) in &mut discs {
        let wanted = if winning.is_empty() || winning.contains(&disc.cell) {
            drawing.solidity(disc.cell)
        } else {
            DIMMED
        };
        clock.fade(&mut sprite, if wanted > 0.0 { wanted.max(dimmest) } else { 0.0 });
    }
}

fn fade_leaving_discs(
    mut commands: Commands,
    mut leaving: Query<(Entity, &mut Sprite, &mut Transform), With<Leaving>>,
    mut clock: Clock,
) {
    for (entity, mut sprite, mut transform) in &mut leaving {
        let size = clock.glide(transform.scale.x, 0.0);
        transform.scale = Vec3::new(size, size, 1.0);
        let alpha = sprite.color.alpha().min(size);
        sprite.color.set_alpha(alpha);
        if size == 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_disc_bounces_twice_and_rests_within_six_tenths_of_a_second() {
        for height in Board::CLASSIC.cells().map(|cell| drop_height(Board::CLASSIC, cell)) {
            let seconds = fall_seconds(height);
            let path: Vec<f32> =
                (0..=500).map(|step| height_after(height, seconds * step as f32 / 500.0)).collect();
            assert!(seconds <= 0.6);
            assert!(impacts(height).all(|(heard, _)| height_after(height, heard).abs() < 1e-3));
            assert!((path[0] - height).abs() < 1e-4 && path[500] < 1e-4);
            assert!(path.iter().all(|&above| above > -1e-4));
            assert_eq!(path.windows(3).filter(|at| at[0] < at[1] && at[1] >= at[2]).count(), 2);
        }
    }
}
