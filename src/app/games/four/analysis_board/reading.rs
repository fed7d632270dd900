//! Which step of the story is on the board, and moving from one step to another.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::findings::Findings;
use crate::{
    app::{
        base::{self, Keep, Part},
        games::four::analysis::WantExplanation,
        input::{Arrow, Shortcut},
        play::{Analysed, AnalysisView, GamePlugin, Table, TableRequest, analysis::Page},
        scene::Clock,
    },
    coach::four::story::Step,
    rules::four::Position,
};

/// How long the board waits for all scores before it opens on the steps found so far.
const PATIENCE: Duration = Duration::from_millis(600);

pub(super) fn plugin(app: &mut App) {
    app.init_part::<Reading>().add_message::<Reading>();
    let systems = (open_on_first_step, step_by_key, go_to_step).chain();
    app.add_systems(
        Update,
        systems
            .in_set(base::Step::Show)
            .after(WantExplanation)
            .run_if(in_state(Position::ANALYSIS)),
    );
}

/// The step that the player has turned to. Steps arrive in any order, so it is known by its ply.
#[derive(Resource, Message, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Reading {
    pub(super) ply: usize,
    /// Which of the steps that are drawn at that ply.
    pub(super) nth: usize,
    pub(super) shows_answer: bool,
}

impl Part for Reading {
    fn key() -> String {
        "step".to_owned()
    }
}

impl Reading {
    pub(super) fn of(steps: &[Step], index: usize) -> Option<Self> {
        let ply = steps.get(index)?.ply;
        let nth = steps[..index].iter().filter(|step| step.ply == ply).count();
        Some(Self { ply, nth, shows_answer: false })
    }

    /// The index of the step that belongs to the board's position, if one does.
    pub(super) fn index(
        self,
        steps: &[Step],
        table: &Table<Position>,
        analysed: &Analysed<Position>,
    ) -> Option<usize> {
        let is_in_game = analysed.is_reading_main_line(table);
        let here = (0..steps.len()).filter(|&index| is_in_game && steps[index].ply == table.ply());
        here.take(1 + if self.ply == table.ply() { self.nth } else { 0 }).last()
    }
}

fn open_on_first_step(
    (findings, analysed): (Res<Findings>, Res<Analysed<Position>>),
    mut readings: MessageWriter<Reading>,
    mut clock: Clock,
    mut since: Local<Option<Duration>>,
) {
    if !analysed.is_untouched || findings.story.steps.is_empty() {
        return *since = None;
    }
    if findings.is_complete() || clock.now() >= *since.get_or_insert(clock.now()) + PATIENCE {
        readings.write_batch(Reading::of(&findings.story.steps, 0));
    }
    clock.request_frame();
}

/// Up and down go through the steps.
fn step_by_key(
    mut shortcuts: MessageReader<Shortcut>,
    (findings, reading, page): (Res<Findings>, Res<Reading>, Res<Page>),
    (table, analysed): (Res<Table<Position>>, Res<Analysed<Position>>),
    mut readings: MessageWriter<Reading>,
) {
    let steps = &findings.story.steps;
    let is_reading = analysed.view == AnalysisView::Browsing && *page == Page::Story;
    let earlier = steps.iter().filter(|step| step.ply < table.ply()).count();
    let index = reading.index(steps, &table, &analysed);
    for shortcut in shortcuts.read().filter(|_| is_reading) {
        let next = match shortcut {
            Shortcut::Arrow(Arrow::Up) => index.unwrap_or(earlier).saturating_sub(1),
            Shortcut::Arrow(Arrow::Down) => index.map_or(earlier, |index| index + 1),
            _ => continue,
        };
        readings.write_batch(Reading::of(steps, next));
    }
}

fn go_to_step(
    mut readings: MessageReader<Reading>,
    (mut reading, analysed): (ResMut<Reading>, Res<Analysed<Position>>),
    mut requests: MessageWriter<TableRequest<Position>>,
    mut clock: Clock,
) {
    if let Some(&wanted) = readings.read().last() {
        *reading = wanted;
        requests.write(analysed.revisit(wanted.ply));
        clock.request_frame();
    }
}
