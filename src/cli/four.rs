//! `dropjump four`

use std::fmt::Display;

use clap::Args;

use super::{Failure, board::BoardOptions, interrupt::LastLine, numbers::ColumnsFrom};
use crate::{
    catalogue::say,
    players::{Computer, Controller, Level, PlayError, Player, seeds::Seeds},
    rules::{
        Game, GameLine, LineError,
        four::{Board, Color, Position},
        line::Conventions,
        text,
    },
    terminal::{
        Console, Human, Symbol, SymbolError,
        four::{View, Wording, moves_line},
    },
};

#[derive(Args)]
pub(super) struct Options {
    #[arg(long, value_name = "PLAYER", default_value = "human", help = seat_help(Color::Red))]
    red: Controller,
    #[arg(long, value_name = "PLAYER", default_value = "human", help = seat_help(Color::Yellow))]
    yellow: Controller,
    /// The players' names, red first
    #[arg(long, value_name = "Alice,Bob", value_parser = read_names)]
    names: Option<[String; 2]>,
    /// One character for each player's discs, red first
    #[arg(long, value_name = "R,B", default_value = "R,Y", value_parser = read_symbols)]
    symbols: [Symbol; 2],
    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    columns_from: ColumnsFrom,
    /// Start after these moves, whose columns always count from 1, or from position=ROWS
    #[arg(long, value_name = "4453", default_value = "-", hide_default_value = true)]
    moves: String,
    #[cfg(feature = "net")]
    #[command(flatten)]
    friend: super::friend::Options,
}

pub(super) fn run(options: Options, mut seeds: Seeds) -> Result<(), Failure> {
    let board = options.board.board()?;
    let mut game = read_start(&options.moves, board)?;
    let console = Console::stdio();
    let first_column = options.columns_from.numbering().first();
    let wording = Wording { by_name: options.names.is_some(), first_column };
    #[cfg(feature = "net")]
    if let Some(session) = options.friend.session(board)? {
        let view = View { console: &console, symbols: options.symbols, wording };
        return super::friend::run(&options.friend, session, view);
    }
    let [mut red, mut yellow] = Color::ALL.map(|color| -> Box<dyn Player<Position>> {
        let name = match &options.names {
            Some(names) => names[color.seat()].clone(),
            None => say!("color-title", color = color),
        };
        let symbol = options.symbols[color.seat()].first_char();
        let seed = seeds.deal();
        let controller = match color {
            Color::Red => options.red,
            Color::Yellow => options.yellow,
        };
        match controller {
            Controller::Remote => unreachable!("no flag is read as a remote player"),
            Controller::Person => {
                Box::new(Human::new(name, symbol, &console).with_wording(wording))
            }
            Controller::Computer(level) => Box::new(Computer::new(name, symbol, level, seed)),
        }
    });
    let view = View { console: &console, symbols: options.symbols, wording };
    // An unfinished game gets its line too, so that it can be resumed.
    let last_line = LastLine::install(Some(moves_line(&game)));
    let played =
        view.play(&mut game, [&mut *red, &mut *yellow], |game| last_line.set(moves_line(game)));
    last_line.set(moves_line(&game));
    let closed = last_line.print();
    played?;
    Ok(closed?)
}

/// Bare columns, however they are spaced, or else a game in any other form. It is on `board`, unless
/// it states its own.
fn read_start(moves: &str, board: Board) -> Result<Game<Position>, Failure> {
    let refuse = |cause: &dyn Display| Failure::within("--moves", cause);
    let conventions = Conventions { board, ..Conventions::default() };
    Game::read_columns(moves, board).or_else(|not_columns| {
        match GameLine::read(moves, conventions) {
            Ok(line) => line.as_four().cloned().ok_or_else(|| refuse(&"this is a game of pegs")),
            Err(LineError::UnknownGame(_) | LineError::Empty) => Err(refuse(&not_columns)),
            Err(error) => Err(refuse(&error)),
        }
    })
}

fn seat_help(color: Color) -> String {
    format!("Who plays {color}: human, {}", Level::names())
}

fn read_names(names: &str) -> Result<[String; 2], String> {
    let pair =
        read_pair(names).ok_or("give two names with a comma between them, such as Alice,Bob")?;
    if pair.iter().any(|name| name.contains(char::is_control)) {
        return Err("a name cannot hold control characters".to_owned());
    }
    Ok(pair.map(str::to_owned))
}

fn read_symbols(symbols: &str) -> Result<[Symbol; 2], String> {
    const FORM: &str = "give two single characters with a comma between them, such as R,B";
    let [red, yellow] = read_pair(symbols).ok_or(FORM)?.map(|symbol| {
        Symbol::new(symbol).map_err(|error| match error {
            SymbolError::NotOneCharacter => FORM.to_owned(),
            SymbolError::LostOnTheBoard => {
                format!("'{}' could not be told from the board", symbol.escape_default())
            }
        })
    });
    let [red, yellow] = [red?, yellow?];
    if red.looks_like(&yellow) {
        return Err(PlayError::SameSymbol(red.first_char()).to_string());
    }
    Ok([red, yellow])
}

fn read_pair(pair: &str) -> Option<[&str; 2]> {
    let parts: [&str; 2] = pair.split(',').map(text::trim).collect::<Vec<_>>().try_into().ok()?;
    (!parts.contains(&"")).then_some(parts)
}
