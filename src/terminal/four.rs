//! Connect Four as text.

use anstyle::{AnsiColor, Style};

use super::{Console, turns::narrate};
use crate::{
    coach::four::Idea,
    players::{PlayError, Player},
    rules::{
        Game,
        four::{COLUMNS, Cell, Color, Column, Outcome, Position, ROWS},
        text,
    },
};

/// How the dialogue speaks of players and columns.
#[derive(Clone, Copy)]
pub(crate) struct Wording {
    /// Players are addressed by name, not by colour.
    pub(crate) by_name: bool,
    /// The number shown and typed for the leftmost column.
    pub(crate) first_column: usize,
}

impl Default for Wording {
    fn default() -> Self {
        Self { by_name: true, first_column: 1 }
    }
}

impl Wording {
    pub(super) fn range(self) -> String {
        format!("{}-{}", self.first_column, self.first_column + COLUMNS - 1)
    }

    pub(super) fn read_column(self, answer: &str, position: &Position) -> Result<Column, String> {
        let index =
            answer.parse::<usize>().ok().and_then(|number| number.checked_sub(self.first_column));
        match index.and_then(Column::from_index) {
            Some(column) if position.landing(column).is_some() => Ok(column),
            Some(column) => Err(format!("Column {} is full. Choose another.", self.number(column))),
            None => Err(format!(
                "\"{}\" is not a column. Type a number ({}).",
                text::excerpt(answer),
                self.range()
            )),
        }
    }

    pub(super) fn idea(self, idea: Idea) -> String {
        format!("{}. {}", idea.headline(), idea.explain(self.first_column))
    }

    pub(super) fn number(self, column: Column) -> usize {
        column.index() + self.first_column
    }
}

/// Plays a game of Connect Four at `console`, and returns it when it is over or a player quits.
/// The [module's page](super) has examples.
///
/// # Errors
///
/// If the players have the same symbol, one of them fails, or the console does.
pub fn play_four(
    console: &Console,
    red: &mut dyn Player<Position>,
    yellow: &mut dyn Player<Position>,
) -> Result<Game<Position>, PlayError> {
    let mut game = Game::default();
    play_on(console, &mut game, [red, yellow], Wording::default())?;
    Ok(game)
}

pub(crate) fn play_on(
    console: &Console,
    game: &mut Game<Position>,
    mut players: [&mut dyn Player<Position>; 2],
    wording: Wording,
) -> Result<(), PlayError> {
    let symbols = players.each_ref().map(|player| player.symbol());
    if symbols[0] == symbols[1] {
        return Err(PlayError::SameSymbol(symbols[0]));
    }
    let draw = |position: &Position| draw(console, position, symbols, wording);
    let played =
        narrate(console, game, &mut players, draw, |column| wording.number(column).to_string());
    match game.position().outcome() {
        Some(Outcome::Win(color)) if wording.by_name => {
            console.say(format_args!(
                "Congratulations {}, you have won!",
                players[color.seat()].name()
            ))?;
        }
        Some(Outcome::Win(color)) => {
            console.say(format_args!("The {color} player won. Congratulations."))?
        }
        Some(Outcome::Draw) => console.say("The game is a draw.")?,
        None => {}
    }
    // An unfinished game gets its line too, so that it can be taken up again.
    let closed = console.say(format_args!("Moves: {game}"));
    played.and(closed)
}

fn draw(console: &Console, position: &Position, symbols: [char; 2], wording: Wording) -> String {
    let winning = position.winning_cells();
    let disc = |cell: Cell| {
        let color = position.disc(cell)?;
        let ink = if color == Color::Red { AnsiColor::BrightRed } else { AnsiColor::BrightYellow };
        let style = Style::new().fg_color(Some(ink.into())).bold();
        Some(console.styled(
            symbols[color.seat()],
            if winning.contains(&cell) { style.invert() } else { style },
        ))
    };
    let mut board: String =
        Column::ALL.map(|column| format!(" {}", wording.number(column))).concat();
    for row in (0..ROWS).rev() {
        let cells = Column::ALL
            .map(|column| Cell::new(column, row).and_then(disc).unwrap_or_else(|| " ".into()));
        board += &format!("\n|{}|", cells.join("|"));
    }
    board
}
