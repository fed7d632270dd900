//! What the lessons teach, so that hints and captions agree with them.

use std::sync::LazyLock;

use super::{package_use::PackageUse, way::progress};
use crate::{
    coach::lesson::{Lesson, lessons},
    rules::pegs::{Jump, Position},
};

static LESSONS: LazyLock<Vec<Lesson<Position>>> = LazyLock::new(lessons);

/// The plans of the lessons' steps that pass through `position`.
pub(super) fn plans_taught(position: &Position) -> Vec<&'static [Jump]> {
    let steps = LESSONS.iter().flat_map(|lesson| &lesson.steps);
    steps
        .filter(|step| progress(step.game.position(), &step.plan, position).is_some())
        .map(|step| step.plan.as_slice())
        .collect()
}

/// The package that `step` of the lesson `id` teaches, if its plan is one.
pub(crate) fn package_taught(id: &str, step: usize) -> Option<PackageUse> {
    let steps = &LESSONS.iter().find(|lesson| lesson.id == id)?.steps;
    let task = steps.get(step)?;
    let earlier: Vec<_> = steps[..step].iter().map(|task| task.plan.clone()).collect();
    PackageUse::of(task.game.start().shape(), &task.plan, &earlier)
}
