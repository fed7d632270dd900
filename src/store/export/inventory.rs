//! Reads everything that is stored, and finds out where each count has come from.

use crate::store::{
    Career, Document, Fault, GameFile, MyBoards, Preferences, Problem, Progress, Records, Settings,
    Store,
    backend::{Area, Key, Lock},
    document::{Draft, key_of},
    endings::Endings,
    games::Current,
    json::Contents,
    ledger::Ledger,
    places::{Counts, Places},
    results::{self, Results, ResultsPart},
};

/// Everything that is stored. Its results and places account for all of its records and puzzles.
pub(super) struct Inventory {
    /// The oldest first.
    pub(super) games: Vec<GameFile>,
    pub(super) results: Vec<Draft<ResultsPart>>,
    pub(super) places: Draft<Places>,
    pub(super) records: Draft<Records>,
    pub(super) progress: Draft<Progress>,
    /// Nothing is counted in these, so one that cannot be used is only left out.
    pub(super) current: Option<Draft<Current>>,
    pub(super) settings: Option<Draft<Settings>>,
    pub(super) preferences: Option<Draft<Preferences>>,
    pub(super) boards: Option<Draft<MyBoards>>,
    pub(super) career: Option<Draft<Career>>,
    /// Whether the ledger still owes the records something.
    pub(super) is_owed: bool,
}

impl Store {
    pub(super) fn take_inventory(&mut self, lock: Option<&Lock>) -> Result<Inventory, Problem> {
        if let Some(lock) = lock {
            self.settle_everything(lock);
        }
        // The sums are read first. Without the lock, a result that arrives meanwhile is then still
        // found with its game.
        let mut records: Draft<Records> = self.require(key_of::<Records>(), lock)?;
        let progress = self.require(key_of::<Progress>(), lock)?;
        let ledger: Ledger = self.require(key_of::<Ledger>(), lock)?.document;
        let is_owed = !ledger.is_settled();
        ledger.clone().pay_into(&mut records.document);
        let part =
            |part| self.require(Key { area: Area::Data, name: &results::file_name(part) }, lock);
        let mut inventory = Inventory {
            results: (0..results::PARTS).map(part).collect::<Result<_, _>>()?,
            places: self.require(key_of::<Places>(), lock)?,
            games: self.read_games()?,
            current: self.optional(lock),
            settings: self.optional(lock),
            preferences: self.optional(lock),
            boards: self.optional(lock),
            career: self.optional(lock),
            records,
            progress,
            is_owed,
        };
        inventory.add_results(&results_of(&inventory.games));
        for (family, endings) in ledger.endings() {
            inventory.add_endings(family, endings);
        }
        inventory.count_the_rest_here();
        Ok(inventory)
    }

    fn require<D: Contents + Clone>(
        &mut self,
        key: Key,
        lock: Option<&Lock>,
    ) -> Result<Draft<D>, Problem> {
        self.open(key, lock).map_err(|fault| Problem::in_place(key.name, fault))
    }

    fn optional<D: Document>(&mut self, lock: Option<&Lock>) -> Option<Draft<D>> {
        let key = key_of::<D>();
        self.open(key, lock).map_err(|fault| self.report(key, fault)).ok()
    }

    fn read_games(&mut self) -> Result<Vec<GameFile>, Problem> {
        let ids = self
            .list_games()
            .map_err(|error| Problem::in_place("games", Fault::Unreadable(error.to_string())))?;
        let mut games = Vec::new();
        for id in ids.iter().rev() {
            match self.read_game(id) {
                Ok(file) => games.extend(file),
                Err(fault) => self.report(id.key(), fault),
            }
        }
        Ok(games)
    }
}

/// What the games' own files say is counted.
pub(super) fn results_of(games: &[GameFile]) -> Results {
    let mut results = Results::default();
    for file in games {
        results.add(file.id.family(), &Endings::of_file(file));
    }
    results
}

impl Inventory {
    pub(super) fn all_results(&self) -> Results {
        let mut all = Results::default();
        for part in &self.results {
            all.merge(&part.document.results);
        }
        all
    }

    pub(super) fn add_results(&mut self, results: &Results) {
        for (family, endings) in results.iter() {
            self.add_endings(family, endings);
        }
    }

    fn add_endings(&mut self, family: &str, endings: &Endings) {
        self.results[results::part_of(family)].document.results.add(family, endings);
    }

    /// All that the results and the places add up to.
    pub(super) fn total(&self) -> Counts {
        let mut total = self.places.document.total();
        for (_, endings) in self.all_results().iter() {
            endings.add_to(&mut total.records);
        }
        total
    }

    /// Whatever the records and the progress have beyond the total was counted in this place.
    fn count_the_rest_here(&mut self) {
        let total = self.total();
        let mut rest = Counts { solved: self.progress.document.solved(), ..Counts::default() };
        rest.solved.combine(&total.solved, u32::saturating_sub);
        // After half an import the records may still have aided endings that it has replaced.
        if !self.places.document.is_importing {
            rest.records = self.records.document.tallies_beyond(&total.records);
        }
        let here = self.places.document.here.clone().unwrap_or_else(|| self.new_place_name());
        let places = &mut self.places.document;
        if rest.records.has_tallies() || !rest.solved.is_empty() {
            places.places.entry(here.clone()).or_default().add(&rest);
        }
        places.here = Some(here);
    }

    /// A place is named after its oldest game. So two copies of one folder get one name, and what
    /// they have in common counts once. A game with a result is best, as it is never forgotten.
    fn new_place_name(&self) -> String {
        let results = self.all_results();
        let oldest_result = results.iter().next().map(|(family, _)| family);
        let oldest = oldest_result.or_else(|| Some(self.games.first()?.id.family()));
        oldest.map_or_else(|| format!("{:016x}", rand::random::<u64>()), str::to_owned)
    }
}
