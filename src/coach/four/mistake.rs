//! The Connect Four mistakes that come back as tasks: the oversights.

use super::{Oversight, grade::Graded};
use crate::{
    coach::{
        mistake::{Mistake, MistakeFinder},
        task::Task,
    },
    rules::{GameLine, Rules, four::Position},
    solver::{Cancel, four::Solver},
};

impl MistakeFinder for Position {
    /// One threat is often overlooked for several moves, so only the first of each kind is taken.
    fn find_mistakes(
        line: &GameLine,
        seat: usize,
        _: &mut Solver,
        _: &Cancel,
    ) -> Option<Vec<Mistake>> {
        let game = line.as_four()?;
        let mut mistakes: Vec<Mistake> = Vec::new();
        for (ply, (before, &played)) in game.positions().iter().zip(game.moves()).enumerate() {
            if before.seat_to_move() == seat
                && let Some(oversight) = Oversight::of(before, played)
                && mistakes.iter().all(|earlier| earlier.oversight != Some(oversight))
            {
                let line = GameLine::Four(game.up_to(ply + 1)).to_string();
                mistakes.push(Mistake { line, oversight: Some(oversight) });
            }
        }
        Some(mistakes)
    }

    fn retry_mistake(line: &GameLine) -> Option<Task<Self>> {
        let game = line.as_four()?;
        Some(Graded::of_oversight(game, game.moves().len().checked_sub(1)?)?.retry(game))
    }
}
