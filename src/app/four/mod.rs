//! Connect Four in the window.

mod animation;
pub(super) mod board;
pub(super) mod coach;
mod input;
mod labels;
pub(super) mod markers;
mod panel;
mod play_on;
mod records;
mod review;
mod setup;
mod thumbnail;
mod words;

use bevy::prelude::*;

use self::coach::Analysis;
use super::{
    flow::{Kind, Screen},
    learn,
    play::{self, Mode, Playable, Round, Summary},
};
use crate::{
    players::{Computer, Controller, Level, Player},
    rules::{
        Game, GameLine,
        four::{self, Outcome, Position},
    },
    solver::{Shared, four::Solver},
    store::Seat,
};

const SCREEN: Screen = Position::SCREEN;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (play::game_plugin::<Position>, learn::game_plugin::<Position>),
        (board::plugin, input::plugin, animation::plugin, markers::plugin, labels::plugin),
        (
            coach::plugin,
            panel::plugin,
            review::plugin,
            play_on::plugin,
            setup::plugin,
            records::plugin,
        ),
    ));
}

/// Red's and yellow's seats, each from who plays and a name that may be blank.
fn seats(players: [(Controller, &str); 2]) -> Vec<Seat> {
    let seat = |index: usize| {
        let (controller, typed) = players[index];
        let numbered = format!("Player {}", index + 1);
        let name = match (controller, typed.trim(), players[1 - index].0) {
            (Controller::Computer(_), ..) => "Computer",
            (_, "", Controller::Computer(_)) => "You",
            (_, "", Controller::Person) => &numbered,
            (_, name, _) => name,
        };
        Seat::new(name, controller)
    };
    vec![seat(0), seat(1)]
}

/// The seats with the win that the board shows, if any. Undo thus takes a point back by itself.
fn seats_after(round: &Round<Position>) -> Vec<Seat> {
    let mut seats = round.seats.clone();
    if let Some(Outcome::Win(color)) = round.game.position().outcome() {
        seats[color.seat()].wins = seats[color.seat()].wins.saturating_add(1);
    }
    seats
}

pub(super) fn free_board() -> Round<Position> {
    let mut round = Round::new(Game::default(), Position::people(), ());
    round.mode = Mode::Analysis;
    round
}

impl Playable for Position {
    type Terms = ();
    type Memory = Analysis;

    const KIND: Kind = four::KIND;

    fn first_round() -> Round<Self> {
        Round::new(
            Game::default(),
            seats([(Controller::Person, ""), (Controller::Computer(Level::Easy), "")]),
            (),
        )
    }

    /// After a finished game the players swap colours, and take their points with them.
    fn next_round(round: &Round<Self>) -> Round<Self> {
        let mut seats = seats_after(round);
        if round.game.position().outcome().is_some() {
            seats.reverse();
        }
        Round::new(Game::default(), seats, ())
    }

    fn people() -> Vec<Seat> {
        seats([(Controller::Person, ""); 2])
    }

    fn computer(level: Level, (): (), seed: u64, analysis: &Analysis) -> Box<dyn Player<Self>> {
        Box::new(Computer::new(level.title(), 'C', level, seed).with_solver(&analysis.solver))
    }

    fn solver(analysis: &Analysis) -> &Shared<Solver> {
        &analysis.solver
    }

    fn line(round: &Round<Self>) -> GameLine {
        GameLine::Four(round.game.clone())
    }

    fn terms_in(_: &GameLine) {}

    fn summary(round: &Round<Self>) -> Summary {
        words::summary(round)
    }

    fn is_triumph(round: &Round<Self>, _: &Analysis) -> bool {
        matches!(round.game.position().outcome(), Some(Outcome::Win(color)) if round.is_person(color.seat()))
    }
}
