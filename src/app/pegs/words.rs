//! Peg Solitaire in words: its rules, its board, and how a round stands.

use bevy_egui::egui::{Rect, Ui};

use super::thumbnail;
use crate::{
    app::play::{Presentable, Round, Summary},
    players::Controller,
    rules::{
        Rules,
        pegs::{Board, Figure, Hole, Jump, Position},
    },
};

impl Presentable for Position {
    const TITLE: &str = "Peg Solitaire";
    const RULES: &str = "Jump a peg over its neighbour into the empty hole behind it; the jumped peg leaves \
        the board. Leave as few as you can. Click a peg and then a hole, or drag it there.";
    const KEYS: [[&str; 2]; 3] = [
        ["Arrows", "Move from hole to hole"],
        ["Enter", "Lift a peg, or land it"],
        ["H", "A hint: the peg, then its jump"],
    ];

    fn draw(&self, ui: &Ui, rect: Rect) {
        thumbnail::draw(ui, rect, self);
    }

    fn spell_out(&self) -> String {
        let are_pegs_few = 2 * self.peg_count() <= self.board().holes().len();
        let holes = self.board().holes().iter().filter(|&&hole| self.has_peg(hole) == are_pegs_few);
        let names: Vec<String> = holes.map(ToString::to_string).collect();
        format!(
            "{}. {}: {}.",
            board(self.board()),
            if are_pegs_few { "Pegs" } else { "Empty" },
            names.join(", ")
        )
    }

    fn tell(&self, jump: Jump) -> String {
        format!("{}, leaving {}.", Self::suggest(jump), pegs(self.peg_count() - 1))
    }

    fn suggest(jump: Jump) -> String {
        format!("Jump {} to {}", jump.from, jump.landing().unwrap_or(jump.from))
    }
}

pub(super) fn board(board: Board) -> String {
    format!("{}, {} holes", board.title(), board.holes().len())
}

pub(super) fn pegs(count: usize) -> String {
    format!("{count} {}", if count == 1 { "peg" } else { "pegs" })
}

/// "English", "French from c1 to e1", or a figure's name.
pub(super) fn start(position: &Position, finish: Option<Hole>) -> String {
    let (board, figure) =
        (position.board(), Figure::ALL.iter().find(|figure| figure.position() == *position));
    let name = match (figure, position.only_empty_hole()) {
        (Some(figure), _) => format!("{} figure", figure.name()),
        (_, Some(hole)) if hole == board.usual_start() => board.title().to_owned(),
        (_, Some(hole)) => format!("{} from {hole}", board.title()),
        (_, None) => format!("{}, {}", board.title(), pegs(position.peg_count())),
    };
    finish.map_or(name.clone(), |hole| format!("{name} to {hole}"))
}

pub(super) fn summary(round: &Round<Position>) -> Summary {
    let (position, seat) = (round.game.position(), &round.seats[0]);
    let player = if seat.controller == Controller::Person { &seat.name } else { "The computer" };
    let left = pegs(position.peg_count());
    let standing =
        if position.is_over() { format!("{player} left {left}") } else { format!("{left} so far") };
    Summary { title: start(round.game.start(), round.terms), standing }
}
