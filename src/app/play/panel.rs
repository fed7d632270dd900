//! The header and the side panel during play.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Rect, Ui};

use super::{Playable, Playback, Speed, Table, TableRequest, move_list};
use crate::app::{
    flow::{Dialog, Phase, Screen},
    layout::{Cut, GAP, TARGET},
    theme::{Canvas, button::Button, widgets},
};

/// The words in which the games' panels differ.
pub(in crate::app) struct PanelText<'a> {
    pub(in crate::app) title: &'a str,
    pub(in crate::app) subtitle: &'a str,
    /// The main button after the game.
    pub(in crate::app) again: &'a str,
    /// The button that leads to the set-up.
    pub(in crate::app) setup: &'a str,
}

/// A game's own parts of the panel. Each draws into `room`, and cuts off what it has used.
pub(in crate::app) trait PanelParts {
    /// Who plays and how they stand, from the top.
    fn status(&mut self, ui: &Ui, room: &mut Rect);
    /// What the coach says and offers, from the top, over the move list.
    fn advice(&mut self, ui: &Ui, room: &mut Rect);
    /// Buttons for a person during play, from the bottom.
    fn actions(&mut self, _ui: &Ui, _room: &mut Rect) {}
    /// What goes before the name of the move at `index` in the list, from the left.
    fn label_move(&self, _ui: &Ui, _room: &mut Rect, _index: usize) {}
}

#[derive(SystemParam)]
pub(in crate::app) struct Panel<'w, 's, G: Playable> {
    canvas: Canvas<'w, 's>,
    table: Res<'w, Table<G>>,
    phase: Res<'w, State<Phase>>,
    playback: ResMut<'w, Playback<G>>,
    pub(in crate::app) requests: MessageWriter<'w, TableRequest<G>>,
    screen: ResMut<'w, NextState<Screen>>,
    pub(in crate::app) dialog: ResMut<'w, NextState<Dialog>>,
}

impl<G: Playable> Panel<'_, '_, G> {
    /// Whether the result may be shown: not while the last piece is still on its way.
    pub(in crate::app) fn is_game_over(&self) -> bool {
        **self.phase == Phase::GameOver && self.table.position().is_over()
    }

    pub(in crate::app) fn is_paused(&self) -> bool {
        self.table.round().is_watched() && self.playback.is_paused()
    }

    pub(in crate::app) fn is_roomy(&self) -> bool {
        self.canvas.layout.roomy
    }

    pub(in crate::app) fn show(&mut self, text: &PanelText, parts: &mut impl PanelParts) {
        let (mut ui, layout) = (self.canvas.ui("panel"), *self.canvas.layout);
        widgets::panel(&ui, layout.panel);
        let mut room = layout.panel.shrink(layout.padding());
        let mut beside =
            layout.upright.then(|| room.cut_left(room.width() / 2.0, layout.padding()));

        self.history_buttons(&ui, room.cut_bottom(TARGET, GAP));
        let status_room = beside.as_mut().unwrap_or(&mut room);
        if self.is_game_over() {
            self.game_over_buttons(&ui, status_room, text);
        } else if self.table.round().is_watched() {
            self.playback_buttons(&ui, status_room);
        } else {
            parts.actions(&ui, status_room);
        }
        parts.status(&ui, status_room);
        parts.advice(&ui, &mut room);
        let label_move = |ui: &Ui, room: &mut Rect, index| parts.label_move(ui, room, index);
        if let Some(ply) = move_list::show(&mut ui, room, self.table.game(), label_move) {
            self.requests.write(TableRequest::GoTo(ply));
        }
        self.header(&ui, layout.header, text);
    }

    fn header(&mut self, ui: &Ui, mut rect: Rect, text: &PanelText) {
        let new_game = rect.cut_right(if self.is_roomy() { 116.0 } else { 100.0 }, GAP);
        let (help, width) =
            if rect.width() > 480.0 { ("How to play", 124.0) } else { ("?", TARGET) };
        let help_rect = rect.cut_right(width, GAP);
        if widgets::header(ui, rect, text.title, text.subtitle) {
            self.screen.set(Screen::Menu);
        }
        if Button::new(help).named("How to play").quiet().show(ui, help_rect) {
            self.dialog.set(Dialog::HowToPlay);
        }
        if Button::new("New game").quiet().enabled(self.table.has_begun()).show(ui, new_game) {
            self.requests.write(TableRequest::NewGame);
        }
    }

    fn history_buttons(&mut self, ui: &Ui, rect: Rect) {
        let [undo, redo] = rect.columns(GAP);
        if Button::new("Undo").enabled(self.table.can_undo()).show(ui, undo) {
            self.requests.write(TableRequest::Undo);
        }
        if Button::new("Redo").enabled(self.table.can_redo()).show(ui, redo) {
            self.requests.write(TableRequest::Redo);
        }
    }

    fn game_over_buttons(&mut self, ui: &Ui, room: &mut Rect, text: &PanelText) {
        let [setup, menu] = room.cut_bottom(TARGET, GAP).columns(GAP);
        // A start with no move in it is over at once, and would be so again.
        let can_replay = self.table.has_begun();
        if can_replay && Button::new(text.again).main(true).show(ui, room.cut_bottom(TARGET, GAP)) {
            self.requests.write(TableRequest::NewGame);
        }
        if Button::new(text.setup).main(!can_replay).show(ui, setup) {
            self.screen.set(G::SETUP);
        }
        if Button::new("Menu").show(ui, menu) {
            self.screen.set(Screen::Menu);
        }
    }

    fn playback_buttons(&mut self, ui: &Ui, room: &mut Rect) {
        let speeds = room.cut_bottom(TARGET, GAP).columns::<3>(GAP);
        let [pause, step] = room.cut_bottom(TARGET, GAP).columns(GAP);
        let paused = self.playback.is_paused();
        if Button::new(if paused { "Resume" } else { "Pause" })
            .named("Pause or resume")
            .show(ui, pause)
        {
            self.playback.set_paused(!paused);
        }
        if Button::new("Step").show(ui, step) {
            self.playback.step();
        }
        let choices = [(Speed::Slow, "Slow"), (Speed::Normal, "Normal"), (Speed::Fast, "Fast")];
        for ((speed, label), rect) in choices.into_iter().zip(speeds) {
            if Button::new(label).chosen(self.playback.speed == speed).show(ui, rect) {
                self.playback.speed = speed;
            }
        }
    }
}
