//! Win in N: a plausible game is played until one side has a win that only one column keeps.

use std::ops::RangeInclusive;

use super::{goal::Goal, hint::lets_two_threats_in};
use crate::{
    coach::{
        puzzle::{Dice, Difficulty, Puzzling},
        task::Task,
    },
    rules::{
        Game, Rules,
        four::{Column, Forecast, Position, Score},
    },
    solver::{Cancel, four::Solver},
};

/// How many discs a puzzle starts with.
const DISCS: RangeInclusive<usize> = 10..=30;
/// How much the players of those games like each column.
const LIKING: [usize; 7] = [2, 4, 7, 10, 7, 4, 2];
/// For each difficulty, how many columns at least do not lose at once.
const CHOICES: [usize; 5] = [4, 4, 4, 6, 6];

/// How many of the winner's discs the win takes.
fn length(difficulty: Difficulty) -> RangeInclusive<usize> {
    [2..=2, 3..=3, 4..=4, 5..=6, 7..=9][difficulty.index()].clone()
}

impl Puzzling for Position {
    fn try_puzzle(
        difficulty: Difficulty,
        dice: &mut Dice,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Option<Task<Self>> {
        let mut game = Game::default();
        while game.moves().len() < *DISCS.end() {
            game.play(plausible_move(game.position(), dice)?).ok()?;
            let position = *game.position();
            if game.moves().len() >= *DISCS.start()
                && let Some(discs) = only_win(&position, difficulty, solver, cancel)
            {
                let prompt = format!(
                    "You are {}. Only one column wins, against any defence.",
                    position.to_move()
                );
                let task = Task::new(
                    game,
                    Goal::win_in(discs, &position),
                    format!("Win in {discs}"),
                    prompt,
                );
                return Some(Task {
                    praise: "No defence could have stopped that.".to_owned(),
                    ..task
                });
            }
        }
        None
    }

    fn describe(difficulty: Difficulty) -> String {
        match length(difficulty).into_inner() {
            (least, most) if least == most => format!("Win in {least}"),
            (least, most) => format!("Win in {least} to {most}"),
        }
    }
}

/// The columns after which the opponent cannot win at once.
fn safe_columns(position: &Position) -> Vec<Column> {
    let mut columns = position.legal_moves();
    columns.retain(|&column| {
        position.play(column).is_ok_and(|next| next.winning_columns(next.to_move()).is_empty())
    });
    columns
}

/// A move of someone who blocks, likes the middle and a threat, and sees most simple traps.
/// There is none once the game is as good as over.
fn plausible_move(position: &Position, dice: &mut Dice) -> Option<Column> {
    let own = position.to_move();
    if !position.winning_columns(own).is_empty() {
        return None;
    }
    let weigh = |column: Column| {
        let threatens =
            position.play(column).is_ok_and(|next| !next.winning_columns(own).is_empty());
        let care = if lets_two_threats_in(position, column) { 1 } else { 6 };
        (column, LIKING[column.index()] * care * if threatens { 2 } else { 1 })
    };
    dice.pick(&safe_columns(position).into_iter().map(weigh).collect::<Vec<_>>())
}

/// The length of the win, if `position` makes a puzzle of that difficulty.
fn only_win(
    position: &Position,
    difficulty: Difficulty,
    solver: &mut Solver,
    cancel: &Cancel,
) -> Option<usize> {
    let (length, columns) = (length(difficulty), safe_columns(position));
    let mut wins_in =
        |discs| solver.reaches(position, Score::of_win_in(discs, position), cancel).ok();
    if columns.len() < CHOICES[difficulty.index()]
        || wins_in(length.start() - 1)?
        || !wins_in(*length.end())?
    {
        return None;
    }
    let mut winning = Vec::new();
    for column in columns {
        let next = position.play(column).ok()?;
        winning.extend((!solver.reaches(&next, Score::DRAW, cancel).ok()?).then_some(next));
        if winning.len() > 1 {
            return None;
        }
    }
    // The hardest begin with a quiet move, which is the last kind that a player looks at.
    let is_quiet = winning.first()?.winning_columns(position.to_move()).is_empty();
    match solver.score(position, cancel).ok()?.forecast(position) {
        Forecast::WinIn(discs)
            if length.contains(&discs) && (is_quiet || difficulty.harder().is_some()) =>
        {
            Some(discs)
        }
        _ => None,
    }
}
