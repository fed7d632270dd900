//! What a game that has just ended adds to the records.

use std::marker::PhantomData;

use bevy::{ecs::system::SystemParam, prelude::*};
use jiff::civil::Date;

use super::{Cause, GamePlugin, Ratings, Table, TableChanged};
use crate::{
    app::{
        base::{Step, WallClock},
        storage::Stored,
    },
    store::{Career, Records, SavedGame},
};

pub(super) fn plugin<G: GamePlugin>(app: &mut App) {
    app.insert_resource(LatestEnding::<G>(None, PhantomData));
    app.add_systems(Update, note_ending::<G>.after(Step::Validate).before(Step::Show));
}

/// A game was played to its end on that `date`: just now, or in an earlier run.
#[derive(Message)]
pub(crate) struct GameFinished {
    pub(crate) game: SavedGame,
    pub(crate) date: Date,
}

/// What the player had achieved before a game ended.
pub(crate) struct Before {
    /// The table's revision at that ending.
    revision: u64,
    pub(crate) records: Records,
    pub(crate) career: Career,
}

#[derive(Resource)]
struct LatestEnding<G>(Option<Before>, PhantomData<G>);

/// What the player has achieved, for an ending to tell of.
#[derive(SystemParam)]
pub(crate) struct Achievements<'w, G: GamePlugin> {
    pub(crate) records: Res<'w, Stored<Records>>,
    pub(crate) career: Res<'w, Stored<Career>>,
    pub(crate) ratings: Res<'w, Ratings>,
    latest: Res<'w, LatestEnding<G>>,
    table: Res<'w, Table<G>>,
}

impl<G: GamePlugin> Achievements<'_, G> {
    /// `None` unless the game on the board has just ended.
    pub(crate) fn before_ending(&self) -> Option<&Before> {
        self.latest.0.as_ref().filter(|before| before.revision == self.table.revision())
    }
}

fn note_ending<G: GamePlugin>(
    mut changes: MessageReader<TableChanged<G>>,
    table: Res<Table<G>>,
    mut records: ResMut<Stored<Records>>,
    career: Res<Stored<Career>>,
    clock: Res<WallClock>,
    mut latest: ResMut<LatestEnding<G>>,
    mut finished: MessageWriter<GameFinished>,
) {
    let has_moved =
        changes.read().last().is_some_and(|change| matches!(change.cause, Cause::Moved { .. }));
    if has_moved
        && table.position().is_over()
        && let Some(game) = table.round().saved()
    {
        let mut after = records.clone();
        after.anticipate(&game);
        let revision = table.revision();
        latest.0 = Some(Before { revision, records: records.clone(), career: career.clone() });
        records.replace(after);
        finished.write(GameFinished { game, date: clock.today() });
    }
}
