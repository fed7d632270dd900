//! Connect Four's part of the side panel: the two players and their running score.

use bevy::prelude::{App, IntoScheduleConfigs, Query, Res, With, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2},
};

use super::{
    TITLE,
    coach::{self, Coach, panel::Pressed},
};
use crate::{
    app::{
        clock::Animation,
        flow::{Dialog, Layer, Screen},
        layout::{Cut, GAP, TARGET},
        play::{Controller, Panel, PanelParts, PanelText, Table, TableRequest},
        theme::{Picture, button::CORNER, palette, text, widgets},
    },
    rules::four::{Color, Outcome, Position},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_panel.in_set(Layer::Screen).run_if(in_state(Screen::Four)),
    );
}

struct PlayerCard<'a> {
    color: Color,
    name: &'a str,
    status: String,
    wins: u32,
    is_lit: bool,
}

fn draw_panel(
    mut panel: Panel<Position>,
    table: Res<Table<Position>>,
    mut coach: Coach,
    falling: Query<(), With<Animation>>,
) {
    let (round, position) = (table.round(), table.position());
    let outcome = position.outcome().filter(|_| panel.is_game_over());
    let terms = if outcome.is_some() { round.terms.including(position) } else { round.terms };
    let cards = Color::ALL.map(|color| {
        let seat = &round.seats[color.seat()];
        let (has_won, is_to_move) = (
            outcome == Some(Outcome::Win(color)),
            table.turn().is_some() && position.to_move() == color,
        );
        let status = match seat.controller {
            Controller::Person if has_won => "Winner".to_owned(),
            Controller::Person if is_to_move => "Your move".to_owned(),
            Controller::Person => color.title().to_owned(),
            Controller::Computer(level) if has_won => format!("{} · winner", level.title()),
            Controller::Computer(level) if is_to_move && panel.is_paused() => {
                format!("{} · paused", level.title())
            }
            Controller::Computer(level) if is_to_move && coach.slip().is_some() => {
                format!("{} · waiting", level.title())
            }
            Controller::Computer(level) if is_to_move => format!("{} · thinking…", level.title()),
            Controller::Computer(level) => level.title().to_owned(),
        };
        PlayerCard {
            color,
            name: &seat.name,
            status,
            wins: terms.wins[color.seat()],
            is_lit: has_won || is_to_move,
        }
    });
    let card_height = if panel.is_roomy() { 64.0 } else { 56.0 };
    let mut parts = Parts {
        cards,
        card_height,
        coach: &mut coach,
        is_moving: !falling.is_empty(),
        pressed: None,
    };
    panel.show(
        &PanelText { title: TITLE, subtitle: "", again: "Rematch", setup: "Players…" },
        &mut parts,
    );
    match parts.pressed {
        Some(Pressed::TakeBack) => {
            panel.requests.write_batch(coach.slip().map(|(ply, _)| TableRequest::GoTo(ply)));
        }
        Some(Pressed::Settings) => panel.dialog.set(Dialog::Coach),
        None => {}
    }
}

struct Parts<'a, 'w> {
    cards: [PlayerCard<'a>; 2],
    card_height: f32,
    coach: &'a mut Coach<'w>,
    is_moving: bool,
    pressed: Option<Pressed>,
}

impl PanelParts for Parts<'_, '_> {
    fn status(&mut self, ui: &Ui, room: &mut Rect) {
        self.cards.iter().for_each(|card| card.draw(ui, room.cut_top(self.card_height, GAP)));
    }

    fn advice(&mut self, ui: &Ui, room: &mut Rect) {
        self.pressed = self.pressed.or(coach::panel::speak(ui, room, self.coach, self.is_moving));
    }

    fn actions(&mut self, ui: &Ui, room: &mut Rect) {
        self.pressed =
            self.pressed.or(coach::panel::buttons(ui, room.cut_bottom(TARGET, GAP), self.coach));
    }

    fn label_move(&self, ui: &Ui, room: &mut Rect, index: usize) {
        let color =
            self.coach.table.game().position_at(index).map_or(Color::Red, Position::to_move);
        widgets::picture(ui, Picture::Disc(color), room.cut_left(20.0, 10.0).center(), 20.0);
    }
}

impl PlayerCard<'_> {
    fn draw(&self, ui: &Ui, rect: Rect) {
        let edge = if self.is_lit { Stroke::new(2.0, palette::ACCENT) } else { Stroke::NONE };
        ui.painter().rect(rect, CORNER + 1.0, palette::RAISED, edge, StrokeKind::Inside);
        let margin = if rect.width() > 260.0 { 14.0 } else { 9.0 };
        let mut inside =
            Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * margin, 40.0));
        let disc = 0.6 * rect.height();
        widgets::picture(
            ui,
            Picture::Disc(self.color),
            inside.cut_left(disc, margin).center(),
            disc,
        );
        let score =
            text::HEADING.size(24.0).line(ui, inside, Align2::RIGHT_CENTER, &self.wins.to_string());
        inside.cut_right(score.width(), 2.0);
        text::STRONG.size(16.5).line(ui, inside, Align2::LEFT_TOP, self.name);
        let ink = if self.is_lit { palette::ACCENT } else { palette::MUTED };
        text::DETAIL.color(ink).line(ui, inside, Align2::LEFT_BOTTOM, &self.status);
    }
}
