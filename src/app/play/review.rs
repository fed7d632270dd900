//! What the games' reviews share: stepping, the graph, and the way to the mistakes.

use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

use super::{Course, Panel, Playable, Round, Table, TableRequest, panel::Rooms};
use crate::{
    app::{
        input::{Arrow, Shortcut},
        layout::{Cut, GAP, TARGET},
        theme::{
            Themed,
            button::{self, Button},
            text,
        },
    },
    coach::task::Task,
};

/// A run condition.
pub(in crate::app) fn is_open<G: Playable>(table: Res<Table<G>>) -> bool {
    table.round().original().is_some()
}

/// What a key asks for on a board, beyond that game's own moves: the way back, and a review's steps.
pub(in crate::app) fn step_by_key<G: Playable>(
    shortcut: Shortcut,
    table: &Table<G>,
) -> Option<TableRequest<G>> {
    if shortcut == Shortcut::Back {
        return Some(TableRequest::Back);
    }
    let original = table.round().original()?;
    match shortcut {
        Shortcut::Arrow(Arrow::Left) => Some(TableRequest::Undo),
        Shortcut::Arrow(Arrow::Right) => Some(TableRequest::Redo),
        Shortcut::First => Some(TableRequest::Revisit(0)),
        Shortcut::Last => Some(TableRequest::Revisit(original.moves().len())),
        _ => None,
    }
}

/// One position in the graph.
pub(in crate::app) struct Bar {
    /// From −1 to 1.
    pub(in crate::app) height: f32,
    pub(in crate::app) color: Color32,
    /// The move that led here changed the outcome.
    pub(in crate::app) is_marked: bool,
}

impl<G: Playable> Panel<'_, '_, G> {
    /// A bar for each position of the game that is known yet. A click goes to that position.
    pub(in crate::app) fn graph(&mut self, ui: &Ui, rect: Rect, bars: &[Option<Bar>]) {
        let (colors, inside) = (ui.palette(), rect.shrink2(vec2(6.0, 5.0)));
        ui.painter().rect_filled(rect, 8.0, colors.raised);
        ui.painter().hline(
            inside.x_range(),
            inside.center().y,
            Stroke::new(1.0, colors.muted.gamma_multiply(0.5)),
        );
        let column = |ply| inside.cell(bars.len(), 1, 0.0, ply);
        for (ply, bar) in bars.iter().enumerate() {
            let Some(Bar { height, color, is_marked }) = *bar else { continue };
            let (cell, middle) = (column(ply).shrink2(vec2(0.5, 0.0)), inside.center().y);
            let tip = middle - height * inside.height() / 2.0;
            let shape = Rect::from_two_pos(pos2(cell.left(), middle), pos2(cell.right(), tip));
            ui.painter().rect_filled(shape.expand2(vec2(0.0, 1.5)), 1.5, color);
            if is_marked {
                ui.painter().circle(
                    cell.center(),
                    3.0,
                    colors.text,
                    Stroke::new(1.5, colors.raised),
                );
            }
        }
        let here = column(self.table.round().branch().unwrap_or(self.table.ply()));
        ui.painter().rect_stroke(
            here.expand2(vec2(1.0, 3.0)),
            3.0,
            Stroke::new(1.5, colors.text),
            StrokeKind::Middle,
        );
        let response = button::target(ui, rect, "Graph of the game", Sense::CLICK | Sense::DRAG);
        if let Some(pointer) = response.interact_pointer_pos() {
            let ply = ((pointer.x - inside.left()) / inside.width() * bars.len() as f32) as usize;
            self.requests.write(TableRequest::Revisit(ply));
        }
    }

    /// The game in one sentence, from the top of `room`. A click on it goes to `ply`.
    pub(in crate::app) fn turning_point(
        &mut self,
        ui: &Ui,
        room: &mut Rect,
        sentence: Option<String>,
        ply: Option<usize>,
    ) {
        let (words, style) = (
            sentence.as_deref().unwrap_or("Looking at every move…"),
            text::BODY.size(if self.is_tall() { 15.0 } else { 13.5 }),
        );
        let rect =
            room.cut_top(style.height(ui, room.width() - 8.0, words).max(TARGET - 8.0) + 8.0, 6.0);
        if let Some(ply) = ply {
            let response = button::target(ui, rect, "Go to the turning point", Sense::click());
            if response.hovered() {
                ui.painter().rect_filled(rect, 8.0, ui.palette().raised);
            }
            button::show_focus(ui, &response, 8.0);
            self.requests.write_batch(response.clicked().then_some(TableRequest::Revisit(ply)));
        }
        style.paragraph(ui, rect.shrink(4.0), Align2::LEFT_CENTER, words);
    }

    /// The buttons at the foot of a review. `extra` is a game's own, and what it asks for.
    pub(in crate::app) fn review_buttons(
        &mut self,
        ui: &Ui,
        rooms: &mut Rooms,
        extra: (&str, Option<TableRequest<G>>),
        mistakes: Option<impl FnOnce() -> Vec<Task<G>>>,
    ) {
        let (table, steps) = (&self.table, rooms.last.cut_bottom(TARGET, GAP).columns::<4>(6.0));
        let (end, branch) =
            (table.round().original().map_or(0, |game| game.moves().len()), table.round().branch());
        let mut wanted = Vec::new();
        let choices = [
            ("«", "First position", table.can_undo(), TableRequest::Revisit(0)),
            ("←", "Previous move", table.can_undo(), TableRequest::Undo),
            ("→", "Next move", table.can_redo(), TableRequest::Redo),
            (
                "»",
                "Last position",
                table.ply() != end || branch.is_some(),
                TableRequest::Revisit(end),
            ),
        ];
        for ((label, name, is_enabled, request), rect) in choices.into_iter().zip(steps) {
            wanted.extend(
                Button::new(label)
                    .named(name)
                    .enabled(is_enabled)
                    .show(ui, rect)
                    .then_some(request),
            );
        }

        let mut row = rooms.first().cut_bottom(TARGET, GAP);
        let [own, retry] = if self.is_tall() {
            [rooms.last.cut_bottom(TARGET, GAP), row]
        } else {
            [row.cut_left(0.6 * row.width(), GAP), row]
        };
        let (label, request) =
            branch.map_or(extra, |ply| ("Back to the game", Some(TableRequest::Revisit(ply))));
        if Button::new(label).enabled(request.is_some()).show(ui, own) {
            wanted.extend(request);
        }
        let label = if self.is_tall() { "Retry my mistakes" } else { "Retry" };
        if Button::new(label).named("Retry my mistakes").enabled(mistakes.is_some()).show(ui, retry)
            && let Some(tasks) = mistakes.map(|list| list())
            && let Some(first) = tasks.first().cloned()
        {
            let course = Course::Retry { review: table.round().clone(), tasks, index: 0 };
            wanted.push(TableRequest::Begin(Round::of_task(first, course)));
        }
        self.requests.write_batch(wanted);
    }

    /// The move list in the room that is left, and the header.
    pub(in crate::app) fn finish_review(
        &mut self,
        mut ui: Ui,
        rooms: Rooms,
        label: impl Fn(&Ui, &mut Rect, usize),
    ) {
        self.move_list(&mut ui, rooms.last, label);
        self.header(&ui, "Review", &G::summary(self.table.round()).title);
    }
}
