//! The six boards and the six figures, as pictures to choose from.

use bevy::prelude::{App, IntoScheduleConfigs, NextState, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Ui, vec2},
};

use super::{Form, Tool};
use crate::{
    app::{
        flow::{Dialog, Layer},
        layout::Cut,
        pegs::thumbnail,
        theme::{Canvas, Themed, button::Button, text, widgets},
    },
    rules::pegs::{Board, Figure, Position},
};

pub(super) const FIGURES: Dialog = Dialog::Local("figures");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        choose_figure.in_set(Layer::Overlay).run_if(in_state(FIGURES)),
    );
}

pub(super) fn choose_board(ui: &Ui, rect: Rect, columns: usize, form: &mut Form) {
    let mut boards = Board::ALL.to_vec();
    boards.sort_by_key(|&board| board != Board::English);
    for (index, &board) in boards.iter().enumerate() {
        let (cell, is_chosen) = (
            rect.cell(columns, boards.len().div_ceil(columns), 6.0, index),
            form.start.board() == board,
        );
        if picture_button(ui, cell, board.title(), &Position::new(board), is_chosen) {
            *form = Form { tool: form.tool, ..Form::of(board) };
        }
    }
}

fn choose_figure(
    mut canvas: Canvas,
    mut form: ResMut<Form>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let size = vec2(widgets::dialog_width(&canvas.layout), 340.0);
    let mut chosen = None;
    let is_closed = widgets::dialog(&canvas.ui("figures"), size, "Close", |ui, mut room| {
        text::HEADING.line(ui, room.cut_top(28.0, 0.0), Align2::LEFT_TOP, "Traditional figures");
        text::DETAIL.line(
            ui,
            room.cut_top(20.0, 8.0),
            Align2::LEFT_TOP,
            "Each ends with one peg in the centre.",
        );
        for (index, &figure) in Figure::ALL.iter().enumerate() {
            let is_pressed = picture_button(
                ui,
                room.cell(3, 2, 6.0, index),
                figure.name(),
                &figure.position(),
                form.start == figure.position(),
            );
            chosen = chosen.or(is_pressed.then_some(figure));
        }
    });
    if let Some(figure) = chosen {
        *form = Form { start: figure.position(), finish: Some(figure.finish()), tool: Tool::Edit };
    }
    if is_closed || chosen.is_some() {
        dialog.set(Dialog::Closed);
    }
}

fn picture_button(ui: &Ui, rect: Rect, name: &str, position: &Position, is_chosen: bool) -> bool {
    let is_pressed = Button::new("").named(name).chosen(is_chosen).show(ui, rect);
    let is_wide = rect.width() > 100.0;
    let mut inside = rect.shrink2(vec2(0.0, if is_wide { 9.0 } else { 5.0 }));
    let style = if is_wide { text::STRONG.size(14.0) } else { text::CAPTION.size(10.5) };
    let style =
        style.silent().color(if is_chosen { ui.palette().accent } else { ui.palette().text });
    style.line(ui, inside.cut_bottom(16.0, 4.0), Align2::CENTER_CENTER, name);
    thumbnail::draw(ui, inside.shrink2(vec2(6.0, 0.0)), position);
    is_pressed
}
