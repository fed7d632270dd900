//! The results against each level.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;

use super::table::{LoadedRecords, Row, show_records};
use crate::{
    app::{
        base::{Layer, Screen},
        screens::page::Page,
        ui::{Themed, widgets},
    },
    catalogue::say,
    players::Level,
    rules::four::KIND,
    store::Tally,
    words::names,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_records.in_set(Layer::Screen).run_if(in_state(Screen::Records(KIND))),
    );
}

fn draw_records(mut page: Page, loaded: Res<LoadedRecords>) {
    let words = |tally @ Tally { wins, draws, losses }: Tally| {
        (tally != Tally::default())
            .then(|| say!("records-tally", wins = wins, draws = draws, losses = losses))
    };
    let row = |(number, &level): (usize, &Level)| {
        let tallies = loaded.records().map(|records| records.against(level)).unwrap_or_default();
        Row {
            picture: Box::new(move |ui, rect| {
                let colors = ui.palette();
                let is_beaten = tallies.unaided.wins > 0;
                let (sign, color) = if is_beaten {
                    ("★".to_owned(), colors.accent)
                } else {
                    (number.to_string(), colors.muted)
                };
                widgets::badge(ui, rect.center(), 12.0, &sign, color, colors);
            }),
            name: names::level(level),
            results: tallies.map(words),
        }
    };
    show_records(
        &mut page,
        &say!("records-four-note"),
        &(1..).zip(Level::ALL).map(row).collect::<Vec<_>>(),
    );
}
