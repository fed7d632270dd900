//! What a Connect Four task asks for, and whether a move delivers it.

use crate::{
    coach::task::{Judgement, Teachable},
    rules::{
        Game, GameLine, Rules,
        four::{CELLS, Cell, Column, Forecast, Position, Score},
    },
    solver::{Cancel, four::Solver},
};

/// A loss in up to this many discs is played out in full. A slower one gets the reply alone.
const LONGEST_LOSS_SHOWN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Goal {
    /// The least that each of the player's moves must score.
    floor: Score,
    seat: usize,
    /// How many discs are on the board when the task is done, unless the game ends before.
    until: usize,
}

impl Goal {
    /// Four in a line with at most `discs` more of the mover's own.
    pub(crate) fn win_in(discs: usize, start: &Position) -> Self {
        Self { floor: Score::of_win_in(discs, start), seat: start.seat_to_move(), until: CELLS }
    }

    /// `moves` moves in a row that each score at least `floor`.
    pub(crate) fn hold(floor: Score, moves: usize, start: &Position) -> Self {
        let until = (start.disc_count() + 2 * moves.clamp(1, CELLS) - 1).min(CELLS);
        Self { floor, seat: start.seat_to_move(), until }
    }

    /// One move after which the opponent cannot win with `discs` more.
    pub(crate) fn survive(discs: usize, start: &Position) -> Self {
        let winning_disc = start.disc_count().div_ceil(2) + discs.min(CELLS) + 1;
        let floor = Score::new((winning_disc as i8 - 22).min(0)).unwrap_or(Score::DRAW);
        Self::hold(floor, 1, start)
    }
}

impl Teachable for Position {
    type Goal = Goal;
    type Solver = Solver;
    type Mark = Cell;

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
        cancel: &Cancel,
    ) -> Option<Judgement<Self>> {
        let next = self.play(played).ok()?;
        let score = solver.column_score(self, played, cancel).ok()??;
        if score >= goal.floor {
            let replies = usize::from(!next.has_reached(goal));
            return Some(Judgement::Right {
                reply: solver.best_line(&next, replies, cancel).ok()?.pop(),
            });
        }
        let forecast = score.forecast(self);
        let shown = match forecast {
            Forecast::LoseIn(discs @ ..=LONGEST_LOSS_SHOWN) => 2 * discs - 1,
            _ => 1,
        };
        let answer = solver.best_line(&next, shown, cancel).ok()?;
        // The words stay after the move is taken back, so they name it and the reply.
        let reply = answer.first().map_or(String::new(), |column| format!(" with {column}"));
        let sequel = match forecast {
            Forecast::LoseIn(1) => format!("wins at once{reply}"),
            Forecast::LoseIn(discs) => format!("answers{reply} and can force a win in {discs}"),
            Forecast::Draw => format!("answers{reply} and can hold a draw"),
            Forecast::WinIn(_) => format!("answers{reply}, and your win comes too late"),
        };
        let why = format!("After column {played}, {} {sequel}.", next.to_move());
        Some(Judgement::Wrong { why, answer, marks: Vec::new() })
    }

    fn solution(&self, goal: Goal, solver: &mut Solver, cancel: &Cancel) -> Option<Vec<Column>> {
        solver.reaches(self, goal.floor, cancel).ok().filter(|&reaches| reaches)?;
        solver.best_line(self, goal.until.saturating_sub(self.disc_count()), cancel).ok()
    }

    fn game_in(line: &GameLine) -> Option<&Game<Self>> {
        let GameLine::Four(game) = line else { return None };
        Some(game)
    }

    fn line_of(game: Game<Self>, _: Goal) -> GameLine {
        GameLine::Four(game)
    }
}
