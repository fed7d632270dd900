//! `dropjump four`

use clap::Args;

use super::Failure;
use crate::{
    players::{Computer, Controller, Level, PlayError, Player, seeds::Seeds},
    rules::{
        Game,
        four::{Color, Position},
        text,
    },
    terminal::{
        Console, Human,
        four::{Wording, play_on},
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
    symbols: [char; 2],
    /// The number shown and typed for the leftmost column
    #[arg(long, value_name = "0|1", default_value_t = 1, value_parser = clap::value_parser!(u8).range(0..=1))]
    columns_from: u8,
    /// Start after these moves, whose columns always count from 1
    #[arg(long, value_name = "4453", default_value = "-", hide_default_value = true)]
    moves: String,
}

pub(super) fn run(options: Options, mut seeds: Seeds) -> Result<(), Failure> {
    let mut game: Game<Position> =
        options.moves.parse().map_err(|error| Failure::within("--moves", error))?;
    let console = Console::stdio();
    let wording =
        Wording { by_name: options.names.is_some(), first_column: options.columns_from.into() };
    let [mut red, mut yellow] = Color::ALL.map(|color| -> Box<dyn Player<Position>> {
        let name = options.names.as_ref().map_or(color.title(), |names| &names[color.seat()]);
        let (symbol, seed) = (options.symbols[color.seat()], seeds.deal());
        match [options.red, options.yellow][color.seat()] {
            Controller::Person => {
                Box::new(Human::new(name, symbol, &console).with_wording(wording))
            }
            Controller::Computer(level) => Box::new(Computer::new(name, symbol, level, seed)),
        }
    });
    Ok(play_on(&console, &mut game, [&mut *red, &mut *yellow], wording)?)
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

fn read_symbols(symbols: &str) -> Result<[char; 2], String> {
    let Some([Ok(red), Ok(yellow)]) = read_pair(symbols).map(|pair| pair.map(str::parse::<char>))
    else {
        return Err("give two single characters with a comma between them, such as R,B".to_owned());
    };
    if red == yellow {
        return Err(PlayError::SameSymbol(red).to_string());
    }
    match [red, yellow].into_iter().find(|&symbol| symbol.is_control() || symbol == '|') {
        Some(symbol) => Err(format!("{symbol:?} could not be told from the board")),
        None => Ok([red, yellow]),
    }
}

fn read_pair(pair: &str) -> Option<[&str; 2]> {
    let parts: [&str; 2] = pair.split(',').map(text::trim).collect::<Vec<_>>().try_into().ok()?;
    (!parts.contains(&"")).then_some(parts)
}
