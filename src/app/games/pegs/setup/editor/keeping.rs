//! The dialog in which a board is named and kept, or shared.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, NextState, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, vec2},
};

use super::{Editor, KEEPING};
use crate::{
    app::{
        base::{Dialog, Layer},
        play::Share,
        scene::{Cut, GAP, TARGET},
        storage::Stored,
        ui::{Canvas, Field, Notice, button, modal, text},
    },
    catalogue::say,
    rules::{Game, GameLine},
    store::{MyBoards, NamedBoard},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_dialog.in_set(Layer::Overlay).run_if(in_state(KEEPING)),
    );
}

fn draw_dialog(
    mut canvas: Canvas,
    mut editor: ResMut<Editor>,
    mut boards: ResMut<Stored<MyBoards>>,
    mut share: MessageWriter<Share>,
    mut notice: ResMut<Notice>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let Some((start, finish)) = editor.sketch.problem() else { return dialog.set(Dialog::Closed) };
    let size = vec2(modal::width(&canvas.layout), 40.0 + 3.0 * TARGET + 2.0 * GAP);
    let mut is_done = false;
    let is_closed = modal::show(&canvas.ui("keeping"), size, say!("close"), |ui, mut room| {
        text::HEADING.line(ui, room.cut_top(40.0, 0.0), Align2::LEFT_TOP, &say!("keeping-heading"));
        Field::name(say!("keeping-name")).show(ui, room.cut_top(TARGET, GAP), &mut editor.name);
        if button!("keeping-keep").main(true).show(ui, room.cut_top(TARGET, GAP)) {
            let name = match editor.name.trim() {
                "" => say!("keeping-default-name", number = boards.all().len() + 1),
                typed => typed.to_owned(),
            };
            notice.show(say!("keeping-kept", name = &name));
            let board = NamedBoard { name, start, finish };
            boards.change(move |boards| boards.keep(&board));
            is_done = true;
        }
        if button!("keeping-copy").show(ui, room) {
            share.write(Share::Copy(GameLine::of_pegs(Game::new(start), finish)));
            is_done = true;
        }
    });
    if is_closed || is_done {
        dialog.set(Dialog::Closed);
    }
}
