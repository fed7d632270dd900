//! What a screen reader is told of things that are only drawn.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{
    Rect, Ui,
    accesskit::{self, Live, Node, Role},
};

/// A picture, or a sign whose meaning is `words`.
pub(in crate::app) fn describe(ui: &Ui, rect: Rect, words: &str) {
    add(ui, rect, (words, rect.min.x as i32, rect.min.y as i32), Role::Image, |node| {
        node.set_label(words)
    });
}

/// Text that is read out whenever it changes. `name` tells it from other such texts.
pub(in crate::app) fn announce(ui: &Ui, rect: Rect, name: &str, words: &str) {
    add(ui, rect, name, Role::Status, |node| {
        node.set_label(words);
        node.set_live(Live::Polite);
    });
}

pub(super) fn text(ui: &Ui, rect: Rect, words: &str) {
    if !words.is_empty() {
        add(ui, rect, (words, rect.min.x as i32, rect.min.y as i32), Role::Label, |node| {
            node.set_value(words)
        });
    }
}

fn add(ui: &Ui, rect: Rect, key: impl Hash + Debug, role: Role, fill: impl FnOnce(&mut Node)) {
    let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
    ui.ctx().accesskit_node_builder(ui.id().with((role as u8, key)), |node| {
        node.set_role(role);
        node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
        fill(node);
    });
}
