//! The dialog in which the language is chosen.

use bevy::prelude::{App, IntoScheduleConfigs, Local, NextState, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, ScrollArea, vec2},
};

use crate::{
    app::{
        base::{Dialog, Layer},
        scene::{Cut, GAP},
        storage::Stored,
        ui::{Canvas, card, modal, text, widgets},
    },
    catalogue::{Language, say},
    store::Preferences,
};

pub(super) const DIALOG: Dialog = Dialog::Local("language");

const HEADING_HEIGHT: f32 = 40.0;
const ROW_HEIGHT: f32 = 72.0;
/// Any more rows are scrolled to.
const ROWS_IN_SIGHT: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_dialog.in_set(Layer::Overlay).run_if(in_state(DIALOG)),
    );
}

fn draw_dialog(
    mut canvas: Canvas,
    mut preferences: ResMut<Stored<Preferences>>,
    mut dialog: ResMut<NextState<Dialog>>,
    mut languages: Local<Vec<(&'static str, [String; 2])>>,
) {
    if languages.is_empty() {
        languages.extend(Language::ALL.iter().map(|known| (known.code, known.name_and_origin())));
    }
    let automatic = ("", [say!("language-automatic"), say!("language-automatic-detail")]);
    let choices: Vec<_> = [&automatic].into_iter().chain(languages.iter()).collect();
    let size = vec2(modal::width(&canvas.layout), HEADING_HEIGHT + ROWS_IN_SIGHT * ROW_HEIGHT);
    let is_closed = modal::show(&canvas.ui("language"), size, say!("done"), |ui, mut room| {
        let heading = room.cut_top(HEADING_HEIGHT, 0.0);
        text::HEADING.line(ui, heading, Align2::LEFT_TOP, &say!("setting-language"));
        ScrollArea::vertical().auto_shrink(false).show(
            &mut widgets::part(ui, "list", room),
            |ui| {
                for pair in choices.chunks(2) {
                    let row = ui.allocate_space(vec2(room.width(), ROW_HEIGHT)).1.shrink(GAP / 2.0);
                    for (&&(code, [ref name, ref origin]), rect) in
                        pair.iter().zip(row.columns::<2>(GAP))
                    {
                        let id = format!("language-{code}");
                        if card::show(ui, rect, &id, name, preferences.language == code).clicked() {
                            preferences.change(move |stored| code.clone_into(&mut stored.language));
                        }
                        let mut inside = rect.shrink2(vec2(10.0, 7.0));
                        text::STRONG.silent().line(
                            ui,
                            inside.cut_top(20.0, 0.0),
                            Align2::LEFT_TOP,
                            name,
                        );
                        text::DETAIL.size(12.5).within(ui, inside, Align2::LEFT_TOP, origin);
                    }
                }
            },
        );
    });
    if is_closed {
        dialog.set(Dialog::Settings);
    }
}
