//! Connect Four in words: its rules, its board, and how a round stands.

use bevy_egui::egui::{Rect, Ui};

use super::thumbnail;
use crate::{
    app::play::{Mode, Presentable, Round, Summary},
    players::Controller,
    rules::{
        four::{Cell, Color, Column, Outcome, Position},
        text::shortened,
    },
};

const LONGEST_NAME_IN_A_BANNER: usize = 12;

impl Presentable for Position {
    const TITLE: &str = "Connect Four";
    const RULES: &str = "Take turns to drop a disc into a column; red starts. The first to line up four, \
        across, upward or on a slant, wins. Click a column, or touch it and lift your finger.";
    const KEYS: [[&str; 2]; 3] = [
        ["1 to 7", "Drop in that column"],
        ["← →, Enter", "Choose a column, and drop"],
        ["H", "A hint: the idea, then the column"],
    ];

    fn draw(&self, ui: &Ui, rect: Rect) {
        thumbnail::draw(ui, rect, self);
    }

    fn spell_out(&self) -> String {
        let spell = |column| {
            let discs: Vec<_> = (0..)
                .map_while(|row| self.disc(Cell::new(column, row)?))
                .map(Color::title)
                .collect();
            format!(
                "Column {column}: {}.",
                if discs.is_empty() { "empty".to_owned() } else { discs.join(", ") }
            )
        };
        format!("From the bottom. {}", Column::ALL.map(spell).join(" "))
    }

    fn tell(&self, column: Column) -> String {
        let row = self.landing(column).map_or(0, |cell| cell.row() + 1);
        format!("{} plays column {column}, row {row}.", self.to_move().title())
    }

    fn suggest(column: Column) -> String {
        format!("Play column {column}")
    }
}

/// What tells this player from the other: a name, a level, or else the colour.
pub(super) fn player(round: &Round<Position>, color: Color) -> &str {
    let name = |color: Color| match &round.seats[color.seat()] {
        seat if let Controller::Computer(level) = seat.controller => level.title(),
        seat => &seat.name,
    };
    if name(color) == name(color.other()) || matches!(round.mode, Mode::Analysis) {
        color.title()
    } else {
        name(color)
    }
}

pub(super) fn result(round: &Round<Position>, outcome: Outcome) -> String {
    let Outcome::Win(color) = outcome else { return "It’s a draw".to_owned() };
    let (own, other) = (&round.seats[color.seat()], &round.seats[color.other().seat()]);
    match own.name.as_str() {
        name if name == other.name || !round.is_play() => format!("{} wins!", color.title()),
        "You" => "You win!".to_owned(),
        name => format!("{} wins!", shortened(name, LONGEST_NAME_IN_A_BANNER)),
    }
}

pub(super) fn summary(round: &Round<Position>) -> Summary {
    let title = match round.mode {
        Mode::Analysis => "Analysis".to_owned(),
        _ => format!("{} against {}", player(round, Color::Red), player(round, Color::Yellow)),
    };
    let standing = match (round.game.position().outcome(), round.game.moves().len()) {
        (Some(Outcome::Win(color)), _) => format!("{} won", player(round, color)),
        (Some(Outcome::Draw), _) => "A draw".to_owned(),
        (None, 1) => "1 move so far".to_owned(),
        (None, moves) => format!("{moves} moves so far"),
    };
    Summary { title, standing }
}
