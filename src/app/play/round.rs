//! One game, who plays it, and what it is on the board for.

use std::collections::BTreeSet;

use super::Playable;
use crate::{
    app::{flow::Screen, storage::Slot},
    coach::{lesson::Lesson, puzzle::Difficulty, task::Task},
    players::{Controller, Level},
    rules::{Game, GameLine},
    store::{GameFile, GameId, Help, LocalTime, SavedGame, Seat},
};

#[derive(Clone)]
pub(in crate::app) struct Round<G: Playable> {
    pub(in crate::app) game: Game<G>,
    /// One for each of `G::SEATS`.
    pub(in crate::app) seats: Vec<Seat>,
    pub(in crate::app) terms: G::Terms,
    pub(in crate::app) mode: Mode<G>,
    pub(in crate::app) help: BTreeSet<Help>,
    pub(super) slot: Slot,
}

#[derive(Clone)]
pub(in crate::app) enum Mode<G: Playable> {
    Play,
    /// The free board. It is stored as play is, but has no result.
    Analysis,
    /// The round's game is a copy to try things on, and `original` is the game as it was played.
    Review {
        original: Game<G>,
        from: Screen,
    },
    Task(Box<Attempt<G>>),
}

#[derive(Clone)]
pub(in crate::app) struct Attempt<G: Playable> {
    pub(in crate::app) task: Task<G>,
    pub(in crate::app) course: Course<G>,
    /// The tutor has the board, for both sides.
    pub(in crate::app) is_shown: bool,
}

/// What a task is part of.
#[derive(Clone)]
pub(in crate::app) enum Course<G: Playable> {
    Retry {
        review: Round<G>,
        tasks: Vec<Task<G>>,
        index: usize,
    },
    Lesson {
        lesson: Lesson<G>,
        step: usize,
    },
    /// A daily puzzle has the time at which it was opened.
    Puzzle {
        difficulty: Difficulty,
        daily: Option<LocalTime>,
    },
}

impl<G: Playable> Attempt<G> {
    /// How many moves were on the board before the player's first.
    pub(in crate::app) fn base(&self) -> usize {
        self.task.game.moves().len()
    }
}

/// The ways in which a round begins.
impl<G: Playable> Round<G> {
    pub(in crate::app) fn new(game: Game<G>, seats: Vec<Seat>, terms: G::Terms) -> Self {
        Self { game, seats, terms, mode: Mode::Play, help: BTreeSet::new(), slot: Slot::default() }
    }

    /// A game whose moves so far, if it has any, were not made by these players.
    pub(in crate::app) fn taken_up(game: Game<G>, seats: Vec<Seat>, terms: G::Terms) -> Self {
        let mut round = Self::new(game, seats, terms);
        round.help.extend(round.has_begun().then_some(Help::Opened));
        round
    }

    /// `line` with people to move, if it is of this game.
    pub(super) fn of_line(line: &GameLine) -> Option<Self> {
        Some(Self::taken_up(G::game_in(line)?.clone(), G::people(), G::terms_in(line)))
    }

    pub(super) fn of_file(file: &GameFile) -> Option<Self> {
        let SavedGame { line, seats, help, is_analysis } = file.game();
        let mode = if *is_analysis { Mode::Analysis } else { Mode::Play };
        let round = Self { seats: seats.clone(), help: help.clone(), mode, ..Self::of_line(line)? };
        *round.slot.lock() = Some(file.clone());
        Some(round)
    }

    pub(in crate::app) fn of_task(task: Task<G>, course: Course<G>) -> Self {
        let mut seats = G::people();
        for (index, seat) in seats.iter_mut().enumerate() {
            let is_own = index == task.game.position().seat_to_move();
            *seat = if is_own {
                Seat::new("You", Controller::Person)
            } else {
                Seat::new("Computer", Controller::Computer(Level::Perfect))
            };
        }
        let round = Self::new(task.game.clone(), seats, G::terms_in(&task.line()));
        Self { mode: Mode::Task(Box::new(Attempt { task, course, is_shown: false })), ..round }
    }

    /// A review of the moves on the board, which leads back to the screen `from`.
    pub(super) fn reviewed(&self, from: Screen) -> Self {
        let original = self.game.up_to(self.game.moves().len());
        Self {
            mode: Mode::Review { original: original.clone(), from },
            ..Self::new(original, self.seats.clone(), self.terms)
        }
    }
}

impl<G: Playable> Round<G> {
    /// What is to be stored of it, if anything.
    pub(super) fn saved(&self) -> Option<SavedGame> {
        let is_analysis = matches!(self.mode, Mode::Analysis);
        (self.has_begun() && self.is_own_game()).then(|| SavedGame {
            line: G::line(self),
            seats: self.seats.clone(),
            help: self.help.clone(),
            is_analysis,
        })
    }

    pub(super) fn stored_id(&self) -> Option<GameId> {
        self.slot.lock().as_ref().map(|file| file.id.clone())
    }

    pub(super) fn is_stored_as(&self, id: &GameId) -> bool {
        self.stored_id().as_ref() == Some(id)
    }

    /// Whether a move has been made, even if it was undone.
    pub(in crate::app) fn has_begun(&self) -> bool {
        self.game.position_at(1).is_some()
    }

    pub(in crate::app) fn is_play(&self) -> bool {
        matches!(self.mode, Mode::Play)
    }

    /// Whether it is there for play or for analysis: those are stored, and have a game's own panel.
    pub(super) fn is_own_game(&self) -> bool {
        matches!(self.mode, Mode::Play | Mode::Analysis)
    }

    pub(in crate::app) fn attempt(&self) -> Option<&Attempt<G>> {
        let Mode::Task(attempt) = &self.mode else { return None };
        Some(attempt)
    }

    /// The game under review.
    pub(in crate::app) fn original(&self) -> Option<&Game<G>> {
        let Mode::Review { original, .. } = &self.mode else { return None };
        Some(original)
    }

    /// In a review, the ply at which the moves on the board leave those that were played.
    pub(in crate::app) fn branch(&self) -> Option<usize> {
        let played = self.original()?.moves();
        self.game.moves().iter().enumerate().position(|(ply, tried)| played.get(ply) != Some(tried))
    }

    pub(in crate::app) fn is_watched(&self) -> bool {
        !(0..G::SEATS).any(|seat| self.is_person(seat))
    }

    /// In a review, whoever looks at the game moves for every seat.
    pub(in crate::app) fn is_person(&self, seat: usize) -> bool {
        self.seats[seat].controller == Controller::Person || self.original().is_some()
    }

    /// Whether play rests while that seat is to move. Undo and redo stop only at such turns,
    /// or the computer would move again at once.
    fn rests_on(&self, seat: usize) -> bool {
        self.is_person(seat) || self.is_watched()
    }

    /// The ply that undo goes back to.
    pub(in crate::app) fn previous_turn(&self) -> Option<usize> {
        let base = self.attempt().map_or(0, Attempt::base);
        self.game.previous_turn(|seat| self.rests_on(seat)).filter(|&ply| ply >= base)
    }

    pub(super) fn go_to(&mut self, ply: usize) {
        if ply < self.game.moves().len() {
            self.help.insert(Help::Undo);
        }
        let was_trying = self.branch().is_some();
        self.game.go_to(ply);
        // Stepping back out of a line that was tried leads on through the real game.
        if let Some(original) = self.original().filter(|_| was_trying && self.branch().is_none()) {
            self.game = original.clone();
            self.game.go_to(ply);
        }
        while !self.rests_on(self.game.position().seat_to_move()) && self.game.redo().is_some() {}
    }
}
