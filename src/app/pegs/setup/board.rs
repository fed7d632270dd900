//! The large board of the set-up, and the tools that work on its holes.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, vec2};

use super::Form;
use crate::{
    app::{
        layout::{Cut, TARGET},
        pegs::{analysis::Analysis, thumbnail},
        theme::{
            ON_BOARD, Picture, access,
            button::{self, Button},
            text, widgets,
        },
    },
    rules::pegs::Position,
};

/// What a click on a hole does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Start,
    Finish,
    Edit,
}

/// Says whether the figures were asked for.
pub(super) fn show(ui: &Ui, mut room: Rect, form: &mut Form, analysis: &Analysis) -> bool {
    let row = room.cut_bottom(TARGET, 2.0);
    let [start, finish, edit, figures] =
        Rect::from_center_size(row.center(), vec2(row.width().min(520.0), TARGET)).columns(6.0);
    for (tool, label, rect) in [
        (Tool::Start, "Start hole", start),
        (Tool::Finish, "Finish hole", finish),
        (Tool::Edit, "Edit pegs", edit),
    ] {
        if Button::new(label).chosen(form.tool == tool).show(ui, rect) {
            form.tool = tool;
        }
    }
    let wants_figures = Button::new("Figures…").show(ui, figures);
    let caption = match form.tool {
        Tool::Start => "Pick the empty hole. Each shows its best known score.",
        Tool::Finish => "Pick the hole for the last peg, or again for none.",
        Tool::Edit => "Pick holes to add and remove pegs.",
    };
    text::DETAIL.line(ui, room.cut_bottom(28.0, 0.0), Align2::CENTER_CENTER, caption);

    let board = form.start.board();
    for (hole, square) in thumbnail::draw(ui, room.shrink(2.0), &form.start) {
        let (response, center) =
            (button::target(ui, square, &format!("Hole {hole}"), Sense::click()), square.center());
        let best =
            Position::with_empty_hole(board, hole).ok().and_then(|start| analysis.glance(start));
        if let Some(best) = best.filter(|_| form.tool == Tool::Start) {
            let color = if best.pegs == 1 { ON_BOARD.accent } else { ON_BOARD.muted };
            let (place, radius) = (center + 0.24 * square.size(), (0.14 * square.width()).max(6.5));
            let badge = widgets::badge(ui, place, radius, &best.pegs.to_string(), color, ON_BOARD);
            access::describe(ui, badge, &format!("Hole {hole} at best: {}", best.pegs));
        }
        if form.finish == Some(hole) {
            thumbnail::mark_finish(ui, center, square.width());
        }
        if response.hovered() {
            widgets::tinted_picture(
                ui,
                Picture::Ring,
                center,
                0.95 * square.width(),
                Color32::WHITE,
            );
        }
        button::show_focus(ui, &response, square.width() / 2.0);
        match form.tool {
            _ if !response.clicked() => {}
            Tool::Start => form.start_from(hole),
            Tool::Finish => form.finish = Some(hole).filter(|&hole| form.finish != Some(hole)),
            Tool::Edit => form.start = form.start.toggled(hole).unwrap_or(form.start),
        }
    }
    wants_figures
}
