//! Connect Four as text.

use anstyle::AnsiColor;

use super::{Console, Symbol, turns::narrate};
use crate::{
    catalogue::say,
    players::{PlayError, Player},
    rules::{
        Game,
        four::{Board, Cell, Color, Column, Outcome, Position},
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
    pub(super) fn last_column(self, board: Board) -> usize {
        self.first_column + board.width() - 1
    }

    pub(super) fn number(self, column: Column) -> usize {
        column.index() + self.first_column
    }

    /// The column that `answer` names, or what to say about it. The classic board takes only
    /// numbers, and any other its letters too.
    pub(super) fn read_column(self, answer: &str, position: &Position) -> Result<Column, String> {
        let board = position.board();
        let index =
            answer.parse::<usize>().ok().and_then(|number| number.checked_sub(self.first_column));
        let letter = answer.parse().ok().filter(|_| !board.is_classic());
        let column = index.and_then(|index| board.column(index));
        match column.or_else(|| board.column_of_letter(letter?)) {
            Some(column) if position.landing(column).is_some() => Ok(column),
            Some(column) => Err(say!("answer-column-full", column = self.number(column))),
            None => Err(say!(
                "answer-not-a-column",
                answer = text::excerpt(answer),
                first = self.first_column,
                last = self.last_column(board),
            )),
        }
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
    if red.symbol() == yellow.symbol() {
        return Err(PlayError::SameSymbol(red.symbol()));
    }
    let symbols = [red.symbol().into(), yellow.symbol().into()];
    let view = View { console, symbols, wording: Wording::default() };
    let mut game = Game::default();
    let played = view.play(&mut game, [red, yellow], |_| {});
    let closed = console.say(moves_line(&game));
    played.and(closed).map(|()| game)
}

/// The last line of the dialogue, from which a game can be taken up again. Scripts read it.
pub(crate) fn moves_line(game: &Game<Position>) -> String {
    if game.start().disc_count() == 0 {
        format!("Moves: {game}")
    } else {
        format!("Moves: {}", game.with_board_and_start())
    }
}

/// How a game is shown.
pub(crate) struct View<'a> {
    pub(crate) console: &'a Console,
    /// Red's, and then yellow's.
    pub(crate) symbols: [Symbol; 2],
    pub(crate) wording: Wording,
}

impl View<'_> {
    /// Plays `game` on and says how it ended. `on_change` gets it before each board is drawn.
    pub(crate) fn play(
        &self,
        game: &mut Game<Position>,
        mut players: [&mut dyn Player<Position>; 2],
        on_change: impl Fn(&Game<Position>),
    ) -> Result<(), PlayError> {
        let draw = |game: &Game<Position>| {
            on_change(game);
            self.draw(game.position())
        };
        let name_move = |column| self.wording.number(column).to_string();
        narrate(self.console, game, &mut players, draw, name_move)?;
        self.console.say(match game.position().outcome() {
            Some(Outcome::Win(color)) if self.wording.by_name => {
                say!("terminal-named-win", name = players[color.seat()].name())
            }
            Some(Outcome::Win(color)) => say!("terminal-win", color = color),
            Some(Outcome::Draw) => say!("terminal-draw"),
            None => return Ok(()),
        })
    }

    pub(super) fn draw(&self, position: &Position) -> String {
        let [red, yellow] = &self.symbols;
        let width = red.width().max(yellow.width());
        let winning = position.winning_cells();
        let disc = |cell: Cell| {
            let (symbol, ink) = match position.disc(cell)? {
                Color::Red => (red, AnsiColor::BrightRed),
                Color::Yellow => (yellow, AnsiColor::BrightYellow),
            };
            let style = ink.on_default().bold();
            let style = if winning.contains(&cell) { style.invert() } else { style };
            Some(self.console.styled(symbol.padded(width), style))
        };
        let board = position.board();
        let number = |column| format!(" {:<width$}", self.wording.number(column));
        let mut drawing = board.columns().map(number).collect::<String>().trim_end().to_owned();
        for row in (0..board.height()).rev() {
            let cell = |column| {
                board.cell(column, row).and_then(disc).unwrap_or_else(|| " ".repeat(width))
            };
            drawing += &format!("\n|{}|", board.columns().map(cell).collect::<Vec<_>>().join("|"));
        }
        drawing
    }
}
