//! The table of records. Each game fills in its rows.

use bevy::prelude::{
    App, IntoScheduleConfigs, Res, ResMut, Resource, State, Update, state_changed,
};
use bevy_egui::egui::{Align2, Key, Rect, ScrollArea, Ui, vec2};

use crate::{
    app::{
        base::{Job, Screen, Step},
        scene::{Cut, GAP},
        screens::page::Page,
        storage::StoredGames,
        ui::{Themed, text, widgets},
    },
    catalogue::say,
    store::{ByHelp, Records, Store},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LoadedRecords>();
    app.add_systems(Update, read_records.in_set(Step::Show).run_if(state_changed::<Screen>));
}

/// The records, read afresh for each visit, since another window may have set some.
#[derive(Resource, Default)]
pub(crate) struct LoadedRecords(Option<Job<Records>>);

impl LoadedRecords {
    pub(crate) fn records(&self) -> Option<&Records> {
        self.0.as_ref()?.result()
    }
}

pub(crate) struct Row<'a> {
    pub(crate) picture: Box<dyn Fn(&Ui, Rect) + 'a>,
    pub(crate) name: String,
    pub(crate) results: ByHelp<Option<String>>,
}

fn read_records(
    screen: Res<State<Screen>>,
    stored_games: Res<StoredGames>,
    mut loaded: ResMut<LoadedRecords>,
) {
    loaded.0 = matches!(**screen, Screen::Records(_)).then(|| stored_games.read(Store::load));
}

/// The whole screen. `note` says what the results are.
pub(crate) fn show_records(page: &mut Page, note: &str, rows: &[Row]) {
    let (mut ui, layout) = page.open(&say!("records"), Screen::Records);
    let (height, padding) = if layout.roomy { (58.0, 24.0) } else { (42.0, 10.0) };
    let sheet = layout.sheet(vec2(820.0, 70.0 + 2.0 * padding + height * rows.len().max(2) as f32));
    widgets::panel(&ui, sheet);
    let mut room = sheet.shrink(padding);

    let note_height = text::DETAIL.height(&ui, room.width(), note);
    text::DETAIL.paragraph(&ui, room.cut_bottom(note_height, 4.0), Align2::LEFT_BOTTOM, note);
    let columns = |mut row: Rect| {
        let [unaided, aided] = row.cut_right((0.54 * row.width()).min(380.0), GAP).columns(GAP);
        (row, [unaided, aided])
    };
    for (rect, heading) in columns(room.cut_top(24.0, 0.0))
        .1
        .into_iter()
        .zip([say!("records-unaided"), say!("records-aided")])
    {
        text::CAPTION.fitted(&ui, rect.width(), &heading).line(
            &ui,
            rect,
            Align2::CENTER_CENTER,
            &heading,
        );
    }
    if rows.is_empty() {
        text::BODY.line(&ui, room, Align2::CENTER_CENTER, &say!("records-empty"));
    }
    ScrollArea::vertical().auto_shrink(false).show_rows(
        &mut widgets::part(&mut ui, "rows", room),
        height,
        rows.len(),
        |ui, shown| {
            let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
            ui.scroll_with_delta(vec2(
                0.0,
                height * (presses(Key::ArrowUp) - presses(Key::ArrowDown)),
            ));
            for Row { picture, name, results } in &rows[shown] {
                let rect = ui.allocate_space(vec2(room.width(), height)).1.shrink2(vec2(0.0, 2.0));
                ui.painter().rect_filled(rect, 9.0, ui.palette().raised);
                let (mut label, places) = columns(rect.shrink2(vec2(6.0, 3.0)));
                picture(ui, label.cut_left(label.height(), 10.0));
                text::STRONG.fitted_to(ui, label.size(), name).paragraph(
                    ui,
                    label,
                    Align2::LEFT_CENTER,
                    name,
                );
                for (rect, result) in places.into_iter().zip([&results.unaided, &results.aided]) {
                    let style = if result.is_some() { text::STRONG } else { text::DETAIL };
                    let words = result.clone().unwrap_or_else(|| say!("records-none"));
                    let style = style.fitted_to(ui, rect.size(), &words);
                    style.paragraph(ui, rect, Align2::CENTER_CENTER, &words);
                }
            }
        },
    );
}
