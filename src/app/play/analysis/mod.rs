//! The activity of the analysis board: a study of one game, on which a person moves for every side.

mod analysed;
mod dialogs;
mod frame;
mod line_player;
pub(crate) mod parts;
mod tree;

use bevy::prelude::*;

pub(crate) use self::{
    analysed::{Analysed, AnalysisView, Page, review_of, route_of},
    frame::Frame,
    line_player::LinePlayer,
};
use super::{Cause, GamePlugin, Round, Table, TableChanged, TableRequest, ToShare};
use crate::app::{
    base::{Keep, Navigate, Route, Stack, Step},
    input::{Arrow, Shortcut},
    storage::{GameList, ListedGame, StoredGames},
};

pub(super) fn plugin(app: &mut App) {
    app.init_part::<Page>();
}

pub(super) fn game_plugin<G: GamePlugin>(app: &mut App) {
    app.add_part::<Analysed<G>>(G::ANALYSIS);
    app.add_plugins((dialogs::plugin::<G>, line_player::plugin::<G>));
    app.add_systems(
        Update,
        (
            step_by_key::<G>.in_set(Step::Choose),
            (open_stored_study::<G>, follow_changes::<G>, leave_line::<G>)
                .chain()
                .in_set(FollowAnalysis)
                .in_set(Step::Show),
            share_study::<G>.in_set(Step::Animate),
            give_title::<G>.in_set(Step::Paint),
        )
            .run_if(in_state(G::ANALYSIS)),
    );
}

/// Systems after this set see an [`Analysed`] that matches the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FollowAnalysis;

/// Opens a study that was pasted, with its `title`.
pub(super) fn titled_route<G: GamePlugin>(round: Round<G>, title: Option<&str>) -> Route {
    let analysed = Analysed { new_title: title.map(str::to_owned), ..Analysed::of(&round) };
    route_of(round, Page::Moves).with(&analysed)
}

/// Opens another study from the same start.
fn start_again<G: GamePlugin>(table: &Table<G>) -> Navigate {
    let round = Round::<G>::analysis(table.game().up_to(0), table.round().options);
    Navigate::Replace(route_of(round, Page::Values))
}

fn step_by_key<G: GamePlugin>(
    mut shortcuts: MessageReader<Shortcut>,
    table: Res<Table<G>>,
    mut requests: MessageWriter<TableRequest<G>>,
    mut navigate: MessageWriter<Navigate>,
) {
    for shortcut in shortcuts.read() {
        requests.write(match shortcut {
            Shortcut::Undo | Shortcut::Arrow(Arrow::Left) => TableRequest::Undo,
            Shortcut::Redo | Shortcut::Arrow(Arrow::Right) => TableRequest::Redo,
            Shortcut::First => TableRequest::GoTo(0),
            Shortcut::Last => TableRequest::GoTo(usize::MAX),
            Shortcut::NewGame => {
                navigate.write(start_again(&table));
                continue;
            }
            _ => continue,
        });
    }
}

/// The review of a game has the side lines and notes that were added the last time.
fn open_stored_study<G: GamePlugin>(
    mut changes: MessageReader<TableChanged<G>>,
    (table, analysed, games): (Res<Table<G>>, Res<Analysed<G>>, Res<GameList>),
    mut navigate: MessageWriter<Navigate>,
) {
    let round = table.round();
    let has_arrived = changes.read().filter(|it| it.cause == Cause::Arrived).count() > 0;
    if has_arrived && analysed.is_untouched && !round.is_kept {
        let line = G::line(round);
        let is_its_study = |it: &&ListedGame| {
            it.game.is_analysis && it.game.line == line && it.game.seats == round.seats
        };
        let stored =
            games.all().find(is_its_study).and_then(|it| Round::<G>::of_stored(&it.id, &it.game));
        navigate.write_batch(stored.map(|round| Navigate::Replace(route_of(round, Page::Story))));
    }
}

fn follow_changes<G: GamePlugin>(
    mut changes: MessageReader<TableChanged<G>>,
    mut analysed: ResMut<Analysed<G>>,
    table: Res<Table<G>>,
) {
    for change in changes.read() {
        analysed.is_untouched &= change.cause == Cause::Arrived;
        if let Some(study) = &table.round().study {
            analysed.original = study.main_line();
        }
    }
}

/// A move of the player's own ends a coach's line. The line so far joins the study below it.
fn leave_line<G: GamePlugin>(
    mut changes: MessageReader<TableChanged<G>>,
    (table, analysed, stack): (Res<Table<G>>, Res<Analysed<G>>, Res<Stack>),
    mut requests: MessageWriter<TableRequest<G>>,
    mut navigate: MessageWriter<Navigate>,
    (mut line, mut carried): (Local<Vec<G::Move>>, Local<Option<Vec<G::Move>>>),
) {
    for change in changes.read() {
        let moves = [table.game().moves(), table.game().undone_moves()].concat();
        match (change.cause, analysed.view) {
            (Cause::Arrived, _) => {
                *line = moves;
                if let Some((path, mut study)) = carried.take().zip(table.round().study.clone())
                    && study.add(&path).is_ok()
                {
                    requests.write(TableRequest::Edit(study, path));
                }
            }
            (Cause::Moved { .. }, AnalysisView::Line { .. }) if moves != *line => {
                let below = stack.routes().iter().nth_back(1);
                if below.is_some_and(|route| route.screen == G::ANALYSIS) {
                    *carried = Some(moves);
                    navigate.write(Navigate::Back);
                } else {
                    navigate
                        .write(Navigate::Replace(route_of(table.round().studied(), Page::Values)));
                }
            }
            _ => {}
        }
    }
}

/// The board shows only a part of the study. A study that was not changed is shared with no names.
fn share_study<G: GamePlugin>(
    (table, analysed, games): (Res<Table<G>>, Res<Analysed<G>>, Res<GameList>),
    mut shared: ResMut<ToShare>,
) {
    let round = table.round();
    shared.line = Some(match round.id.as_ref().and_then(|id| games.get(id)) {
        Some(listed) => listed.to_share(),
        None => round.with_game(analysed.original.clone()).study_line(),
    });
}

fn give_title<G: GamePlugin>(
    table: Res<Table<G>>,
    mut analysed: ResMut<Analysed<G>>,
    (mut games, stored_games): (ResMut<GameList>, Res<StoredGames>),
) {
    if let Some(title) = &analysed.new_title
        && let Some(id) = table.round().id.as_ref().filter(|id| games.get(id).is_some())
    {
        games.rename(id, title, &stored_games);
        analysed.new_title = None;
    }
}
