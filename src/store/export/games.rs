//! Decides where each imported game goes: nowhere, over an earlier state of itself, or in a new file.

use std::collections::BTreeMap;

use crate::{
    rules::{Game, GameLine, Rules},
    store::{GameFile, GameId, SavedGame},
};

/// An imported game that is to be written.
pub(super) struct Arrival<'a> {
    pub(super) file: &'a GameFile,
    /// Its name here.
    pub(super) id: GameId,
    /// Whether it takes the place of an earlier state of itself.
    pub(super) is_continuation: bool,
}

/// `is_taken` says whether a file of that name is there, even one that could not be opened.
pub(super) fn arrivals<'a>(
    own: &'a [GameFile],
    imported: &'a [GameFile],
    is_taken: impl Fn(&GameId) -> bool,
) -> Vec<Arrival<'a>> {
    let own = by_family(own);
    let mut arrivals = Vec::new();
    for (family, mut imported) in by_family(imported) {
        // What each of this place's files is going to hold.
        let mut held: BTreeMap<&GameId, &GameFile> =
            own.get(family).into_iter().flatten().map(|&file| (&file.id, file)).collect();
        let mut continued = BTreeMap::new();
        while let Some((index, id)) = find_continuation(&held, &imported) {
            let file = imported.remove(index);
            held.insert(id, file);
            continued.insert(id, Arrival { file, id: id.clone(), is_continuation: true });
        }
        arrivals.extend(continued.into_values());
        for file in imported.into_iter().filter(|file| !is_known(&held, &file.game)) {
            let id = if is_taken(&file.id) { file.id.fork() } else { file.id.clone() };
            arrivals.push(Arrival { file, id, is_continuation: false });
        }
    }
    arrivals
}

fn by_family(files: &[GameFile]) -> BTreeMap<&str, Vec<&GameFile>> {
    let mut families: BTreeMap<&str, Vec<&GameFile>> = BTreeMap::new();
    for file in files {
        families.entry(file.id.family()).or_default().push(file);
    }
    families
}

/// An imported game, by its index, and the file here that holds an earlier state of it.
fn find_continuation<'a>(
    held: &BTreeMap<&'a GameId, &GameFile>,
    imported: &[&GameFile],
) -> Option<(usize, &'a GameId)> {
    imported.iter().enumerate().find_map(|(index, new)| {
        let earlier = held.iter().filter(|(_, old)| is_later(&new.game, &old.game));
        let (&id, _) = earlier.max_by_key(|(id, _)| ***id == new.id)?;
        (!is_known(held, &new.game)).then_some((index, id))
    })
}

fn is_known(held: &BTreeMap<&GameId, &GameFile>, game: &SavedGame) -> bool {
    held.values().any(|own| includes(&own.game, game) && !is_later(game, &own.game))
}

/// Where each includes the other, the one with more moves on the board is taken to be the later.
fn is_later(new: &SavedGame, old: &SavedGame) -> bool {
    includes(new, old) && (!includes(old, new) || moves_made(new) > moves_made(old))
}

/// Whether `game` is `other`, played on or taken back. Help is never lost, so it has all of that too.
fn includes(game: &SavedGame, other: &SavedGame) -> bool {
    let has_the_moves = match game.line.to_pegs().zip(other.line.to_pegs()) {
        Some(((game, finish), (other, other_finish))) => {
            finish == other_finish && has_moves_of(&game, &other)
        }
        None => {
            game.line.as_four().zip(other.line.as_four()).is_some_and(|(a, b)| has_moves_of(a, b))
        }
    };
    has_the_moves && game.help.is_superset(&other.help) && game.is_analysis == other.is_analysis
}

fn has_moves_of<R: Rules>(game: &Game<R>, other: &Game<R>) -> bool {
    let with_redo = |game: &Game<R>| [game.moves(), game.undone_moves()].concat();
    game.start() == other.start()
        && (game.moves().starts_with(other.moves())
            || with_redo(game).starts_with(&with_redo(other)))
}

fn moves_made(game: &SavedGame) -> usize {
    match &game.line {
        GameLine::Four(game) | GameLine::FourFromPosition(game) => game.moves().len(),
        GameLine::Pegs { game, .. } => game.moves().len(),
        GameLine::PegsOnShape { game, .. } => game.moves().len(),
    }
}
