//! The player's ratings, worked out again whenever the career changes.

use std::collections::HashMap;

use bevy::prelude::*;

use super::GameRegistry;
use crate::{
    app::{
        base::{GameKind, Step},
        storage::Stored,
    },
    store::{Career, RatingCurve},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ratings>();
    app.add_systems(
        Update,
        work_out_ratings.in_set(Step::Paint).run_if(resource_changed::<Stored<Career>>),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Ratings {
    /// Of Connect Four against the levels.
    pub(crate) games: RatingCurve,
    puzzles: HashMap<GameKind, RatingCurve>,
}

impl Ratings {
    pub(crate) fn puzzles(&self, kind: GameKind) -> &RatingCurve {
        static NONE: RatingCurve = RatingCurve::NONE;
        self.puzzles.get(kind).unwrap_or(&NONE)
    }
}

fn work_out_ratings(
    career: Res<Stored<Career>>,
    registry: Res<GameRegistry>,
    mut ratings: ResMut<Ratings>,
) {
    ratings.games = career.games.curve();
    for game in registry.iter() {
        ratings.puzzles.insert(game.kind, career.practice(game.kind).puzzles.curve());
    }
}
