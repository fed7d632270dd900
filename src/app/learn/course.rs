//! What a solved task counts for, and what comes after it.

use bevy::prelude::*;

use super::tutor::{TaskSolved, Tutor};
use crate::{
    app::{
        base::Step,
        play::{Course, GamePlugin, Round, Table},
        sound::{Cue, Sound},
        storage::Stored,
        ui::Celebrate,
    },
    coach::lesson::{self, Lesson},
    rules::Game,
    store::Progress,
};

pub(super) fn plugin<G: GamePlugin>(app: &mut App) {
    app.insert_resource(Lessons::<G>(lesson::lessons()));
    app.add_systems(
        Update,
        (end_run::<G>, count_solved::<G>.run_if(on_message::<TaskSolved>))
            .after(Step::Conclude)
            .before(Step::Paint)
            .run_if(in_state(G::SCREEN)),
    );
}

#[derive(Resource, Deref)]
pub(crate) struct Lessons<G: GamePlugin>(Vec<Lesson<G>>);

impl<G: GamePlugin> Lessons<G> {
    /// The first step of the lesson `id`, which leads back to `review`.
    pub(crate) fn visit(&self, id: &str, review: &Round<G>) -> Option<Round<G>> {
        let lesson = self.iter().find(|lesson| lesson.id == id)?;
        Some(lesson_round(lesson, 0, None, Some(review.clone())))
    }

    pub(crate) fn after(&self, lesson: &Lesson<G>) -> Option<&Lesson<G>> {
        self.iter().skip_while(|other| other.id != lesson.id).nth(1)
    }
}

/// `step` of `lesson`. Where it goes on from the game `played`, the player's own moves stay.
pub(crate) fn lesson_round<G: GamePlugin>(
    lesson: &Lesson<G>,
    step: usize,
    played: Option<&Game<G>>,
    review: Option<Round<G>>,
) -> Round<G> {
    let mut task = lesson.steps[step].clone();
    if let Some(played) = played.filter(|played| {
        played.start() == task.game.start() && played.position() == task.game.position()
    }) {
        task.game = played.up_to(played.moves().len());
    }
    Round::of_task(task, Course::Lesson { lesson: lesson.clone(), step, review })
}

/// A slip or a hint ends a run of first tries, even if the puzzle is then left unsolved.
fn end_run<G: GamePlugin>(
    table: Res<Table<G>>,
    tutor: Res<Tutor<G>>,
    mut progress: ResMut<Stored<Progress>>,
) {
    let puzzles = progress.puzzles(G::KIND);
    if let Some(attempt) = table.round().attempt().filter(|_| !tutor.is_first_try)
        && let Course::Puzzle { difficulty, daily: None } = attempt.course
        && puzzles.first_try_run(difficulty) > 0
        && !puzzles.recent().contains(&attempt.task.line().to_string())
    {
        progress.change(move |progress| progress.puzzles_mut(G::KIND).end_run(difficulty));
    }
}

fn count_solved<G: GamePlugin>(
    table: Res<Table<G>>,
    tutor: Res<Tutor<G>>,
    mut progress: ResMut<Stored<Progress>>,
    mut cues: MessageWriter<Cue>,
    mut cheers: MessageWriter<Celebrate>,
) {
    let Some(attempt) = table.round().attempt() else { return };
    let is_feat = match attempt.course {
        Course::Retry { .. } => false,
        Course::Lesson { ref lesson, step, .. } => {
            let id = lesson.id.clone();
            progress.change(move |progress| progress.finish_step(&id, step));
            step + 1 == lesson.steps.len()
        }
        // Repeating what was just shown solves nothing, but it does keep the daily habit.
        Course::Puzzle { difficulty, daily } => {
            let line = attempt.task.line().to_string();
            let is_own = !tutor.has_seen_solution;
            let is_first_try = tutor.is_first_try;
            progress.change(move |progress| {
                let puzzles = progress.puzzles_mut(G::KIND);
                match daily {
                    Some(opened) => puzzles.solve_daily(opened),
                    None if is_own => puzzles.solve(&line, difficulty, is_first_try),
                    None => {}
                }
            });
            is_own
        }
    };
    cues.write(if is_feat { Sound::WIN } else { Sound::CHIME }.now());
    cheers.write_batch(is_feat.then_some(Celebrate));
}
