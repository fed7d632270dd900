//! What is read of a profile when it is opened, and the resources that it becomes.

use std::sync::{Arc, mpsc};

use bevy::prelude::*;
use parking_lot::Mutex;

use super::{
    StoreWorker, Stored, StoredGames, TabPlaces,
    place::OpenProfile,
    stored::Queue,
    worker::{Report, StoreRequest},
};
use crate::{
    app::base::{Navigate, Waker},
    progress::{Fact, Progress},
    store::{
        Document, FriendSeats, GameFile, MyBoards, Place, Preferences, Profile, Settings, Store,
        WaitingPuzzles,
    },
};

/// A profile was opened, at start-up or by a switch. Anything cached from the last one is stale.
#[derive(Message)]
pub(crate) struct ProfileOpened;

/// The game of each kind that was played last before the profile was opened.
#[derive(Resource)]
pub(crate) struct LastGames(pub(crate) Vec<GameFile>);

pub(crate) struct ProfileData {
    pub(super) store: Store,
    pub(super) documents: Documents,
    pub(super) progress: Progress,
    pub(super) place: Place,
}

impl ProfileData {
    pub(crate) fn read(mut store: Store) -> Self {
        let documents = Documents::read(&mut store);
        let place = store.load();
        Self { progress: Progress::of(store.take_new_facts()), documents, place, store }
    }

    /// Opens the first profile of a run. The caller gives the worker its turns.
    pub(crate) fn into_resources(self, app: &mut App) -> StoreWorker {
        let waker = app.world().resource::<Waker>().clone();
        let (requests, inbox) = mpsc::channel();
        let report = Arc::<Mutex<Report>>::default();
        let queue = Queue { requests, changes_sent: Arc::default() };
        app.add_message::<ProfileOpened>().add_message::<Navigate>().init_resource::<TabPlaces>();
        app.insert_resource(StoredGames { queue, report: report.clone(), waker: waker.clone() });
        StoreWorker::new(self.insert_into(app.world_mut()), inbox, report, waker)
    }

    /// Opens this profile in place of the one that is open.
    pub(crate) fn switch(self, world: &mut World) {
        let store = self.insert_into(world);
        world.resource::<StoredGames>().queue.send(StoreRequest::Switch(store));
    }

    fn insert_into(self, world: &mut World) -> Store {
        let id = self.store.profile_id();
        let queue = world.resource::<StoredGames>().queue.clone();
        world.insert_resource(OpenProfile(id));
        world.insert_resource(LastGames(self.documents.current_games.clone()));
        world.insert_resource(Stored { value: self.progress, queue });
        self.documents.insert_into(world);
        let place = world.resource::<TabPlaces>().of(id).cloned().unwrap_or(self.place);
        world.write_message(Navigate::Restore(place));
        world.write_message(ProfileOpened);
        self.store
    }
}

/// The small files that the window keeps in memory.
#[derive(Clone)]
pub(crate) struct Documents {
    /// Facts from files of an older format that could not be migrated yet.
    unstored_facts: Vec<Fact>,
    pub(super) settings: Settings,
    profile: Profile,
    preferences: Preferences,
    waiting_puzzles: WaitingPuzzles,
    boards: MyBoards,
    friend_seats: FriendSeats,
    current_games: Vec<GameFile>,
}

impl Documents {
    pub(crate) fn read(store: &mut Store) -> Self {
        Self {
            unstored_facts: store.migrate(),
            settings: store.load(),
            profile: store.load(),
            preferences: store.load(),
            waiting_puzzles: store.load(),
            boards: store.load(),
            friend_seats: store.load(),
            current_games: store.current_games(),
        }
    }

    /// Makes each a [`Stored`] resource, in place of any that differs. Nothing is written.
    pub(crate) fn insert_into(self, world: &mut World) {
        fn insert<D: Document>(world: &mut World, value: D) {
            if world.get_resource::<Stored<D>>().is_none_or(|stored| stored.value != value) {
                let queue = world.resource::<StoredGames>().queue.clone();
                world.insert_resource(Stored { value, queue });
            }
        }
        insert(world, self.settings);
        insert(world, self.profile);
        insert(world, self.preferences);
        insert(world, self.waiting_puzzles);
        insert(world, self.boards);
        insert(world, self.friend_seats);
        Stored::add_stored_facts(world.resource_mut(), self.unstored_facts);
    }
}
