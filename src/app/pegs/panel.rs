//! Peg Solitaire's part of the side panel: the pegs left, the score to aim at, and who plays.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Ui, vec2},
};

use super::{SCREEN, coach::Coach, round, words};
use crate::{
    app::{
        flow::Layer,
        layout::{Cut, GAP, TARGET},
        play::{Panel, PanelParts, PanelText, Table, TableRequest, is_own_game},
        theme::{Remark, Tone, button::Button, text},
    },
    coach::pegs::judge,
    players::{Controller, Level},
    rules::pegs::Position,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_panel.in_set(Layer::Screen).run_if(in_state(SCREEN)).run_if(is_own_game::<Position>),
    );
}

fn draw_panel(mut panel: Panel<Position>, table: Res<Table<Position>>, coach: Coach) {
    let finish = table.round().terms.map(|hole| format!(", finish on {hole}"));
    let subtitle = words::board(table.position().board()) + &finish.unwrap_or_default();
    let mut parts = Parts {
        table: &table,
        coach,
        is_roomy: panel.is_roomy(),
        is_game_over: panel.is_game_over(),
        request: None,
    };
    panel.show(
        &PanelText { subtitle: &subtitle, again: "Play again", setup: "Boards…" },
        &mut parts,
    );
    panel.requests.write_batch(parts.request);
}

struct Parts<'a, 'w> {
    table: &'a Table<Position>,
    coach: Coach<'w>,
    is_roomy: bool,
    is_game_over: bool,
    request: Option<TableRequest<Position>>,
}

impl PanelParts for Parts<'_, '_> {
    fn status(&mut self, ui: &Ui, room: &mut Rect) {
        let size = if self.is_roomy { 62.0 } else { 32.0 };
        count_pegs(ui, room.cut_top(1.1 * size, 4.0), self.table.position().peg_count(), size);
        let aim = || self.coach.analysis.aim(*self.table.game().start(), self.table.round().terms);
        self.coach
            .remark()
            .unwrap_or_else(|| if self.is_game_over { self.result() } else { aim() })
            .show(ui, room);
    }

    fn advice(&mut self, ui: &Ui, room: &mut Rect) {
        let start = *self.table.game().start();
        if !self.is_game_over {
            let (label, controller) = if self.table.round().is_watched() {
                ("Take over", Controller::Person)
            } else {
                ("Watch the computer finish", Controller::Computer(Level::Perfect))
            };
            if Button::new(label).named("Watch or take over").show(ui, room.cut_bottom(TARGET, GAP))
            {
                self.request = Some(TableRequest::HandOver(controller));
            }
        }
        if let Some(hole) = self
            .coach
            .analysis
            .better_start(start)
            .filter(|_| !self.table.has_begun() && self.table.awaits_person())
            && Button::new(&format!("Start from {hole} instead"))
                .show(ui, room.cut_top(TARGET, GAP))
            && let Ok(better) = Position::with_empty_hole(start.board(), hole)
        {
            self.request = Some(TableRequest::Begin(round(
                better,
                Controller::Person,
                None,
                self.table.round(),
            )));
        }
        self.request = self.request.take().or(self.coach.offer(ui, room, self.is_game_over));
    }

    fn actions(&mut self, ui: &Ui, room: &mut Rect) {
        self.request = self.coach.switch_and_hint(ui, room.cut_bottom(TARGET, GAP));
    }
}

impl Parts<'_, '_> {
    fn result(&self) -> Remark {
        let position = self.table.position();
        let score = position.peg_count();
        match (self.coach.analysis.best(*self.table.game().start()), self.table.round().terms) {
            (_, Some(hole)) if score == 1 && !position.has_peg(hole) => Remark::new(
                Tone::Neutral,
                "One peg, so close",
                format!("It was meant to end on {hole}."),
            ),
            (Some(best), _) if score <= best.pegs => {
                Remark::new(Tone::Good, "Solved!", judge(&best, score))
            }
            (best, _) => Remark::new(
                Tone::Neutral,
                "No jump is left",
                best.map(|best| judge(&best, score)).unwrap_or_default(),
            ),
        }
    }
}

fn count_pegs(ui: &Ui, mut rect: Rect, pegs: usize, size: f32) {
    rect.cut_left(4.0, 0.0);
    let number = text::HEADING.size(size).line(ui, rect, Align2::LEFT_CENTER, &pegs.to_string());
    rect.cut_left(number.width(), 10.0);
    let label = if pegs == 1 { "peg left" } else { "pegs left" };
    text::DETAIL.size(17.0).line(
        ui,
        rect.translate(vec2(0.0, 0.36 * (size - 17.0))),
        Align2::LEFT_CENTER,
        label,
    );
}
