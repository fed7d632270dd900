//! The best score from each start.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;

use super::table::{LoadedRecords, Row, show_records};
use crate::{
    app::{
        base::{Layer, Screen},
        games::pegs::view,
        play::GameView,
        screens::page::Page,
    },
    catalogue::say,
    rules::pegs::KIND,
    store::{PegScore, Records},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_records.in_set(Layer::Screen).run_if(in_state(Screen::Records(KIND))),
    );
}

fn write_score(score: PegScore) -> String {
    match score.moves {
        Some(moves) => say!("solved-in-moves", moves = moves),
        None => say!("peg-count", pegs = score.pegs),
    }
}

fn draw_records(mut page: Page, loaded: Res<LoadedRecords>) {
    let rows =
        loaded.records().into_iter().flat_map(Records::peg_scores).filter_map(|(line, scores)| {
            let (game, finish) = line.to_pegs()?;
            Some(Row {
                name: view::start(game.start(), finish),
                picture: Box::new(move |ui, rect| game.start().draw(ui, rect)),
                results: scores.map(|score| score.map(write_score)),
            })
        });
    show_records(&mut page, &say!("records-pegs-note"), &rows.collect::<Vec<_>>());
}
