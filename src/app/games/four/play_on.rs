//! The dialog that turns the analysis board's position into a game against a level.

use bevy::prelude::{App, Res};

use super::portrait;
use crate::{
    app::{
        play::{GamePlugin, GameRequest, Round, Table},
        storage::Stored,
        ui::{pen::Mood, prelude::*},
    },
    players::{Controller, Level},
    rules::four::{Color, Position},
    store::{Help, Preferences},
    words::names,
};

pub(super) const DIALOG: Dialog = Dialog::named("play on");

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(DIALOG, draw_dialog);
}

fn draw_dialog(
    mut canvas: Canvas,
    table: Res<Table<Position>>,
    preferences: Res<Stored<Preferences>>,
) {
    let own = table.position().to_move();
    sheet::show(&canvas.ui("play on"), DIALOG, &say!("play-on-from-here"), |ui, _| {
        text::BODY.show(ui, &say!("play-from-here-question", color = own));
        let tiles = Level::ALL.iter().map(|&level| {
            let tile = Tile::new(level.id())
                .upright(true)
                .title(names::character(level))
                .detail(names::level_on(level, table.position().board()));
            tile.picture(52.0, move |ui, rect| portrait::draw(ui, rect, level, Mood::Calm))
        });
        let Some(index) = tile::grid(ui, 76.0, tiles) else { return };
        let controller = |color| {
            if color == own { Controller::Person } else { Controller::Computer(Level::ALL[index]) }
        };
        let seats = super::seats(Color::ALL.map(|color| (controller(color), "")));
        let mut round = Round::resumed(table.game().up_to(table.ply()), seats, ());
        round.help.extend(round.game.has_set_up_start().then_some(Help::Opened));
        ui.send(GameRequest::Start(round.with_coaching(Position::coaching(&preferences))));
    });
}
