//! What a Connect Four task asks for, and whether a move delivers it.

use serde::{Deserialize, Serialize};

use super::{
    Reason,
    danger::NEAR,
    near,
    openings::{Line, lowest_sound_score},
    prover::SolverProver,
    time_limit::{in_time, time_limit},
};
use crate::{
    coach::task::{Judgement, TaskRules},
    rules::{
        Game, GameLine, Rules,
        four::{Cell, Color, Column, Forecast, Position, Score},
    },
    solver::{Cancel, Slice, four::Solver},
};

/// The most moves that are played on the board to answer a wrong one.
const LONGEST_ANSWER: usize = 7;

/// How a move that misses the goal is answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Refutation {
    pub(crate) played: Column,
    pub(crate) opponent: Color,
    /// `None` if the move filled the board, or its score is not known.
    pub(crate) reply: Option<Column>,
    /// What the move leads to, for the one who made it, if that is known.
    pub(crate) forecast: Option<Forecast>,
    /// The opponent's win, if the move loses. A missed win is not shown, as that would reveal the
    /// solution.
    pub(crate) reason: Option<Reason>,
    /// The move gives nothing away. It is only not the opening's.
    pub(crate) is_sound: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Goal {
    /// The least that each of the player's moves must score.
    pub(crate) floor: Score,
    seat: usize,
    /// How many discs are on the board when the task is done, unless the game ends before.
    until: usize,
    /// The opening that both sides must follow, or its mirror image. `floor` is then not used.
    pub(crate) line: Option<Line>,
}

impl Goal {
    /// A win with at most `discs` more of the mover's own.
    pub(crate) fn win_in(discs: usize, start: &Position) -> Self {
        let floor = Score::of_win_in(discs, start);
        Self { floor, seat: start.seat_to_move(), until: start.board().cell_count(), line: None }
    }

    /// `moves` moves in a row that each score at least `floor`.
    pub(crate) fn hold(floor: Score, moves: usize, start: &Position) -> Self {
        let cells = start.board().cell_count();
        let until = (start.disc_count() + 2 * moves.clamp(1, cells) - 1).min(cells);
        Self { floor, seat: start.seat_to_move(), until, line: None }
    }

    /// The moves of `line`, to its end.
    pub(crate) fn follow(line: Line) -> Self {
        let until = line.columns().len();
        Self { floor: Score::DRAW, seat: line.side().seat(), until, line: Some(line) }
    }

    /// One move after which the opponent cannot win with `discs` more.
    pub(crate) fn survive(discs: usize, start: &Position) -> Self {
        // The floor is a loss to the opponent's disc after those, or a draw if they have no more.
        let opponents_discs = (start.board().cell_count() - start.disc_count()) / 2;
        let loss = opponents_discs.saturating_sub(discs) as i8;
        let floor = Score::new(-loss).unwrap_or(Score::DRAW);
        Self::hold(floor, 1, start)
    }
}

impl TaskRules for Position {
    type Goal = Goal;
    type Solver = Solver;
    type Mark = Cell;
    type Refutation = Refutation;

    fn has_reached(&self, goal: Goal) -> bool {
        match Score::of_finished(self) {
            Some(score) => {
                goal.floor <= if self.seat_to_move() == goal.seat { score } else { -score }
            }
            None => self.disc_count() >= goal.until,
        }
    }

    fn judge(
        &self,
        played: Column,
        goal: Goal,
        solver: &mut Solver,
        slice: &Slice,
    ) -> Option<Judgement<Self>> {
        let cancel = slice.cancel();
        let next = self.play(played).ok()?;
        if let Some(rest) = goal.line.and_then(|line| line.after(&next)) {
            return Some(Judgement::Right { reply: rest.first().copied() });
        }
        let limit = time_limit(self, slice);
        let Some(score) = in_time(solver.exact_score(&next, &limit), slice).ok()? else {
            return judge_unscored(played, &next, goal, solver, cancel);
        };
        let score = -score;
        if goal.line.is_some() {
            return refute_other_move(self, played, score, solver, cancel);
        }
        if score >= goal.floor {
            let replies = usize::from(!next.has_reached(goal));
            return Some(Judgement::Right {
                reply: solver.best_line(&next, replies, cancel).ok()?.pop(),
            });
        }
        let reason = if score < Score::DRAW {
            Reason::following(self, played, score, &mut SolverProver { solver, cancel }).ok()?
        } else {
            None
        };
        let (answer, marks) = match &reason {
            Some(reason) => answer_and_marks(reason),
            None => (solver.best_line(&next, 1, cancel).ok()?, Vec::new()),
        };
        let why = Refutation {
            played,
            opponent: next.to_move(),
            reply: answer.first().copied(),
            forecast: Some(score.forecast(self)),
            reason,
            is_sound: false,
        };
        Some(Judgement::Wrong { why, answer, marks })
    }

    fn solution(&self, goal: Goal, solver: &mut Solver, slice: &Slice) -> Option<Vec<Column>> {
        if let Some(line) = goal.line {
            return line.after(self);
        }
        let cancel = slice.cancel();
        solver.reaches(self, goal.floor, cancel).ok().filter(|&reaches| reaches)?;
        let moves = goal.until.saturating_sub(self.disc_count());
        let best = solver.best_line(self, moves, &time_limit(self, slice));
        if let Some(line) = in_time(best, slice).ok()? {
            return Some(line);
        }
        // Only a defensive goal can time out here, and any move that reaches its floor solves it.
        for (column, next) in near::successors(self) {
            if solver.move_reaches(&next, goal.floor.get(), cancel).ok()? {
                return Some(vec![column]);
            }
        }
        None
    }

    fn game_in(line: &GameLine) -> Option<Game<Self>> {
        line.as_four().cloned()
    }

    fn line_of(game: Game<Self>, _: Goal) -> GameLine {
        GameLine::Four(game)
    }
}

/// Judges a move whose exact score was not found in time, by testing only whether it reaches the
/// goal's floor.
fn judge_unscored(
    played: Column,
    next: &Position,
    goal: Goal,
    solver: &mut Solver,
    cancel: &Cancel,
) -> Option<Judgement<Position>> {
    if solver.move_reaches(next, goal.floor.get(), cancel).ok()? {
        return Some(Judgement::Right { reply: None });
    }
    let why = Refutation {
        played,
        opponent: next.to_move(),
        reply: None,
        forecast: None,
        reason: None,
        is_sound: false,
    };
    Some(Judgement::Wrong { why, answer: Vec::new(), marks: Vec::new() })
}

/// Answers a move that is not the opening's, and has `score`. Only a near loss is played out: the
/// others take most of a game.
fn refute_other_move(
    position: &Position,
    played: Column,
    score: Score,
    solver: &mut Solver,
    cancel: &Cancel,
) -> Option<Judgement<Position>> {
    let next = position.play(played).ok()?;
    let forecast = score.forecast(position);
    let reason = match forecast {
        Forecast::LoseIn(..=NEAR) => {
            Reason::following(position, played, score, &mut SolverProver { solver, cancel }).ok()?
        }
        _ => None,
    };
    let best = solver.score(position, cancel).ok()?;
    let is_sound = score.get() >= lowest_sound_score(best) && reason.is_none();
    let (answer, marks) = match &reason {
        Some(reason) => answer_and_marks(reason),
        None => (solver.best_line(&next, usize::from(!is_sound), cancel).ok()?, Vec::new()),
    };
    let reply = answer.first().copied();
    let forecast = Some(forecast);
    let why = Refutation { played, opponent: next.to_move(), reply, forecast, reason, is_sound };
    Some(Judgement::Wrong { why, answer, marks })
}

/// The moves that answer a losing one, and the cells to mark after them. A near loss is played out.
/// A slower one is played up to the deciding threat if that comes soon, and else gets one reply.
fn answer_and_marks(reason: &Reason) -> (Vec<Column>, Vec<Cell>) {
    let replies = &reason.line[1..];
    if reason.length() <= NEAR {
        return (replies.to_vec(), reason.cells());
    }
    let picture = reason.picture();
    match picture.moves.len() - 1 {
        moves @ ..=LONGEST_ANSWER => {
            let marks = picture.threats.iter().map(|threat| threat.cell).collect();
            (replies[..moves.max(1)].to_vec(), marks)
        }
        _ => (replies[..1].to_vec(), Vec::new()),
    }
}
