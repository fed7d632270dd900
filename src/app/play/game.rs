//! The activity of playing a game at this screen: starting one, and taking moves back.

use std::marker::PhantomData;

use bevy::prelude::*;

use super::{
    GamePlugin, Round, Table, TableRequest,
    analysis::{self, Page},
};
use crate::{
    app::{
        base::{Activity, Arrival, Step},
        input::Shortcut,
        storage::{LastGames, ProfileOpened, Stored},
        ui::{Notice, prelude::*},
    },
    store::{Coaching, GameId, Help, Preferences, Seat},
};

const CONFIRM_FORFEIT: Dialog = Dialog::named("forfeit");

pub(super) fn plugin<G: GamePlugin>(app: &mut App) {
    app.insert_resource(LastRound(G::first_round())).add_message::<GameRequest<G>>();
    app.insert_resource(Forfeit::<G>(None, PhantomData)).insert_resource(Held::<G>(None));
    app.add_systems(
        PreUpdate,
        load_last_round::<G>.before(Arrival).run_if(on_message::<ProfileOpened>),
    );
    app.add_systems(
        Update,
        (
            request_by_key::<G>.in_set(Step::Choose).run_if(in_state(G::GAME)),
            carry_out::<G>.in_set(CarryOut).after(Step::Choose).before(Step::Validate),
            note_round::<G>
                .in_set(Step::Show)
                .run_if(resource_changed::<Table<G>>)
                .run_if(in_state(G::GAME)),
        ),
    );
    app.add_dialog(CONFIRM_FORFEIT, confirm_forfeit::<G>);
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct CarryOut;

#[derive(Message, Clone)]
pub(crate) enum GameRequest<G: GamePlugin> {
    /// A new or a stored game. It takes the place of a game that is on the board.
    Start(Round<G>),
    GoTo(usize),
    Coach {
        seat: usize,
        coaching: Coaching,
    },
    Analyse,
    /// The player has been told that this request counts as a rated loss.
    Confirmed(Box<Self>),
}

/// The game that was played last. A new one takes its names, its score and its coach from that.
#[derive(Resource, Deref)]
pub(crate) struct LastRound<G: GamePlugin>(Round<G>);

/// The game, if any, that counts as a rated loss if it is undone, or left for another.
#[derive(Resource)]
pub(crate) struct Forfeit<G>(pub(crate) Option<GameId>, PhantomData<G>);

/// The request that waits for the player to confirm it.
#[derive(Resource)]
struct Held<G: GamePlugin>(Option<GameRequest<G>>);

pub(crate) fn load_last_round<G: GamePlugin>(
    games: Res<LastGames>,
    preferences: Res<Stored<Preferences>>,
    mut last: ResMut<LastRound<G>>,
) {
    let mut rounds = games.0.iter().filter_map(|file| Round::of_stored(&file.id, file.game()));
    let stored = rounds.find(|round| round.activity == Activity::Game);
    last.0 = stored.unwrap_or_else(|| G::first_round().with_coaching(G::coaching(&preferences)));
}

fn note_round<G: GamePlugin>(table: Res<Table<G>>, mut last: ResMut<LastRound<G>>) {
    last.0 = table.round().clone();
}

fn request_by_key<G: GamePlugin>(
    mut shortcuts: MessageReader<Shortcut>,
    table: Res<Table<G>>,
    mut requests: MessageWriter<GameRequest<G>>,
    mut redos: MessageWriter<TableRequest<G>>,
) {
    for shortcut in shortcuts.read() {
        match shortcut {
            Shortcut::Undo => {
                _ = requests.write_batch(table.round().previous_turn().map(GameRequest::GoTo))
            }
            Shortcut::Redo => _ = redos.write(TableRequest::Redo),
            Shortcut::NewGame => {
                _ = requests.write(GameRequest::Start(G::next_round(table.round())))
            }
            _ => {}
        }
    }
}

fn carry_out<G: GamePlugin>(
    mut requests: MessageReader<GameRequest<G>>,
    (table, screen): (Res<Table<G>>, Res<State<Screen>>),
    (forfeit, mut held): (Res<Forfeit<G>>, ResMut<Held<G>>),
    mut table_requests: MessageWriter<TableRequest<G>>,
    mut navigate: MessageWriter<Navigate>,
    mut preferences: ResMut<Stored<Preferences>>,
    mut notice: ResMut<Notice>,
) {
    let is_playing = **screen == G::GAME;
    for request in requests.read() {
        let is_way_out = match request {
            GameRequest::Start(round) => round.id != forfeit.0 && !round.is_over(),
            &GameRequest::GoTo(ply) => ply < table.ply(),
            GameRequest::Coach { .. } | GameRequest::Analyse | GameRequest::Confirmed(_) => false,
        };
        if is_way_out && forfeit.0.is_some() {
            held.0 = Some(request.clone());
            navigate.write(Navigate::Dialog(CONFIRM_FORFEIT));
            continue;
        }
        held.0 = None;
        match if let GameRequest::Confirmed(confirmed) = request { confirmed } else { request } {
            GameRequest::Start(round) if is_playing => {
                if table.round().is_stored()
                    && !table.round().is_over()
                    && round.id != table.round().id
                {
                    notice.show(say!("new-game-notice"));
                }
                navigate.write(Navigate::Replace(round.clone().into()));
            }
            GameRequest::Start(round) => _ = navigate.write(Navigate::Open(round.clone().into())),
            &GameRequest::GoTo(ply) if is_playing => {
                _ = table_requests.write(TableRequest::GoTo(ply))
            }
            GameRequest::Analyse if is_playing => {
                let route = if table.round().is_over() {
                    analysis::review_of(table.round())
                } else {
                    table_requests.write(TableRequest::NoteHelp(Help::Coach));
                    analysis::route_of(table.round().studied(), Page::Values)
                };
                navigate.write(Navigate::Open(route));
            }
            &GameRequest::Coach { seat, coaching } if is_playing => {
                let changed = Seat { coaching, ..table.round().seats[seat].clone() };
                table_requests.write(TableRequest::Seat(seat, changed));
                preferences.change(move |preferences| preferences.set_coaching(G::KIND, coaching));
            }
            _ => {}
        }
    }
}

fn confirm_forfeit<G: GamePlugin>(mut canvas: Canvas, held: Res<Held<G>>) {
    let Some(request) = held.0.clone() else { return };
    let is_new_game = matches!(request, GameRequest::Start(_));
    let detail = if is_new_game { say!("forfeit-by-leaving") } else { say!("forfeit-by-undo") };
    let go_on = button!("forfeit-anyway").sends(GameRequest::Confirmed(Box::new(request)));
    let answers = [go_on, button!("cancel").main(true)];
    sheet::question(
        &canvas.ui("forfeit"),
        CONFIRM_FORFEIT,
        [say!("forfeit-question"), detail],
        answers,
    );
}
