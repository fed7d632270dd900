//! What is known so far of the main line, and what the engine is to find out next.

use bevy::prelude::*;

use super::subject::Subject;
use crate::{
    app::{
        base::Step,
        engine::Engine,
        games::four::{
            analysis::{Analysis, WantExplanation},
            view,
        },
        play::{
            Analysed, AnalysisView, GamePlugin, Table,
            analysis::{FollowAnalysis, Page},
        },
    },
    coach::four::{
        Story,
        grade::Graded,
        openings::{Departure, Repertoire},
        review::Review,
    },
    engine::{
        Priority,
        four::{BestLine, ScoreOf},
    },
    rules::{
        Rules,
        four::{Color, Position},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Findings>();
    app.add_systems(
        Update,
        (take_in_answers, ask_engine)
            .chain()
            .after(FollowAnalysis)
            .in_set(Step::Show)
            .in_set(WantExplanation)
            .run_if(in_state(Position::ANALYSIS)),
    );
}

#[derive(Resource, Default)]
pub(super) struct Findings {
    /// The cache key: the table's revision and the engine's answer count when the rest was computed.
    made_at: Option<(u64, usize)>,
    pub(super) review: Option<Review>,
    /// The side that the story is told to, or `None` for both.
    pub(super) whose: Option<Color>,
    pub(super) departure: Option<Departure>,
    pub(super) story: Story,
    /// The move that is being explained, once it is graded.
    pub(super) subject: Option<Subject>,
}

impl Findings {
    pub(super) fn is_complete(&self) -> bool {
        self.review.as_ref().is_some_and(Review::is_complete)
    }

    /// How many moves came before the latest one that could not be graded in time.
    pub(super) fn last_unknown(&self) -> Option<usize> {
        self.review.as_ref().filter(|review| review.is_complete())?.last_unknown()
    }

    pub(super) fn has_mistakes(&self) -> bool {
        self.review.as_ref().is_some_and(|review| review.moves_of(self.whose).any(Graded::is_fault))
    }
}

fn take_in_answers(
    mut findings: ResMut<Findings>,
    (table, analysed): (Res<Table<Position>>, Res<Analysed<Position>>),
    engine: Res<Engine>,
) {
    let made_at = Some((table.revision(), engine.arrivals()));
    if findings.made_at == made_at {
        return;
    }
    let game = &analysed.original;
    let review = Analysis(&engine).review(game);
    let whose = view::lone_person(table.round());
    let departure = whose.and_then(|side| Repertoire::of(side).departure(game));
    let left_at = departure.map(|departure| (departure.ply, departure.column));
    let story = Story::of(game, &review, whose, left_at, |check| engine.answer(*check).copied());
    let graded = match analysed.view {
        AnalysisView::Line { ply } | AnalysisView::Defence { ply, .. } => review.of_move(ply),
        AnalysisView::Browsing => Analysis(&engine).last_move(table.game()),
    };
    let subject = graded.map(|graded| Subject::new(graded, &engine));
    *findings = Findings { made_at, review: Some(review), whose, departure, story, subject };
}

/// Requests the move on the board first, and then the game from its end, where scores are cheap.
fn ask_engine(
    findings: Res<Findings>,
    (table, analysed, page): (Res<Table<Position>>, Res<Analysed<Position>>, Res<Page>),
    mut engine: ResMut<Engine>,
) {
    // The columns' values come first on their own page.
    let priority = if *page == Page::Values { Priority::Ahead } else { Priority::Coach };
    let unfinished = |position: &&Position| !position.is_over();
    for &position in table.game().positions().iter().rev().take(2).filter(unfinished) {
        engine.want(priority, ScoreOf(position));
    }
    let in_reach = Analysis(&engine).within_reach(&analysed.original).filter(unfinished);
    for &position in in_reach.collect::<Vec<_>>() {
        engine.want(priority, ScoreOf(position));
    }
    if *page == Page::Story {
        findings.story.questions.iter().for_each(|&check| engine.want(priority, check));
    }
    if let Some(subject) = findings.subject.as_ref().filter(|_| *page != Page::Values) {
        subject.want(&mut engine);
        if *page == Page::Moves && subject.graded.is_exact {
            engine.want(priority, BestLine(subject.graded.before));
        }
    }
}
