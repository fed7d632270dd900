//! The best score from each start.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;

use super::words;
use crate::{
    app::{
        flow::{Layer, Screen},
        play::Presentable,
        screens::{Page, RecordBook, Row, show_records},
    },
    rules::{GameLine, pegs::KIND},
    store::Records,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_records.in_set(Layer::Screen).run_if(in_state(Screen::Records(KIND))),
    );
}

fn draw_records(mut page: Page, book: Res<RecordBook>) {
    let rows =
        book.records().into_iter().flat_map(Records::peg_scores).filter_map(|(line, scores)| {
            let GameLine::Pegs { game, finish } = line else { return None };
            Some(Row {
                name: words::start(game.start(), finish),
                picture: Box::new(move |ui, rect| game.start().draw(ui, rect)),
                results: scores.map(|score| score.map(words::pegs)),
            })
        });
    show_records(&mut page, "The fewest pegs left.", &rows.collect::<Vec<_>>());
}
