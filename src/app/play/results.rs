//! What a game that has just ended adds to the records.

use std::marker::PhantomData;

use bevy::{ecs::system::SystemParam, prelude::*};
use jiff::civil::Date;

use super::{Cause, GamePlugin, Table, TableChanged};
use crate::{
    app::{
        base::{Step, WallClock},
        storage::Stored,
    },
    progress::{Fact, Progress, Records},
    store::{GameId, SavedGame},
};

pub(super) fn plugin<G: GamePlugin>(app: &mut App) {
    app.insert_resource(LatestEnding::<G>(None, PhantomData));
    app.add_systems(
        Update,
        note_ending::<G>.after(Step::Validate).before(Step::Show).run_if(in_state(G::GAME)),
    );
}

/// A game was played to its end on that `date`: just now, or in an earlier run.
#[derive(Message)]
pub(crate) struct GameFinished {
    pub(crate) id: GameId,
    pub(crate) game: SavedGame,
    pub(crate) date: Date,
}

/// The game that ended last, and the records before it did.
#[derive(Resource)]
struct LatestEnding<G>(Option<(GameId, Records)>, PhantomData<G>);

/// What the player has achieved, for an ending to tell of.
#[derive(SystemParam)]
pub(crate) struct Achievements<'w, G: GamePlugin> {
    pub(crate) progress: Res<'w, Stored<Progress>>,
    latest: Res<'w, LatestEnding<G>>,
    table: Res<'w, Table<G>>,
}

impl<G: GamePlugin> Achievements<'_, G> {
    /// `None` unless the game on the board is the one that ended last.
    pub(crate) fn records_before_ending(&self) -> Option<&Records> {
        let (id, records) = self.latest.0.as_ref()?;
        (self.table.round().id.as_ref() == Some(id)).then_some(records)
    }
}

fn note_ending<G: GamePlugin>(
    mut changes: MessageReader<TableChanged<G>>,
    table: Res<Table<G>>,
    mut progress: ResMut<Stored<Progress>>,
    clock: Res<WallClock>,
    mut latest: ResMut<LatestEnding<G>>,
    mut finished: MessageWriter<GameFinished>,
) {
    let has_moved =
        changes.read().last().is_some_and(|change| matches!(change.cause, Cause::Moved { .. }));
    if has_moved
        && table.position().is_over()
        && let Some((id, game)) = table.round().id.as_ref().zip(table.round().saved())
    {
        latest.0 = Some((id.clone(), progress.records.clone()));
        progress.record(|_| Fact::of_peg_game(&game));
        progress.record(|progress| progress.end_game(id, &game, clock.now()));
        finished.write(GameFinished { id: id.clone(), game, date: clock.today() });
    }
}
