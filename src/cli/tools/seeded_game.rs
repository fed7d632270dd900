//! A game between two levels that is the same in every run.

use crate::{
    players::{Computer, Level, PlayError, play_out},
    rules::{Game, four::Position},
};

/// Each `number` gives the players other seeds.
pub(super) fn play(red: Level, yellow: Level, number: usize) -> Result<Game<Position>, PlayError> {
    let seed = 2 * number as u64;
    let mut red = Computer::new("", 'R', red, seed);
    let mut yellow = Computer::new("", 'Y', yellow, seed + 1);
    let mut game = Game::default();
    play_out(&mut game, &mut [&mut red, &mut yellow])?;
    Ok(game)
}
