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
mod records;
mod setup;
mod thumbnail;
mod words;

use bevy::prelude::*;

use self::analysis::Analysis;
use super::{
    flow::{Kind, Screen},
    learn,
    play::{self, Playable, Round, Summary},
};
use crate::{
    players::{Controller, Level, PerfectJumper, Player, RandomJumper},
    rules::{
        Game, GameLine,
        pegs::{self, Board, Hole, Position},
    },
    solver::{Shared, pegs::Solver},
    store::Seat,
};

const SCREEN: Screen = Position::SCREEN;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (play::game_plugin::<Position>, learn::game_plugin::<Position>),
        (board::plugin, input::plugin, animation::plugin, markers::plugin, labels::plugin),
        (coach::plugin, panel::plugin, setup::plugin, records::plugin),
    ));
}

/// A round that follows `last`, with the coach left as it was.
fn round(
    start: Position,
    controller: Controller,
    finish: Option<Hole>,
    last: &Round<Position>,
) -> Round<Position> {
    let seat = Seat { controller, ..last.seats[0].clone() };
    Round::new(Game::new(start), vec![seat], finish)
}

impl Playable for Position {
    /// The hole in which the last peg is meant to stand.
    type Terms = Option<Hole>;
    type Memory = Analysis;

    const KIND: Kind = pegs::KIND;

    fn first_round() -> Round<Self> {
        Round::new(Game::new(Self::new(Board::English)), Self::people(), None)
    }

    /// The computer that finished a person's game gives the seat back.
    fn next_round(last: &Round<Self>) -> Round<Self> {
        let controller = match last.seats[0].controller {
            Controller::Computer(Level::Perfect) => Controller::Person,
            other => other,
        };
        round(*last.game.start(), controller, last.terms, last)
    }

    fn people() -> Vec<Seat> {
        vec![Seat::new("You", Controller::Person)]
    }

    /// Of the levels, this game has the two ends.
    fn computer(
        level: Level,
        finish: Option<Hole>,
        seed: u64,
        analysis: &Analysis,
    ) -> Box<dyn Player<Self>> {
        match level {
            Level::Random => Box::new(RandomJumper::new(seed)),
            _ => Box::new(PerfectJumper::new(finish).with_solver(&analysis.solver)),
        }
    }

    fn solver(analysis: &Analysis) -> &Shared<Solver> {
        &analysis.solver
    }

    fn line(round: &Round<Self>) -> GameLine {
        GameLine::Pegs { game: round.game.clone(), finish: round.terms }
    }

    fn terms_in(line: &GameLine) -> Option<Hole> {
        if let GameLine::Pegs { finish, .. } = line { *finish } else { None }
    }

    fn summary(round: &Round<Self>) -> Summary {
        words::summary(round)
    }

    fn is_triumph(round: &Round<Self>, analysis: &Analysis) -> bool {
        let best = analysis.best(*round.game.start()).map_or(1, |best| best.pegs);
        round.game.position().peg_count() <= best
    }
}
