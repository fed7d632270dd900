//! The shelf of unfinished games, at this screen and with friends.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Local, Res},
};

use crate::{
    app::{
        base::WallClock,
        games::four::friend::{Remote, seat_tiles},
        play::{GameRegistry, OpenGame},
        storage::{GameList, ListedGame, Stored},
        ui::prelude::*,
    },
    clock::LocalTime,
    store::{FriendSeat, FriendSeats, MyBoards},
    words::dates,
};

const TILE_WIDTH: f32 = 300.0;
/// The shelf starts with one full row, or this many games if a row holds fewer.
const LEAST_AT_FIRST: usize = 2;
const MORE_AT_A_PRESS: usize = 20;

#[derive(SystemParam)]
pub(super) struct Shelf<'w, 's> {
    games: Res<'w, GameList>,
    registry: Res<'w, GameRegistry>,
    boards: Res<'w, Stored<MyBoards>>,
    seats: Res<'w, Stored<FriendSeats>>,
    remote: Res<'w, Remote>,
    clock: Res<'w, WallClock>,
    presses: Local<'s, usize>,
    /// The unfinished games, and the list's revision when they were picked out.
    unfinished: Local<'s, (u64, Vec<ListedGame>)>,
}

impl Shelf<'_, '_> {
    /// Returns whether there is any game on it.
    pub(super) fn show(&mut self, ui: &mut Ui) -> bool {
        if self.unfinished.0 != self.games.revision() {
            let is_unfinished = |listed: &&ListedGame| listed.game.is_unfinished();
            *self.unfinished =
                (self.games.revision(), self.games.all().filter(is_unfinished).cloned().collect());
        }
        let with_friends = seat_tiles(&self.seats, &self.remote, FriendSeat::is_active);
        let count = with_friends.len() + self.unfinished.1.len();
        if count == 0 {
            return false;
        }
        flow::section(ui, &say!("continue"));
        let at_first = tile::most_in_row(ui, TILE_WIDTH).max(LEAST_AT_FIRST);
        let shown = count.min(at_first + *self.presses * MORE_AT_A_PRESS);
        let own =
            (1..).zip(&self.unfinished.1).map(|(number, listed)| self.tile_of(number, listed));
        let tiles = with_friends.into_iter().map(|(_, tile)| tile).chain(own).take(shown);
        tile::grid(ui, TILE_WIDTH, tiles.map(|tile| tile.icon(Some(Icon::Next))));
        if shown < count {
            let more = (count - shown).min(MORE_AT_A_PRESS);
            *self.presses += usize::from(button!("more-unfinished", count = more).link().show(ui));
        } else if shown > at_first && button!("fewer-unfinished").link().show(ui) {
            *self.presses = 0;
        }
        true
    }

    fn tile_of<'a>(&'a self, number: usize, listed: &'a ListedGame) -> Tile<'a> {
        let summary = self.registry.summary(listed, &self.boards);
        let day = dates::recent_day(LocalTime::at(listed.started).date(), self.clock.today());
        let title = listed.title.clone().unwrap_or(summary.title);
        let tile =
            Tile::new(format!("continue-{number}")).named(say!("continue-game", game = title));
        let tile = tile.picture(64.0, |ui, rect| self.registry.draw(ui, rect, &listed.game.line));
        let tile = tile.title(title).detail(format!("{} · {day}", summary.standing));
        tile.on_press(|ui| ui.send(OpenGame::Continue(listed.clone())))
    }
}
