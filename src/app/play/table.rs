use std::mem;

use bevy::prelude::*;

use super::{Mode, Playable, Round};
use crate::{
    players::{Controller, Level},
    rules::Game,
    store::{Coaching, GameId, Help},
};

/// How many replaced rounds undo can bring back.
const ROUNDS_KEPT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Turn {
    Person,
    Computer(Level),
    Tutor,
}

/// The rules resource: the only truth about a game. The entities and the panel just show it, and
/// only the referee's systems change it.
#[derive(Resource)]
pub(in crate::app) struct Table<G: Playable> {
    round: Round<G>,
    /// The round in play, while a review, an analysis or a task has the board.
    parked: Option<Round<G>>,
    /// The rounds that a new game replaced, oldest first. Undo reaches back into them.
    earlier: Vec<Round<G>>,
    /// The rounds that undo has left that way, for redo.
    later: Vec<Round<G>>,
    /// Goes up with every change, so that a move chosen for an older position can be told.
    revision: u64,
    /// The revision at which the round on the board was begun.
    begun_at: u64,
    /// The last change was a move, not a step through the history.
    is_live: bool,
}

impl<G: Playable> Table<G> {
    pub(super) fn new(round: Round<G>) -> Self {
        let (parked, earlier, later, revision, begun_at, is_live) = default();
        Self { round, parked, earlier, later, revision, begun_at, is_live }
    }

    pub(in crate::app) fn round(&self) -> &Round<G> {
        &self.round
    }

    pub(in crate::app) fn game(&self) -> &Game<G> {
        &self.round.game
    }

    pub(in crate::app) fn position(&self) -> &G {
        self.round.game.position()
    }

    /// How many moves are on the board.
    pub(in crate::app) fn ply(&self) -> usize {
        self.round.game.moves().len()
    }

    pub(in crate::app) fn revision(&self) -> u64 {
        self.revision
    }

    pub(in crate::app) fn begun_at(&self) -> u64 {
        self.begun_at
    }

    pub(in crate::app) fn is_live(&self) -> bool {
        self.is_live
    }

    /// Who is to move, unless the game is over or a task has reached its end.
    pub(in crate::app) fn turn(&self) -> Option<Turn> {
        let seat = self.position().seat_to_move();
        Some(match (self.round.attempt(), self.round.seats[seat].controller) {
            _ if self.position().is_over() => return None,
            (Some(attempt), _) if self.position().has_reached(attempt.task.goal) => return None,
            (Some(attempt), _) if attempt.is_shown || !self.round.is_person(seat) => Turn::Tutor,
            (_, Controller::Computer(level)) if !self.round.is_person(seat) => {
                Turn::Computer(level)
            }
            _ => Turn::Person,
        })
    }

    pub(in crate::app) fn awaits_person(&self) -> bool {
        self.turn() == Some(Turn::Person)
    }

    pub(in crate::app) fn has_begun(&self) -> bool {
        self.round.has_begun()
    }

    /// The round that is stored as `id`, if the table has it.
    pub(super) fn stored_as(&self, id: &GameId) -> Option<&Round<G>> {
        let mut rounds = [&self.round].into_iter().chain(&self.earlier).chain(&self.later);
        rounds.find(|round| round.is_stored_as(id))
    }

    fn is_shown(&self) -> bool {
        self.round.attempt().is_some_and(|attempt| attempt.is_shown)
    }

    pub(in crate::app) fn can_undo(&self) -> bool {
        !self.is_shown()
            && (self.round.previous_turn().is_some()
                || (self.round.is_play() && !self.earlier.is_empty()))
    }

    pub(in crate::app) fn can_redo(&self) -> bool {
        !self.is_shown()
            && (!self.game().undone_moves().is_empty()
                || (self.round.is_play() && !self.later.is_empty()))
    }
}

/// The changes, which only the referee makes.
impl<G: Playable> Table<G> {
    pub(super) fn play(&mut self, played: G::Move) -> Result<(), G::Refusal> {
        let is_watched = self.round.is_watched();
        self.round.game.play(played)?;
        let is_coached =
            |seat| self.round.is_person(seat) && self.round.seats[seat].coaching != Coaching::Off;
        let is_coached = (0..G::SEATS).any(is_coached);
        self.round.help.extend(
            is_coached
                .then_some(Help::Coach)
                .into_iter()
                .chain(is_watched.then_some(Help::Computer)),
        );
        if self.round.is_play() {
            self.later.clear();
        }
        self.note_change(true);
        Ok(())
    }

    pub(super) fn undo(&mut self) {
        if let Some(ply) = self.round.previous_turn() {
            self.round.go_to(ply);
        } else if let Some(earlier) = self.earlier.pop() {
            self.later.push(mem::replace(&mut self.round, earlier));
        }
        self.note_change(false);
    }

    /// Returns the last move that came back, if it was a move and not a whole round.
    pub(super) fn redo(&mut self) -> Option<G::Move> {
        if !self.game().undone_moves().is_empty() {
            self.go_to(self.ply() + 1);
            return self.game().moves().last().copied();
        }
        let later = self.later.pop()?;
        self.earlier.push(mem::replace(&mut self.round, later));
        self.note_change(false);
        None
    }

    pub(super) fn go_to(&mut self, ply: usize) {
        self.round.go_to(ply);
        self.note_change(false);
    }

    pub(super) fn revisit(&mut self, ply: usize) {
        if let Some(original) = self.round.original() {
            self.round.game = original.clone();
            self.go_to(ply);
        }
    }

    pub(super) fn explore(&mut self, ply: usize, line: &[G::Move]) {
        self.round.game = self.game().up_to(ply);
        let _ = line.iter().try_for_each(|&next| self.round.game.play(next));
        self.round.game.go_to(ply + 1);
        self.note_change(false);
    }

    pub(super) fn stage(&mut self, ply: usize, is_shown: bool) {
        if let Mode::Task(attempt) = &mut self.round.mode {
            attempt.is_shown = is_shown;
            self.round.game = self.round.game.up_to(ply.max(attempt.base()));
            self.note_change(false);
        }
    }

    pub(super) fn coach(&mut self, seat: usize, coaching: Coaching) {
        self.round.seats[seat].coaching = coaching;
        self.round.help.extend((coaching != Coaching::Off).then_some(Help::Coach));
    }

    pub(super) fn note_help(&mut self, help: Help) {
        self.round.help.insert(help);
    }

    pub(super) fn hand_over(&mut self, controller: Controller) {
        let seat = self.position().seat_to_move();
        self.round.seats[seat].controller = controller;
        self.note_change(false);
    }

    pub(super) fn begin(&mut self, round: Round<G>) {
        let replaced = mem::replace(&mut self.round, round);
        let in_play = if replaced.is_play() { Some(replaced) } else { self.parked.take() };
        if self.round.is_play() {
            self.earlier.extend(in_play.filter(Round::has_begun));
            // A game that is continued from its file must not be on the table twice.
            if let Some(id) = self.round.stored_id() {
                self.earlier.retain(|round| !round.is_stored_as(&id));
            }
            self.earlier.drain(..self.earlier.len().saturating_sub(ROUNDS_KEPT));
            self.later.clear();
        } else {
            self.parked = in_play;
        }
        self.note_change(false);
        self.begun_at = self.revision;
    }

    /// Brings back the round in play, if something else has the board.
    pub(super) fn unpark(&mut self) {
        if let Some(parked) = self.parked.take() {
            self.round = parked;
            self.note_change(false);
        }
    }

    /// Notes `help` in every round that is stored as `id`.
    pub(super) fn note_help_in(&mut self, id: &GameId, help: Help) {
        let rounds = [&mut self.round].into_iter().chain(&mut self.earlier).chain(&mut self.later);
        rounds.filter(|round| round.is_stored_as(id)).for_each(|round| _ = round.help.insert(help));
    }

    /// Drops a game that was deleted, which its next change would otherwise store again.
    pub(super) fn forget(&mut self, id: &GameId) {
        self.earlier.retain(|round| !round.is_stored_as(id));
        self.later.retain(|round| !round.is_stored_as(id));
        if self.round.is_stored_as(id) {
            self.round = G::next_round(&self.round);
            self.note_change(false);
        }
    }

    fn note_change(&mut self, is_move: bool) {
        (self.revision, self.is_live) = (self.revision + 1, is_move);
    }
}
