//! The coach: the standing verdict, the jumps that keep the win, hints, and the way back.

mod board;
pub(super) mod panel;
mod review;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::analysis::{Analysis, Question};
use crate::{
    app::{
        flow::Step,
        input::Shortcut,
        job::Jobs,
        notice::Notice,
        pegs::SCREEN,
        play::{HintProgress, HintStep, Mode, Table, TableRequest},
    },
    coach::pegs::review::{Chance, Review},
    rules::{
        Game, Rules,
        pegs::{Board, Hole, Jump, Position},
    },
    store::Coaching,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Asked>().add_plugins((board::plugin, review::plugin));
    app.add_systems(OnExit(SCREEN), |mut analysis: ResMut<Analysis>| analysis.answers.stop());
    app.add_systems(
        Update,
        (
            ((|mut coach: Coach| coach.give_hint()).run_if(Shortcut::Hint.pressed()), go_back)
                .in_set(Step::Choose),
            follow_the_game.in_set(Step::Show),
        )
            .run_if(in_state(SCREEN)),
    );
}

/// What the player has asked for.
#[derive(Resource, Default)]
struct Asked {
    hint: HintProgress,
    /// The table's revision at which the way back was asked for.
    way_back: Option<u64>,
    /// The table's revision where that led, and what was found.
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

impl TurningPoint {
    fn of(review: &Review, game: &Game<Position>) -> Option<Self> {
        let ply = review.last_winnable().filter(|_| review.next_question().is_none())?;
        Some(Self { ply, jump: *game.moves().get(ply)?, is_certain: review.losing_ply().is_some() })
    }
}

#[derive(SystemParam)]
pub(super) struct Coach<'w> {
    table: Res<'w, Table<Position>>,
    pub(super) analysis: ResMut<'w, Analysis>,
    asked: ResMut<'w, Asked>,
}

impl Coach<'_> {
    fn finish(&self) -> Option<Hole> {
        self.table.round().terms
    }

    /// `Warnings` is the standing verdict, and `Values` marks the jumps too.
    fn coaching(&self) -> Coaching {
        match self.table.round().mode {
            Mode::Play => self.table.round().seats[0].coaching,
            Mode::Analysis | Mode::Review { .. } => Coaching::Values,
            Mode::Task(_) => Coaching::Off,
        }
    }

    fn is_on(&self) -> bool {
        self.coaching() != Coaching::Off
    }

    fn review(&self, game: &Game<Position>) -> Review {
        Review::of(game, |&position| self.chance(position))
    }

    /// What is known of the position on the board, from a search of it or from the game round it.
    fn chance_on_board(&self) -> Option<Chance> {
        let round = self.table.round();
        let game = round.original().filter(|_| round.branch().is_none()).unwrap_or(&round.game);
        self.review(game).chance(self.table.ply())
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

    /// The jump that lost the game, if the board stands just before it and it was asked for.
    fn turning_point(&self) -> Option<TurningPoint> {
        let round = self.table.round();
        match round.original() {
            Some(original) => TurningPoint::of(&self.review(original), original)
                .filter(|point| point.ply == self.table.ply() && round.branch().is_none()),
            None => self
                .asked
                .returned
                .filter(|&(revision, _)| revision == self.table.revision())
                .map(|(_, point)| point),
        }
    }

    fn verdicts_after(&self, position: Position) -> impl Iterator<Item = Question> {
        let after =
            position.legal_moves().into_iter().filter_map(move |jump| position.play(jump).ok());
        after.map(|next| Question::Verdict(next, self.finish()))
    }

    /// The next search that the review of `game` needs.
    fn next_question(&self, game: &Game<Position>) -> Option<Question> {
        Some(Question::Verdict(game.positions()[self.review(game).next_question()?], self.finish()))
    }

    fn wanted_in_review(&self, original: &Game<Position>) -> Vec<Question> {
        if let Some(question) = self.next_question(original) {
            return vec![question];
        }
        let (position, chance) = (*self.table.position(), self.chance_on_board());
        let mut wanted: Vec<Question> = chance
            .is_none()
            .then_some(Question::Verdict(position, self.finish()))
            .into_iter()
            .collect();
        wanted.extend(self.verdicts_after(position).filter(|_| chance == Some(Chance::Open)));
        wanted.extend(
            self.review(original)
                .losing_ply()
                .into_iter()
                .flat_map(|ply| self.verdicts_after(original.positions()[ply])),
        );
        wanted
    }

    /// The jumps to mark, each with its verdict if that is known yet.
    fn jumps(&self) -> Vec<(Jump, Option<Chance>)> {
        let position = *self.table.position();
        let is_shown = self.table.awaits_person()
            && match (self.table.round().original(), self.coaching()) {
                (Some(_), _) => self.chance_on_board() == Some(Chance::Open),
                (None, coaching) => {
                    coaching == Coaching::Values && self.chance(position) != Some(Chance::Gone)
                }
            };
        let jumps = position.legal_moves().into_iter().filter(|_| is_shown);
        jumps
            .map(|jump| (jump, position.play(jump).ok().and_then(|next| self.chance(next))))
            .collect()
    }

    /// The most urgent first.
    fn wanted(&self) -> Vec<Question> {
        match &self.table.round().mode {
            Mode::Review { original, .. } => return self.wanted_in_review(original),
            Mode::Task(_) => return Vec::new(),
            Mode::Play | Mode::Analysis => {}
        }
        let (position, finish) = (*self.table.position(), self.finish());
        let mut wanted = Analysis::questions_about(*self.table.game().start(), finish);
        // The computer's move comes first.
        if self.table.round().is_watched() && !position.is_over() && !self.is_going_back() {
            return wanted;
        }
        if self.is_going_back() {
            wanted.extend(self.next_question(self.table.game()));
        } else if self.hint_step().is_some() && self.hint().is_none() {
            wanted.push(Question::NextJump(position, finish));
        } else if self.is_on() {
            wanted.push(Question::Verdict(position, finish));
            if self.chance(position) == Some(Chance::Open) {
                wanted
                    .extend(self.center().map(|center| Question::Verdict(position, Some(center))));
            } else {
                wanted.push(Question::Best(position));
            }
            wanted.extend(self.verdicts_after(position).filter(|_| !self.jumps().is_empty()));
        }
        wanted
    }
}

fn follow_the_game(
    mut coach: Coach,
    mut requests: MessageWriter<TableRequest<Position>>,
    jobs: Jobs,
) {
    requests.write_batch(coach.asked.hint.confession(&coach.table));
    let wanted = coach.wanted();
    coach.analysis.study(wanted, &jobs);
}

fn go_back(
    mut coach: Coach,
    mut requests: MessageWriter<TableRequest<Position>>,
    mut notice: ResMut<Notice>,
) {
    if !coach.is_going_back() || coach.next_question(coach.table.game()).is_some() {
        return;
    }
    coach.asked.way_back = None;
    match TurningPoint::of(&coach.review(coach.table.game()), coach.table.game()) {
        Some(point) => {
            // The request is the table's next change.
            coach.asked.returned = Some((coach.table.revision() + 1, point));
            requests.write(TableRequest::GoTo(point.ply));
        }
        None => notice.show("No earlier position of this game is known to be winnable."),
    }
}
