//! Decides where each imported game goes: nowhere, over an earlier state of itself, or in a new file.

use std::io;

use serde_json::Value;

use crate::{
    rules::{Game, Rules},
    store::{GameFile, GameId, SavedGame, Store, backend::Lock, json},
};

/// What became of an imported game, with its name here.
pub(super) enum Placement {
    Known,
    Continued(GameId),
    Added(GameId),
}

impl Store {
    /// Stores the game `json`. `family` has the files of that game that were here before the import.
    pub(super) fn import_game(
        &self,
        id: &GameId,
        json: &str,
        family: &[GameId],
        lock: &Lock,
    ) -> io::Result<Placement> {
        let new_name = || match self.backend.read(self.game_key(id)) {
            Ok(None) => id.clone(),
            _ => id.fork(),
        };
        let Ok(new) = GameFile::parse(id, json) else {
            // A later release may understand it, so it is kept as it is.
            let parsed = serde_json::from_str(json).ok();
            if family.iter().any(|own| self.game_json(own) == parsed) {
                return Ok(Placement::Known);
            }
            let id = new_name();
            return self
                .backend
                .write(self.game_key(&id), json, lock)
                .map(|()| Placement::Added(id));
        };
        let own: Vec<GameFile> = family.iter().filter_map(|id| self.read_game(id).ok()?).collect();
        if let Some(own) = own.iter().find(|own| is_known(&new, own)) {
            if own.game.is_analysis || own.title().is_some() || new.title().is_none() {
                return Ok(Placement::Known);
            }
            self.write_game(&own.titled(new.title(), self.writer)?, lock)?;
            return Ok(Placement::Continued(own.id.clone()));
        }
        let earlier_states = own.into_iter().filter(|own| is_later(&new, own));
        let earlier = earlier_states.max_by_key(|own| own.id == *id);
        // A game keeps the name that it was given here. A study's title follows its edits.
        let new = match earlier.as_ref().and_then(GameFile::title) {
            Some(title) if !new.game.is_analysis => new.titled(Some(title), self.writer)?,
            _ => new,
        };
        let (id, placement): (_, fn(_) -> _) = match earlier {
            Some(earlier) => (earlier.id, Placement::Continued),
            None => (new_name(), Placement::Added),
        };
        self.backend.write(self.game_key(&id), &new.source.print(id.file_name())?, lock)?;
        Ok(placement(id))
    }

    /// The game's file, whether or not it is understood.
    pub(super) fn game_json(&self, id: &GameId) -> Option<Value> {
        self.read(self.game_key(id), |stored| json::read(stored)).ok()?
    }
}

fn is_known(new: &GameFile, own: &GameFile) -> bool {
    own.edits.follow(&new.edits) || includes(&own.game, &new.game) && !is_later(new, own)
}

/// A study's edits decide if they can, since one may have been a deletion. Otherwise, where each
/// includes the other, the one with more moves on the board is taken to be the later.
fn is_later(new: &GameFile, old: &GameFile) -> bool {
    let has_more_moves = new.game.line.ply() > old.game.line.ply();
    new.edits.follow(&old.edits)
        || includes(&new.game, &old.game) && (!includes(&old.game, &new.game) || has_more_moves)
}

/// Whether `game` is `other`, played on or taken back. It must also have all of the other's help, and
/// its loss on time. A study must have every line and note of the other.
fn includes(game: &SavedGame, other: &SavedGame) -> bool {
    let has_the_moves = match game.line.to_pegs().zip(other.line.to_pegs()) {
        _ if game.is_analysis || game.study.is_some() || other.study.is_some() => {
            game.to_study().includes(&other.to_study())
        }
        Some(((game, finish), (other, other_finish))) => {
            finish == other_finish && has_moves_of(&game, &other)
        }
        None => {
            game.line.as_four().zip(other.line.as_four()).is_some_and(|(a, b)| has_moves_of(a, b))
        }
    };
    has_the_moves
        && game.help.is_superset(&other.help)
        && (game.is_forfeited() || !other.is_forfeited())
        && game.is_analysis == other.is_analysis
}

fn has_moves_of<R: Rules>(game: &Game<R>, other: &Game<R>) -> bool {
    let with_redo = |game: &Game<R>| [game.moves(), game.undone_moves()].concat();
    game.start() == other.start()
        && (game.moves().starts_with(other.moves())
            || with_redo(game).starts_with(&with_redo(other)))
}
