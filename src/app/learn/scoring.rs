//! Records a task's setbacks and its solution in the player's progress.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Attempt, Course,
    lessons::Lessons,
    tutor::{TaskSetback, TaskSolved, Tutor},
};
use crate::{
    app::{
        base::{Navigate, Step, WallClock},
        play::{
            GamePlugin, Round, Table,
            analysis::{self, Page},
        },
        sound::{Cue, Sound},
        storage::Stored,
        ui::Celebrate,
    },
    coach::puzzle::PuzzleKind,
    progress::{Progress, Setback},
};

pub(super) fn plugin<G: GamePlugin>(app: &mut App) {
    app.add_systems(
        Update,
        (
            count_setbacks::<G>,
            count_solved::<G>.run_if(on_message::<TaskSolved>),
            open_analysis::<G>,
        )
            .chain()
            .after(Step::Conclude)
            .before(Step::Paint)
            .run_if(in_state(G::TASK)),
    );
}

#[derive(SystemParam)]
struct Scorer<'w> {
    progress: ResMut<'w, Stored<Progress>>,
    clock: Res<'w, WallClock>,
}

impl Scorer<'_> {
    /// The first try decides the puzzle rating, and when a mistake is due again. Both use only the
    /// first answer, so calling this again is harmless.
    fn count_first_try<G: GamePlugin>(&mut self, attempt: &Attempt<G>, has_worked: bool) {
        let now = self.clock.now();
        match attempt.course {
            Course::Puzzle { kind: PuzzleKind::Of(difficulty), .. } => {
                let puzzle = attempt.task.line();
                self.progress.record(|it| it.rate_puzzle(&puzzle, difficulty, has_worked, now));
            }
            Course::Lesson { .. } if let Some(course) = attempt.tested_course() => {
                self.progress.record(|it| it.answer_test(course, has_worked, now.date()));
            }
            Course::Mistakes { ref due, index, .. } => {
                let (line, _) = &due[index];
                self.progress.record(|it| it.answer_mistake(G::KIND, line, has_worked, now.date()));
            }
            _ => {}
        }
    }
}

/// A slip or a hint counts even if the task is then left unsolved.
fn count_setbacks<G: GamePlugin>(
    mut attempt: ResMut<Attempt<G>>,
    mut tutor: ResMut<Tutor<G>>,
    mut scorer: Scorer,
    mut setbacks: MessageWriter<TaskSetback>,
) {
    for setback in tutor.setbacks.drain(..) {
        setbacks.write(TaskSetback);
        attempt.is_first_try = false;
        attempt.has_seen_solution |= setback == Setback::Solution;
        attempt.is_helped |= setback != Setback::Slip;
        scorer.count_first_try(&attempt, false);
        match attempt.course {
            Course::Daily { date, .. } => {
                scorer.progress.record(|it| it.slip_in_daily(G::KIND, date, setback));
            }
            Course::Puzzle { kind: PuzzleKind::Of(difficulty), .. } => {
                let now = scorer.clock.now();
                scorer
                    .progress
                    .record(|it| it.slip_in_puzzle(&attempt.task.line(), difficulty, now));
            }
            _ => {}
        }
    }
}

/// The analysis board shows the solution, so this runs after that help has been counted.
fn open_analysis<G: GamePlugin>(
    mut tutor: ResMut<Tutor<G>>,
    table: Res<Table<G>>,
    mut navigate: MessageWriter<Navigate>,
) {
    if std::mem::take(&mut tutor.wants_analysis) {
        let round = Round::analysis(table.game().clone(), table.round().options);
        navigate.write(Navigate::Open(analysis::route_of(round, Page::Values)));
    }
}

fn count_solved<G: GamePlugin>(
    attempt: Res<Attempt<G>>,
    lessons: Res<Lessons<G>>,
    mut scorer: Scorer,
    mut cues: MessageWriter<Cue>,
    mut cheers: MessageWriter<Celebrate>,
) {
    let is_first_try = attempt.is_first_try;
    scorer.count_first_try(&attempt, is_first_try);
    // Replaying a shown solution does not count as solving, but it keeps the streak.
    let is_own = !attempt.has_seen_solution;
    let now = scorer.clock.now();
    let is_feat = match attempt.course {
        Course::Retry { .. } | Course::Mistakes { .. } | Course::Opening { .. } => false,
        Course::Lesson { .. } if attempt.tested_course().is_some() && attempt.is_helped => false,
        Course::Lesson { ref id, step, .. } => {
            scorer.progress.record(|it| it.finish_step(id, step));
            if let Some(course) = attempt.tested_course() {
                scorer.progress.record(|it| it.solve_alone(course, now.date()));
            }
            lessons.find(id).is_some_and(|lesson| step + 1 == lesson.steps.len())
        }
        Course::Puzzle { kind: PuzzleKind::Of(difficulty), .. } if is_own => {
            let puzzle = attempt.task.line();
            scorer.progress.record(|it| it.solve_puzzle(&puzzle, difficulty, is_first_try, now));
            true
        }
        Course::Puzzle { .. } => is_own,
        Course::Daily { date, opened, .. } => {
            scorer.progress.record(|it| it.solve_daily(G::KIND, date, opened, now));
            is_own
        }
    };
    cues.write(if is_feat { Sound::WIN } else { Sound::CHIME }.now());
    cheers.write_batch(is_feat.then_some(Celebrate::Success));
}
