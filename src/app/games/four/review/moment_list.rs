//! The list of key moments: in the panel where there is room, and otherwise in a dialog.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, NextState, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Sense, Ui, vec2},
};

use super::{
    Context, ReviewPage,
    study::{self, Study},
};
use crate::{
    app::{
        base::{Dialog, Layer},
        engine::Engine,
        games::four::view,
        play::{Table, TableRequest},
        scene::{Cut, GAP, TARGET},
        ui::{CORNER, Canvas, Themed, button, modal, text},
    },
    catalogue::say,
    coach::four::moments::Moment,
    rules::four::Position,
    words::{self, four::Voice},
};

pub(super) const DIALOG: Dialog = Dialog::Local("key moments");
const HEADING_HEIGHT: f32 = 24.0;
const ROW_HEIGHT: f32 = 46.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_dialog.in_set(Layer::Overlay).run_if(in_state(DIALOG)),
    );
}

/// The room for a list of `count` moments. An empty one says so.
pub(super) fn height(count: usize) -> f32 {
    HEADING_HEIGHT + count.max(1) as f32 * ROW_HEIGHT
}

/// Returns the way to a moment that was picked.
pub(super) fn show(ui: &Ui, mut room: Rect, context: &Context) -> Option<TableRequest<Position>> {
    let Context { table, study, .. } = context;
    let heading = room.cut_top(HEADING_HEIGHT, 0.0).shrink2(vec2(4.0, 0.0));
    text::CAPTION.line(ui, heading, Align2::LEFT_CENTER, &say!("key-moments"));
    if study.moments.is_empty() {
        let words =
            if study.is_complete() { say!("key-moments-none") } else { say!("review-working") };
        text::DETAIL.line(ui, room.shrink(4.0), Align2::LEFT_TOP, &words);
    }
    let voice = &view::voice(table.round());
    let mut picked = None;
    for moment in &study.moments {
        let is_on_board =
            study::ply_after(moment) == table.ply() && table.round().branch().is_none();
        if show_row(ui, room.cut_top(ROW_HEIGHT, 0.0), moment, is_on_board, voice) {
            picked = Some(study::visit(moment));
        }
    }
    picked
}

fn show_row(ui: &Ui, rect: Rect, moment: &Moment, is_on_board: bool, voice: &Voice) -> bool {
    let number = study::ply_after(moment);
    let (title, note) =
        (words::four::moment_title(moment, voice), words::four::moment_note(moment));
    let spoken = say!("moment-entry", number = number, title = title, note = note);
    let response = button::target(ui, rect, &format!("moment-{number}"), &spoken, Sense::click());
    if is_on_board || response.hovered() {
        let fill = if is_on_board { ui.palette().control } else { ui.palette().raised };
        ui.painter().rect_filled(rect, CORNER, fill);
    }
    button::show_focus(ui, &response, CORNER);
    let mut inside = rect.shrink2(vec2(10.0, 5.0));
    text::STRONG.silent().line(
        ui,
        inside.cut_left(24.0, 8.0),
        Align2::LEFT_CENTER,
        &number.to_string(),
    );
    let ink = if moment.is_praise() { ui.palette().accent } else { ui.palette().text };
    text::STRONG.size(14.5).color(ink).silent().fitted(ui, inside.width(), &title).line(
        ui,
        inside,
        Align2::LEFT_TOP,
        &title,
    );
    text::DETAIL.size(13.0).silent().line(ui, inside, Align2::LEFT_BOTTOM, &note);
    response.clicked()
}

fn draw_dialog(
    mut canvas: Canvas,
    (table, study, engine): (Res<Table<Position>>, Res<Study>, Res<Engine>),
    mut page: ResMut<ReviewPage>,
    mut requests: MessageWriter<TableRequest<Position>>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let context = &Context { table: &table, study: &study, engine: &engine };
    let size =
        vec2(modal::width(&canvas.layout).min(340.0), height(study.moments.len()) + GAP + TARGET);
    let mut has_chosen = false;
    let is_closed = modal::show(&canvas.ui("key moments"), size, say!("done"), |ui, mut room| {
        let all_moves = room.cut_bottom(TARGET, GAP);
        if let Some(request) = show(ui, room, context) {
            requests.write(request);
            has_chosen = true;
        }
        if button!("all-moves").show(ui, all_moves) {
            *page = ReviewPage::AllMoves;
            has_chosen = true;
        }
    });
    if is_closed || has_chosen {
        dialog.set(Dialog::Closed);
    }
}
