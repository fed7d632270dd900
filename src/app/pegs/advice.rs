//! What can be reached from a start, worked out off the main thread.

use bevy::prelude::*;

use crate::{
    app::{
        flow::{Screen, Step},
        job::{Job, Jobs},
        play::Table,
        theme::widgets::Tone,
    },
    rules::pegs::{Hole, Position},
    solver::pegs::Target,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, study_game_start.in_set(Step::Show).run_if(in_state(Screen::Pegs)));
}

#[derive(Clone, Copy)]
pub(in crate::app) struct Advice {
    pub(in crate::app) target: Target,
    /// A start that can end with one peg, where this one is not known to.
    pub(in crate::app) better_start: Option<Hole>,
}

impl Advice {
    /// A tone, a headline and a sentence for a player who has not finished yet.
    pub(in crate::app) fn words(advice: Option<Self>) -> (Tone, String, String) {
        match advice.map(|advice| advice.target) {
            None => (
                Tone::Neutral,
                "Leave few pegs".to_owned(),
                "Working out the best score…".to_owned(),
            ),
            Some(target) => match target.warning() {
                None => (
                    Tone::Neutral,
                    "Leave one peg".to_owned(),
                    "It can be done from the start.".to_owned(),
                ),
                Some(warning) => (Tone::Caution, format!("Leave {} pegs", target.best), warning),
            },
        }
    }
}

/// Knows one start at a time.
#[derive(Resource, Default)]
pub(in crate::app) struct Adviser(Option<(Position, Job<Advice>)>);

impl Adviser {
    pub(in crate::app) fn study(&mut self, start: Position, jobs: &Jobs) {
        if self.0.as_ref().is_none_or(|(studied, _)| *studied != start) {
            let job = jobs.start(move |cancel| {
                let target = Target::of(&start, cancel)?;
                let wants_better = target.best > 1 && start.only_empty_hole().is_some();
                let better_start =
                    wants_better.then(|| Target::solvable_start(start.board(), cancel)).flatten();
                Some(Advice { target, better_start })
            });
            self.0 = Some((start, job));
        }
    }

    pub(in crate::app) fn advice(&self, start: &Position) -> Option<Advice> {
        self.0.as_ref().filter(|(studied, _)| studied == start)?.1.answer().copied()
    }
}

fn study_game_start(mut adviser: ResMut<Adviser>, table: Res<Table<Position>>, jobs: Jobs) {
    adviser.study(*table.game().start(), &jobs);
}
