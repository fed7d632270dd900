//! The games that there are, for the screens that show all of them.

use bevy::prelude::{App, Deref, Resource};
use bevy_egui::egui::{Rect, Ui};

use super::{Playable, Round};
use crate::{app::flow::Kind, rules::GameLine, store::GameFile};

pub(super) fn plugin<G: Playable>(app: &mut App) {
    app.world_mut().get_resource_or_init::<Catalog>().0.push(Entry {
        kind: G::KIND,
        title: G::TITLE,
        rules: G::RULES,
        keys: G::KEYS,
        draw: |ui, rect, line| {
            G::game_in(line).iter().for_each(|game| game.position().draw(ui, rect))
        },
        summary: |file| Some(G::summary(&Round::of_file(file)?)),
    });
}

#[derive(Resource, Default, Deref)]
pub(in crate::app) struct Catalog(Vec<Entry>);

pub(in crate::app) struct Entry {
    pub(in crate::app) kind: Kind,
    pub(in crate::app) title: &'static str,
    pub(in crate::app) rules: &'static str,
    pub(in crate::app) keys: [[&'static str; 2]; 3],
    /// This and the next do nothing with a game of another kind.
    draw: fn(&Ui, Rect, &GameLine),
    summary: fn(&GameFile) -> Option<Summary>,
}

/// A round in a few words.
pub(in crate::app) struct Summary {
    /// Who plays, or on what.
    pub(in crate::app) title: String,
    /// The result, or how far it has come.
    pub(in crate::app) standing: String,
}

impl Catalog {
    pub(in crate::app) fn draw(&self, ui: &Ui, rect: Rect, line: &GameLine) {
        self.iter().for_each(|entry| (entry.draw)(ui, rect, line));
    }

    pub(in crate::app) fn summary(&self, file: &GameFile) -> Option<Summary> {
        self.iter().find_map(|entry| (entry.summary)(file))
    }
}
