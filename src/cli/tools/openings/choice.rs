//! Chooses the repertoire's move in one position, for a person rather than for the soonest win.

use std::{collections::HashSet, sync::Arc};

use parking_lot::Mutex;

use super::model::{Model, Shares};
use crate::{
    coach::four::openings::lowest_sound_score,
    players::PlayError,
    rules::{
        Rules,
        four::{Board, Column, Position, Score},
    },
    solver::{
        Cancel,
        four::{Solver, book::Key},
    },
};

// What counts for a move, in points of a game. They are added to what a learner scores after it.
const TRANSPOSES: f64 = 0.10;
const SHARED_WITH_NEIGHBOURS: f64 = 0.05;
const COMES_NATURALLY: f64 = 0.05;
const FOR_EACH_POINT_OF_SCORE: f64 = 0.015;

/// The harm of another move with the same outcome, where throwing away a win or a draw is 1.
const HARM_OF_ANOTHER_MOVE: f64 = 0.15;

pub(super) struct Choice {
    pub(super) column: Column,
    /// How much a learner would lose here with no repertoire, from 0 to 1.
    pub(super) risk: f64,
}

pub(super) struct Chooser {
    pub(super) model: Model,
    solver: Arc<Mutex<Solver>>,
    /// The positions after the moves chosen so far.
    reached: HashSet<Key>,
}

impl Chooser {
    pub(super) fn new() -> Self {
        let solver = Arc::default();
        Self { model: Model::new(&solver), solver, reached: HashSet::new() }
    }

    /// `neighbours` are the moves that answer the other replies to our previous move.
    pub(super) fn choose(
        &mut self,
        position: &Position,
        neighbours: &[Column],
    ) -> Result<Choice, PlayError> {
        let sound = self.sound_moves(position)?;
        let own_moves = self.model.own_moves(position)?;
        let mut best = (f64::MIN, sound[0].0);
        for &(column, score) in sound.iter().filter(|_| sound.len() > 1) {
            let shared = neighbours.iter().filter(|&&other| other == column).count();
            let merit = self.merit(position, column, score)?
                + COMES_NATURALLY * own_moves[column.index()]
                + SHARED_WITH_NEIGHBOURS * shared as f64 / neighbours.len().max(1) as f64;
            if merit > best.0 {
                best = (merit, column);
            }
        }
        let (_, column) = best;
        self.reached.insert(Key::of(&after(position, column)));
        Ok(Choice { column, risk: risk(position, column, &sound, &own_moves) })
    }

    /// The moves that keep the win or the draw, or else the longer defences, from the middle outward.
    fn sound_moves(&self, position: &Position) -> Result<Vec<(Column, Score)>, PlayError> {
        let mut solver = self.solver.lock();
        let cancel = Cancel::default();
        let floor = lowest_sound_score(solver.score(position, &cancel)?);
        let mut sound = Vec::new();
        for column in Board::CLASSIC.center_first() {
            let Ok(next) = position.play(column) else { continue };
            if solver.move_reaches(&next, floor, &cancel)? {
                sound
                    .extend(solver.column_score(position, column, &cancel)?.map(|it| (column, it)));
            }
        }
        Ok(sound)
    }

    fn merit(
        &mut self,
        position: &Position,
        column: Column,
        score: Score,
    ) -> Result<f64, PlayError> {
        let next = after(position, column);
        let transposes = self.reached.contains(&Key::of(&next));
        Ok(self.model.ease(&next, position.to_move())?
            + FOR_EACH_POINT_OF_SCORE * f64::from(score.get())
            + if transposes { TRANSPOSES } else { 0.0 })
    }
}

fn risk(position: &Position, chosen: Column, sound: &[(Column, Score)], own_moves: &Shares) -> f64 {
    let harm = |column| {
        if Key::of(&after(position, column)) == Key::of(&after(position, chosen)) {
            0.0
        } else if sound.iter().any(|&(other, _)| other == column) {
            HARM_OF_ANOTHER_MOVE
        } else {
            1.0
        }
    };
    position.legal_moves().into_iter().map(|column| own_moves[column.index()] * harm(column)).sum()
}

pub(super) fn after(position: &Position, column: Column) -> Position {
    position.play(column).expect("only legal moves are tried")
}
