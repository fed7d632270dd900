//! The table: the round on the board, and the message that describes each change to it.

use std::{mem, time::Duration};

use bevy::prelude::*;

use super::{GamePlugin, Mover, Round, round::line_through};
use crate::{
    rules::{Game, Rules, Study, StudyError},
    store::{Help, Seat},
};

/// Sent for every change to the game on the board, in the frame in which it is made.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct TableChanged<G: Rules> {
    pub(crate) cause: Cause<G>,
    /// The table's revision after the change.
    pub(crate) revision: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause<G: Rules> {
    /// The round is that of a route which was opened, or returned to.
    Arrived,
    Moved {
        played: G::Move,
        by: Mover,
    },
    /// A move came back by redo, or was pasted.
    Replayed(G::Move),
    /// Undo or a jump through the history, to this ply.
    WentTo(usize),
    /// The activity has changed the position or the players for reasons of its own.
    Rearranged,
    RanOutOfTime,
}

impl<G: Rules> TableChanged<G> {
    /// The move that has just become the last on the board, and is to be animated.
    pub(crate) const fn played(&self) -> Option<G::Move> {
        match self.cause {
            Cause::Moved { played, .. } | Cause::Replayed(played) => Some(played),
            _ => None,
        }
    }
}

/// The single source of truth about the game on the board. The entities and the panel only show it,
/// and only the referee's systems change it.
#[derive(Resource)]
pub(crate) struct Table<G: GamePlugin> {
    pub(super) round: Round<G>,
    /// Goes up with every change, so that a move chosen for an older position is recognised.
    revision: u64,
    /// The changes that the referee has yet to announce.
    changes: Vec<TableChanged<G>>,
}

impl<G: GamePlugin> Table<G> {
    pub(super) const fn new(round: Round<G>) -> Self {
        Self { round, revision: 0, changes: Vec::new() }
    }

    pub(crate) const fn round(&self) -> &Round<G> {
        &self.round
    }

    pub(crate) const fn game(&self) -> &Game<G> {
        &self.round.game
    }

    pub(crate) fn position(&self) -> &G {
        self.round.game.position()
    }

    /// How many moves are on the board.
    pub(crate) fn ply(&self) -> usize {
        self.round.game.moves().len()
    }

    pub(crate) const fn revision(&self) -> u64 {
        self.revision
    }

    /// Who is to move, unless the game is over or its goal is reached.
    pub(crate) fn turn(&self) -> Option<Mover> {
        let position = self.position();
        let is_done = self.round.goal.is_some_and(|goal| position.has_reached(goal));
        (!self.round.is_over() && !is_done).then(|| self.round.mover(position.seat_to_move()))
    }

    pub(crate) fn awaits_person(&self) -> bool {
        self.turn() == Some(Mover::Person)
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.round.has_begun()
    }

    /// Whether the tutor moves for every seat, to show something.
    pub(crate) fn is_held_by_tutor(&self) -> bool {
        (0..G::SEATS).all(|seat| self.round.mover(seat) == Mover::Tutor)
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.is_held_by_tutor() && self.round.previous_turn().is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.is_held_by_tutor() && !self.game().undone_moves().is_empty() && !self.round.is_over()
    }
}

/// The mutations, which only the referee calls.
impl<G: GamePlugin> Table<G> {
    /// Adds a legal move to the study, if there is one, before it is played.
    pub(super) fn add_to_study(&mut self, played: G::Move) -> Result<(), StudyError> {
        let path = [self.game().moves(), &[played]].concat();
        let is_legal = self.position().play(played).is_ok();
        if let Some(study) = self.round.study.as_mut().filter(|it| is_legal && !it.contains(&path))
        {
            study.add(&path)?;
            self.round.is_kept = true;
        }
        Ok(())
    }

    pub(super) fn edit_study(&mut self, study: Study<G>, path: &[G::Move]) {
        let has_new_main_line =
            self.round.study.as_ref().map(Study::main_line) != Some(study.main_line());
        let before = mem::replace(&mut self.round.game, line_through(&study, path));
        self.round.study = Some(study);
        self.round.is_kept = true;
        if has_new_main_line || before != self.round.game {
            self.note_change(Cause::WentTo(self.ply()));
        }
    }

    pub(super) fn play(&mut self, played: G::Move, by: Mover) -> Result<(), G::Refusal> {
        let round = &mut self.round;
        let leaves_attempt =
            round.is_rewound_attempt() && round.game.undone_moves().first() != Some(&played);
        let timed_seat = round.timed_seat();
        round.game.play(played)?;
        if let Some(clock) = timed_seat.and_then(|seat| round.seats[seat].clock.as_mut()) {
            clock.add_increment();
        }
        // The finished attempt keeps its file, and the new continuation gets its own.
        round.id.take_if(|_| leaves_attempt);
        let is_coached = |seat| round.is_person(seat) && round.seats[seat].coaching.is_help();
        if (0..G::SEATS).any(is_coached) {
            round.help.insert(Help::Coach);
        }
        if round.is_watched() {
            round.help.insert(Help::Computer);
        }
        self.note_change(Cause::Moved { played, by });
        Ok(())
    }

    /// Charges the running clock. Returns whether it shows another second now.
    pub(super) fn charge_clock(&mut self, spent: Duration) -> bool {
        let timed_seat = self.round.timed_seat();
        let Some(clock) = timed_seat.and_then(|seat| self.round.seats[seat].clock.as_mut()) else {
            return false;
        };
        let shown = clock.seconds_shown();
        clock.charge(spent);
        let has_ticked = clock.seconds_shown() != shown;
        if clock.has_run_out() {
            self.note_change(Cause::RanOutOfTime);
        }
        has_ticked
    }

    pub(super) fn redo(&mut self) {
        self.step_to(self.ply() + 1);
        if let Some(&last) = self.game().moves().last() {
            self.note_change(Cause::Replayed(last));
        }
    }

    pub(super) fn go_to(&mut self, ply: usize) {
        self.step_to(ply.max(self.round.first_ply));
        self.note_change(Cause::WentTo(self.ply()));
    }

    fn step_to(&mut self, ply: usize) {
        let round = &mut self.round;
        if ply < round.game.moves().len() {
            round.help.insert(Help::Undo);
        }
        round.game.go_to(ply);
        while !round.is_paused_for(round.game.position().seat_to_move())
            && round.game.redo().is_some()
        {}
    }

    /// Before the first move, the coach's setting can be changed at no cost.
    pub(super) fn reseat(&mut self, index: usize, seat: &Seat) {
        let before = mem::replace(&mut self.round.seats[index], seat.clone());
        let has_new_coach = before.coaching != seat.coaching && seat.coaching.is_help();
        if has_new_coach && self.has_begun() {
            self.round.help.insert(Help::Coach);
        }
        if before.controller != seat.controller {
            self.note_change(Cause::Rearranged);
        }
    }

    pub(super) fn take_changes(&mut self) -> Vec<TableChanged<G>> {
        mem::take(&mut self.changes)
    }

    pub(super) fn note_change(&mut self, cause: Cause<G>) {
        if let Some(study) = &self.round.study {
            self.round.game = line_through(study, self.round.game.moves());
        }
        self.revision += 1;
        self.changes.push(TableChanged { cause, revision: self.revision });
    }
}
