//! Saves the round on the table, and reloads its file if that has changed elsewhere.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::{
    GamePlugin, Round, Table,
    analysis::{self, Page},
    referee::load_round,
};
use crate::{
    app::{
        base::{Arrival, Job, Navigate, Step},
        storage::{GameForked, GameList, StoredGames},
    },
    store::{GameFile, SavedGame},
};

pub(super) fn plugin<G: GamePlugin>(app: &mut App) {
    app.insert_resource(Saving::<G> { seen: None, check: None, game: PhantomData });
    app.add_systems(PreUpdate, check_file::<G>.in_set(Arrival).after(load_round::<G>));
    // This runs after `note_ending`, so a result's facts are queued before its game.
    app.add_systems(
        Update,
        (save_round::<G>.run_if(resource_changed::<Table<G>>), reload_changed_file::<G>)
            .chain()
            .in_set(Step::Conclude)
            .run_if(in_state(G::BOARD)),
    );
    app.add_systems(
        Update,
        (|mut games: ResMut<GameList>| games.refresh()).run_if(on_message::<GameForked>),
    );
}

#[derive(Resource)]
struct Saving<G> {
    /// The round as this window last read or saved it.
    seen: Option<SavedGame>,
    /// Gives the file, if an import or another window has changed it since the route was on top.
    check: Option<Job<Option<GameFile>>>,
    game: PhantomData<G>,
}

fn check_file<G: GamePlugin>(
    table: Res<Table<G>>,
    stored_games: Res<StoredGames>,
    mut saving: ResMut<Saving<G>>,
) {
    let stored = table.round().id.clone().zip(table.round().saved()).filter(|_| table.is_changed());
    saving.seen = stored.clone().map(|(_, game)| game);
    saving.check =
        stored.map(|(id, seen)| stored_games.read(move |store| store.game_if_changed(&id, &seen)));
}

fn save_round<G: GamePlugin>(
    table: Res<Table<G>>,
    stored_games: Res<StoredGames>,
    mut games: ResMut<GameList>,
    mut saving: ResMut<Saving<G>>,
) {
    if let Some((id, game)) = table.round().id.clone().zip(table.round().saved())
        && saving.seen.as_ref() != Some(&game)
    {
        let seen = saving.seen.replace(game.clone()).unwrap_or_else(|| game.clone());
        // If the file has changed too, this save forks it, and neither game is lost.
        saving.check = None;
        games.note_saved(&id, &game);
        stored_games.save(id, seen, game);
    }
}

fn reload_changed_file<G: GamePlugin>(
    mut saving: ResMut<Saving<G>>,
    mut navigate: MessageWriter<Navigate>,
) {
    let file = Job::take_result(&mut saving.check).flatten();
    let round = file.and_then(|file| Round::<G>::of_stored(&file.id, file.game()));
    navigate.write_batch(round.map(|round| match round.study {
        Some(_) => Navigate::Replace(analysis::route_of(round, Page::Moves)),
        None => Navigate::Replace(round.into()),
    }));
}
