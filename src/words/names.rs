//! The names of levels, boards, difficulties and players.

use crate::{
    catalogue::say,
    coach::puzzle::Difficulty,
    players::{Controller, Level},
    rules::pegs::{Figure, Shape},
    store::Seat,
};

pub(crate) fn level(level: Level) -> String {
    say!(&format!("level-{}", level.id()))
}

pub(crate) fn level_description(level: Level) -> String {
    say!(&format!("level-description-{}", level.id()))
}

pub(crate) fn board(board: Shape) -> String {
    say!(&format!("board-{}", board.name()))
}

pub(crate) fn figure(figure: Figure) -> String {
    say!(&format!("figure-{}", figure.id()))
}

pub(crate) fn difficulty(difficulty: Difficulty) -> String {
    say!(&format!("difficulty-{}", difficulty.number()))
}

/// The name that was typed, or else one that stands in for it.
pub(crate) fn seat(seat: &Seat) -> String {
    match (&seat.name, seat.number, seat.controller) {
        (Some(name), ..) => name.clone(),
        (None, Some(number), _) => say!("seat-numbered", number = number),
        (None, None, Controller::Computer(_)) => say!("seat-computer"),
        (None, None, Controller::Person) => say!("seat-you"),
    }
}

/// Whether `seat` is called "You", which needs sentences of its own.
pub(crate) fn is_you(seat: &Seat) -> bool {
    seat.name.is_none() && seat.number.is_none() && seat.controller == Controller::Person
}
