//! A game's lessons, and the attempt that opens one of their steps.

use bevy::prelude::*;

use super::{Attempt, Course};
use crate::{
    app::play::GamePlugin,
    coach::lesson::{self, Lesson},
    progress::Progress,
    rules::Game,
};

pub(super) fn plugin<G: GamePlugin>(app: &mut App) {
    app.insert_resource(Lessons::<G>(lesson::lessons()));
}

#[derive(Resource, Deref)]
pub(crate) struct Lessons<G: GamePlugin>(Vec<Lesson<G>>);

impl<G: GamePlugin> Lessons<G> {
    pub(crate) fn find(&self, id: &str) -> Option<&Lesson<G>> {
        self.iter().find(|lesson| lesson.id == id)
    }

    /// The first step of the lesson `id`, for a review to lead to.
    pub(crate) fn visit(&self, id: &str) -> Option<Attempt<G>> {
        Some(lesson_step(self.find(id)?, 0, None, true))
    }

    /// The first unfinished lesson that the player has not outgrown.
    pub(crate) fn next_to_take(&self, progress: &Progress) -> Option<&Lesson<G>> {
        let outgrown = progress.outgrown_lessons();
        let is_unfinished =
            |lesson: &&Lesson<G>| progress.steps_done(&lesson.id) < lesson.steps.len();
        self.iter().filter(is_unfinished).find(|lesson| !outgrown.contains(&lesson.id.as_str()))
    }

    pub(crate) fn after(&self, lesson: &Lesson<G>) -> Option<&Lesson<G>> {
        self.iter().skip_while(|other| other.id != lesson.id).nth(1)
    }
}

/// `step` of `lesson`. Where it goes on from the game `played`, the player's own moves stay.
pub(crate) fn lesson_step<G: GamePlugin>(
    lesson: &Lesson<G>,
    step: usize,
    played: Option<&Game<G>>,
    is_from_review: bool,
) -> Attempt<G> {
    let mut task = lesson.steps[step].clone();
    if let Some(played) = played.filter(|played| {
        played.start() == task.game.start() && played.position() == task.game.position()
    }) {
        task.game = played.up_to(played.moves().len());
    }
    Attempt::new(task, Course::Lesson { id: lesson.id.clone(), step, is_from_review })
}
