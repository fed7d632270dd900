use std::mem;

use bevy::prelude::*;

use super::Playable;
use crate::rules::Game;

/// How many replaced rounds undo can bring back.
const ROUNDS_KEPT: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Controller<L> {
    Person,
    Computer(L),
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) struct Seat<L> {
    pub(in crate::app) name: String,
    pub(in crate::app) controller: Controller<L>,
}

/// One game and who plays it.
#[derive(Clone)]
pub(in crate::app) struct Round<G: Playable> {
    pub(in crate::app) game: Game<G>,
    /// One for each of `G::SEATS`.
    pub(in crate::app) seats: Vec<Seat<G::Level>>,
    pub(in crate::app) terms: G::Terms,
}

impl<G: Playable> Round<G> {
    pub(in crate::app) fn is_watched(&self) -> bool {
        !(0..G::SEATS).any(|seat| self.is_person(seat))
    }

    pub(in crate::app) fn is_person(&self, seat: usize) -> bool {
        self.seats[seat].controller == Controller::Person
    }

    /// Whether play rests while that seat is to move. Undo and redo stop only at such turns,
    /// or the computer would move again at once.
    fn rests_on(&self, seat: usize) -> bool {
        self.is_person(seat) || self.is_watched()
    }

    /// The ply that undo goes back to.
    pub(in crate::app) fn previous_turn(&self) -> Option<usize> {
        self.game.previous_turn(|seat| self.rests_on(seat))
    }

    fn go_to(&mut self, ply: usize) {
        self.game.go_to(ply);
        while !self.rests_on(self.game.position().seat_to_move()) && self.game.redo().is_some() {}
    }
}

/// The rules resource: the only truth about a game. The entities and the panel just show it, and
/// only the referee's systems change it.
#[derive(Resource)]
pub(in crate::app) struct Table<G: Playable> {
    round: Round<G>,
    /// The rounds that a new game replaced, oldest first. Undo reaches back into them.
    earlier: Vec<Round<G>>,
    /// The rounds that undo has left that way, for redo.
    later: Vec<Round<G>>,
    /// Goes up with every change, so that a move chosen for an older position can be told.
    revision: u64,
    /// The last change was a move, not a step through the history.
    is_live: bool,
}

impl<G: Playable> Table<G> {
    pub(super) fn new(round: Round<G>) -> Self {
        Self { round, earlier: Vec::new(), later: Vec::new(), revision: 0, is_live: false }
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

    pub(in crate::app) fn revision(&self) -> u64 {
        self.revision
    }

    pub(in crate::app) fn is_live(&self) -> bool {
        self.is_live
    }

    /// Who is to move, unless the game is over.
    pub(in crate::app) fn turn(&self) -> Option<Controller<G::Level>> {
        (!self.position().is_over())
            .then(|| self.round.seats[self.position().seat_to_move()].controller)
    }

    pub(in crate::app) fn awaits_person(&self) -> bool {
        self.turn() == Some(Controller::Person)
    }

    /// Whether a move has been made in this round, even if it was undone.
    pub(in crate::app) fn has_begun(&self) -> bool {
        self.game().position_at(1).is_some()
    }

    pub(super) fn can_undo(&self) -> bool {
        self.round.previous_turn().is_some() || !self.earlier.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.game().undone_moves().is_empty() || !self.later.is_empty()
    }

    pub(super) fn play(&mut self, played: G::Move) -> Result<(), G::Refusal> {
        self.round.game.play(played)?;
        self.later.clear();
        self.note_change(true);
        Ok(())
    }

    pub(super) fn undo(&mut self) {
        if let Some(ply) = self.round.previous_turn() {
            self.round.game.go_to(ply);
        } else if let Some(earlier) = self.earlier.pop() {
            self.later.push(mem::replace(&mut self.round, earlier));
        }
        self.note_change(false);
    }

    /// Returns the last move that came back, if it was a move and not a whole round.
    pub(super) fn redo(&mut self) -> Option<G::Move> {
        if !self.game().undone_moves().is_empty() {
            self.go_to(self.game().moves().len() + 1);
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

    fn note_change(&mut self, is_move: bool) {
        (self.revision, self.is_live) = (self.revision + 1, is_move);
    }

    pub(super) fn set_terms(&mut self, terms: G::Terms) {
        self.round.terms = terms;
    }

    pub(super) fn reseat(&mut self, seat: Seat<G::Level>) {
        let index = self.position().seat_to_move();
        self.round.seats[index] = seat;
        self.note_change(false);
    }

    pub(super) fn begin(&mut self, round: Round<G>) {
        let worth_keeping = self.has_begun();
        let replaced = mem::replace(&mut self.round, round);
        self.earlier.extend(worth_keeping.then_some(replaced));
        if self.earlier.len() > ROUNDS_KEPT {
            self.earlier.remove(0);
        }
        self.later.clear();
        self.note_change(false);
    }
}
