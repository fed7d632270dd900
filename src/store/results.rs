//! The facts that a finished game gives rise to.

use jiff::Timestamp;

use super::{Duel, GameId, Help, SavedGame};
use crate::{
    clock::LocalTime,
    players::{Controller, rating::RatedAs},
    progress::{Fact, Progress},
    rules::{Game, GameLine, Rules, four::Color, pegs::Jump},
};

impl Fact {
    /// The score of a peg game that a person has played to its end.
    pub(crate) fn of_peg_game(saved: &SavedGame) -> Option<Self> {
        let (game, finish) = saved.line.to_pegs().filter(|_| sets_records(saved))?;
        let end = game.position();
        let pegs = end.peg_count();
        // A single peg in the wrong hole is a record for that start, but not for its finish.
        let finish = finish.filter(|&hole| pegs > 1 || end.has_peg(hole));
        end.is_over().then(|| Self::PegsLeft {
            start: GameLine::of_pegs(Game::new(*game.start()), finish).to_string(),
            aided: !saved.help.is_empty(),
            pegs,
            moves: (pegs == 1).then(|| Jump::moves(game.moves()).count()),
        })
    }

    /// The result of a game that a person has played to its end against a level.
    pub(super) fn of_ending(id: &GameId, saved: &SavedGame, at: Timestamp) -> Option<Self> {
        let duel = saved.against_level().filter(|_| sets_records(saved))?;
        let (game, level) = (id.family().to_owned(), duel.level.to_string());
        let (result, aided) = (duel.result()?, duel.is_aided);
        Some(match duel.terms() {
            terms if terms.are_classic() => {
                Self::Ended { game, at, level, result, aided, migrated: false }
            }
            terms => Self::EndedOn { game, at, terms, level, result, aided },
        })
    }

    pub(super) fn of_rated_game(
        id: &GameId,
        duel: Duel,
        result: RatedAs,
        at: Timestamp,
    ) -> Vec<Self> {
        let id = id.family().to_owned();
        let mut facts =
            vec![Self::Rated { at, puzzles: None, id, against: duel.level.rating(), result }];
        if result == RatedAs::Win && duel.person == Color::Yellow {
            facts.push(Self::WonMovingSecond { level: duel.level.to_string() });
        }
        facts
    }
}

fn sets_records(game: &SavedGame) -> bool {
    !game.is_analysis
        && !game.help.contains(&Help::Opened)
        && game.seats.iter().any(|seat| seat.controller == Controller::Person)
}

impl Progress {
    pub(crate) fn end_game(&self, id: &GameId, game: &SavedGame, now: LocalTime) -> Option<Fact> {
        Fact::of_ending(id, game, self.next_time(now))
    }

    pub(crate) fn rate_game(
        &self,
        id: &GameId,
        duel: Duel,
        result: RatedAs,
        now: LocalTime,
    ) -> Vec<Fact> {
        Fact::of_rated_game(id, duel, result, self.next_time(now))
    }
}
