//! Advice for Peg Solitaire. `docs/reference/coach-pegs.md` describes what it says, and how each claim is proved.

mod analyst;
mod chance;
pub(crate) mod colors;
mod course;
mod figure_grower;
pub(crate) mod goal;
mod hint;
mod idea;
pub(crate) mod journey;
mod lesson;
mod loss;
mod mistake;
mod package;
mod package_use;
mod plan;
mod problem;
mod proved_par;
mod puzzle;
mod quick_search;
mod reason;
mod recipe;
pub(crate) mod review;
mod side;
mod target;
mod taught;
#[cfg(test)]
mod tests;
mod way;

pub(crate) use self::{
    analyst::{Analyst, Patience},
    chance::Chance,
    course::{BoardCourse, Stage},
    hint::{Hint, Outlook},
    idea::Idea,
    loss::{Downfall, Instead, Loss, Sighting},
    package::Package,
    package_use::PackageUse,
    plan::{Plan, StepKind},
    problem::Problem,
    proved_par::proved_par,
    quick_search::{TIME_LIMIT, quick_best, solvable_start},
    reason::{Obstacle, Reason},
    recipe::{Purpose, Recipe, RecipeStep},
    side::Side,
    target::Target,
    taught::package_taught,
};
