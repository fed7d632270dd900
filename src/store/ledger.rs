//! How each result gets into the records exactly once.
//!
//! No two files can be written in one step, so a result passes through a third, the ledger:
//!
//! 1. One write to the ledger notes both that the game has had this ending and that the records are
//!    owed it. From then on no retry, second window or fork can count that ending again.
//! 2. The ledger notes a transfer: what is owed, and the tallies that the records have before it.
//! 3. The records are written.
//! 4. The ledger forgets the transfer. If a kill leaves it there, the tallies show whether it arrived.
//!
//! While the records cannot be used, what they are owed adds up in the ledger.

use std::mem;

use serde::{Deserialize, Serialize};

use super::{
    Document, GameId, Records, SavedGame, Store,
    backend::Lock,
    changes::Changes,
    endings::{Endings, Entry},
    game_result::{Counted, GameResult},
};

/// How many finished games the ledger remembers. After that, the lasting results do.
pub(super) const GAMES_KEPT: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ledger {
    /// The games that ended last, the oldest first.
    recent: Vec<RecentGame>,
    owed: Changes,
    transfer: Option<Transfer>,
}

impl Document for Ledger {
    const FILE: &str = "ledger.json";
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct RecentGame {
    /// As [`GameId::family`] names it.
    game: String,
    #[serde(flatten)]
    endings: Endings,
}

/// Changes that may or may not have reached the records.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Transfer {
    changes: Changes,
    before: Records,
}

/// What this process still has to do for the records. Every save tries it again.
#[derive(Default)]
pub(super) struct Backlog {
    /// The results that the ledger has not taken yet, the oldest first.
    claims: Vec<Claim>,
    is_transfer_due: bool,
}

/// A result that its game's file does not list as counted.
#[derive(Clone, PartialEq)]
struct Claim {
    family: String,
    result: GameResult,
    counted: Counted,
}

impl Backlog {
    /// Adds the result of `game`, if it has one that is not among the `counted`, and says whether.
    pub(super) fn add(&mut self, id: &GameId, game: &SavedGame, counted: Counted) -> bool {
        let Some(result) = GameResult::of(game).filter(|result| !counted.has(result.ending)) else {
            return false;
        };
        let claim = Claim { family: id.family().to_owned(), result, counted };
        self.claims.retain(|earlier| *earlier != claim);
        self.claims.push(claim);
        true
    }
}

impl Ledger {
    /// Counts the result unless its game has had that ending, here or among the `listed` ones.
    /// Returns what the game's file is to say.
    fn enter(&mut self, claim: &Claim, listed: &Endings) -> Counted {
        let Claim { family, result, counted } = claim;
        let endings = match self.recent.iter().position(|recent| recent.game == *family) {
            Some(index) => &mut self.recent[index].endings,
            None => {
                let game = RecentGame { game: family.clone(), ..RecentGame::default() };
                &mut self.recent.push_mut(game).endings
            }
        };
        endings.merge(listed);
        endings.add_counted(*counted);
        if let Entry::New { replaced } = endings.enter(result) {
            self.owed.count(result, replaced);
        }
        endings.note_in(*counted, result.ending)
    }

    fn take_oldest(&mut self) -> Vec<RecentGame> {
        self.recent.drain(..self.recent.len().saturating_sub(GAMES_KEPT)).collect()
    }

    /// The endings of each game that it remembers.
    pub(super) fn endings(&self) -> impl Iterator<Item = (&str, &Endings)> {
        self.recent.iter().map(|recent| (recent.game.as_str(), &recent.endings))
    }

    pub(super) fn is_settled(&self) -> bool {
        self.owed.is_empty() && self.transfer.is_none()
    }

    /// Gives `records` all that they are owed, for a reader that cannot write.
    pub(super) fn pay_into(mut self, records: &mut Records) {
        self.begin_transfer(records);
        if let Some(transfer) = self.transfer {
            transfer.changes.apply_to(records);
        }
    }

    /// Takes up a transfer that was cut short, and begins one of all that `records` still lack.
    fn begin_transfer(&mut self, records: &Records) {
        if let Some(Transfer { changes, before }) = self.transfer.take()
            && !changes.have_arrived(&before, records)
        {
            self.owed.add(&changes);
        }
        if !self.owed.is_empty() {
            let changes = mem::take(&mut self.owed);
            self.transfer = Some(Transfer { changes, before: records.only_tallies() });
        }
    }
}

impl Store {
    /// Enters the result of `game` in the ledger, if it has a new one. Returns what is counted then.
    pub(super) fn enter_result(
        &mut self,
        id: &GameId,
        game: &SavedGame,
        counted: Counted,
        lock: &Lock,
    ) -> Counted {
        if self.backlog.add(id, game, counted) {
            self.enter_claims(lock).unwrap_or(counted)
        } else {
            counted
        }
    }

    /// Does as much of the backlog as the files allow.
    pub(super) fn settle_backlog(&mut self, lock: &Lock) {
        if !self.backlog.claims.is_empty() {
            self.enter_claims(lock);
        }
        if self.backlog.is_transfer_due {
            self.backlog.is_transfer_due = self.transfer(lock).is_none();
        }
    }

    /// Does the backlog, and whatever another run has left owing.
    pub(super) fn settle_everything(&mut self, lock: &Lock) {
        self.backlog.is_transfer_due = true;
        self.settle_backlog(lock);
    }

    /// Gives the records what any run has left owing. Where nothing is owed, nothing is written.
    pub(super) fn catch_up_records(&mut self) {
        self.backlog.is_transfer_due |= !self.load::<Ledger>().is_settled();
        if (self.backlog.is_transfer_due || !self.backlog.claims.is_empty())
            && let Ok(lock) = self.backend.lock()
        {
            self.settle_backlog(&lock);
        }
    }

    /// Step 1, for every claim. If it succeeds, returns what is counted for the latest.
    fn enter_claims(&mut self, lock: &Lock) -> Option<Counted> {
        let mut ledger = self.open_or_report::<Ledger>(lock)?;
        let mut counted = None;
        for claim in self.backlog.claims.clone() {
            let listed = self.listed_endings(&claim.family, lock).unwrap_or_default();
            counted = Some(ledger.document.enter(&claim, &listed));
        }
        for forgotten in ledger.document.take_oldest() {
            self.list_endings(&forgotten.game, &forgotten.endings, lock);
        }
        self.write_or_report(&mut ledger, lock)?;
        self.backlog = Backlog { claims: Vec::new(), is_transfer_due: true };
        counted
    }

    /// Steps 2 to 4. `None` means that one of them failed.
    fn transfer(&mut self, lock: &Lock) -> Option<()> {
        let mut ledger = self.open_or_report::<Ledger>(lock)?;
        if ledger.document.is_settled() {
            return Some(());
        }
        let mut records = self.open_or_report::<Records>(lock)?;
        ledger.document.begin_transfer(&records.document);
        self.write_or_report(&mut ledger, lock)?;
        if let Some(transfer) = ledger.document.transfer.take() {
            transfer.changes.apply_to(&mut records.document);
            self.write_or_report(&mut records, lock)?;
        }
        self.write_or_report(&mut ledger, lock)
    }
}
