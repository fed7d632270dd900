//! `dropjump pegs`

use clap::{Args, ValueEnum};

use super::Failure;
use crate::{
    players::{PerfectJumper, RandomJumper, seeds::Seeds},
    rules::{
        pegs::{Board, Hole, Position, SetupError},
        text,
    },
    terminal::{Console, Human, pegs::gallery, play_pegs},
};

#[derive(Args)]
pub(super) struct Options {
    /// 1 french, 2 wiegleb, 3 asymmetric, 4 english, 5 diamond or 6 triangle
    #[arg(long, value_name = "1-6|NAME")]
    board: Option<Board>,
    /// Who makes the jumps
    #[arg(long, ignore_case = true)]
    player: Option<Seat>,
    /// The hole that is empty at the start, such as d4
    #[arg(long, value_name = "HOLE", conflicts_with = "position")]
    start: Option<Hole>,
    /// The rows to start from, such as ./PP/PPP/PPPP/PPPPP
    #[arg(long, value_name = "ROWS")]
    position: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Seat {
    Human,
    Random,
    Perfect,
}

impl Options {
    fn start_on(&self, board: Board) -> Result<Position, SetupError> {
        match (&self.position, self.start) {
            (Some(rows), _) => Position::from_rows(board, rows),
            (None, Some(hole)) => Position::with_empty_hole(board, hole),
            (None, None) => Ok(Position::new(board)),
        }
    }
}

pub(super) fn run(options: Options, mut seeds: Seeds) -> Result<(), Failure> {
    let console = Console::stdio();
    let board = match options.board {
        None => {
            console.say(gallery())?;
            console.ask("Board type (1-6): ", |answer| answer.parse().map_err(text::sentence))?
        }
        given => given,
    };
    let Some(board) = board else { return Ok(()) };
    let flag = if options.position.is_some() { "--position" } else { "--start" };
    let start = options.start_on(board).map_err(|error| Failure::within(flag, error))?;
    let seat = match options.player {
        None => console.ask("Human or computer game? (h/c): ", read_seat)?,
        given => given,
    };
    match seat {
        Some(Seat::Human) => play_pegs(&console, start, &mut Human::new("You", 'P', &console))?,
        Some(Seat::Random) => play_pegs(&console, start, &mut RandomJumper::new(seeds.deal()))?,
        Some(Seat::Perfect) => play_pegs(&console, start, &mut PerfectJumper::new(None))?,
        None => return Ok(()),
    };
    Ok(())
}

fn read_seat(answer: &str) -> Result<Seat, String> {
    match answer {
        "h" | "human" => Ok(Seat::Human),
        "c" | "computer" => Ok(Seat::Random),
        _ => Err(format!(
            "\"{}\" is neither h nor c. Type h to play, or c to watch the computer.",
            text::excerpt(answer)
        )),
    }
}
