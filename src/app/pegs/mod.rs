//! Peg Solitaire in the window.

pub(super) mod advice;
mod animation;
pub(super) mod board;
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
    players::{Player, RandomJumper},
    rules::{
        Game, GameLine,
        pegs::{Board, Hole, Position},
    },
};

pub(super) const TITLE: &str = "Peg Solitaire";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        play::game_plugin::<Position>,
        advice::plugin,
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
    let name = if controller == Controller::Person { "You" } else { "Computer" };
    Round { game, seats: vec![Seat { name: name.to_owned(), controller }], terms: Goal { finish } }
}

pub(super) fn describe(board: Board) -> String {
    format!("{}, {} holes", board.title(), board.holes().len())
}

impl Playable for Position {
    type Level = Jumper;
    type Terms = Goal;
    type Memory = advice::Adviser;

    const SCREEN: Screen = Screen::Pegs;
    const SETUP: Screen = Screen::PegsSetup;

    fn first_round() -> Round<Self> {
        round(Game::new(Self::new(Board::English)), Controller::Person, None)
    }

    fn next_round(round: &Round<Self>) -> Round<Self> {
        Round { game: Game::new(*round.game.start()), ..round.clone() }
    }

    fn computer(Jumper::Random: Jumper, seed: u64, _: &Self::Memory) -> Box<dyn Player<Self>> {
        Box::new(RandomJumper::new(seed))
    }

    fn line(round: &Round<Self>) -> GameLine {
        GameLine::Pegs { game: round.game.clone(), finish: round.terms.finish }
    }
}
