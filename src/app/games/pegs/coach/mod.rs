//! The coach: what it asks the engine, and what it has to say of the board.

mod analysis_panel;
mod board;
mod commentary;
mod explanation;
mod hint;
mod moments;
mod panel;
mod standing;
mod way_back;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::{explanation::Explanation, way_back::TurningPoint};
use super::{BOARD, analysis::Analysis};
use crate::{
    app::{
        base::{Activity, Step},
        engine::Engine,
        play::{Analysed, AnalysisView, HintProgress, Table, analysis::Page},
    },
    coach::pegs::{Chance, Hint, Target, review::Review},
    engine::{
        Priority, Request,
        pegs::{ChanceOf, LossOf, TargetOf},
    },
    rules::{
        Game, Rules,
        pegs::{Hole, Jump, Position},
    },
    store::Coaching,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Asked>();
    app.add_plugins((board::plugin, hint::plugin, analysis_panel::plugin, way_back::plugin));
    app.add_systems(Update, ask_the_engine.in_set(Step::Conclude).run_if(in_state(BOARD)));
}

/// What the player has asked for.
#[derive(Resource, Default)]
struct Asked {
    hint: HintProgress,
    /// The latest hint of this round. Its step stays on the board while the player follows it.
    last_hint: Option<Hint>,
    /// The table's revision when the player asked for the last winnable position.
    way_back: Option<u64>,
    /// The turning point that was found, while the board stays at that position.
    returned: Option<TurningPoint>,
}

#[derive(SystemParam)]
pub(super) struct Coach<'w> {
    table: Res<'w, Table<Position>>,
    engine: ResMut<'w, Engine>,
    asked: ResMut<'w, Asked>,
    analysed: Option<Res<'w, Analysed<Position>>>,
    page: Res<'w, Page>,
}

/// What the coach knows. `None` means that the engine is still searching.
impl Coach<'_> {
    pub(super) fn analysis(&self) -> Analysis<'_> {
        Analysis(&self.engine)
    }

    fn activity(&self) -> Activity {
        self.table.round().activity
    }

    /// The game whose story is being told.
    fn original(&self) -> Option<&Game<Position>> {
        let original = self.analysed.as_ref().map(|analysed| &analysed.original);
        original.filter(|game| !self.is_exploring() && !game.moves().is_empty())
    }

    /// In a review, the ply at which the board diverges from the game as played.
    fn branch(&self) -> Option<usize> {
        self.analysed.as_ref()?.branch(&self.table)
    }

    fn finish(&self) -> Option<Hole> {
        self.table.round().options
    }

    fn target_question(&self) -> TargetOf {
        TargetOf { start: *self.table.game().start(), finish: self.finish() }
    }

    /// The game's own goal.
    fn target(&self) -> Option<Target> {
        self.engine.answer(self.target_question()).copied()
    }

    fn chance(&self, position: Position) -> Option<Chance> {
        self.analysis().chance(position, self.target()?)
    }

    fn review(&self, game: &Game<Position>) -> Review {
        Review::of(game, |&position| self.chance(position))
    }

    /// The verdict on the board's position, from its own search or inferred from the rest of the
    /// game.
    fn chance_on_board(&self) -> Option<Chance> {
        let game = self.original().filter(|_| self.branch().is_none()).unwrap_or(self.table.game());
        self.review(game).chance(self.table.ply())
    }

    /// `Warnings` shows the position's verdict, and `Values` marks the jumps too.
    fn coaching(&self) -> Coaching {
        match self.activity() {
            Activity::Game => self.table.round().seats[0].coaching,
            Activity::Analysis => Coaching::Values,
            Activity::Task | Activity::Friend => Coaching::Off,
        }
    }

    pub(super) fn is_on(&self) -> bool {
        self.coaching() != Coaching::Off
    }

    /// Whether the analysis board speaks of its position, and not of the game.
    fn is_exploring(&self) -> bool {
        self.activity() == Activity::Analysis && *self.page == Page::Values
    }

    /// Whether the line being shown is a solution at par, and not a line from a lost game.
    fn is_par_replay(&self) -> bool {
        let goal = Target::asked(self.finish());
        self.is_showing_line() && self.original().is_some_and(|it| goal.is_met_by(it.position()))
    }

    fn is_showing_line(&self) -> bool {
        self.analysed
            .as_ref()
            .is_some_and(|analysed| matches!(analysed.view, AnalysisView::Line { .. }))
    }

    /// The jumps to mark, each with its verdict if that is known yet.
    fn jumps(&self) -> Vec<(Jump, Option<Chance>)> {
        let position = *self.table.position();
        let has_a_choice = match self.chance_on_board() {
            Some(Chance::Open) => true,
            Some(Chance::Unknown) | None => self.original().is_none(),
            Some(Chance::Gone) => false,
        };
        let is_wanted = self.coaching() == Coaching::Values && !self.is_showing_line();
        if !(is_wanted && has_a_choice && self.table.awaits_person()) {
            return Vec::new();
        }
        let judge = |jump| (jump, position.play(jump).ok().and_then(|next| self.chance(next)));
        position.legal_moves().into_iter().map(judge).collect()
    }

    /// The coach's text and drawing, if the player asked for any.
    fn explanation(&self) -> Option<Explanation> {
        match self.activity() {
            Activity::Task | Activity::Friend => None,
            Activity::Analysis => Some(self.explain_review()),

            Activity::Game => {
                self.explain_way_back().or_else(|| self.explain_hint()).or_else(|| {
                    (self.is_on() && self.table.awaits_person()).then(|| self.explain_standing())
                })
            }
        }
    }
}

/// The coach's requests to the engine, the most urgent first.
impl Coach<'_> {
    fn wanted(&self) -> Vec<Request> {
        let round = self.table.round();
        if round.activity == Activity::Task {
            return Vec::new();
        }
        let mut wanted = vec![self.target_question().into()];
        let Some(target) = self.target() else { return wanted };
        let is_finished = round.activity == Activity::Game && self.table.position().is_over();

        if let Some(original) = self.original() {
            wanted.extend(self.next_for_story(original, target));
            if !self.is_showing_line() {
                wanted.extend(self.wanted_for_standing(target));
            }
        } else if self.is_going_back() {
            wanted.extend(self.next_for_review(&round.game, target));
        } else if is_finished {
            // The result names the losing jump, and the review then opens at once.
            wanted.extend(self.next_for_story(&round.game, target));
        } else if let Some(question) = self.hint_question() {
            wanted.push(question.into());
        } else if self.is_on() && !round.is_watched() {
            wanted.extend(self.wanted_for_standing(target));
        }
        wanted
    }

    /// The next search that the review of `game` needs.
    fn next_for_review(&self, game: &Game<Position>, target: Target) -> Option<Request> {
        let position = game.positions()[self.review(game).next_question()?];
        Some(ChanceOf { position, target }.into())
    }

    /// The same, and then the story of its losing jump.
    fn next_for_story(&self, game: &Game<Position>, target: Target) -> Option<Request> {
        let story = || Some(LossOf(self.review(game).downfall(game, target)?).into());
        self.next_for_review(game, target).or_else(story)
    }
}

fn ask_the_engine(mut coach: Coach) {
    if coach.activity() == Activity::Game {
        let TargetOf { start, finish } = coach.target_question();
        Analysis::ask_about(&mut coach.engine, start, finish);
    }
    for request in coach.wanted() {
        coach.engine.want(Priority::Coach, request);
    }
}
