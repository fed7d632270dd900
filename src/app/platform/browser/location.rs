//! The game that the page is at: opened from a link, shown in `data-game`, and kept over a reload.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    app::{
        base::Screen,
        play::{GamePlugin, OpenGame, Table},
        ui::Notice,
    },
    catalogue::say,
    players::Controller,
    rules::{GameLine, four, pegs},
    store::{GameId, Store},
};

#[wasm_bindgen(raw_module = "./location.js")]
extern "C" {
    /// The address's query, which is taken out of it.
    #[wasm_bindgen(js_name = takeQuery)]
    fn take_query() -> String;
    /// The last bookmark that this tab was given before it was reloaded.
    #[wasm_bindgen(js_name = lastBookmark)]
    fn last_bookmark() -> Option<String>;
    #[wasm_bindgen(js_name = setLocation)]
    fn set_location(line: Option<&str>, bookmark: &str);
}

/// How a tab finds its game again. Each tab has its own.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Bookmark {
    stored_as: Option<GameId>,
    /// For a game that is not stored. A line names no players, so it is kept only if all are people.
    line: Option<String>,
}

#[derive(Default, PartialEq)]
struct Location {
    /// The game on the board.
    line: Option<String>,
    bookmark: Bookmark,
}

/// The game to begin with, or why the link has none. `None` is the menu.
pub(super) fn opening(store: &mut Store) -> Option<Result<OpenGame, String>> {
    if let Some(linked) = GameLine::from_query(&take_query()) {
        return Some(linked.map(OpenGame::Line).map_err(|error| error.to_string()));
    }
    let bookmark: Bookmark = serde_json::from_str(&last_bookmark()?).ok()?;
    let stored = bookmark.stored_as.and_then(|id| store.load_game(&id)).map(OpenGame::Continue);
    stored.or_else(|| bookmark.line?.parse().ok().map(OpenGame::Line)).map(Ok)
}

pub(super) fn install(opening: Option<Result<OpenGame, String>>, app: &mut App) {
    let world = app.world_mut();
    match opening {
        Some(Ok(game)) => _ = world.write_message(game),
        Some(Err(cause)) => world.resource_mut::<Notice>().warn(say!("bad-link", cause = cause)),
        None => {}
    }
    app.add_systems(Last, follow_board);
}

fn follow_board(
    screen: Res<State<Screen>>,
    four: Res<Table<four::Position>>,
    pegs: Res<Table<pegs::any::Position>>,
    next_screen: Res<NextState<Screen>>,
    mut shown: Local<Location>,
) {
    // The table may already hold the game of the next screen.
    if !matches!(*next_screen, NextState::Unchanged) {
        return;
    }
    let location = locate(&four, **screen).or_else(|| locate(&pegs, **screen)).unwrap_or_default();
    if location != *shown {
        let bookmark = serde_json::to_string(&location.bookmark).expect("it holds only text");
        set_location(location.line.as_deref(), &bookmark);
        *shown = location;
    }
}

fn locate<G: GamePlugin>(table: &Table<G>, screen: Screen) -> Option<Location> {
    let round = (screen == G::SCREEN).then(|| table.round())?;
    let line = G::line(round).to_string();
    let is_for_people = round.seats.iter().all(|seat| seat.controller == Controller::Person);
    let bookmark = Bookmark {
        stored_as: round.stored_id(),
        line: (round.is_play() && is_for_people).then(|| line.clone()),
    };
    Some(Location { line: Some(line), bookmark })
}
