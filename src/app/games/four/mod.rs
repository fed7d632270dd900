//! Connect Four in the window.

pub(crate) mod analysis;
mod analysis_board;
mod animation;
pub(crate) mod art;
pub(crate) mod board;
mod clocks;
mod coach;
pub(crate) mod drawing;
mod editor;
mod ending;
mod explanation;
pub(crate) mod friend;
mod labels;

pub(crate) mod losses;
pub(crate) mod markers;
pub(crate) mod openings;
mod opponent;
mod opponents;
mod panel;
mod picking;
mod play_on;

pub(crate) mod portrait;
mod rating;

mod seat_row;
mod seating;
mod setup;
pub(crate) mod sounds;
mod start;
mod talk;
mod terms;
mod thumbnail;
mod values;
mod view;

use bevy::prelude::App;

pub(crate) use self::seating::round_against;
use self::seating::{round_after, seats, seats_after};
use crate::{
    app::{
        base::OnBoard,
        engine::Engine,
        learn,
        play::{self, GamePlugin, Round, Summary},
        ui::Celebrate,
    },
    engine::{Query, four::ComputerMove},
    players::{Controller, Level},
    rules::{
        Game, GameKind, GameLine,
        four::{Column, Outcome, Position},
    },
    store::{Coaching, MyBoards, Seat},
};

const BOARD: OnBoard = Position::BOARD;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (play::game_plugin::<Position>, learn::game_plugin::<Position>),
        (board::plugin, picking::plugin, animation::plugin, markers::plugin, labels::plugin),
        (drawing::plugin, coach::plugin, values::plugin, analysis_board::plugin),
        (
            panel::plugin,
            losses::plugin,
            openings::plugin,
            play_on::plugin,
            setup::plugin,
            editor::plugin,
        ),
        (opponents::plugin, seating::plugin, rating::plugin, friend::plugin),
        (terms::plugin, clocks::plugin, start::plugin),
    ));
}

impl GamePlugin for Position {
    type Options = ();

    const KIND: GameKind = GameKind::Four;
    const FIRST_COACHING: Coaching = Coaching::NearDangers;
    /// A kept attempt would count twice in the records.
    const KEEPS_ATTEMPTS: bool = false;

    fn first_round() -> Round<Self> {
        Round::new(
            Game::default(),
            seats([(Controller::Person, ""), (Controller::Computer(Level::Easy), "")]),
            (),
        )
    }

    /// After a finished game the players swap colours, and take their points with them. In a swap
    /// they take turns to place the discs, whichever colour was chosen.
    fn next_round(round: &Round<Self>) -> Round<Self> {
        let mut seats = seats_after(round);
        // Reversing once undoes a trade of seats, and once more gives the other player the start.
        if round.is_over() != round.is_traded {
            seats.reverse();
        }
        start::new_round(view::terms(round), seats)
    }

    fn people() -> Vec<Seat> {
        seats([(Controller::Person, ""); 2])
    }

    fn computer_move(round: &Round<Self>, level: Level, seed: u64) -> Query<Column> {
        ComputerMove { position: *round.game.position(), level, seed }.into()
    }

    fn line(round: &Round<Self>) -> GameLine {
        GameLine::Four(round.game.clone())
    }

    fn options_in(_: &GameLine) {}

    fn are_options_valid(_: &Self, (): ()) -> bool {
        true
    }

    fn summary(round: &Round<Self>, _: &MyBoards) -> Summary {
        view::summary(round)
    }

    fn celebration(round: &Round<Self>, _: &Engine) -> Option<Celebrate> {
        let Outcome::Win(winner) = seating::outcome(round)? else { return None };
        let is_feat = matches!(round.seats[winner.other().seat()].controller, Controller::Computer(level) if ending::is_feat(level, round));
        round.is_person(winner.seat()).then_some(if is_feat {
            Celebrate::Feat
        } else {
            Celebrate::Success
        })
    }
}
