//! The facts that a Connect Four lesson's text may state, found by plain search and by the solver.

use super::{accepted, names, threats};
use crate::{
    coach::task::{Judgement, Task, TaskRules},
    rules::{
        Rules,
        four::{Cell, Color, Column, Position},
    },
    solver::{Cancel, Slice, four::Solver},
};

/// What a claim of that `kind` should say. `docs/development/content.md` lists the kinds.
pub(super) fn found(
    kind: &str,
    claimed: &str,
    task: &Task<Position>,
    solver: &mut Solver,
) -> String {
    let start = task.game.position();
    let mover = start.to_move();
    let for_each_column = |fact: &dyn Fn(Column) -> String| {
        let columns = claimed.split(", ").map(|part| part[..1].parse::<Column>().unwrap());
        columns.map(|column| format!("{column}: {}", fact(column))).collect::<Vec<_>>().join(", ")
    };
    let columns_where = |holds: &dyn Fn(Column) -> bool| {
        names(&start.legal_moves().into_iter().filter(|&column| holds(column)).collect::<Vec<_>>())
    };
    match kind {
        "red" => threats(start, Color::Red),
        "yellow" => threats(start, Color::Yellow),
        "makes" => for_each_column(&|column| threats(&start.play(column).unwrap(), mover)),
        "prevents" => for_each_column(&|column| prevented_threats(start, column)),
        "forcing" => {
            columns_where(&|column| !start.play(column).unwrap().winning_columns(mover).is_empty())
        }
        "odd_columns" => columns_where(&|column| start.landing(column).unwrap().row() % 2 == 1),
        "only" => names(&only_line(task, solver)),
        "forced" => names(&forced_replies(start, &only_line(task, solver))),
        "follow_up" => {
            let answer = only_line(task, solver)[0];
            format!("{:?}", follow_up(&start.play(answer).unwrap())).to_lowercase()
        }
        "wins_at" => winning_cell(start, solver)
            .map(|cell| format!("{}.{}", cell.column(), cell.row() + 1))
            .unwrap_or_default(),
        _ => panic!("{kind} is no kind of claim"),
    }
}

/// The threats that the opponent would have after `column`, if the mover played another safe one.
fn prevented_threats(start: &Position, column: Column) -> String {
    let opponent = start.to_move().other();
    let others = start.legal_moves().into_iter().filter(|&other| other != column);
    let mut passes = others.map(|other| start.play(other).unwrap());
    let passed = passes.find(|next| next.winning_columns(opponent).is_empty()).unwrap();
    threats(&passed.play(column).unwrap(), opponent)
}

/// The accepted moves, of which each must be the only one, with the tutor's replies between them.
/// It stops before a last move that makes four.
pub(super) fn only_line(task: &Task<Position>, solver: &mut Solver) -> Vec<Column> {
    let mut position = *task.game.position();
    let mut line = Vec::new();
    loop {
        let columns = accepted(&position, task.goal, solver);
        let [column] = columns[..] else { panic!("{}: {columns:?} after {line:?}", task.line()) };
        line.push(column);
        let judgement = position.judge(column, task.goal, solver, &Slice::whole());
        let Some(Judgement::Right { reply: Some(reply) }) = judgement else { return line };
        position = position.play(column).unwrap().play(reply).unwrap();
        if !position.winning_columns(position.to_move()).is_empty() {
            return line;
        }
        line.push(reply);
    }
}

/// The replies in `line` that block a four.
pub(super) fn forced_replies(start: &Position, line: &[Column]) -> Vec<Column> {
    let mover = start.to_move();
    let mut position = *start;
    let mut blocks = Vec::new();
    for &column in line {
        if position.to_move() != mover && position.winning_columns(mover).contains(&column) {
            blocks.push(column);
        }
        position = position.play(column).unwrap();
    }
    blocks
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FollowUp {
    Fails,
    Draw,
    Win,
}

/// The least that the side that has just moved gets by answering every disc on top of it, unless
/// it can make four.
pub(super) fn follow_up(position: &Position) -> FollowUp {
    if !position.winning_columns(position.to_move()).is_empty() {
        return FollowUp::Fails;
    }
    let result_of = |column| {
        let next = position.play(column).unwrap();
        if next.winning_columns(next.to_move()).is_empty() {
            next.play(column).map_or(FollowUp::Fails, |answered| follow_up(&answered))
        } else {
            FollowUp::Win
        }
    };
    position.legal_moves().into_iter().map(result_of).min().unwrap_or(FollowUp::Draw)
}

/// Where the winning disc lands with best play, unless that is a draw.
fn winning_cell(start: &Position, solver: &mut Solver) -> Option<Cell> {
    let mut line = solver.best_line(start, usize::MAX, &Cancel::default()).unwrap();
    let last = line.pop()?;
    let end = line.into_iter().fold(*start, |position, column| position.play(column).unwrap());
    end.landing(last).filter(|_| end.winning_columns(end.to_move()).contains(&last))
}
