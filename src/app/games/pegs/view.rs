//! Peg Solitaire's `GameView`, and the names of its starts and rounds.

use bevy_egui::egui::{Color32, Rect, Stroke, Ui, epaint::QuadraticBezierShape, vec2};

use super::{colors, thumbnail};
use crate::{
    app::{
        play::{GameView, KeyHelp, Round, Summary},
        ui::{ON_BOARD, widgets},
    },
    catalogue::say,
    coach::pegs::{Idea, journey::JourneyProblem},
    players::Controller,
    rules::{
        Game, Rules,
        pegs::{Figure, Hole, Jump, Lattice, Position, Refusal, Shape},
    },
    store::MyBoards,
    words::{self, names, pegs::Notation},
};

impl GameView for Position {
    fn title() -> String {
        say!("game-pegs")
    }

    fn rules() -> String {
        say!("pegs-rules")
    }

    fn keys() -> Vec<KeyHelp> {
        vec![
            KeyHelp { keys: say!("pegs-keys-arrows"), action: say!("pegs-keys-arrows-action") },
            KeyHelp { keys: say!("pegs-keys-enter"), action: say!("pegs-keys-enter-action") },
            KeyHelp { keys: say!("keys-hint"), action: say!("pegs-keys-hint-action") },
        ]
    }

    fn draw(&self, ui: &Ui, rect: Rect) {
        thumbnail::draw(ui, rect, self);
    }

    fn draw_rule(ui: &Ui, rect: Rect) {
        let Ok(position) = Self::custom(Lattice::Square, ".../PP./...") else { return };
        let squares = thumbnail::draw(ui, rect, &position);
        let [from, over, to] = [3, 4, 5].map(|index| squares[index].1);
        let pitch = over.width();
        let stroke = Stroke::new(0.1 * pitch, ON_BOARD.text);
        let [start, end] = [from, to].map(|square| square.center() - vec2(0.0, 0.3 * pitch));
        let bow = [start, over.center() - vec2(0.0, 1.3 * pitch), end];
        ui.painter().add(QuadraticBezierShape::from_points_stroke(
            bow,
            false,
            Color32::TRANSPARENT,
            stroke,
        ));
        let head = vec![end - vec2(0.36 * pitch, 0.0), end, end - vec2(0.0, 0.36 * pitch)];
        ui.painter().line(head, stroke);
        widgets::badge(ui, over.center(), 0.24 * pitch, "✗", ON_BOARD.loss, ON_BOARD);
    }

    fn show_lesson_aid(&self, ui: &mut Ui, lesson: &str) {
        if lesson == colors::LESSON {
            colors::show_counts(ui, self);
        }
    }

    /// It lists the pegs or the empty holes, whichever are fewer.
    fn spell_out(&self) -> String {
        let are_pegs_few = 2 * self.peg_count() <= self.shape().hole_count();
        let mut holes = self.shape().holes();
        holes.retain(|&hole| self.has_peg(hole) == are_pegs_few);
        let holes: Vec<String> = holes.iter().map(ToString::to_string).collect();
        let id = if are_pegs_few { "spoken-pegs" } else { "spoken-empty-holes" };
        say!(id, board = board(self.shape()), holes = holes.join(", "))
    }

    fn tell(&self, jump: Jump) -> String {
        let to = jump.landing().unwrap_or(jump.from);
        say!("spoken-jump", from = jump.from, to = to, pegs = self.peg_count() - 1)
    }

    fn name_idea(game: &Game<Self>, ply: usize) -> Option<String> {
        Some(words::pegs::idea(&Idea::of(game.position_at(ply)?, game.moves().get(ply..)?)?))
    }

    fn name_move(jump: Jump) -> String {
        Notation::FromTo.write(jump)
    }

    fn name_listed_move(number: usize, jump: Jump) -> String {
        say!("jump-in-list", number = number, name = Self::name_move(jump))
    }

    fn name_of_name_field(_: usize) -> String {
        say!("name-of-player")
    }

    fn suggest(jump: Jump) -> String {
        say!("suggest-jump", from = jump.from, to = jump.landing().unwrap_or(jump.from))
    }

    fn explain_refusal(refusal: Refusal) -> String {
        words::pegs::refusal(refusal)
    }
}

pub(super) fn board(board: Shape) -> String {
    say!("board-and-holes", board = names::board(board), holes = board.hole_count())
}

/// What stands under the `title` of a start: its board, unless the title names that already.
pub(super) fn subtitle(title: &str, shape: Shape) -> String {
    if title.starts_with(&names::board(shape)) { Position::title() } else { board(shape) }
}

/// "English", "French from c1 to e1", a figure's name, or the name that the player has given it.
pub(crate) fn start(position: &Position, finish: Option<Hole>, boards: &MyBoards) -> String {
    if let Some(name) = boards.name_of(*position, finish) {
        return name;
    }
    let board = names::board(position.shape());
    let figure = Figure::ALL.iter().find(|figure| figure.position() == *position);
    let start = match (figure, position.only_empty_hole().filter(|_| !position.shape().is_custom()))
    {
        (Some(&figure), _) => say!("start-figure", figure = names::figure(figure)),
        (_, Some(hole)) if hole == position.shape().usual_start() => board,
        (_, Some(hole)) => say!("start-hole", board = board, hole = hole),
        (_, None) if let Some(problem) = JourneyProblem::of(*position, finish) => {
            return say!("problem-number", number = problem.number);
        }
        (_, None) => say!("start-position", board = board, pegs = position.peg_count()),
    };
    match finish {
        Some(hole) => say!("start-with-finish", start = start, hole = hole),
        None => start,
    }
}

pub(super) fn summary(round: &Round<Position>, boards: &MyBoards) -> Summary {
    let position = round.game.position();
    let pegs = position.peg_count();
    let seat = &round.seats[0];
    let standing = match (seat.controller, &seat.name) {
        _ if !position.is_over() => say!("summary-pegs-so-far", pegs = pegs),
        (Controller::Computer(_), _) => say!("summary-computer-left", pegs = pegs),
        (_, Some(name)) => say!("summary-name-left", name = name, pegs = pegs),
        (_, None) => say!("summary-you-left", pegs = pegs),
    };
    Summary { title: start(round.game.start(), round.options, boards), standing }
}
