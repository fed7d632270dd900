//! Peg Solitaire's part of the side panel: the pegs left, and the score to aim at.

use bevy::prelude::{App, IntoScheduleConfigs, Res, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Ui, vec2},
};

use super::{
    TITLE,
    advice::{Advice, Adviser},
    describe,
};
use crate::{
    app::{
        flow::{Layer, Screen},
        layout::{Cut, GAP, TARGET},
        play::{Panel, PanelParts, PanelText, Round, Table, TableRequest},
        theme::{
            button::Button,
            text,
            widgets::{self, Tone},
        },
    },
    rules::{
        Game,
        pegs::{Hole, Position},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_panel.in_set(Layer::Screen).run_if(in_state(Screen::Pegs)),
    );
}

fn draw_panel(mut panel: Panel<Position>, table: Res<Table<Position>>, adviser: Res<Adviser>) {
    let (round, board) = (table.round(), table.position().board());
    let advice = adviser.advice(round.game.start());
    let subtitle = describe(board)
        + &round.terms.finish.map(|hole| format!(", finish on {hole}")).unwrap_or_default();
    let mut parts = Parts {
        pegs: table.position().peg_count(),
        number_size: if panel.is_roomy() { 62.0 } else { 34.0 },
        words: if panel.is_game_over() { result(round, advice) } else { Advice::words(advice) },
        offer: advice
            .and_then(|advice| advice.better_start)
            .filter(|_| !table.has_begun() && !round.is_watched()),
        accepted: None,
    };
    panel.show(
        &PanelText { title: TITLE, subtitle: &subtitle, again: "Play again", setup: "Boards…" },
        &mut parts,
    );
    if let Some(start) = parts.accepted.and_then(|hole| Position::with_empty_hole(board, hole).ok())
    {
        panel
            .requests
            .write(TableRequest::Begin(Round { game: Game::new(start), ..round.clone() }));
    }
}

struct Parts {
    pegs: usize,
    number_size: f32,
    words: (Tone, String, String),
    /// A better start, and the same again once its button is pressed.
    offer: Option<Hole>,
    accepted: Option<Hole>,
}

impl PanelParts for Parts {
    fn status(&mut self, ui: &Ui, room: &mut Rect) {
        count_pegs(ui, room.cut_top(1.15 * self.number_size, 4.0), self.pegs, self.number_size);
        let (tone, headline, detail) = &self.words;
        widgets::callout(ui, room, *tone, headline, detail);
    }

    fn advice(&mut self, ui: &Ui, room: &mut Rect) {
        let is_pressed = |hole: &Hole| {
            Button::new(&format!("Start from {hole} instead")).show(ui, room.cut_top(TARGET, GAP))
        };
        self.accepted = self.offer.filter(is_pressed);
    }
}

fn count_pegs(ui: &Ui, mut rect: Rect, pegs: usize, size: f32) {
    rect.cut_left(4.0, 0.0);
    let number = text::HEADING.size(size).line(ui, rect, Align2::LEFT_CENTER, &pegs.to_string());
    rect.cut_left(number.width(), 10.0);
    let words = if pegs == 1 { "peg left" } else { "pegs left" };
    text::DETAIL.size(17.0).line(
        ui,
        rect.translate(vec2(0.0, 0.36 * (size - 17.0))),
        Align2::LEFT_CENTER,
        words,
    );
}

fn result(round: &Round<Position>, advice: Option<Advice>) -> (Tone, String, String) {
    let position = round.game.position();
    let score = position.peg_count();
    let (tone, headline, detail) = match (advice, round.terms.finish) {
        (_, Some(hole)) if score == 1 && !position.has_peg(hole) => {
            (Tone::Neutral, "One peg, so close", format!("It was meant to end on {hole}."))
        }
        (Some(advice), _) if score <= advice.target.best => {
            (Tone::Good, "Solved!", advice.target.judge(score))
        }
        (Some(advice), _) => (Tone::Neutral, "No jump is left", advice.target.judge(score)),
        (None, _) => (Tone::Neutral, "No jump is left", String::new()),
    };
    (tone, headline.to_owned(), detail)
}
