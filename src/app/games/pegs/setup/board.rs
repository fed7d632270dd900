//! The large board of the set-up, and the tools that work on its holes.

use bevy_egui::egui::{Color32, Rect, Sense};
use serde::{Deserialize, Serialize};

use super::Form;
use crate::{
    app::{
        games::pegs::{analysis::Analysis, thumbnail},
        scene::Picture,
        ui::{
            ON_BOARD, access, focus,
            occupied::{self, Importance},
            prelude::*,
        },
    },
    coach::pegs::{Chance, Target, colors::allowed_finishes},
    rules::pegs::{Hole, Position},
};

/// What a click on a hole does.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Tool {
    Start,
    Finish,
    Edit,
}

/// The tools, and what the chosen one does.
pub(super) fn choose_tool(ui: &mut Ui, form: &mut Form) {
    let tools =
        [(Tool::Start, "tool-start"), (Tool::Finish, "tool-finish"), (Tool::Edit, "tool-edit")];
    form.tool =
        row::choose(ui, tools.map(|(tool, id)| (button!(id).chosen(form.tool == tool), tool)))
            .unwrap_or(form.tool);
    let caption = match form.tool {
        Tool::Start => say!("tool-start-caption"),
        Tool::Finish => say!("tool-finish-lit-caption"),
        Tool::Edit => say!("tool-edit-caption"),
    };
    text::DETAIL.show(ui, &caption);
}

pub(super) fn show(ui: &Ui, room: Rect, form: &mut Form, analysis: Analysis) {
    occupied::note(ui, room, Importance::Vital);
    let board = form.start.shape();
    let finishes =
        if form.tool == Tool::Finish { allowed_finishes(&form.start) } else { Vec::new() };
    for (hole, square) in thumbnail::draw(ui, room.shrink(2.0), &form.start) {
        let name = say!("spoken-hole", hole = hole);
        let response = focus::target(ui, square, &format!("hole-{hole}"), &name, Sense::click());
        let center = square.center();
        let best = Position::with_empty_hole(board, hole)
            .ok()
            .and_then(|start| analysis.quick_best(start));
        if let Some(best) = best.filter(|_| form.tool == Tool::Start) {
            let color = if best.pegs == 1 { ON_BOARD.accent } else { ON_BOARD.muted };
            let badge = badge(ui, square, &best.pegs.to_string(), color);
            access::describe(ui, badge, &say!("spoken-hole-best", hole = hole, pegs = best.pegs));
        }
        if finishes.contains(&hole) {
            light_finish(ui, hole, square, analysis.chance(form.start, Target::OnePegOn(hole)));
        }
        if form.finish == Some(hole) {
            thumbnail::mark_finish(ui, center, square.width());
        }
        if response.hovered() {
            widgets::tinted_picture(
                ui,
                Picture::RING,
                center,
                0.95 * square.width(),
                Color32::WHITE,
            );
        }
        focus::show_ring(ui, &response, square.width() / 2.0);
        match form.tool {
            _ if !response.clicked() => {}
            Tool::Start => form.start_from(hole),
            Tool::Finish => form.finish = Some(hole).filter(|&hole| form.finish != Some(hole)),
            Tool::Edit => form.start = form.start.toggled(hole).unwrap_or(form.start),
        }
    }
}

/// Lights a hole in which the last peg can end. Until that is known, the hole gets only a sign.
fn light_finish(ui: &Ui, hole: Hole, square: Rect, chance: Option<Chance>) {
    let (sign, color, spoken) = match chance {
        Some(Chance::Open) => ("✓", ON_BOARD.accent, say!("spoken-can-finish", hole = hole)),
        Some(Chance::Unknown) => ("?", ON_BOARD.muted, say!("spoken-may-finish", hole = hole)),
        None => ("…", ON_BOARD.muted, say!("aim-finish-working")),
        Some(Chance::Gone) => return,
    };
    if chance == Some(Chance::Open) {
        for width in [0.86, 0.98] {
            widgets::tinted_picture(
                ui,
                Picture::RING,
                square.center(),
                width * square.width(),
                color,
            );
        }
    }
    access::describe(ui, badge(ui, square, sign, color), &spoken);
}

/// A sign in the lower right corner of a hole's `square`.
fn badge(ui: &Ui, square: Rect, sign: &str, color: Color32) -> Rect {
    let place = square.center() + 0.24 * square.size();
    widgets::badge(ui, place, (0.14 * square.width()).max(6.5), sign, color, ON_BOARD)
}
