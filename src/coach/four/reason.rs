//! Why a move wins or loses: a forced win, played out to its end.

use serde::{Deserialize, Serialize};

use super::{
    Oversight, Threat, best_play,
    ending::{ReasonKind, WinPattern},
    prover::{NearProver, Prover, SolverProver},
};
use crate::{
    rules::{
        Game, Rules,
        four::{Cell, Color, Column, Position, Score, bits},
    },
    solver::{
        Cancel,
        four::{SolveError, Solver},
    },
};

/// A win that takes this many discs or more is too deep for a person to see.
pub(crate) const DEEP: usize = 8;

/// A forced win, with best play by both sides up to the winning disc.
///
/// ```
/// use dropjump::coach::four::{Reason, ReasonKind};
/// use dropjump::rules::four::Color;
/// use dropjump::solver::{Cancel, four::Solver};
///
/// let position = "4444443532735355".parse()?;
/// let reason = Reason::of_move(&position, "7".parse()?, &mut Solver::new(), &Cancel::default())?
///     .expect("column 7 loses");
/// assert_eq!((reason.kind, reason.winner), (ReasonKind::TwoThreats, Color::Yellow));
/// assert_eq!(reason.line.iter().map(ToString::to_string).collect::<String>(), "7251");
/// assert_eq!(reason.key, 18);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// How the win ends.
    pub kind: ReasonKind,
    /// Who wins.
    pub winner: Color,
    /// The position before the move in question.
    pub start: Position,
    /// The moves from `start`: the one in question, then best play to the end of the game.
    pub line: Vec<Column>,
    /// How many discs are on the board when the first of `threats` appears, but no fewer than
    /// after the move in question. That is the position to show.
    pub key: usize,
    /// The threats that end the game, by column and from the bottom. The last disc lands on one.
    pub threats: Vec<Threat>,
    /// Whether every defence that does not lose at once was proved to end with these threats.
    /// Otherwise only the win is certain, and this ending is that of one best defence.
    pub meets_every_defence: bool,
}

impl Reason {
    /// What is wrong with playing `column`, or right with it if it is a best one.
    ///
    /// That is the opponent's win after the move. But where the move misses a win in 1 or 2, or does
    /// not lose, it is the mover's own win by a best column. There is none if the column is full,
    /// or if it draws and no column wins.
    ///
    /// # Errors
    ///
    /// As for [`Solver::score`].
    pub fn of_move(
        position: &Position,
        column: Column,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<Option<Self>, SolveError> {
        let best = solver.score(position, cancel)?;
        let Some(played) = solver.column_score(position, column, cancel)? else { return Ok(None) };
        Self::from_scores(position, column, best, played, &mut SolverProver { solver, cancel })
    }

    /// The win that follows `column`, whichever side's it is. There is none if the column is full
    /// or draws.
    ///
    /// # Errors
    ///
    /// As for [`Solver::score`].
    pub fn after(
        position: &Position,
        column: Column,
        solver: &mut Solver,
        cancel: &Cancel,
    ) -> Result<Option<Self>, SolveError> {
        if position.is_over() {
            return Err(SolveError::GameOver);
        }
        let Some(score) = solver.column_score(position, column, cancel)? else { return Ok(None) };
        Self::following(position, column, score, &mut SolverProver { solver, cancel })
    }

    /// As [`of_move`](Self::of_move), given the `best` score and that of the column `played`.
    pub(super) fn from_scores<P: Prover>(
        position: &Position,
        column: Column,
        best: Score,
        played: Score,
        prover: &mut P,
    ) -> Result<Option<Self>, P::Error> {
        if played == best || !is_movers_own(position, best, played) {
            return Self::following(position, column, played, prover);
        }
        if best <= Score::DRAW {
            return Ok(None);
        }
        let line = best_play::to_the_end(position, best, None, prover)?;
        Ok(Self::from_line(position, line))
    }

    /// As [`from_scores`](Self::from_scores), for a win of at most `horizon` discs.
    pub(super) fn near(
        position: &Position,
        column: Column,
        best: Score,
        played: Score,
        horizon: usize,
    ) -> Option<Self> {
        let Ok(reason) =
            Self::from_scores(position, column, best, played, &mut NearProver { horizon });
        reason
    }

    /// As [`after`](Self::after), given the column's `score`.
    pub(super) fn following<P: Prover>(
        position: &Position,
        column: Column,
        score: Score,
        prover: &mut P,
    ) -> Result<Option<Self>, P::Error> {
        let Some(next) = position.play(column).ok().filter(|_| score != Score::DRAW) else {
            return Ok(None);
        };
        let mut line = best_play::to_the_end(&next, -score, Some(column), prover)?;
        line.insert(0, column);
        Ok(Self::from_line(position, line))
    }

    /// The win that a player found: the moves of `game` after `ply` others, up to its end.
    pub(crate) fn of_solution(game: &Game<Position>, ply: usize) -> Option<Self> {
        Self::from_line(game.position_at(ply)?, game.moves().get(ply..)?.to_vec())
    }

    /// Names the ending of `line`, which is best play after its first move and ends in a win.
    fn from_line(start: &Position, mut line: Vec<Column>) -> Option<Self> {
        let last = line.len().checked_sub(1)?;
        let positions = positions_along(start, &line[..last])?;
        let before_win = positions[last];
        let winner = before_win.to_move();

        let (ending, judged) = if line.len() <= 2 {
            (win_at_once(start, &before_win, line[last])?, before_win)
        } else {
            (WinPattern::at(&positions[last - 1])?, positions[last - 1])
        };
        let standing = |position: &Position| {
            bits::completions(start.board(), position.disc_bits(winner)) & ending.cells
        };
        let at_key = positions.iter().skip(1).find(|at| standing(at) != 0).unwrap_or(start);
        let key = at_key.disc_count().max(start.disc_count() + 1);

        // The last two moves can be chosen freely, so choose them to end on the threats that are
        // shown.
        if ending.kind == ReasonKind::Zugzwang {
            line[last - 1..].fill(bits::cells(standing(at_key)).next()?.column());
        } else {
            let winning = ending.cells & before_win.playable_threat_bits(winner);
            line[last] = bits::cells(winning).next()?.column();
        }

        let after_winners_first = if winner == start.to_move() { 1 } else { 2 };
        let meets_every_defence = ending.kind == ReasonKind::Four
            || ending.meets_every_defence(
                &positions[after_winners_first],
                (line.len() - after_winners_first) / 2,
            );

        let threats = Threat::among(&judged, ending.cells, winner);
        Some(Self {
            kind: ending.kind,
            winner,
            start: *start,
            line,
            key,
            threats,
            meets_every_defence,
        })
    }

    /// The cells of the threats.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        self.threats.iter().map(|threat| threat.cell).collect()
    }

    /// The threat on which the last disc lands.
    pub(crate) fn winning_threat(&self) -> Option<&Threat> {
        let column = *self.line.last()?;
        self.threats.iter().rfind(|threat| threat.cell.column() == column)
    }

    /// Whether the winner is the side that makes the move in question.
    pub(crate) fn is_movers_own(&self) -> bool {
        self.winner == self.start.to_move()
    }

    /// How many discs the winner needs: the N of "win in N".
    pub fn length(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    /// How many discs the winner drops up to the position at [`key`](Self::key).
    pub(crate) fn turns_to_key(&self) -> usize {
        let moves = self.key.saturating_sub(self.start.disc_count());
        if self.is_movers_own() { moves.div_ceil(2) } else { moves / 2 }
    }

    /// Whether the win is too long for a person to see coming.
    pub(crate) fn is_deep(&self) -> bool {
        self.length() >= DEEP
    }

    /// Whether the odd/even rule explains this win: the loser runs out of safe moves, and
    /// red wins on an odd row or yellow on an even one.
    pub(crate) fn follows_row_rule(&self) -> bool {
        self.kind == ReasonKind::Zugzwang
            && self.winning_threat().is_some_and(|it| it.is_on_owners_row(self.start.board()))
    }

    /// Whether the winner's first move must be blocked at once.
    pub(crate) fn begins_with_threat(&self) -> bool {
        let moves = if self.is_movers_own() { 1 } else { 2 };
        self.position_after(moves).is_some_and(|at| at.playable_threat_bits(self.winner) != 0)
    }

    /// The position after the first `moves` of the line.
    pub(super) fn position_after(&self, moves: usize) -> Option<Position> {
        self.line.get(..moves)?.iter().try_fold(self.start, |at, &next| at.play(next)).ok()
    }

    /// Whether the move in question itself opens the cell that wins.
    pub(crate) fn is_played_under(&self) -> bool {
        matches!(self.line[..], [played, answer] if played == answer)
    }
}

/// Whether the reason for a move is the mover's own win, rather than the opponent's.
pub(super) fn is_movers_own(position: &Position, best: Score, played: Score) -> bool {
    played >= Score::DRAW
        || Oversight::from_scores(position, best, played).is_some_and(Oversight::is_missed_chance)
}

/// The ending of a win with the first disc. A threat that was open from the `start` comes before
/// one that the move in question opened.
fn win_at_once(start: &Position, before_win: &Position, column: Column) -> Option<WinPattern> {
    let winner = before_win.to_move();
    let unblocked = start.playable_threat_bits(winner) & before_win.playable_threat_bits(winner);
    let cell = match bits::cells(unblocked).next() {
        Some(cell) if start != before_win => cell,
        _ => before_win.landing(column)?,
    };
    Some(WinPattern { kind: ReasonKind::Four, cells: bits::cell(cell) })
}

/// `start`, and the position after each of `moves`.
fn positions_along(start: &Position, moves: &[Column]) -> Option<Vec<Position>> {
    let mut positions = vec![*start];
    for &column in moves {
        positions.push(positions.last()?.play(column).ok()?);
    }
    Some(positions)
}
