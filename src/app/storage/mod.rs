//! The app's way to the stored files. After start-up no frame touches the disk.

#[cfg(not(target_family = "wasm"))]
mod thread;
mod worker;

use std::sync::mpsc::{self, Sender};

use bevy::prelude::*;

pub(crate) use self::worker::StoreWorker;
use self::worker::{GAME_FILES, Report, StoreRequest};
use crate::{
    app::base::{Job, Waker},
    solver::Shared,
    store::{
        Career, Document, FriendSeats, GameFile, GameId, Help, MyBoards, Preferences, Problem,
        Progress, Records, SavedGame, Settings, Store, WaitingPuzzles,
    },
};

/// What is read before the window opens: a few small files, however many games there are.
pub(crate) struct StartupData {
    store: Store,
    pub(crate) settings: Settings,
    pub(crate) preferences: Preferences,
    progress: Progress,
    waiting_puzzles: WaitingPuzzles,
    boards: MyBoards,
    career: Career,
    friend_seats: FriendSeats,
    games: Vec<GameFile>,
    records: Records,
}

impl StartupData {
    pub(crate) fn read(mut store: Store) -> Self {
        Self {
            settings: store.load(),
            preferences: store.load(),
            progress: store.load(),
            waiting_puzzles: store.load(),
            boards: store.load(),
            career: store.load(),
            friend_seats: store.load(),
            games: store.current_games(),
            records: store.load(),
            store,
        }
    }

    /// Adds the documents to `app` as resources. The caller gives the worker its turns.
    pub(crate) fn into_resources(self, app: &mut App) -> StoreWorker {
        let waker = app.world().resource::<Waker>().clone();
        let (requests, inbox) = mpsc::channel();
        let report = Shared::<Report>::default();
        let worker = StoreWorker::new(self.store, inbox, report.clone(), waker.clone());
        app.insert_resource(Stored { document: self.settings, requests: requests.clone() })
            .insert_resource(Stored { document: self.progress, requests: requests.clone() })
            .insert_resource(Stored { document: self.preferences, requests: requests.clone() })
            .insert_resource(Stored { document: self.waiting_puzzles, requests: requests.clone() })
            .insert_resource(Stored { document: self.boards, requests: requests.clone() })
            .insert_resource(Stored { document: self.career, requests: requests.clone() })
            .insert_resource(Stored { document: self.records, requests: requests.clone() })
            .insert_resource(Stored { document: self.friend_seats, requests: requests.clone() })
            .insert_resource(LastGames(self.games))
            .insert_resource(StoredGames { requests, report, waker });
        worker
    }
}

/// The game of each kind that was played last before this run.
#[derive(Resource)]
pub(crate) struct LastGames(pub(crate) Vec<GameFile>);

/// Where a round is stored. Its clones share it, and the worker fills it in.
pub(crate) type SaveSlot = Shared<Option<GameFile>>;

/// A document that is stored once for each player, such as the settings, as this window knows it.
#[derive(Resource, Deref)]
pub(crate) struct Stored<D: Document> {
    #[deref]
    document: D,
    requests: Sender<StoreRequest>,
}

impl<D: Document> Stored<D> {
    /// Makes the change here at once, and to the file soon after.
    pub(crate) fn change(&mut self, change: impl Fn(&mut D) + Send + 'static) {
        change(&mut self.document);
        let write = Box::new(move |store: &mut Store| store.update(&change));
        let _ = self.requests.send(StoreRequest::Change { file: D::FILE, write });
    }

    /// Takes up `document`, which the file holds or is about to. Nothing is written.
    pub(crate) fn replace(&mut self, document: D) {
        self.document = document;
    }
}

/// The stored games. Requests are carried out in the order in which they were sent.
#[derive(Resource)]
pub(crate) struct StoredGames {
    requests: Sender<StoreRequest>,
    report: Shared<Report>,
    waker: Waker,
}

impl StoredGames {
    pub(crate) fn save(&self, game: SavedGame, slot: SaveSlot) {
        self.send(StoreRequest::Save { game, slot });
    }

    pub(crate) fn note_help(&self, help: Help, slot: SaveSlot) {
        let write = Box::new(move |store: &mut Store| {
            let mut file = slot.lock().clone();
            store.note_help(help, &mut file).map(|()| *slot.lock() = file)
        });
        self.send(StoreRequest::Change { file: GAME_FILES, write });
    }

    pub(crate) fn keep_friend_game(&self, seat: String, number: u32, game: SavedGame) {
        let write = Box::new(move |store: &mut Store| store.keep_friend_game(&seat, number, &game));
        self.send(StoreRequest::Change { file: FriendSeats::FILE, write });
    }

    pub(crate) fn delete(&self, id: GameId) {
        self.send(StoreRequest::Delete(id));
    }

    pub(crate) fn read<T: Send + Sync + 'static>(
        &self,
        read: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Job<T> {
        let (job, delivery) = Job::new(&self.waker);
        self.send(StoreRequest::Read(Box::new(move |store| delivery.run(|| read(store)))));
        job
    }

    /// The files that could not be read since the last call, and why saving fails, if it does.
    pub(crate) fn take_report(&self) -> (Vec<Problem>, Option<String>) {
        self.report.lock().take()
    }

    fn send(&self, request: StoreRequest) {
        // The worker stops only when the app is dropped.
        let _ = self.requests.send(request);
    }
}
