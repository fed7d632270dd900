//! Puzzles about one idea: a win that ends in a certain way, the only defence, or a point of strategy.

use super::{
    Reason, ReasonKind, danger::NEAR, goal::Goal, near, plausible::plausible_move, strategy_puzzle,
};
use crate::{
    coach::{
        puzzle::{Dice, PuzzleIdea},
        task::{Source, Task},
    },
    rules::{
        Game, Rules,
        four::{Column, Forecast, Position, Score},
    },
    solver::{Cancel, four::Solver},
};

const FEWEST_DISCS: usize = 10;

/// How many of the winner's discs the win may take. A zugzwang needs time to fill the board.
const fn longest_win(kind: ReasonKind) -> usize {
    match kind {
        ReasonKind::Four => 1,
        ReasonKind::TwoThreats | ReasonKind::StackedThreats => NEAR,
        ReasonKind::Zugzwang => 5,
    }
}

/// The minimum number of columns that do not lose at once.
const fn fewest_choices(idea: PuzzleIdea) -> usize {
    match idea {
        PuzzleIdea::Win(ReasonKind::Four) => 1,
        PuzzleIdea::Win(ReasonKind::Zugzwang) => 2,
        PuzzleIdea::FollowUp | PuzzleIdea::HoldTheDraw => 3,
        _ => 4,
    }
}

/// Plays one plausible game, and stops where it makes a puzzle about `idea`.
pub(super) fn try_one(
    idea: PuzzleIdea,
    dice: &mut Dice,
    solver: &mut Solver,
    cancel: &Cancel,
) -> Option<Task<Position>> {
    let mut game = Game::<Position>::default();
    loop {
        let position = *game.position();
        let is_far_enough = position.disc_count() >= FEWEST_DISCS;
        // A plausible player never allows an immediate win, so that puzzle needs a careless move.
        let column = if is_far_enough && idea == PuzzleIdea::Win(ReasonKind::Four) {
            let columns = position.legal_moves();
            *columns.get(dice.roll(columns.len().max(1)))?
        } else {
            plausible_move(&position, dice)?
        };
        game.play(column).ok()?;
        if is_far_enough && let Some(puzzle) = at_end_of(&game, idea, solver, cancel) {
            return Some(puzzle);
        }
    }
}

/// The puzzle about `idea` that starts after the moves of `game`, if there is one.
pub(super) fn at_end_of(
    game: &Game<Position>,
    idea: PuzzleIdea,
    solver: &mut Solver,
    cancel: &Cancel,
) -> Option<Task<Position>> {
    let position = game.position();
    if position.is_over() || near::safe_columns(position).count() < fewest_choices(idea) {
        return None;
    }
    let goal = match idea {
        PuzzleIdea::Win(kind) => win_by(kind, position, solver, cancel)?,
        PuzzleIdea::OnlyDefence => only_defence(position, solver, cancel)?,
        _ => strategy_puzzle::goal(idea, position, solver, cancel)?,
    };
    Some(Task::new(game.clone(), goal, Source::Idea(idea)))
}

/// The goal, if only one column wins in time, and the win ends in that way against the best defence.
fn win_by(
    kind: ReasonKind,
    position: &Position,
    solver: &mut Solver,
    cancel: &Cancel,
) -> Option<Goal> {
    let slowest = Score::of_win_in(longest_win(kind), position);
    solver.reaches(position, slowest, cancel).ok().filter(|&wins| wins)?;
    let best = solver.score(position, cancel).ok()?;
    let Forecast::WinIn(discs) = best.forecast(position) else { return None };

    let mut solution = Game::new(*position);
    for column in solver.best_line(position, usize::MAX, cancel).ok()? {
        solution.play(column).ok()?;
    }
    if Reason::of_solution(&solution, 0)?.kind != kind {
        return None;
    }
    let is_only_win = match kind {
        ReasonKind::Four => position.winning_columns(position.to_move()).len() == 1,
        _ => strategy_puzzle::only_move(position, Score::SLOWEST_WIN, solver, cancel).is_some(),
    };
    is_only_win.then(|| Goal::win_in(discs, position))
}

/// The goal, if all columns but one lose soon, and that one does not lose at all.
fn only_defence(position: &Position, solver: &mut Solver, cancel: &Cancel) -> Option<Goal> {
    let near_scores = Column::ALL.map(|column| near::column_score(position, column, NEAR));
    let holding: Vec<Score> =
        near_scores.into_iter().flatten().filter(|&score| score >= Score::DRAW).collect();
    let is_puzzle =
        holding == [Score::DRAW] && solver.reaches(position, Score::DRAW, cancel).ok()?;
    is_puzzle.then(|| Goal::hold(Score::DRAW, 1, position))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::puzzle::{Origin, PuzzleGenerator, PuzzleKind, Puzzles};

    #[test]
    fn each_idea_has_puzzles_with_one_answer_that_shows_it() {
        let solver = &mut Solver::new();
        let never = &Cancel::default();
        for &idea in Position::IDEAS {
            let mut puzzles = Puzzles::<Position>::new(Origin::Seed(1), PuzzleKind::About(idea));
            for _ in 0..10 {
                let puzzle = puzzles.next(solver, never).unwrap();
                let start = puzzle.game.position();
                let scores = solver.column_scores(start, never).unwrap();
                let answers: Vec<Column> = Column::ALL
                    .into_iter()
                    .filter(|column| scores[column.index()] >= Some(puzzle.goal.floor))
                    .collect();
                let [answer] = answers[..] else { panic!("{} has {answers:?}", puzzle.line()) };
                if let PuzzleIdea::Win(kind) = idea {
                    let reason = Reason::after(start, answer, solver, never).unwrap();
                    assert_eq!(reason.map(|reason| reason.kind), Some(kind), "{}", puzzle.line());
                }
                assert_eq!(at_end_of(&puzzle.game, idea, solver, never), Some(puzzle));
            }
        }
    }
}
