//! The coach: the standing verdict, the jumps that keep the win, hints, and the way back.

mod board;
pub(super) mod panel;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::analysis::{Analysis, Chance, Question};
use crate::{
    app::{
        flow::{Screen, Step},
        input::Shortcut,
        job::Jobs,
        play::{HintProgress, HintStep, Notice, Table, TableRequest},
    },
    rules::{
        Rules,
        pegs::{Board, Hole, Jump, Position},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Asked>().add_plugins(board::plugin);
    app.add_systems(OnExit(Screen::Pegs), |mut analysis: ResMut<Analysis>| analysis.answers.stop());
    app.add_systems(
        Update,
        (
            ((|mut coach: Coach| coach.give_hint()).run_if(Shortcut::Hint.pressed()), go_back)
                .in_set(Step::Choose),
            follow_the_game.in_set(Step::Show),
        )
            .run_if(in_state(Screen::Pegs)),
    );
}

/// What the player has asked for.
#[derive(Resource, Default)]
struct Asked {
    is_on: bool,
    shows_jumps: bool,
    hint: HintProgress,
    /// The table's revision at which the way back was asked for.
    way_back: Option<u64>,
    /// Where that led, and the table's revision there.
    returned: Option<(u64, TurningPoint)>,
}

/// The last position that is known to be winnable.
#[derive(Clone, Copy)]
struct TurningPoint {
    ply: usize,
    /// The jump that was made there.
    jump: Jump,
    /// That very jump was proved to lose. Otherwise a verdict is missing, and it may have been a later one.
    is_certain: bool,
}

#[derive(SystemParam)]
pub(super) struct Coach<'w> {
    table: Res<'w, Table<Position>>,
    pub(super) analysis: ResMut<'w, Analysis>,
    asked: ResMut<'w, Asked>,
}

impl Coach<'_> {
    fn finish(&self) -> Option<Hole> {
        self.table.round().terms.finish
    }

    fn chance(&self, position: Position) -> Option<Chance> {
        self.analysis.chance(position, self.finish())
    }

    /// The English centre, which is told apart from other finishes even where it is not the goal.
    fn center(&self) -> Option<Hole> {
        (self.table.position().board() == Board::English && self.finish().is_none())
            .then(|| Board::English.usual_start())
    }

    fn give_hint(&mut self) {
        self.asked.hint.advance(&self.table);
    }

    fn hint_step(&self) -> Option<HintStep> {
        self.asked.hint.step(&self.table)
    }

    fn hint(&self) -> Option<(HintStep, Jump)> {
        Some((self.hint_step()?, self.analysis.next_jump(*self.table.position(), self.finish())?))
    }

    fn is_going_back(&self) -> bool {
        self.asked.way_back == Some(self.table.revision())
    }

    fn returned(&self) -> Option<TurningPoint> {
        self.asked
            .returned
            .filter(|&(revision, _)| revision == self.table.revision())
            .map(|(_, point)| point)
    }

    /// The positions up to the one on the board.
    fn history(&self) -> Vec<Position> {
        (0..=self.table.game().moves().len())
            .filter_map(|ply| self.table.game().position_at(ply).copied())
            .collect()
    }

    /// The verdicts from the start to the first loss, once they are known. Wins are quick to find,
    /// and after one loss everything is lost, so this needs few of the slow proofs.
    fn chances_until_lost(&self) -> Option<Vec<Chance>> {
        let mut chances = Vec::new();
        for position in self.history() {
            chances.push(self.chance(position)?);
            if chances.last() == Some(&Chance::Gone) {
                break;
            }
        }
        Some(chances)
    }

    /// The jumps to mark, each with its verdict if that is known yet.
    fn jumps(&self) -> Vec<(Jump, Option<Chance>)> {
        let position = *self.table.position();
        let is_shown = self.asked.is_on
            && self.asked.shows_jumps
            && self.table.awaits_person()
            && self.chance(position) != Some(Chance::Gone);
        let jumps = position.legal_moves().into_iter().filter(|_| is_shown);
        jumps
            .map(|jump| (jump, position.play(jump).ok().and_then(|next| self.chance(next))))
            .collect()
    }

    /// The most urgent first.
    fn wanted(&self) -> Vec<Question> {
        let (position, finish) = (*self.table.position(), self.finish());
        let mut wanted = Analysis::questions_about(*self.table.game().start(), finish);
        // The computer's move comes first.
        if self.table.round().is_watched() && !position.is_over() && !self.is_going_back() {
            return wanted;
        }
        if self.is_going_back() {
            wanted.extend(
                self.history().into_iter().map(|position| Question::Verdict(position, finish)),
            );
        } else if self.hint_step().is_some() && self.hint().is_none() {
            wanted.push(Question::NextJump(position, finish));
        } else if self.asked.is_on {
            wanted.push(Question::Verdict(position, finish));
            if self.chance(position) == Some(Chance::Open) {
                wanted
                    .extend(self.center().map(|center| Question::Verdict(position, Some(center))));
            } else {
                wanted.push(Question::Best(position));
            }
            let after = self.jumps().into_iter().filter_map(|(jump, _)| position.play(jump).ok());
            wanted.extend(after.map(|next| Question::Verdict(next, finish)));
        }
        wanted
    }
}

fn follow_the_game(mut coach: Coach, jobs: Jobs) {
    let wanted = coach.wanted();
    coach.analysis.study(wanted, &jobs);
}

fn go_back(
    mut coach: Coach,
    mut requests: MessageWriter<TableRequest<Position>>,
    mut notice: ResMut<Notice>,
) {
    let Some(chances) = coach.is_going_back().then(|| coach.chances_until_lost()).flatten() else {
        return;
    };
    coach.asked.way_back = None;
    let ply = chances.iter().rposition(|&chance| chance == Chance::Open);
    match ply.zip(ply.and_then(|ply| coach.table.game().moves().get(ply).copied())) {
        Some((ply, jump)) => {
            let point = TurningPoint { ply, jump, is_certain: chances[ply + 1] == Chance::Gone };
            // The request is the table's next change.
            coach.asked.returned = Some((coach.table.revision() + 1, point));
            requests.write(TableRequest::GoTo(point.ply));
        }
        None => notice.show("No earlier position of this game is known to be winnable."),
    }
}
