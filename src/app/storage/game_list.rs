//! All of the profile's games. They are read a few at a time, the latest first, so that no frame waits.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use jiff::Timestamp;

use super::{ProfileOpened, StoredGames};
use crate::{
    app::base::{Job, Step},
    rules::{StudyLine, text::trim},
    store::{GameFile, GameId, SavedGame, Store},
};

const READ_AT_ONCE: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameList>().add_systems(Update, read_games.in_set(Step::ReadInput));
}

#[derive(Clone, PartialEq)]
pub(crate) struct ListedGame {
    pub(crate) id: GameId,
    pub(crate) started: Timestamp,
    /// The name that the player has given it.
    pub(crate) title: Option<String>,
    pub(crate) game: SavedGame,
}

impl From<&GameFile> for ListedGame {
    fn from(file: &GameFile) -> Self {
        let title = file.title().map(str::to_owned);
        Self { id: file.id.clone(), started: file.started(), title, game: file.game().clone() }
    }
}

impl ListedGame {
    /// A study is shared with its title and its players' names, and a game with neither.
    pub(crate) fn to_share(&self) -> StudyLine {
        if !self.game.is_analysis {
            // Its text leaves out the moves that were undone.
            return self.game.line.to_string().parse().expect("a line reads back");
        }
        let names: Vec<_> = self.game.seats.iter().map(|seat| seat.name.clone()).collect();
        self.game.to_study().with_title(self.title.as_deref()).with_players(&names)
    }
}

#[derive(Resource, Default)]
pub(crate) struct GameList {
    games: BTreeMap<GameId, ListedGame>,
    /// It rises with each change, so that a screen can keep what it has derived.
    revision: u64,
    is_out_of_date: bool,
    listing: Option<Job<Vec<GameId>>>,
    unread: BTreeSet<GameId>,
    reading: Option<Job<Vec<ListedGame>>>,
    /// The games that this window has changed since it asked for the listing. Job results for them
    /// are stale, and ignored.
    changed_here: BTreeSet<GameId>,
}

impl GameList {
    /// The one that was begun last comes first.
    pub(crate) fn all(&self) -> impl Iterator<Item = &ListedGame> {
        self.games.values().rev()
    }

    pub(crate) fn get(&self, id: &GameId) -> Option<&ListedGame> {
        self.games.get(id)
    }

    pub(crate) const fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn is_complete(&self) -> bool {
        !self.is_out_of_date && self.listing.is_none() && self.reading.is_none()
    }

    pub(crate) fn new_id(&self) -> GameId {
        GameId::starting_now(self.games.keys().rfind(|id| id.time().is_some()))
    }

    /// Looks for games that were added, played on or deleted elsewhere.
    pub(crate) const fn refresh(&mut self) {
        self.is_out_of_date = true;
    }

    /// Notes a game that this window has sent to be saved.
    pub(crate) fn note_saved(&mut self, id: &GameId, game: &SavedGame) {
        let (started, title) = match self.games.remove(id) {
            Some(known) => (known.started, known.title),
            None => (id.time().unwrap_or_default(), None),
        };
        self.put(ListedGame { id: id.clone(), started, title, game: game.clone() });
    }

    /// Gives a game the name that was `typed`, here and in its file.
    pub(crate) fn rename(&mut self, id: &GameId, typed: &str, stored_games: &StoredGames) {
        let title = Some(trim(typed).to_owned()).filter(|title| !title.is_empty());
        if let Some(listed) = self.get(id).filter(|listed| listed.title != title).cloned() {
            let (id, stored) = (id.clone(), title.clone());
            stored_games.change(move |store| store.name_game(&id, stored.as_deref()));
            self.put(ListedGame { title, ..listed });
        }
    }

    pub(crate) fn put(&mut self, listed: ListedGame) {
        self.changed_here.insert(listed.id.clone());
        self.games.insert(listed.id.clone(), listed);
        self.revision += 1;
    }

    pub(crate) fn remove(&mut self, id: &GameId) {
        self.changed_here.insert(id.clone());
        self.games.remove(id);
        self.revision += 1;
    }

    fn take_listing(&mut self, ids: Vec<GameId>) {
        let ids = BTreeSet::from_iter(ids);
        self.games.retain(|id, _| ids.contains(id) || self.changed_here.contains(id));
        // Only an unfinished game or a study is likely to have changed.
        let is_final = |it: &ListedGame| it.game.is_over() && !it.game.is_analysis;
        let is_known = |id: &GameId| self.games.get(id).is_some_and(is_final);
        self.unread = ids.into_iter().filter(|id| !is_known(id)).collect();
        self.revision += 1;
    }
}

fn read_games(
    mut list: ResMut<GameList>,
    stored_games: Res<StoredGames>,
    mut openings: MessageReader<ProfileOpened>,
) {
    let list = &mut *list;
    if openings.read().count() > 0 {
        *list = GameList { revision: list.revision + 1, is_out_of_date: true, ..default() };
    }
    if std::mem::take(&mut list.is_out_of_date) {
        list.listing = Some(stored_games.read(Store::game_ids));
        list.reading = None;
        list.changed_here.clear();
    }
    if let Some(ids) = Job::take_result(&mut list.listing) {
        list.take_listing(ids);
    }
    if let Some(read) = Job::take_result(&mut list.reading) {
        let is_news = |listed: &ListedGame| !list.changed_here.contains(&listed.id);
        list.games.extend(read.into_iter().filter(is_news).map(|it| (it.id.clone(), it)));
        list.revision += 1;
    }
    if list.listing.is_none() && list.reading.is_none() && !list.unread.is_empty() {
        let ids: Vec<GameId> = (0..READ_AT_ONCE).map_while(|_| list.unread.pop_last()).collect();
        list.reading = Some(stored_games.read(move |store| {
            ids.iter().filter_map(|id| store.load_game(id)).map(|file| (&file).into()).collect()
        }));
    }
}
