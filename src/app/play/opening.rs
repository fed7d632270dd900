//! Puts a stored or a pasted game on the board.

use bevy::prelude::*;

use super::{
    Cause, GamePlugin, GameRequest, LastRound, OpenGame, Round, Table, TableRequest,
    analysis::{self, Page},
    game::CarryOut,
};
use crate::{
    app::{
        base::{Activity, Navigate, Screen, Step},
        storage::{GameList, ListedGame, Stored, StoredGames},
        ui::Notice,
    },
    catalogue::say,
    rules::Game,
    store::{Help, Preferences},
};

pub(super) fn plugin<G: GamePlugin>(app: &mut App) {
    app.add_systems(
        Update,
        (open_stored::<G>, open_line::<G>).after(Step::Choose).before(CarryOut),
    );
}

fn open_stored<G: GamePlugin>(
    mut opened: MessageReader<OpenGame>,
    mut requests: MessageWriter<GameRequest<G>>,
    mut navigate: MessageWriter<Navigate>,
    (stored_games, mut games): (Res<StoredGames>, ResMut<GameList>),
) {
    for opened in opened.read() {
        let (OpenGame::Continue(listed) | OpenGame::Review(listed)) = opened else { continue };
        let Some(round) = Round::<G>::of_stored(&listed.id, &listed.game) else { continue };
        if round.activity == Activity::Analysis {
            navigate.write(Navigate::Open(analysis::route_of(round, Page::Moves)));
        } else if matches!(opened, OpenGame::Review(_)) || listed.game.was_with_friend() {
            // Nobody here can move for a friend, so such a game can only be reviewed.
            navigate.write(Navigate::Open(analysis::review_of(&round)));
            if !listed.game.is_over() {
                note_review(listed.clone(), &stored_games, &mut games);
            }
        } else {
            requests.write(GameRequest::Start(round));
        }
    }
}

/// Reviewing a game that can still be continued counts as help from the coach.
fn note_review(mut listed: ListedGame, stored_games: &StoredGames, games: &mut GameList) {
    let id = listed.id.clone();
    stored_games.change(move |store| {
        let mut file = store.load_game(&id);
        store.note_help(Help::Coach, &mut file)
    });
    listed.game.help.insert(Help::Coach);
    games.put(listed);
}

/// A line that continues the game in play, such as a friend's reply, is played in that game.
fn open_line<G: GamePlugin>(
    mut opened: MessageReader<OpenGame>,
    (table, last, screen): (Res<Table<G>>, Res<LastRound<G>>, Res<State<Screen>>),
    preferences: Res<Stored<Preferences>>,
    mut requests: MessageWriter<GameRequest<G>>,
    mut table_requests: MessageWriter<TableRequest<G>>,
    mut navigate: MessageWriter<Navigate>,
    mut notice: ResMut<Notice>,
    mut continuation: Local<Option<Game<G>>>,
) {
    for opened in opened.read() {
        let OpenGame::Line(line) = opened else { continue };
        let Some(round) = Round::<G>::of_line(&line.main_line()) else { continue };
        let is_analysing = **screen == G::ANALYSIS;
        if is_analysing || !line.is_plain() || line.title().is_some() {
            let Some(study) = Round::<G>::of_study(line) else { continue };
            let route = analysis::titled_route(study, line.title());
            navigate.write(if is_analysing {
                Navigate::Replace(route)
            } else {
                Navigate::Open(route)
            });
        } else if continues(&round, &last) {
            requests.write_batch((**screen != G::GAME).then(|| GameRequest::Start(last.clone())));
            *continuation = Some(round.game);
        } else {
            let coaching = preferences.coaching(G::KIND).unwrap_or_default();
            requests.write(GameRequest::Start(round.with_coaching(coaching)));
        }
    }
    let Some(game) = continuation.take_if(|_| **screen == G::GAME) else { return };
    match game
        .moves()
        .strip_prefix(table.game().moves())
        .filter(|_| game.start() == table.game().start())
    {
        Some([]) => notice.show(say!("already-on-board-notice")),
        // One person can paste another's move, but pasted moves set no record.
        Some(&[.., last]) => {
            table_requests.write(TableRequest::NoteHelp(Help::Opened));
            table_requests.write(TableRequest::Show(game, Cause::Replayed(last)));
        }
        None => {}
    }
}

/// Whether `longer` has the moves of `round`, and after them only moves that people are to make.
fn continues<G: GamePlugin>(longer: &Round<G>, round: &Round<G>) -> bool {
    let Some(more) = longer.game.moves().strip_prefix(round.game.moves()) else { return false };
    let before_each = &longer.game.positions()[round.game.moves().len()..][..more.len()];
    // Before the first move, any game with the same start would count as a continuation.
    let is_first_of_people = more.len() == 1 && (0..G::SEATS).all(|seat| round.is_person(seat));
    (round.has_begun() || is_first_of_people)
        && round.forfeited_seat().is_none()
        && round.game.start() == longer.game.start()
        && round.options == longer.options
        && before_each.iter().all(|position| round.is_person(position.seat_to_move()))
}
