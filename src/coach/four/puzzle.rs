//! Win in N: a plausible game is played until one side has a win that only one column keeps.

use std::ops::RangeInclusive;

use super::{goal::Goal, hint::lets_two_threats_in};
use crate::{
    coach::{
        puzzle::{Dice, Difficulty, PuzzleGenerator},
        task::{Source, Task},
    },
    rules::{
        Game, Rules,
        four::{Column, Forecast, Position, Score},
    },
    solver::{Cancel, four::Solver},
};

/// How many discs a puzzle starts with.
const DISCS: RangeInclusive<usize> = 10..=30;

/// How many of the winner's discs the win takes.
const fn length(difficulty: Difficulty) -> RangeInclusive<usize> {
    match difficulty.number() {
        1 => 2..=2,
        2 => 3..=3,
        3 => 4..=4,
        4 => 5..=6,
        _ => 7..=9,
    }
}

/// How many columns at least must not lose at once.
const fn fewest_choices(difficulty: Difficulty) -> usize {
    match difficulty.number() {
        ..=3 => 4,
        _ => 6,
    }
}

/// How likely a plausible player is to pick `column`, all else being equal.
const fn column_weight(column: Column) -> usize {
    match column.index().abs_diff(Column::CENTER.index()) {
        0 => 10,
        1 => 7,
        2 => 4,
        _ => 2,
    }
}

impl PuzzleGenerator for Position {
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
                return Some(Task::new(game, Goal::win_in(discs, &position), Source::Puzzle));
            }
        }
        None
    }

    fn puzzle_of(game: Game<Self>, solver: &mut Solver, cancel: &Cancel) -> Option<Task<Self>> {
        let start = *game.position();
        let Forecast::WinIn(discs) = solver.score(&start, cancel).ok()?.forecast(&start) else {
            return None;
        };
        Some(Task::new(game, Goal::win_in(discs, &start), Source::Puzzle))
    }

    fn sizes(difficulty: Difficulty) -> RangeInclusive<usize> {
        length(difficulty)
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
        (column, column_weight(column) * care * if threatens { 2 } else { 1 })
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
    let length = length(difficulty);
    let columns = safe_columns(position);
    let mut wins_in =
        |discs| solver.reaches(position, Score::of_win_in(discs, position), cancel).ok();
    if columns.len() < fewest_choices(difficulty)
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
