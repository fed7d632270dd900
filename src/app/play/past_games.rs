//! Looks through the stored games that the career does not know yet: those of an earlier release,
//! of an import, or of a run that was killed as a game ended.
//!
//! They are read a few at a time, so that a move that is to be saved never waits long.

use bevy::prelude::*;

use super::{GameFinished, GamesImported};
use crate::{
    app::{
        base::{Job, Step},
        storage::{LastGames, Stored, StoredGames},
    },
    store::{Career, GameFile, GameId, LocalTime, Store},
};

const GAMES_READ_AT_ONCE: usize = 100;
/// Mistakes are taken from only so many of the latest games.
const GAMES_EXAMINED: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GameFinished>().insert_resource(Pass::Due);
    app.add_systems(
        Update,
        (start_over.run_if(on_message::<GamesImported>), advance_pass).chain().in_set(Step::Show),
    );
}

#[derive(Resource)]
enum Pass {
    Due,
    Listing(Job<Vec<GameId>>),
    Reading(Box<Reading>),
    Done,
}

struct Reading {
    batch: Job<Vec<GameFile>>,
    /// The latest first.
    unread: Vec<GameId>,
    latest: Option<GameId>,
    found: Career,
    games_examined: usize,
}

fn start_over(mut pass: ResMut<Pass>) {
    *pass = Pass::Due;
}

fn advance_pass(
    mut pass: ResMut<Pass>,
    stored_games: Res<StoredGames>,
    last_games: Res<LastGames>,
    mut career: ResMut<Stored<Career>>,
    mut finished: MessageWriter<GameFinished>,
) {
    match &mut *pass {
        Pass::Due => *pass = Pass::Listing(stored_games.read(Store::game_ids)),
        Pass::Listing(job) => {
            let Some(ids) = job.result() else { return };
            // A game that was unfinished at the last pass may have ended since.
            let is_news = |id: &&GameId| {
                Some(*id) > career.read_up_to.as_ref()
                    || last_games.0.iter().any(|file| file.id == **id)
            };
            let mut unread: Vec<GameId> = ids.iter().filter(is_news).cloned().collect();
            *pass = Pass::Reading(Box::new(Reading {
                batch: read_batch(&mut unread, &stored_games),
                unread,
                latest: ids.first().cloned(),
                found: Career::default(),
                games_examined: 0,
            }));
        }
        Pass::Reading(reading) => {
            let Some(files) = reading.batch.result() else { return };
            for file in files {
                reading.found.count_stored_game(file);
                if file.game().line.is_over() && reading.games_examined < GAMES_EXAMINED {
                    reading.games_examined += 1;
                    let date = LocalTime::at(file.started()).date();
                    finished.write(GameFinished { game: file.game().clone(), date });
                }
            }
            if reading.unread.is_empty() {
                add_to_career(reading, &mut career);
                *pass = Pass::Done;
            } else {
                reading.batch = read_batch(&mut reading.unread, &stored_games);
            }
        }
        Pass::Done => {}
    }
}

fn read_batch(unread: &mut Vec<GameId>, stored_games: &StoredGames) -> Job<Vec<GameFile>> {
    let ids: Vec<GameId> = unread.drain(..unread.len().min(GAMES_READ_AT_ONCE)).collect();
    stored_games.read(move |store| store.peek_at_games(&ids))
}

/// A pass that has found nothing new writes nothing.
fn add_to_career(reading: &Reading, career: &mut Stored<Career>) {
    let found = reading.found.clone();
    let latest = reading.latest.clone();
    let add = move |career: &mut Career| {
        career.merge(&found);
        career.read_up_to.clone_from(&latest);
    };
    let mut changed = career.clone();
    add(&mut changed);
    if changed != **career {
        career.change(add);
    }
}
