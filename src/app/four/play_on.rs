//! The dialog that turns the free board's position into a game against a level.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, NextState, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, vec2},
};

use crate::{
    app::{
        flow::{Dialog, Layer},
        layout::{Cut, GAP, TARGET},
        play::{Round, Table, TableRequest},
        theme::{Canvas, button::Button, text, widgets},
    },
    players::{Controller, Level},
    rules::four::{Color, Position},
};

pub(super) const DIALOG: Dialog = Dialog::Local("play on");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_dialog.in_set(Layer::Overlay).run_if(in_state(DIALOG)),
    );
}

fn draw_dialog(
    mut canvas: Canvas,
    table: Res<Table<Position>>,
    mut requests: MessageWriter<TableRequest<Position>>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let (own, rows, mut chosen) = (table.position().to_move(), Level::ALL.len().div_ceil(4), None);
    let size = vec2(widgets::dialog_width(&canvas.layout), 68.0 + rows as f32 * (TARGET + GAP));
    let is_closed = widgets::dialog(&canvas.ui("play on"), size, "Cancel", |ui, mut room| {
        text::HEADING.line(ui, room.cut_top(32.0, 0.0), Align2::LEFT_TOP, "Play on from here");
        text::DETAIL.line(
            ui,
            room.cut_top(36.0, 0.0),
            Align2::LEFT_TOP,
            &format!("You take {own}, which is to move. Against which level?"),
        );
        room.cut_bottom(GAP, 0.0);
        for (index, &level) in Level::ALL.iter().enumerate() {
            chosen = chosen.or(Button::new(level.title())
                .show(ui, room.cell(4, rows, GAP, index))
                .then_some(level));
        }
    });
    if let Some(level) = chosen {
        let players = Color::ALL.map(|color| {
            (if color == own { Controller::Person } else { Controller::Computer(level) }, "")
        });
        let round = Round::taken_up(table.game().up_to(table.ply()), super::seats(players), ());
        requests.write(TableRequest::Begin(round));
    }
    if is_closed || chosen.is_some() {
        dialog.set(Dialog::Closed);
    }
}
