//! Stand-ins for the person who learns a repertoire and for their opponents.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::{
    players::{Action, Computer, Context, Level, PlayError, Player, play_out},
    rules::{
        Game,
        four::{Color, Column, Outcome, Position},
    },
    solver::four::Solver,
};

/// Each opponent, and how many of 100 replies are theirs.
const OPPONENTS: [(Level, u32); 4] =
    [(Level::Easy, 12), (Level::Medium, 18), (Level::Hard, 60), (Level::Expert, 10)];
const SAMPLES: u32 = 100;
const PLAYOUTS: u32 = 100;

/// How often each column is played, from 0 to 1.
pub(super) type Shares = [f64; Column::ALL.len()];

pub(super) struct Model {
    learner: Computer,
    sparring_partner: Computer,
    opponents: [(Computer, u32); OPPONENTS.len()],
}

impl Model {
    pub(super) fn new(solver: &Arc<Mutex<Solver>>) -> Self {
        let player = |level, seed| Computer::new("", ' ', level, seed).with_solver(solver);
        Self {
            learner: player(Level::Medium, 1),
            sparring_partner: player(Level::Medium, 2),
            opponents: OPPONENTS.map(|(level, samples)| (player(level, 3), samples)),
        }
    }

    /// What the learner would play with no repertoire.
    pub(super) fn own_moves(&mut self, position: &Position) -> Result<Shares, PlayError> {
        let mut shares = Shares::default();
        add_samples(&mut shares, &mut self.learner, SAMPLES, position)?;
        Ok(shares)
    }

    pub(super) fn replies(&mut self, position: &Position) -> Result<Shares, PlayError> {
        let mut shares = Shares::default();
        for (opponent, samples) in &mut self.opponents {
            add_samples(&mut shares, opponent, *samples, position)?;
        }
        Ok(shares)
    }

    /// The share of the points that `side` gets when two learners play on from `position`.
    pub(super) fn ease(&mut self, position: &Position, side: Color) -> Result<f64, PlayError> {
        let mut total = 0.0;
        for _ in 0..PLAYOUTS {
            let mut game = Game::new(*position);
            play_out(&mut game, &mut [&mut self.learner, &mut self.sparring_partner])?;
            total += points(game.position(), side);
        }
        Ok(total / f64::from(PLAYOUTS))
    }
}

fn add_samples(
    shares: &mut Shares,
    player: &mut Computer,
    samples: u32,
    position: &Position,
) -> Result<(), PlayError> {
    for _ in 0..samples {
        shares[column_of(player, position)?.index()] += 1.0 / f64::from(SAMPLES);
    }
    Ok(())
}

pub(super) fn column_of(player: &mut Computer, position: &Position) -> Result<Column, PlayError> {
    match player.act(position, &Context::default())? {
        Action::Move(column) => Ok(column),
        Action::Undo | Action::Quit => unreachable!("a computer always moves"),
    }
}

/// 1 for a win, a half for a draw and 0 for a loss.
pub(super) fn points(end: &Position, side: Color) -> f64 {
    match end.outcome() {
        Some(Outcome::Win(winner)) if winner == side => 1.0,
        Some(Outcome::Win(_)) => 0.0,
        _ => 0.5,
    }
}
