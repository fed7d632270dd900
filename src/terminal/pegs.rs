//! Peg Solitaire as text.

use anstyle::AnsiColor;

use super::{Console, turns::narrate};
use crate::{
    coach::pegs::{self as coach, PATIENCE},
    players::{Ending, PlayError, Player},
    rules::{
        Game,
        pegs::{Board, Hole, Position},
    },
    solver::{Cancel, Limit, pegs::Solver},
};

/// Plays a game of Peg Solitaire at `console`, and returns it when no jump is left or the player
/// quits.
///
/// ```
/// use dropjump::players::RandomJumper;
/// use dropjump::rules::{Rules, pegs::{Board, Position}};
/// use dropjump::terminal::{Console, play_pegs};
///
/// let start = Position::new(Board::Triangle);
/// let game = play_pegs(&Console::stdio(), start, &mut RandomJumper::new(1))?;
/// assert!(game.position().is_over());
/// # Ok::<(), dropjump::players::PlayError>(())
/// ```
///
/// # Errors
///
/// If the player fails, or the console does.
pub fn play_pegs(
    console: &Console,
    start: Position,
    player: &mut dyn Player<Position>,
) -> Result<Game<Position>, PlayError> {
    let mut solver = Solver::new();
    let best = solver.best(&start, &Limit::time(PATIENCE));
    if let Some(warning) = coach::warning(&best) {
        let better = coach::solvable_start(start.board(), &mut solver, &Cancel::default());
        console.say(
            warning
                + &better
                    .map(|hole| format!(" For one peg, try --start {hole}"))
                    .unwrap_or_default(),
        )?;
    }
    drop(solver);
    let mut game = Game::new(start);
    let peg = console.styled(player.symbol(), AnsiColor::BrightCyan.on_default().bold());
    let draw = |position: &Position| draw(position, &peg).join("\n");
    if narrate(console, &mut game, &mut [player], draw, |jump| jump.to_string())?
        == Ending::Finished
    {
        let score = game.position().peg_count();
        console.say(format_args!("Final score: {score}"))?;
        let opening = if score == 1 { "" } else { "No jump is left. " };
        console.say(format_args!("{opening}{}", coach::judge(&best, score)))?;
    }
    Ok(game)
}

/// The six boards with their numbers, three abreast.
pub(crate) fn gallery() -> String {
    let picture = |&board: &Board| {
        let heading = format!("{} {board}, {} holes", board.number(), board.holes().len());
        [vec![heading], draw(&Position::new(board), "P")].concat()
    };
    let mut gallery = String::new();
    for boards in Board::ALL.chunks(3) {
        let pictures: Vec<Vec<String>> = boards.iter().map(picture).collect();
        for row in 0..pictures.iter().map(Vec::len).max().unwrap_or(0) {
            let parts = pictures
                .iter()
                .map(|lines| format!("{:23}", lines.get(row).map_or("", String::as_str)));
            gallery += parts.collect::<String>().trim_end();
            gallery.push('\n');
        }
        gallery.push('\n');
    }
    gallery.pop();
    gallery
}

fn draw(position: &Position, peg: &str) -> Vec<String> {
    let board = position.board();
    let width = board.holes().iter().map(|hole| hole.column() + 1).max().unwrap_or(0);
    let letters = ('a'..).take(width).map(|letter| format!(" {letter}")).collect::<String>();
    let mut lines = if board == Board::Triangle { Vec::new() } else { vec![format!(" {letters}")] };
    for (number, row) in (1..).zip(board.rows()) {
        let symbols: Vec<&str> =
            row.iter().map(|&hole| if position.has_peg(hole) { peg } else { "." }).collect();
        let symbols = symbols.join(" ");
        lines.push(if board == Board::Triangle {
            let indent = " ".repeat(width - row.len());
            let names: Vec<String> = row.iter().map(Hole::to_string).collect();
            format!("{number} {indent}{symbols}{indent}  {indent}{indent}{}", names.join("  "))
        } else {
            format!("{number} {}{symbols}", "  ".repeat(row[0].column()))
        });
    }
    lines
}
