use bevy::prelude::*;

use super::{Playable, Table};
use crate::app::{
    clock::Animation,
    flow::{Phase, Step},
};

pub(super) fn plugin<G: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        follow_the_rules::<G>.in_set(Step::Conclude).run_if(in_state(G::SCREEN)),
    );
}

/// Game over waits for the last animation. Undo and a new game end it at once.
fn follow_the_rules<G: Playable>(
    table: Res<Table<G>>,
    moving: Query<(), With<Animation>>,
    phase: Res<State<Phase>>,
    mut next: ResMut<NextState<Phase>>,
) {
    match (**phase, table.position().is_over()) {
        (Phase::Playing, true) if moving.is_empty() => next.set(Phase::GameOver),
        (Phase::GameOver, false) => next.set(Phase::Playing),
        _ => {}
    }
}
