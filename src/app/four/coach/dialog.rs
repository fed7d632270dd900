//! The dialog in which each person chooses their help.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, NextState, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, vec2},
};

use crate::{
    app::{
        flow::{Dialog, Layer},
        layout::{Cut, GAP, TARGET},
        play::{Table, TableRequest},
        theme::{Canvas, Picture, button::Button, text, widgets},
    },
    rules::four::{Color, Position},
    store::Coaching,
};

pub(in crate::app::four) const DIALOG: Dialog = Dialog::Local("coach");
const HEADING_HEIGHT: f32 = 40.0;
const NAME_HEIGHT: f32 = 34.0;
const MEANING_HEIGHT: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_dialog.in_set(Layer::Overlay).run_if(in_state(DIALOG)),
    );
}

/// A choice's button and its meaning.
const fn words(coaching: Coaching) -> (&'static str, &'static str) {
    match coaching {
        Coaching::Off => ("Off", "The coach speaks only when asked for a hint."),
        Coaching::Warnings => ("Warnings", "It speaks up when a move gives away a win or a draw."),
        Coaching::Values => ("Values", "Below each column, how the game ends with best play."),
    }
}

fn draw_dialog(
    mut canvas: Canvas,
    table: Res<Table<Position>>,
    mut requests: MessageWriter<TableRequest<Position>>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let round = table.round();
    let people: Vec<Color> =
        Color::ALL.into_iter().filter(|color| round.is_person(color.seat())).collect();
    let height = HEADING_HEIGHT + people.len() as f32 * (NAME_HEIGHT + TARGET + MEANING_HEIGHT);
    let size = vec2(widgets::dialog_width(&canvas.layout), height);
    let is_closed = widgets::dialog(&canvas.ui("coach"), size, "Done", |ui, mut room| {
        text::HEADING.line(ui, room.cut_top(HEADING_HEIGHT, 0.0), Align2::LEFT_TOP, "Coach");
        for color in people {
            let mut name = room.cut_top(NAME_HEIGHT - GAP, GAP);
            widgets::picture(ui, Picture::Disc(color), name.cut_left(24.0, 10.0).center(), 24.0);
            text::STRONG.line(ui, name, Align2::LEFT_CENTER, &round.seats[color.seat()].name);
            let chosen = round.seats[color.seat()].coaching;
            for (coaching, rect) in [Coaching::Off, Coaching::Warnings, Coaching::Values]
                .into_iter()
                .zip(room.cut_top(TARGET, 0.0).columns::<3>(GAP))
            {
                let (label, _) = words(coaching);
                if Button::new(label)
                    .named(&format!("{}: {label}", color.title()))
                    .chosen(coaching == chosen)
                    .show(ui, rect)
                {
                    requests.write(TableRequest::Coach { seat: color.seat(), coaching });
                }
            }
            text::DETAIL.paragraph(
                ui,
                room.cut_top(MEANING_HEIGHT - 10.0, 10.0),
                Align2::LEFT_CENTER,
                words(chosen).1,
            );
        }
    });
    if is_closed {
        dialog.set(Dialog::Closed);
    }
}
