//! The coach: warnings, every column's value, and hints.
//!
//! [`Analysis`] learns scores off the main thread. What the coach says is worked out afresh from
//! those and the game in every frame, so it can never be about another position.

mod analysis;
pub(super) mod board;
mod dialog;
pub(super) mod panel;

use bevy::{ecs::system::SystemParam, prelude::*};

pub(in crate::app) use self::analysis::Analysis;
pub(super) use self::dialog::DIALOG;
use crate::{
    app::{
        flow::Step,
        four::SCREEN,
        input::Shortcut,
        job::Jobs,
        play::{HintProgress, HintStep, Mode, Playback, Table, TableRequest},
    },
    coach::four::{Hint, Slip},
    rules::{
        Rules,
        four::{Column, Position},
    },
    store::Coaching,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Asked>().add_plugins((board::plugin, dialog::plugin));
    app.add_systems(OnExit(SCREEN), |mut analysis: ResMut<Analysis>| analysis.stop());
    app.add_systems(
        Update,
        (
            (|mut coach: Coach| coach.give_hint())
                .in_set(Step::Choose)
                .run_if(Shortcut::Hint.pressed()),
            follow_the_game.in_set(Step::Show),
        )
            .run_if(in_state(SCREEN)),
    );
}

pub(super) const fn button_label(coaching: Coaching) -> &'static str {
    ["Coach: off", "Coach: warnings", "Coach: values"][coaching as usize]
}

/// What a player has asked for or waved away.
#[derive(Resource, Default)]
struct Asked {
    hint: HintProgress,
    /// The position after a slip whose warning was answered with "Play on".
    forgiven: Option<Position>,
}

#[derive(SystemParam)]
pub(in crate::app) struct Coach<'w> {
    pub(super) table: Res<'w, Table<Position>>,
    analysis: ResMut<'w, Analysis>,
    asked: ResMut<'w, Asked>,
}

impl Coach<'_> {
    /// The help that the player in `seat` gets. A computer gets none.
    fn coaching(&self, seat: usize) -> Coaching {
        let round = self.table.round();
        match round.mode {
            Mode::Play if round.is_person(seat) => round.seats[seat].coaching,
            Mode::Analysis | Mode::Review { .. } => Coaching::Values,
            Mode::Play | Mode::Task(_) => Coaching::Off,
        }
    }

    fn coaching_now(&self) -> Coaching {
        if self.table.awaits_person() {
            self.coaching(self.table.position().seat_to_move())
        } else {
            Coaching::Off
        }
    }

    fn give_hint(&mut self) {
        self.asked.hint.advance(&self.table);
        if self.table.awaits_person() {
            self.forgive();
        }
    }

    fn hint_step(&self) -> Option<HintStep> {
        self.asked.hint.step(&self.table)
    }

    /// The hint that was asked for, once it is known.
    fn hint(&self) -> Option<(HintStep, Hint)> {
        let (step, position) = (self.hint_step()?, self.table.position());
        let hint = Hint::urgent(position)
            .or_else(|| Hint::from_scores(position, &self.analysis.column_scores(position)?))?;
        Some((step, hint))
    }

    /// The latest move of a person, if it is to be checked: its ply, and the positions round it.
    fn move_to_check(&self) -> Option<(usize, Position, Position)> {
        let (game, ply) = (self.table.game(), self.table.round().previous_turn()?);
        let (before, after) = (*game.position_at(ply)?, *game.position_at(ply + 1)?);
        // Someone who steps back through a game is not making those moves.
        let is_fresh = self.table.is_live()
            && self.asked.forgiven != Some(after)
            && self.table.turn().is_some();
        (is_fresh && self.coaching(before.seat_to_move()) == Coaching::Warnings)
            .then_some((ply, before, after))
    }

    /// The slip to warn of, and the ply to go back to.
    pub(super) fn slip(&self) -> Option<(usize, Slip)> {
        let (ply, before, after) = self.move_to_check()?;
        Some((ply, Slip::of(self.analysis.score(&before)?, -self.analysis.score(&after)?)?))
    }

    /// A warning is on show, or may be once the move has been checked.
    fn holds_the_computer(&self) -> bool {
        let is_unchecked = |(_, before, after)| {
            [before, after].iter().any(|position| self.analysis.score(position).is_none())
        };
        self.slip().is_some() || self.move_to_check().is_some_and(is_unchecked)
    }

    fn forgive(&mut self) {
        self.asked.forgiven =
            self.move_to_check().map(|(_, _, after)| after).or(self.asked.forgiven);
    }

    /// The positions whose scores are needed, the most urgent first.
    fn wanted(&self) -> Vec<Position> {
        let (position, original) = (self.table.position(), self.table.round().original());
        // The computer's move comes first, unless it is waiting for the verdict on a person's.
        if !self.table.awaits_person() && !self.holds_the_computer() && original.is_none() {
            return Vec::new();
        }
        let mut wanted: Vec<Position> = self
            .move_to_check()
            .into_iter()
            .flat_map(|(_, before, after)| [after, before])
            .collect();
        if let Some(original) = original {
            wanted.extend(
                self.table
                    .game()
                    .positions()
                    .iter()
                    .rev()
                    .take(2)
                    .chain(original.positions().iter().rev()),
            );
        }
        if self.coaching_now() != Coaching::Off || self.hint_step().is_some() {
            wanted.extend(
                Column::CENTER_FIRST.into_iter().filter_map(|column| position.play(column).ok()),
            );
            wanted.push(*position);
        }
        wanted
    }
}

fn follow_the_game(
    mut coach: Coach,
    mut playback: ResMut<Playback<Position>>,
    mut requests: MessageWriter<TableRequest<Position>>,
    jobs: Jobs,
) {
    let before_last_move = coach.table.game().positions().iter().nth_back(1).copied();
    let (scores, line_from) =
        (coach.wanted(), coach.table.round().original().and(before_last_move));
    coach.analysis.study(scores, line_from, &jobs);
    requests.write_batch(coach.asked.hint.confession(&coach.table));
    playback.held = coach.holds_the_computer();
    // The same slip in a later game, or after an undo, deserves its warning again.
    let discs = coach.table.position().disc_count();
    coach.asked.forgiven.take_if(|forgiven| forgiven.disc_count() > discs);
}
