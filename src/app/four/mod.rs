//! Connect Four in the window.

mod animation;
pub(super) mod board;
pub(super) mod coach;
mod input;
mod labels;
pub(super) mod markers;
mod panel;
pub(super) mod thumbnail;

use bevy::prelude::*;

use self::coach::{Analysis, Coaching};
use super::{
    flow::Screen,
    play::{self, Controller, Playable, Round, Seat},
};
use crate::{
    players::{Computer, Level, Player},
    rules::{
        Game, GameLine,
        four::{Outcome, Position},
    },
};

pub(super) const TITLE: &str = "Connect Four";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        play::game_plugin::<Position>,
        board::plugin,
        input::plugin,
        animation::plugin,
        markers::plugin,
        labels::plugin,
        coach::plugin,
        panel::plugin,
    ));
}

/// What each seat's player brings to a round, and takes along to the other colour.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Terms {
    /// The games won before this round.
    pub(super) wins: [u32; 2],
    pub(super) coaching: [Coaching; 2],
}

impl Terms {
    /// With the win that `position` holds, if any. Undo thus takes a point back by itself.
    pub(super) fn including(mut self, position: &Position) -> Self {
        if let Some(Outcome::Win(color)) = position.outcome() {
            self.wins[color.seat()] += 1;
        }
        self
    }
}

/// A first round between red and yellow, each given as who plays and a name that may be blank.
pub(super) fn round(
    game: Game<Position>,
    players: [(Controller<Level>, &str); 2],
) -> Round<Position> {
    let seat = |index: usize| {
        let (controller, typed) = players[index];
        let name = match (controller, typed.trim(), players[1 - index].0) {
            (Controller::Computer(_), ..) => "Computer".to_owned(),
            (_, "", Controller::Computer(_)) => "You".to_owned(),
            (_, "", Controller::Person) => format!("Player {}", index + 1),
            (_, name, _) => name.to_owned(),
        };
        Seat { name, controller }
    };
    Round { game, seats: vec![seat(0), seat(1)], terms: Terms::default() }
}

impl Playable for Position {
    type Level = Level;
    type Terms = Terms;
    type Memory = Analysis;

    const SCREEN: Screen = Screen::Four;
    const SETUP: Screen = Screen::FourSetup;

    fn first_round() -> Round<Self> {
        round(Game::default(), [(Controller::Person, ""), (Controller::Computer(Level::Easy), "")])
    }

    /// After a finished game the players swap colours, and take their points with them.
    fn next_round(round: &Round<Self>) -> Round<Self> {
        let position = round.game.position();
        let mut next = Round::<Self> {
            game: Game::default(),
            seats: round.seats.clone(),
            terms: round.terms.including(position),
        };
        if position.outcome().is_some() {
            next.seats.reverse();
            next.terms.wins.reverse();
            next.terms.coaching.reverse();
        }
        next
    }

    fn computer(level: Level, seed: u64, analysis: &Analysis) -> Box<dyn Player<Self>> {
        Box::new(Computer::new(level.title(), 'C', level, seed).with_solver(&analysis.solver))
    }

    fn line(round: &Round<Self>) -> GameLine {
        GameLine::Four(round.game.clone())
    }
}
