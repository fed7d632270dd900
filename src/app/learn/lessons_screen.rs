//! A game's lessons, and how far each has come.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, Res, in_state};
use bevy_egui::EguiPrimaryContextPass;

use super::course::{Syllabus, lesson_round};
use crate::{
    app::{
        flow::{Layer, Screen},
        play::{Playable, TableRequest},
        screens::{Card, Page},
        storage::Stored,
    },
    store::Progress,
};

pub(super) fn plugin<G: Playable>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_lessons::<G>.in_set(Layer::Screen).run_if(in_state(Screen::Lessons(G::KIND))),
    );
}

fn draw_lessons<G: Playable>(
    mut page: Page,
    syllabus: Res<Syllabus<G>>,
    progress: Res<Stored<Progress>>,
    mut requests: MessageWriter<TableRequest<G>>,
) {
    let done =
        |index: usize| progress.steps_done(&syllabus[index].id).min(syllabus[index].steps.len());
    let is_finished = |index: usize| done(index) == syllabus[index].steps.len();
    let next = (0..syllabus.len()).find(|&index| !is_finished(index));
    let cards = syllabus.iter().enumerate().map(|(index, lesson)| Card {
        title: lesson.title.clone(),
        detail: match (done(index), lesson.steps.len()) {
            _ if is_finished(index) => "✓ Done".to_owned(),
            (0, 1) => "1 step".to_owned(),
            (0, steps) => format!("{steps} steps"),
            (done, steps) => format!("{done} of {steps} steps"),
        },
        position: lesson.steps.get((lesson.steps.len() - 1) / 2).map(|step| *step.game.position()),
        progress: Some((done(index), lesson.steps.len())),
        is_suggested: next == Some(index),
    });
    if let Some(index) = page.gallery("Lessons", Screen::Lessons, cards.collect()) {
        let step = if is_finished(index) { 0 } else { done(index) };
        requests.write(TableRequest::Begin(lesson_round(&syllabus[index], step, None)));
    }
}
