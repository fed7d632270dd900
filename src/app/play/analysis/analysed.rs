//! The game that the analysis board explains, and the routes that open the board.
//!
//! A coach's line and a defence are routes of their own, so Back returns to the move that they
//! explain. They have no study, and nothing that is played in them is kept.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        base::{Part, Route},
        play::{Cause, GamePlugin, Mover, Round, Table, TableRequest},
    },
    players::Level,
    rules::Game,
    store::Seat,
};

/// The pages of the panel.
#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Page {
    /// What happened in the main line.
    #[default]
    Story,
    /// The tree, with its notes.
    Moves,
    /// What each move from the board's position is worth.
    Values,
}

impl Part for Page {
    fn key() -> String {
        "page".to_owned()
    }
}

#[derive(Resource, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Analysed<G: GamePlugin> {
    /// The main line of the study.
    pub(crate) original: Game<G>,
    pub(crate) view: AnalysisView,
    /// Nothing was done yet, so the board is to go to the story's first step.
    pub(crate) is_untouched: bool,
    /// A title that the study is to get as soon as it is stored.
    #[serde(default)]
    pub(super) new_title: Option<String>,
    /// In a review, the seats as the game left them, with any resignation or loss on time.
    #[serde(default)]
    pub(super) reviewed: Option<Vec<Seat>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum AnalysisView {
    /// Stepping through the game, or trying moves for both sides.
    Browsing,
    /// A coach's line replaces the moves after `ply`.
    Line { ply: usize },
    /// The player defends from the move at `ply`, and the computer plays the seat `attacker` perfectly.
    Defence { ply: usize, attacker: usize },
}

impl<G: GamePlugin> Part for Analysed<G> {
    fn key() -> String {
        "analysed".to_owned()
    }

    fn is_valid(&self) -> bool {
        match self.view {
            AnalysisView::Browsing => true,
            AnalysisView::Line { ply } => ply <= self.original.moves().len(),
            AnalysisView::Defence { ply, attacker } => {
                ply <= self.original.moves().len() && attacker < G::SEATS
            }
        }
    }
}

/// Opens the story of the moves on the board of `round`.
pub(crate) fn review_of<G: GamePlugin>(round: &Round<G>) -> Route {
    let (studied, reviewed) = (round.studied(), Some(round.seats.clone()));
    let analysed = Analysed { is_untouched: true, reviewed, ..Analysed::of(&studied) };
    Route::from(studied).with(&analysed).with(&Page::Story)
}

/// Opens a `round` that has a study.
pub(crate) fn route_of<G: GamePlugin>(round: Round<G>, page: Page) -> Route {
    let analysed = Analysed { is_untouched: page == Page::Story, ..Analysed::of(&round) };
    Route::from(round).with(&analysed).with(&page)
}

impl<G: GamePlugin> Analysed<G> {
    pub(crate) fn of(round: &Round<G>) -> Self {
        let original = round.study.as_ref().map_or_else(|| round.game.clone(), |it| it.main_line());
        Self {
            original,
            view: AnalysisView::Browsing,
            is_untouched: false,
            new_title: None,
            reviewed: None,
        }
    }
    /// The ply at which the board diverges from the game as played.
    pub(crate) fn branch(&self, table: &Table<G>) -> Option<usize> {
        let played = self.original.moves();
        table
            .game()
            .moves()
            .iter()
            .enumerate()
            .position(|(ply, tried)| played.get(ply) != Some(tried))
    }

    /// Whether the board is in the main line, and no longer waits to go to the story's first step.
    pub(crate) fn is_reading_main_line(&self, table: &Table<G>) -> bool {
        self.branch(table).is_none() && !self.is_untouched
    }

    /// The request that goes to `ply` of the game as it was played.
    pub(crate) fn revisit(&self, ply: usize) -> TableRequest<G> {
        let mut game = self.original.clone();
        game.go_to(ply);
        let cause = Cause::WentTo(game.moves().len());
        TableRequest::Show(game, cause)
    }

    /// Plays `line` move by move, in place of the moves of `round` after `ply`.
    pub(crate) fn line_route(&self, round: &Round<G>, ply: usize, line: &[G::Move]) -> Route {
        let mut game = continued(round, ply, line);
        game.go_to(ply);
        let shown = Round { first_ply: ply, ..round.with_game(game) };
        self.route_with(round, shown, AnalysisView::Line { ply })
    }

    /// Puts `opening` in place of the moves after `ply`, and gives the seat `attacker` to the computer.
    pub(crate) fn defence_route(
        &self,
        round: &Round<G>,
        ply: usize,
        opening: &[G::Move],
        attacker: usize,
    ) -> Route {
        let mut copy = round.with_game(continued(round, ply, opening));
        copy.first_ply = copy.game.moves().len();
        let mover =
            |seat| if seat == attacker { Mover::Computer(Level::Perfect) } else { Mover::Person };
        copy.stand_ins = Some((0..G::SEATS).map(mover).collect());
        self.route_with(round, copy, AnalysisView::Defence { ply, attacker })
    }

    /// What is `shown` branches off the board of `from`, which may be in a side line.
    fn route_with(&self, from: &Round<G>, shown: Round<G>, view: AnalysisView) -> Route {
        let is_in_main_line = self.original.moves().starts_with(from.game.moves());
        let original = if is_in_main_line { &self.original } else { &from.game }.clone();
        let reviewed = self.reviewed.clone();
        Route::from(shown).with(&Self {
            original,
            view,
            is_untouched: false,
            new_title: None,
            reviewed,
        })
    }
}

/// The first `ply` moves of `round`, and then `moves` as far as they are legal.
fn continued<G: GamePlugin>(round: &Round<G>, ply: usize, moves: &[G::Move]) -> Game<G> {
    let mut game = round.game.up_to(ply);
    let _ = moves.iter().try_for_each(|&next| game.play(next));
    game
}
