//! What is drawn on the board but is not part of the position: the disc in hand, its ghost, the
//! lit column, and the rings round the last move and a winning line.

use bevy::prelude::*;

use super::{
    BOARD,
    animation::Shake,
    art,
    board::{self, DISC_WIDTH, Disc, SpawnBoard, depth},
    drawing::{ChooseDrawing, Drawing},
    picking::Aim,
};
use crate::{
    app::{
        base::{Dialog, Phase, Step},
        play::{Mover, Playback, Table},
        scene::{Animation, Clock, Painted, Picture},
    },
    rules::four::{self, Cell, Position},
};

const UNSEEN: Color = Color::srgba(1.0, 1.0, 1.0, 0.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(BOARD), spawn_markers);
    app.add_systems(Update, spawn_markers.in_set(SpawnBoard));
    app.add_systems(
        Update,
        (hold_disc, preview_landing, ring_discs)
            .after(ChooseDrawing)
            .in_set(Step::Animate)
            .run_if(in_state(BOARD)),
    );
}

#[derive(Component)]
struct Markers;

#[derive(Component)]
struct InHand;

#[derive(Component)]
pub(crate) struct Ghost;

#[derive(Component)]
struct ColumnLight;

#[derive(Component)]
pub(crate) struct Ring(pub(crate) Cell);

fn spawn_markers(
    mut commands: Commands,
    table: Res<Table<Position>>,
    earlier: Query<Entity, With<Markers>>,
) {
    earlier.iter().for_each(|entity| commands.entity(entity).despawn());
    let board = table.position().board();
    let disc = Painted(art::disc(four::Color::Red), DISC_WIDTH);
    commands
        .spawn((Markers, DespawnOnExit(BOARD), Transform::default(), Visibility::default()))
        .with_children(|markers| {
            markers.spawn((InHand, disc.at(board::hand(board), depth::DISC, UNSEEN)));
            markers.spawn((Ghost, disc.at(Vec2::ZERO, depth::DISC - 0.5, UNSEEN)));
            markers.spawn((
                ColumnLight,
                Painted(art::column_light(board), 0.96).at(
                    board::frame(board).center(),
                    depth::MARKER,
                    Color::srgba(0.6, 0.75, 1.0, 0.0),
                ),
            ));
            for cell in board.cells() {
                markers.spawn((
                    Ring(cell),
                    Painted(Picture::RING, 0.93).at(
                        board::place(cell),
                        depth::MARKER + 0.5,
                        UNSEEN,
                    ),
                ));
            }
        });
}

/// A person's disc follows their aim. The computer's wanders to and fro while it thinks.
fn hold_disc(
    hand: Single<(&mut Painted, &mut Sprite, &mut Transform), With<InHand>>,
    table: Res<Table<Position>>,
    playback: Res<Playback<Position>>,
    dialog: Res<State<Dialog>>,
    falling: Query<&Animation, With<Disc>>,
    (aim, shake, drawing): (Res<Aim>, Res<Shake>, Res<Drawing>),
    mut clock: Clock,
) {
    let (mut painted, mut sprite, mut transform) = hand.into_inner();
    painted.set_if_neq(Painted(art::disc(table.position().to_move()), DISC_WIDTH));
    // The disc that was just dropped still occupies the hovering disc's place.
    if matches!(table.turn(), None | Some(Mover::Tutor))
        || drawing.note.is_some()
        || falling.iter().any(|fall| clock.progress(fall) < 0.4)
    {
        sprite.color = UNSEEN;
    } else {
        clock.fade(&mut sprite, 1.0);
    }
    let is_held_up = (table.round().is_watched() && playback.is_paused())
        || playback.held
        || !clock.shows_motion()
        || **dialog != Dialog::CLOSED;
    let x = if table.awaits_person() {
        board::column_x(aim.column) + 3.0 * shake.offset(aim.column, &mut clock)
    } else if matches!(table.turn(), Some(Mover::Computer(_))) && !is_held_up {
        clock.request_frame();
        let sway = 0.8 * (3.5 * clock.now().as_secs_f64()).sin() as f32;
        board::hand(table.position().board()).x + sway
    } else {
        transform.translation.x
    };
    transform.translation.x = clock.glide(transform.translation.x, x);
}

fn preview_landing(
    ghost: Single<(&mut Painted, &mut Sprite, &mut Transform), With<Ghost>>,
    light: Single<(&mut Sprite, &mut Transform), (With<ColumnLight>, Without<Ghost>)>,
    table: Res<Table<Position>>,
    (aim, shake, drawing): (Res<Aim>, Res<Shake>, Res<Drawing>),
    mut clock: Clock,
) {
    let is_aiming = aim.is_active && table.awaits_person();
    let (mut sprite, mut transform) = light.into_inner();
    sprite.color.set_alpha(if is_aiming { 0.04 } else { 0.0 });
    transform.translation.x = board::column_x(aim.column) + shake.offset(aim.column, &mut clock);

    let (mut painted, mut sprite, mut transform) = ghost.into_inner();
    // Among a drawing's dimmed discs, the ghost would pass for one of them.
    let landing =
        table.position().landing(aim.column).filter(|_| is_aiming && drawing.lit.is_empty());
    painted.set_if_neq(Painted(art::disc(table.position().to_move()), DISC_WIDTH));
    sprite.color.set_alpha(if landing.is_some() { 0.2 } else { 0.0 });
    if let Some(cell) = landing {
        transform.translation = board::place(cell).extend(transform.translation.z);
    }
}

fn ring_discs(
    mut rings: Query<(&Ring, &mut Sprite)>,
    table: Res<Table<Position>>,
    phase: Res<State<Phase>>,
    falling: Query<(), (With<Animation>, With<Disc>)>,
    mut clock: Clock,
) {
    let mut ringed =
        if **phase == Phase::GameOver { table.position().winning_cells() } else { Vec::new() };
    if let (Some(&column), true) = (table.game().moves().last(), falling.is_empty()) {
        let before = table.game().position_at(table.game().moves().len() - 1);
        ringed.extend(before.and_then(|before| before.landing(column)));
    }
    for (ring, mut sprite) in &mut rings {
        clock.fade(&mut sprite, if ringed.contains(&ring.0) { 1.0 } else { 0.0 });
    }
}
