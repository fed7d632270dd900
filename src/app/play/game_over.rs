use bevy::prelude::*;

use super::{Playable, Table};
use crate::app::{
    clock::Animation,
    flow::{Phase, Step},
    sound::{Cue, Sound},
    theme::Celebrate,
};

pub(super) fn plugin<G: Playable>(app: &mut App) {
    app.add_systems(
        Update,
        follow_the_rules::<G>.in_set(Step::Conclude).run_if(in_state(G::SCREEN)),
    );
    app.add_systems(OnEnter(Phase::GameOver), greet_the_end::<G>.run_if(in_state(G::SCREEN)));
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

/// Once for each move that ends a game, and not when a finished one is looked at again.
fn greet_the_end<G: Playable>(
    table: Res<Table<G>>,
    memory: Res<G::Memory>,
    mut cues: MessageWriter<Cue>,
    mut cheers: MessageWriter<Celebrate>,
    mut greeted: Local<u64>,
) {
    if table.is_live()
        && table.round().is_play()
        && std::mem::replace(&mut *greeted, table.revision()) != table.revision()
    {
        let is_triumph = G::is_triumph(table.round(), &memory);
        cues.write(if is_triumph { Sound::Win } else { Sound::End }.now());
        cheers.write_batch(is_triumph.then_some(Celebrate));
    }
}
