//! The activity of solving tasks on the real board: the steps of lessons, puzzles, and mistakes to retry.

mod attempt;
mod feedback;
mod lessons;
mod mistakes;
mod onward;
mod panel;
mod puzzle_queue;
mod scoring;
mod standing;
mod teaching;
mod tutor;
mod week;

use bevy::prelude::*;

use crate::app::play::GamePlugin;

pub(crate) use self::{
    attempt::{Attempt, Course},
    lessons::{Lessons, lesson_step},
    mistakes::{due_mistakes, first_due_mistake},
    puzzle_queue::{PuzzleChoice, PuzzleQueue},
    standing::Standing,
    tutor::{CardWanted, NextLineWanted, TaskSetback, TaskSolved, Tutor},
};

/// Adds them for one game. The game itself draws what its [`Tutor`] points at.
pub(crate) fn game_plugin<G: GamePlugin>(app: &mut App) {
    app.add_plugins((
        tutor::plugin::<G>,
        teaching::plugin::<G>,
        lessons::plugin::<G>,
        scoring::plugin::<G>,
        mistakes::plugin::<G>,
        puzzle_queue::plugin::<G>,
        panel::plugin::<G>,
    ));
}
