//! The results against each level.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        flow::{Layer, Screen},
        screens::{Page, RecordBook, Row, show_records},
        theme::{Themed, widgets},
    },
    players::Level,
    rules::four::KIND,
    store::Tally,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_records.in_set(Layer::Screen).run_if(in_state(Screen::Records(KIND))),
    );
}

fn draw_records(mut page: Page, book: Res<RecordBook>) {
    let words = |tally @ Tally { wins, draws, losses }: Tally| {
        (tally != Tally::default()).then(|| format!("{wins} · {draws} · {losses}"))
    };
    let row = |(number, &level): (usize, &Level)| {
        let tallies = book.records().map(|records| records.against(level)).unwrap_or_default();
        Row {
            picture: Box::new(move |ui, rect| {
                let (colors, is_beaten) = (ui.palette(), tallies.unaided.wins > 0);
                let (sign, color) = if is_beaten {
                    ("★".to_owned(), colors.accent)
                } else {
                    (number.to_string(), colors.muted)
                };
                widgets::badge(ui, rect.center(), 12.0, &sign, color, colors);
            }),
            name: level.title().to_owned(),
            results: tallies.map(words),
        }
    };
    show_records(
        &mut page,
        "Wins · draws · losses.",
        &(1..).zip(Level::ALL).map(row).collect::<Vec<_>>(),
    );
}
