//! Peg Solitaire in the window.

pub(super) mod analysis;
mod animation;
pub(super) mod board;
mod coach;
pub(super) mod geometry;
pub(super) mod input;
mod labels;
mod markers;
mod panel;
pub(super) mod thumbnail;

use bevy::prelude::*;

use super::{
    flow::Screen,
    play::{self, Controller, Playable, Round, Seat},
};
use crate::{
    players::{PerfectJumper, Player, RandomJumper},
    rules::{
        Game, GameLine,
        pegs::{Board, Hole, Position},
    },
};

pub(super) const TITLE: &str = "Peg Solitaire";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        play::game_plugin::<Position>,
        coach::plugin,
        board::plugin,
        input::plugin,
        animation::plugin,
        markers::plugin,
        labels::plugin,
        panel::plugin,
    ));
}

/// The computer's ways to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Jumper {
    Random,
    /// To the best score, and to this finishing hole if it can.
    Perfect(Option<Hole>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Goal {
    /// The hole in which the last peg is meant to stand.
    pub(super) finish: Option<Hole>,
}

pub(super) fn round(
    game: Game<Position>,
    controller: Controller<Jumper>,
    finish: Option<Hole>,
) -> Round<Position> {
    Round { game, seats: vec![seat(controller)], terms: Goal { finish } }
}

fn seat(controller: Controller<Jumper>) -> Seat<Jumper> {
    let name = if controller == Controller::Person { "You" } else { "Computer" };
    Seat { name: name.to_owned(), controller }
}

pub(super) fn describe(board: Board) -> String {
    format!("{}, {} holes", board.title(), board.holes().len())
}

impl Playable for Position {
    type Level = Jumper;
    type Terms = Goal;
    type Memory = analysis::Analysis;

    const SCREEN: Screen = Screen::Pegs;
    const SETUP: Screen = Screen::PegsSetup;

    fn first_round() -> Round<Self> {
        round(Game::new(Self::new(Board::English)), Controller::Person, None)
    }

    /// The computer that finished a person's game gives the seat back.
    fn next_round(last: &Round<Self>) -> Round<Self> {
        let controller = match last.seats[0].controller {
            Controller::Computer(Jumper::Perfect(_)) => Controller::Person,
            other => other,
        };
        round(Game::new(*last.game.start()), controller, last.terms.finish)
    }

    fn computer(jumper: Jumper, seed: u64, analysis: &Self::Memory) -> Box<dyn Player<Self>> {
        match jumper {
            Jumper::Random => Box::new(RandomJumper::new(seed)),
            Jumper::Perfect(finish) => {
                Box::new(PerfectJumper::new(finish).with_solver(&analysis.solver))
            }
        }
    }

    fn line(round: &Round<Self>) -> GameLine {
        GameLine::Pegs { game: round.game.clone(), finish: round.terms.finish }
    }
}
