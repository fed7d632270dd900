//! What a game supplies to the systems that all games share.

use bevy_egui::egui::{Rect, Ui};

use super::Round;
use crate::{
    app::{
        base::{Activity, OnBoard, Screen},
        engine::Engine,
        ui::Celebrate,
    },
    coach::{lesson::LessonSource, task::Payload},
    engine::{Query, TaskQueries},
    players::Level,
    rules::{Game, GameKind, GameLine, Rules},
    store::{Coaching, MyBoards, Preferences, Seat},
    words::task::TaskWords,
};

/// What the shared systems need to know of a game, beyond its rules and how it is taught.
pub(crate) trait GamePlugin: TaskQueries + TaskWords + LessonSource + GameView {
    /// What a game's line holds besides its start and its moves.
    type Options: Payload + Copy + Default;

    const KIND: GameKind;
    const BOARD: OnBoard = OnBoard(Some(Self::KIND));
    const GAME: Screen = Screen::Board(Self::KIND, Activity::Game);
    const TASK: Screen = Screen::Board(Self::KIND, Activity::Task);

    const ANALYSIS: Screen = Screen::Board(Self::KIND, Activity::Analysis);
    const SETUP: Screen = Screen::Setup(Self::KIND);
    /// The coach's setting for a player who has never chosen one.
    const FIRST_COACHING: Coaching;
    /// Whether a finished game stays stored as it ended, when it is undone and played differently.
    const KEEPS_ATTEMPTS: bool;

    /// The coach's setting for a game that does not follow from another.
    fn coaching(preferences: &Preferences) -> Coaching {
        preferences.coaching(Self::KIND).unwrap_or(Self::FIRST_COACHING)
    }

    /// The round before anything was set up.
    fn first_round() -> Round<Self>;
    /// What "New game" and a rematch lead to.
    fn next_round(round: &Round<Self>) -> Round<Self>;
    /// An unnamed human seat for each side.
    fn people() -> Vec<Seat>;
    /// The question whose answer is the computer's move in `round`.
    fn computer_move(round: &Round<Self>, level: Level, seed: u64) -> Query<Self::Move>;
    fn line(round: &Round<Self>) -> GameLine;
    fn options_in(line: &GameLine) -> Self::Options;
    /// Whether a round from `start` can have these `options`.
    fn are_options_valid(start: &Self, options: Self::Options) -> bool;

    /// Who plays `round`, and how it stands. A board that is among `boards` has its name from there.
    fn summary(round: &Round<Self>, boards: &MyBoards) -> Summary;

    /// How a finished `round` is celebrated, if it is a person's success.
    fn celebration(round: &Round<Self>, engine: &Engine) -> Option<Celebrate>;
}

/// A game's words and its still picture.
pub(crate) trait GameView: Rules {
    fn title() -> String;
    fn rules() -> String;
    fn keys() -> Vec<KeyHelp>;

    /// Draws as large as `rect` allows.
    fn draw(&self, ui: &Ui, rect: Rect);
    /// Draws a board that shows the rule, as large as `rect` allows.
    fn draw_rule(ui: &Ui, rect: Rect);

    /// Adds what the `lesson` shows of this position in the panel, if anything.
    fn show_lesson_aid(&self, _ui: &mut Ui, _lesson: &str) {}

    /// Every piece on the board, for a screen reader.
    fn spell_out(&self) -> String;
    /// Describes a move from this position in a sentence.
    fn tell(&self, played: Self::Move) -> String;
    /// The idea of a solved puzzle. The solution is the moves of `game` after the first `ply`.
    fn name_idea(game: &Game<Self>, ply: usize) -> Option<String>;
    /// A move in the strip, and the same with its `number` for a screen reader.
    fn name_move(played: Self::Move) -> String;
    fn name_listed_move(number: usize, played: Self::Move) -> String;

    /// The label of the field for the name of a seat's player.
    fn name_of_name_field(seat: usize) -> String;

    /// A move as advice, with no full stop.
    fn suggest(chosen: Self::Move) -> String;
    fn explain_refusal(refusal: Self::Refusal) -> String;
}

/// A row of How to play.
pub(crate) struct KeyHelp {
    pub(crate) keys: String,
    pub(crate) action: String,
}

/// A round in a few words.
pub(crate) struct Summary {
    /// Who plays, or on what.
    pub(crate) title: String,
    /// The result, or the game's progress.
    pub(crate) standing: String,
}
