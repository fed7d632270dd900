use bevy_egui::egui::{Align2, Rect, ScrollArea, Sense, Ui, vec2};

use crate::{
    app::{
        layout::{Cut, TARGET},
        theme::{Themed, button, text, widgets},
    },
    rules::{Game, Rules},
};

/// Lists the moves, two to a row, the undone ones in a lighter type. `label` draws what goes beside a move's
/// name, and takes the room for it. Returns the ply after a move that was clicked.
pub(super) fn show<R: Rules>(
    ui: &mut Ui,
    mut rect: Rect,
    game: &Game<R>,
    label: impl Fn(&Ui, &mut Rect, usize),
) -> Option<usize> {
    if rect.height() < TARGET {
        return None;
    }
    if rect.height() >= TARGET + 24.0 {
        text::CAPTION.line(
            ui,
            rect.cut_top(24.0, 0.0).shrink2(vec2(4.0, 0.0)),
            Align2::LEFT_CENTER,
            "MOVES",
        );
    }
    let moves = [game.moves(), game.undone_moves()].concat();
    if moves.is_empty() {
        text::DETAIL.line(ui, rect.shrink(4.0), Align2::LEFT_TOP, "None yet.");
    }
    let on_board = game.moves().len();
    let mut ui = widgets::part(ui, "moves", rect);
    // The latest move is brought into view when it changes, or the room does.
    let shown = (on_board, rect.height() as u32);
    let shown_before = ui.data_mut(|data| {
        data.get_temp_mut_or_default::<Option<(usize, u32)>>(ui.id()).replace(shown)
    });
    let mut clicked = None;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut ui, |ui| {
        let rows = moves.len().div_ceil(2);
        let (_, list) = ui.allocate_space(vec2(rect.width(), rows as f32 * TARGET));
        for (index, played) in moves.iter().enumerate() {
            let (ply, cell) = (index + 1, list.cell(2, rows, 0.0, index));
            if ply == on_board.max(1) && shown_before != Some(shown) {
                ui.scroll_to_rect(cell, None);
            }
            if !ui.is_rect_visible(cell) {
                continue;
            }
            // Undo and redo do the same for the keyboard, so Tab need not stop at every move.
            let response = button::target(ui, cell, &format!("Move {ply}: {played}"), Sense::CLICK);
            if ply == on_board || response.hovered() {
                let fill = if ply == on_board { ui.palette().control } else { ui.palette().raised };
                ui.painter().rect_filled(cell.shrink2(vec2(2.0, 4.0)), 9.0, fill);
            }
            let mut inside = cell.shrink2(vec2(6.0, 0.0));
            text::DETAIL.silent().line(
                ui,
                inside.cut_left(24.0, 6.0),
                Align2::RIGHT_CENTER,
                &format!("{ply}."),
            );
            label(ui, &mut inside, index);
            let name = played.to_string();
            let style = if ply <= on_board { text::STRONG } else { text::DETAIL.size(15.5) };
            style.silent().fitted(ui, inside.width(), &name).line(
                ui,
                inside,
                Align2::LEFT_CENTER,
                &name,
            );
            clicked = clicked.or(response.clicked().then_some(ply));
        }
    });
    clicked
}
