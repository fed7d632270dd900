//! The beginning of a game with a swap or a fair start.
//!
//! While the first discs are placed, the round has stand-ins. It is then replaced by one that is set
//! up with those discs, so that they are nobody's moves: they are neither undone nor reviewed.

use std::time::Duration;

use bevy::prelude::*;

use super::view;
use crate::{
    app::{
        base::Step,
        engine::Engine,
        play::{
            Cause, ComputerSeeds, GamePlugin, MoveRequested, Mover, Round, Table, TableChanged,
            TableRequest,
        },
        scene::Clock,
        ui::prelude::*,
    },
    engine::{
        Priority,
        four::{ColorChoice, ComputerMove, FirstMoves},
    },
    players::{Controller, Level, SWAP_DISCS},
    rules::{
        Game,
        four::{Color, Position, Start, Terms},
        time_control::GameClock,
    },
    store::Seat,
    words::names,
};

/// The time from one disc that the computer places to the next.
const BEAT_SECONDS: f32 = 0.6;
/// In a swap, the player who would have begun places the discs, and the other chooses.
const PLACER: usize = 0;
const CHOOSER: usize = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ColorChosen>().init_resource::<Pace>();
    let is_starting = |table: Res<Table<Position>>| table.round().is_starting();
    app.add_systems(
        Update,
        (
            (place_discs, choose_for_computer, take_color)
                .chain()
                .in_set(Step::Choose)
                .run_if(is_starting),
            follow_changes.in_set(Step::Show),
        )
            .run_if(in_state(Position::GAME)),
    );
}

#[derive(Message)]
struct ColorChosen(Color);

#[derive(Resource, Default)]
struct Pace {
    /// For the computer's choices in this round.
    seed: u64,
    last_change: Duration,
}

/// A new game of these `seats` on `terms`, with full clocks if they have any.
pub(super) fn new_round(terms: Terms, mut seats: Vec<Seat>) -> Round<Position> {
    for clock in seats.iter_mut().filter_map(|seat| seat.clock.as_mut()) {
        *clock = GameClock::new(clock.control);
    }
    let placer = match (terms.start, seats[PLACER].controller) {
        (Start::Usual, _) => None,
        (Start::Swap, Controller::Person) => Some(Mover::Person),
        (Start::Swap | Start::Fair, _) => Some(Mover::Tutor),
    };
    let game = Game::new(Position::new(terms.board));
    let stand_ins = placer.map(|placer| vec![placer; 2]);
    Round { start: terms.start, stand_ins, ..Round::new(game, seats, ()) }
}

fn level_of(round: &Round<Position>, seat: usize) -> Option<Level> {
    let Controller::Computer(level) = round.seats[seat].controller else { return None };
    Some(level)
}

fn awaits_choice(round: &Round<Position>) -> bool {
    round.start == Start::Swap && round.game.moves().len() >= SWAP_DISCS
}

/// The game itself, from the discs on the board of `round`.
fn begin(round: &Round<Position>, seats: Vec<Seat>, is_traded: bool) -> Navigate {
    let game = Game::new(*round.game.position());
    let (start, help) = (round.start, round.help.clone());
    Navigate::Replace(Round { start, help, is_traded, ..Round::new(game, seats, ()) }.into())
}

fn follow_changes(
    mut changes: MessageReader<TableChanged<Position>>,
    (table, mut requests): (Res<Table<Position>>, MessageWriter<TableRequest<Position>>),
    (mut pace, mut seeds): (ResMut<Pace>, ResMut<ComputerSeeds>),
    mut clock: Clock,
) {
    for change in changes.read().filter(|_| table.round().is_starting()) {
        if change.cause == Cause::Arrived {
            pace.seed = seeds.0.deal();
        }
        pace.last_change = clock.now();
        if awaits_choice(table.round()) {
            requests.write(TableRequest::StandIns(vec![Mover::Tutor; 2]));
        }
        clock.request_frame();
    }
}

fn place_discs(
    (table, pace, mut engine): (Res<Table<Position>>, Res<Pace>, ResMut<Engine>),
    mut moves: MessageWriter<MoveRequested<Position>>,
    mut requests: MessageWriter<TableRequest<Position>>,
    mut navigate: MessageWriter<Navigate>,
    mut clock: Clock,
) {
    let round = table.round();
    if awaits_choice(round) || table.awaits_person() {
        return;
    }
    let level = level_of(round, PLACER).filter(|_| round.start == Start::Swap);
    let question = FirstMoves { board: table.position().board(), level, seed: pace.seed };
    // A round that was stored with a start that its board lacks begins as usual.
    let none = engine.has_given_up(question).then(Vec::new);
    let Some(columns) = engine.ask(Priority::ComputerMove, question).cloned().or(none) else {
        return;
    };
    match columns.strip_prefix(round.game.moves()) {
        // A restart has come between two discs, and with it another seed.
        None => {
            let empty = Game::new(*round.game.start());
            requests.write(TableRequest::Show(empty, Cause::Rearranged));
        }
        Some(_) if !clock.has_paused(pace.last_change, BEAT_SECONDS) => {}
        Some([next, ..]) => _ = moves.write(MoveRequested::new(*next, Mover::Tutor, &table)),
        Some([]) => {
            navigate.write(begin(round, round.seats.clone(), false));
            clock.request_frame();
        }
    }
}

fn choose_for_computer(
    (table, pace, mut engine): (Res<Table<Position>>, Res<Pace>, ResMut<Engine>),
    mut choices: MessageWriter<ColorChosen>,
    mut clock: Clock,
) {
    if let Some(level) = level_of(table.round(), CHOOSER).filter(|_| awaits_choice(table.round())) {
        let question =
            ColorChoice(ComputerMove { position: *table.position(), level, seed: pace.seed });
        let color = engine.ask(Priority::ComputerMove, question).copied();
        if clock.has_paused(pace.last_change, 2.0 * BEAT_SECONDS) {
            choices.write_batch(color.map(ColorChosen));
        }
    }
}

fn take_color(
    mut choices: MessageReader<ColorChosen>,
    table: Res<Table<Position>>,
    mut navigate: MessageWriter<Navigate>,
    mut clock: Clock,
) {
    if let Some(&ColorChosen(color)) = choices.read().last() {
        let mut seats = table.round().seats.clone();
        seats.swap(CHOOSER, color.seat());
        navigate.write(begin(table.round(), seats, color.seat() != CHOOSER));
        clock.request_frame();
    }
}

/// What the panel says while the first discs are placed, and before the first move after a swap.
pub(super) fn remark(round: &Round<Position>) -> Option<Remark> {
    let name = |seat: usize| names::seat(&round.seats[seat]);
    let you = view::lone_person(round).map(Color::seat);
    let who = |seat: usize| if you == Some(seat) { "you" } else { "other" };
    let (headline, detail) = match round.start {
        Start::Usual => return None,
        _ if !round.is_starting() && round.has_begun() => return None,
        Start::Fair => (say!("start-fair"), say!("fair-start-detail")),
        Start::Swap if !round.is_starting() => {
            let plays = |color: Color| {
                say!("swap-done", who = who(color.seat()), name = name(color.seat()), color = color)
            };
            let first = view::lone_person(round).unwrap_or(Color::Yellow);
            (plays(first), say!("swap-done-detail", other = plays(first.other())))
        }
        Start::Swap if awaits_choice(round) => (
            say!("swap-chooses", who = who(CHOOSER), name = name(CHOOSER)),
            say!("swap-chooses-detail"),
        ),
        Start::Swap => (
            say!("swap-places", who = who(PLACER), name = name(PLACER)),
            say!("swap-places-detail", who = who(CHOOSER), name = name(CHOOSER)),
        ),
    };
    Some(Remark::new(Tone::Neutral, headline, detail))
}

/// The two colours, while a person is to choose one.
pub(super) fn show_choice(ui: &mut Ui, round: &Round<Position>) {
    if awaits_choice(round) && level_of(round, CHOOSER).is_none() {
        show_colors(ui, ColorChosen);
    }
}

/// A button for each colour, which sends its `choice`.
pub(super) fn show_colors<M: Message>(ui: &mut Ui, choice: impl Fn(Color) -> M) {
    let button = |color: Color| {
        Button::new(format!("take-{color}"), say!("take-color", color = color)).sends(choice(color))
    };
    row::show(ui, Color::ALL.map(button));
}
