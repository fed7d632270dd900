//! Connect Four in the window.

pub(crate) mod analysis;
mod animation;
pub(crate) mod art;
pub(crate) mod board;
mod coach;
pub(crate) mod drawing;
mod editor;
mod ending;
mod explanation;
pub(crate) mod friend;
mod labels;
pub(crate) mod markers;
mod opponents;
mod panel;
mod picking;
mod play_on;
mod player_card;
pub(crate) mod portrait;
mod rating;
mod review;
mod setup;
pub(crate) mod sounds;
mod thumbnail;
mod values;
mod view;

use bevy::prelude::App;

use crate::{
    app::{
        base::{GameKind, Screen},
        engine::Engine,
        learn,
        play::{self, GamePlugin, Round, Summary},
    },
    engine::{Query, four::ComputerMove},
    players::{Controller, Level},
    rules::{
        Game, GameLine,
        four::{self, Color, Column, Outcome, Position},
    },
    store::{Coaching, Seat},
};

const SCREEN: Screen = Position::SCREEN;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (play::game_plugin::<Position>, learn::game_plugin::<Position>),
        (board::plugin, picking::plugin, animation::plugin, markers::plugin, labels::plugin),
        (drawing::plugin, coach::plugin, values::plugin, review::plugin),
        (panel::plugin, play_on::plugin, setup::plugin, editor::plugin),
        (opponents::plugin, rating::plugin, friend::plugin),
    ));
}

/// Red's and yellow's seats, each from who plays and a name that may be blank.
fn seats(players: [(Controller, &str); 2]) -> Vec<Seat> {
    let seat = |index: usize| {
        let (controller, typed) = players[index];
        match (controller, typed.trim(), players[1 - index].0) {
            (Controller::Computer(_), ..) | (_, "", Controller::Computer(_)) => {
                Seat::unnamed(controller)
            }
            (_, "", Controller::Person | Controller::Remote) => {
                Seat { number: Some(index as u8 + 1), ..Seat::unnamed(controller) }
            }
            (_, name, _) => Seat::named(name, controller),
        }
    };
    vec![seat(0), seat(1)]
}

/// How `round` has ended, by the rules or by a resignation.
fn outcome(round: &Round<Position>) -> Option<Outcome> {
    let by_resignation = round.resigned_seat().map(|seat| Outcome::Win(Color::ALL[seat].other()));
    by_resignation.or(round.game.position().outcome())
}

/// The seats with the win that the board shows, if any. Undo thus takes a point back by itself.
fn seats_after(round: &Round<Position>) -> Vec<Seat> {
    let mut seats = round.seats.clone();
    if let Some(Outcome::Win(color)) = outcome(round) {
        seats[color.seat()].wins = seats[color.seat()].wins.saturating_add(1);
    }
    seats
}

/// A new game with these `seats`. The two who played `last` keep their running score, whichever
/// colours they take.
fn round_after(last: &Round<Position>, mut seats: Vec<Seat>) -> Round<Position> {
    let is_same = |one: &Seat, other: &Seat| {
        (&one.name, one.number, one.controller) == (&other.name, other.number, other.controller)
    };
    let before = seats_after(last);
    let orders = [[&before[0], &before[1]], [&before[1], &before[0]]];
    let same =
        orders.iter().find(|order| is_same(order[0], &seats[0]) && is_same(order[1], &seats[1]));
    for (seat, before) in seats.iter_mut().zip(same.into_iter().flatten()) {
        seat.wins = before.wins;
    }
    Round::new(Game::default(), seats, ())
}

/// A new game for a person who takes `color`, and keeps the name that they had alone in `last`.
pub(crate) fn round_against(level: Level, color: Color, last: &Round<Position>) -> Round<Position> {
    let name = view::lone_person(last).and_then(|own| last.seats[own.seat()].name.as_deref());
    let mut players = [(Controller::Computer(level), ""); 2];
    players[color.seat()] = (Controller::Person, name.unwrap_or_default());
    round_after(last, seats(players))
}

impl GamePlugin for Position {
    type Options = ();

    const KIND: GameKind = four::KIND;
    const FIRST_COACHING: Coaching = Coaching::NearDangers;
    /// It would count twice in the records.
    const KEEPS_ATTEMPTS: bool = false;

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

    fn computer_move(round: &Round<Self>, level: Level, seed: u64) -> Query<Column> {
        ComputerMove { position: *round.game.position(), level, seed }.into()
    }

    fn line(round: &Round<Self>) -> GameLine {
        GameLine::of_four(round.game.clone())
    }

    fn options_in(_: &GameLine) {}

    fn summary(round: &Round<Self>) -> Summary {
        view::summary(round)
    }

    fn is_triumph(round: &Round<Self>, _: &Engine) -> bool {
        matches!(round.game.position().outcome(), Some(Outcome::Win(color)) if round.is_person(color.seat()))
    }
}
