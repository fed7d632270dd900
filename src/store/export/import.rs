//! Adds an export to what is stored.

use std::{collections::HashMap, io};

use super::{Export, ImportError, games::Placement};
use crate::store::{
    GameId, MyBoards, Preferences, Settings, Store, games::Current, profiles::Profile,
};

/// What an import has changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Imported {
    pub(crate) added: Vec<GameId>,
    /// The games here that were played on or named in the other place.
    pub(crate) continued: Vec<GameId>,
    /// Whether there is a new fact, board or setting.
    pub(crate) has_other_news: bool,
}

impl From<io::Error> for ImportError {
    fn from(error: io::Error) -> Self {
        Self::CutShort(error.into())
    }
}

impl Store {
    /// Every step adds something that is complete in itself, so it can be cut short anywhere.
    pub(crate) fn import(&mut self, export: &Export) -> Result<Imported, ImportError> {
        self.finish_migration()?;
        if let Some(problem) = self.unreadable_old_file() {
            return Err(ImportError::Unusable(problem));
        }
        // A study may come back with fewer of this store's edits than it has made.
        self.writer = rand::random();
        let mut families: HashMap<String, Vec<GameId>> = HashMap::new();
        for id in self.list_games().map_err(ImportError::Unusable)? {
            families.entry(id.family().to_owned()).or_default().push(id);
        }
        let mut under_way = self.current_games();
        under_way.retain(|file| !file.game.is_over());

        let has_other_news = self.import_all_but_games(export)?;
        let mut imported = Imported { has_other_news, ..Imported::default() };
        for (id, json) in &export.games {
            // The lock is taken for each game, so that other windows can save in between.
            let lock = self.backend.lock()?;
            let family = families.get(id.family()).map_or(&[][..], Vec::as_slice);
            let stored_as = match self.import_game(id, json.get(), family, &lock)? {
                Placement::Known => continue,
                Placement::Added(id) => imported.added.push_mut(id),
                Placement::Continued(id) => imported.continued.push_mut(id),
            };
            // The other place's current game becomes current here, unless one is under way.
            if let Some((kind, _)) = export.current.games.iter().find(|(_, current)| *current == id)
                && under_way.iter().all(|file| file.game.line.kind().id() != kind)
            {
                let adopt = |current: &mut Current| {
                    current.games.insert(kind.clone(), stored_as.clone());
                };
                self.update_or_report(adopt, &lock);
            }
        }
        Ok(imported)
    }

    /// Returns whether anything was new.
    fn import_all_but_games(&mut self, export: &Export) -> io::Result<bool> {
        let is_only_profile = self.later_profiles().is_empty();
        let is_empty = is_only_profile && !self.has_data();
        let lock = self.backend.lock()?;
        let mut has_news = self.add_missing_lines(&export.facts, &lock)?;
        has_news |= self.update_locked(|own: &mut MyBoards| own.fill_in(&export.boards), &lock)?;
        has_news |=
            self.update_locked(|own: &mut Preferences| own.fill_in(&export.preferences), &lock)?;
        let fill_in_profile = |own: &mut Profile| {
            if own.face == 0 {
                own.face = export.profile.face;
            }
            if is_empty {
                own.name.clone_from(&export.profile.name);
                own.child = export.profile.child;
            }
        };
        has_news |= self.update_locked(fill_in_profile, &lock)?;
        // One person's import must not change the settings that others share.
        if is_only_profile {
            has_news |=
                self.update_locked(|own: &mut Settings| own.fill_in(&export.settings), &lock)?;
        }
        Ok(has_news)
    }
}
