//! The header and the side panel beside a board.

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
    pub(in crate::app) subtitle: &'a str,
    /// The main button after the game.
    pub(in crate::app) again: &'a str,
    /// The button that leads to the set-up.
    pub(in crate::app) setup: &'a str,
}

/// A run condition.
pub(in crate::app) fn is_own_game<G: Playable>(table: Res<Table<G>>) -> bool {
    table.round().is_own_game()
}

/// A game's own parts of the panel. Each draws into `room`, and cuts off what it has used.
pub(in crate::app) trait PanelParts {
    /// Who plays and how they stand, from the top.
    fn status(&mut self, ui: &Ui, room: &mut Rect);
    /// What the coach says and offers, from the top, over the move list.
    fn advice(&mut self, ui: &Ui, room: &mut Rect);
    /// Buttons for a person during play, from the bottom.
    fn actions(&mut self, _ui: &Ui, _room: &mut Rect) {}
    /// What goes beside the name of the move at `index` in the list.
    fn label_move(&self, _ui: &Ui, _room: &mut Rect, _index: usize) {}
}

/// The inside of the panel: one column beside the board, or two below it.
pub(in crate::app) struct Rooms {
    left: Option<Rect>,
    pub(in crate::app) last: Rect,
}

impl Rooms {
    pub(in crate::app) fn first(&mut self) -> &mut Rect {
        self.left.as_mut().unwrap_or(&mut self.last)
    }
}

#[derive(SystemParam)]
pub(in crate::app) struct Panel<'w, 's, G: Playable> {
    canvas: Canvas<'w, 's>,
    pub(super) table: Res<'w, Table<G>>,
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

    /// Whether the panel is a column with room to spare.
    pub(in crate::app) fn is_tall(&self) -> bool {
        self.is_roomy() && !self.canvas.layout.upright
    }

    /// Draws the empty panel.
    pub(in crate::app) fn open(&mut self) -> (Ui, Rooms) {
        let (ui, layout) = (self.canvas.ui("panel"), *self.canvas.layout);
        widgets::panel(&ui, layout.panel);
        let mut last = layout.panel.shrink(layout.padding());
        let left = layout.upright.then(|| last.cut_left(last.width() / 2.0, layout.padding()));
        (ui, Rooms { left, last })
    }

    /// The whole panel, for play and for the free board.
    pub(in crate::app) fn show(&mut self, text: &PanelText, parts: &mut impl PanelParts) {
        let (mut ui, mut rooms) = self.open();
        self.history_buttons(&ui, rooms.last.cut_bottom(TARGET, GAP));
        if self.is_game_over() && self.table.round().is_play() {
            self.game_over_buttons(&ui, rooms.first(), text);
        } else if self.table.round().is_watched() {
            self.playback_buttons(&ui, rooms.first());
        } else {
            parts.actions(&ui, rooms.first());
        }
        parts.status(&ui, rooms.first());
        parts.advice(&ui, &mut rooms.last);
        self.move_list(&mut ui, rooms.last, |ui, room, index| parts.label_move(ui, room, index));
        self.header(
            &ui,
            if self.table.round().is_play() { G::TITLE } else { "Analyse" },
            text.subtitle,
        );
    }

    pub(super) fn move_list(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        label: impl Fn(&Ui, &mut Rect, usize),
    ) {
        if let Some(ply) = move_list::show(ui, rect, self.table.game(), label) {
            self.requests.write(TableRequest::GoTo(ply));
        }
    }

    /// It is drawn last, so that Tab reaches the panel first.
    pub(in crate::app) fn header(&mut self, ui: &Ui, title: &str, subtitle: &str) {
        let mut rect = self.canvas.layout.header;
        let (is_wide, is_own) = (rect.width() > 720.0, self.table.round().is_own_game());
        let new_game = is_own.then(|| rect.cut_right(if is_wide { 112.0 } else { 96.0 }, GAP));
        let dialogs: &[_] = if is_wide {
            &[
                ("⚙", "Settings", TARGET, Dialog::Settings),
                ("Share…", "Share", 84.0, Dialog::Share),
                ("How to play", "How to play", 116.0, Dialog::HowToPlay),
            ]
        } else {
            &[("•••", "Share, settings and help", TARGET, Dialog::Share)]
        };
        let places: Vec<Rect> =
            dialogs.iter().map(|&(_, _, width, _)| rect.cut_right(width, GAP)).collect();
        if widgets::header(ui, rect, if is_own { "Menu" } else { "Back" }, title, subtitle) {
            self.requests.write(TableRequest::Back);
        }
        for (&(label, name, _, dialog), place) in dialogs.iter().zip(places).rev() {
            if Button::new(label).named(name).quiet().show(ui, place) {
                self.dialog.set(dialog);
            }
        }
        if new_game.is_some_and(|rect| {
            Button::new("New game").quiet().enabled(self.table.has_begun()).show(ui, rect)
        }) {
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
        if can_replay {
            let [again, review] = room.cut_bottom(TARGET, GAP).columns(GAP);
            if Button::new(text.again).main(true).show(ui, again) {
                self.requests.write(TableRequest::NewGame);
            }
            if Button::new("Review").show(ui, review) {
                self.requests.write(TableRequest::Begin(self.table.round().reviewed(G::SCREEN)));
            }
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
