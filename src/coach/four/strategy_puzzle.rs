//! Puzzles about strategy. At each turn only one move is right, and it shows the idea.

use super::{goal::Goal, near, strategy};
use crate::{
    coach::puzzle::PuzzleIdea,
    rules::{
        Rules,
        four::{Color, Column, Position, Score},
    },
    solver::{
        Cancel,
        four::{Guarantee, Solver},
    },
};

/// From here on the solver judges any move at once.
const FEWEST_DISCS: usize = 18;
/// How many of the winner's discs a forcing sequence takes.
const FORCING_DISCS: usize = 4;
/// A quiet move is not the point of a position that is won with this many discs.
const QUICK_WIN: usize = 4;

/// The goal, if `position` makes a puzzle about `idea`.
pub(super) fn goal(
    idea: PuzzleIdea,
    position: &Position,
    solver: &mut Solver,
    cancel: &Cancel,
) -> Option<Goal> {
    let is_shown = |column| shows(idea, position, column, 0);
    if position.disc_count() < FEWEST_DISCS
        || near::can_win_now(position)
        || !Column::ALL.into_iter().any(is_shown)
    {
        return None;
    }
    let (goal, turns) = goal_and_turns(idea, position);
    let too_good = match idea {
        PuzzleIdea::ForcingSequence => Score::of_win_in(FORCING_DISCS - 1, position),
        PuzzleIdea::HoldTheDraw => Score::SLOWEST_WIN,
        _ => Score::of_win_in(QUICK_WIN, position),
    };
    if solver.reaches(position, too_good, cancel).ok()? {
        return None;
    }
    // A slower win must not be refused at the start.
    if goal.floor > Score::SLOWEST_WIN {
        only_move(position, Score::SLOWEST_WIN, solver, cancel)?;
    }

    let mut position = *position;
    for turn in 0..turns {
        let column = only_move(&position, goal.floor, solver, cancel)?;
        if near::safe_columns(&position).count() < 2 || !shows(idea, &position, column, turn) {
            return None;
        }
        position = position.play(column).ok()?;
        if turn + 1 < turns {
            let reply = solver.best_line(&position, 1, cancel).ok()?.pop()?;
            position = position.play(reply).ok()?;
        }
    }
    Some(goal)
}

/// The goal, and how many of the player's moves show the idea.
fn goal_and_turns(idea: PuzzleIdea, start: &Position) -> (Goal, usize) {
    let hold = |floor, turns| (Goal::hold(floor, turns, start), turns);
    match idea {
        PuzzleIdea::ForcingSequence => (Goal::win_in(FORCING_DISCS, start), FORCING_DISCS - 1),
        PuzzleIdea::FollowUp => hold(Score::SLOWEST_WIN, 3),
        PuzzleIdea::HoldTheDraw => hold(Score::DRAW, 2),
        PuzzleIdea::BreakTheLine => hold(Score::DRAW, 1),
        _ => hold(Score::SLOWEST_WIN, 1),
    }
}

/// Whether `column` shows `idea`, after `turn` earlier moves of the player's.
fn shows(idea: PuzzleIdea, position: &Position, column: Column, turn: usize) -> bool {
    let is_yellow = position.to_move() == Color::Yellow;
    let follows_up = |result| is_yellow && strategy::allows_follow_up(position, column, result);
    match idea {
        PuzzleIdea::OddThreat => !is_yellow && strategy::makes_first_threat(position, column),
        PuzzleIdea::EvenThreat => is_yellow && strategy::makes_first_threat(position, column),
        PuzzleIdea::FollowUp => follows_up(Guarantee::Win),
        PuzzleIdea::CompetingThreats => strategy::beats_threat(position, column),
        PuzzleIdea::Undercut => strategy::undercuts(position, column),
        PuzzleIdea::ForcingSequence => strategy::forces_win(position, column, FORCING_DISCS - turn),
        PuzzleIdea::BreakTheLine => strategy::breaks_line(position, column),
        PuzzleIdea::HoldTheDraw if turn == 0 => is_yellow,
        PuzzleIdea::HoldTheDraw => follows_up(Guarantee::AtLeastDraw),
        PuzzleIdea::Win(_) | PuzzleIdea::OnlyDefence => false,
    }
}

/// The column that scores at least `floor`, if no other does.
pub(super) fn only_move(
    position: &Position,
    floor: Score,
    solver: &mut Solver,
    cancel: &Cancel,
) -> Option<Column> {
    let mut found = None;
    for (column, next) in near::successors(position) {
        let is_enough = solver.move_reaches(&next, floor.get(), cancel).ok()?;
        if is_enough && found.replace(column).is_some() {
            return None;
        }
    }
    found
}
