//! Who sits where, and the score that they carry from one game to the next.

use bevy::prelude::{
    App, IntoScheduleConfigs, OnExit, Res, ResMut, Resource, Update, in_state, resource_changed,
};

use super::{start, view};
use crate::{
    app::{
        base::Step,
        play::{GamePlugin, Round, Table},
        ui::Notice,
    },
    catalogue::say,
    players::{Controller, Level},
    rules::four::{Color, Outcome, Position, Start, Terms},
    store::{Help, Seat},
};

/// The seats of the game on the board, if that is over.
#[derive(Resource, Default)]
struct SeatsAtEnd(Option<Vec<Seat>>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SeatsAtEnd>();
    app.add_systems(OnExit(Position::GAME), |mut seats: ResMut<SeatsAtEnd>| seats.0 = None);
    app.add_systems(
        Update,
        announce_swap
            .in_set(Step::Show)
            .run_if(resource_changed::<Table<Position>>)
            .run_if(in_state(Position::GAME)),
    );
}

/// Red's and yellow's seats, each from who plays and a name that may be blank.
pub(super) fn seats(players: [(Controller, &str); 2]) -> Vec<Seat> {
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

/// How `round` has ended: by the rules, by a resignation or on time.
pub(super) fn outcome(round: &Round<Position>) -> Option<Outcome> {
    outcome_of(&round.seats, round.game.position())
}

pub(super) fn outcome_of(seats: &[Seat], position: &Position) -> Option<Outcome> {
    let loser = seats.iter().position(Seat::has_forfeited);
    loser.map(|seat| Outcome::Win(Color::ALL[seat].other())).or(position.outcome())
}

/// The seats, with the win on the board added if there is one. So undo takes the point back.
pub(super) fn seats_after(round: &Round<Position>) -> Vec<Seat> {
    let mut seats = round.seats.clone();
    if let Some(Outcome::Win(color)) = outcome(round) {
        seats[color.seat()].wins = seats[color.seat()].wins.saturating_add(1);
    }
    seats
}

/// A new game with these `seats`. The two who played `last` keep their running score, whichever
/// colours they take.
pub(super) fn round_after(
    last: &Round<Position>,
    terms: Terms,
    mut seats: Vec<Seat>,
) -> Round<Position> {
    // A game that was opened or pasted was not won by these players.
    let is_opened = last.help.contains(&Help::Opened);
    let before = if is_opened { last.seats.clone() } else { seats_after(last) };
    let orders = [[&before[0], &before[1]], [&before[1], &before[0]]];
    let same = orders
        .iter()
        .find(|order| is_same_player(order[0], &seats[0]) && is_same_player(order[1], &seats[1]));
    for (seat, before) in seats.iter_mut().zip(same.into_iter().flatten()) {
        seat.wins = before.wins;
    }
    start::new_round(terms, seats)
}

/// A new game for a person who plays `color`. They keep their name if they were the only person in
/// `last`.
pub(crate) fn round_against(
    level: Level,
    color: Color,
    terms: Terms,
    last: &Round<Position>,
) -> Round<Position> {
    let name = view::lone_person(last).and_then(|own| last.seats[own.seat()].name.as_deref());
    let mut players = [(Controller::Computer(level), ""); 2];
    players[color.seat()] = (Controller::Person, name.unwrap_or_default());
    round_after(last, terms, seats(players))
}

fn is_same_player(one: &Seat, other: &Seat) -> bool {
    one.name == other.name && one.number == other.number && one.controller == other.controller
}

/// Shows a notice when the same two players start another game with the colours swapped.
fn announce_swap(
    table: Res<Table<Position>>,
    mut notice: ResMut<Notice>,
    mut seats_at_end: ResMut<SeatsAtEnd>,
) {
    let round = table.round();
    let before = seats_at_end.0.take();
    if round.is_watched() || round.start == Start::Swap && !round.is_over() {
        return;
    }
    if round.is_over() {
        seats_at_end.0 = Some(round.seats.clone());
    }
    let Some(before) = before.filter(|_| !round.has_begun()) else { return };
    let red_was = |color: Color| is_same_player(&round.seats[0], &before[color.seat()]);
    let yellow_was_red = is_same_player(&round.seats[1], &before[0]);
    if red_was(Color::Yellow) && yellow_was_red && !red_was(Color::Red) {
        notice.show(match view::lone_person(round) {
            Some(color) => say!("you-play-color", color = color),
            None => say!("colors-swapped", name = view::player(round, Color::Red)),
        });
    }
}
