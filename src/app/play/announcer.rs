//! The board and its moves, for a screen reader.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Playable, Table};
use crate::app::{
    flow::Layer,
    theme::{Canvas, access},
};

pub(super) fn plugin<G: Playable>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        announce::<G>.in_set(Layer::Board).run_if(in_state(G::SCREEN)),
    );
}

fn announce<G: Playable>(mut canvas: Canvas, table: Res<Table<G>>) {
    let (ui, rect, game) = (canvas.ui("announcer"), canvas.layout.board, table.game());
    access::describe(&ui, rect, &format!("{} board. {}", G::TITLE, table.position().spell_out()));
    // The number makes it news even where the same move is made twice.
    let mut news = match (game.moves().last(), game.positions().iter().nth_back(1)) {
        (Some(&played), Some(before)) => format!("Move {}: {}", table.ply(), before.tell(played)),
        _ => "The start.".to_owned(),
    };
    if table.position().is_over() {
        news += &format!(" Game over: {}.", G::summary(table.round()).standing);
    }
    access::announce(&ui, rect, "latest move", &news);
}
