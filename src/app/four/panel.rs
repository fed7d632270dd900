//! Connect Four's part of the side panel: the two players and their running score.

use bevy::prelude::{App, IntoScheduleConfigs, Query, Res, With, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2},
};

use super::{
    SCREEN,
    coach::{self, Coach, panel::Pressed},
    play_on, seats_after, words,
};
use crate::{
    app::{
        clock::Animation,
        flow::Layer,
        layout::{Cut, GAP, TARGET},
        play::{Panel, PanelParts, PanelText, Table, TableRequest, is_own_game},
        theme::{
            Picture, Themed,
            button::{Button, CORNER},
            text, widgets,
        },
    },
    players::Controller,
    rules::{
        Game, Rules,
        four::{Color, Outcome, Position},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_panel.in_set(Layer::Screen).run_if(in_state(SCREEN)).run_if(is_own_game::<Position>),
    );
}

struct PlayerCard<'a> {
    color: Color,
    name: &'a str,
    status: String,
    wins: Option<u32>,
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
    let seats = if outcome.is_some() { seats_after(round) } else { round.seats.clone() };
    let cards = Color::ALL.map(|color| {
        let seat = &seats[color.seat()];
        let (has_won, is_to_move) = (
            outcome == Some(Outcome::Win(color)),
            table.turn().is_some() && position.to_move() == color,
        );
        let status = match seat.controller {
            Controller::Person if has_won => "Winner".to_owned(),
            Controller::Person if !round.is_play() => {
                if is_to_move { "To move" } else { "Waiting" }.to_owned()
            }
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
            name: if round.is_play() { &seat.name } else { words::player(round, color) },
            status,
            wins: round.is_play().then_some(seat.wins),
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
    panel.show(&PanelText { subtitle: "", again: "Rematch", setup: "Players…" }, &mut parts);
    match parts.pressed {
        Some(Pressed::TakeBack) => {
            panel.requests.write_batch(coach.slip().map(|(ply, _)| TableRequest::GoTo(ply)));
        }
        Some(Pressed::Settings) => panel.dialog.set(coach::DIALOG),
        Some(Pressed::PlayOn) => panel.dialog.set(play_on::DIALOG),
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
        let (rect, table) = (room.cut_bottom(TARGET, GAP), &self.coach.table);
        let pressed = if table.round().is_play() {
            coach::panel::buttons(ui, rect, self.coach)
        } else {
            Button::new("Play on from here…")
                .enabled(!table.position().is_over())
                .show(ui, rect)
                .then_some(Pressed::PlayOn)
        };
        self.pressed = self.pressed.or(pressed);
    }

    fn label_move(&self, ui: &Ui, room: &mut Rect, index: usize) {
        label_move(ui, room, self.coach.table.game(), index);
    }
}

pub(super) fn label_move(ui: &Ui, room: &mut Rect, game: &Game<Position>, index: usize) {
    let color = game.position_at(index).map_or(Color::Red, Position::to_move);
    widgets::picture(ui, Picture::Disc(color), room.cut_left(20.0, 8.0).center(), 20.0);
}

impl PlayerCard<'_> {
    fn draw(&self, ui: &Ui, rect: Rect) {
        let edge = if self.is_lit { Stroke::new(2.0, ui.palette().accent) } else { Stroke::NONE };
        ui.painter().rect(rect, CORNER + 1.0, ui.palette().raised, edge, StrokeKind::Inside);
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
        let score = text::HEADING.size(24.0).line(
            ui,
            inside,
            Align2::RIGHT_CENTER,
            &self.wins.map(|wins| wins.to_string()).unwrap_or_default(),
        );
        inside.cut_right(score.width(), 4.0);
        text::STRONG.size(16.5).line(ui, inside, Align2::LEFT_TOP, self.name);
        let ink = if self.is_lit { ui.palette().accent } else { ui.palette().muted };
        text::DETAIL.color(ink).line(ui, inside, Align2::LEFT_BOTTOM, &self.status);
    }
}
