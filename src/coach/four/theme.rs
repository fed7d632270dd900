//! What a best move does, in the lessons' terms.

use serde::{Deserialize, Serialize};

use super::{Reason, Threat, ending::WinPattern, prover::Prover};
use crate::rules::{
    Rules,
    four::{Cell, Column, Forecast, Position, Score},
};

/// A forced win of up to this many discs is a trap that a person can follow to its end.
pub(super) const LONGEST_TRAP: usize = 4;

/// The idea of an [`Advice`](super::Advice). Where several apply, it has the first of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Theme {
    /// The move completes a line, on this threat.
    WinNow(Threat),
    /// The opponent has these threats, side by side or one above the other, and one block cannot
    /// stop them.
    BlockIsNotEnough(Vec<Threat>),
    /// The move blocks this threat.
    Block(Threat),
    /// Every move goes under one of these threats.
    NoSafeMove(Vec<Threat>),
    /// The move begins a short forced win.
    Trap(Reason),
    /// The opponent has a short forced win, and the move puts it off longest.
    TrapComing(Reason),
    /// Half the columns or more allow a short forced win, such as this one, and the move does not.
    StopsTrap(Reason),
    /// The move makes or keeps the threat that wins the game against the best defence.
    WinningThreat(Reason),
    /// The move makes this threat, which must be blocked at once.
    ForcesBlock(Threat),
    /// The move makes this threat, which cannot be played yet.
    MakesThreat(Threat),
    /// The move takes the cell that would give the opponent this threat.
    StopsThreat(Threat),
    /// Another column goes right under this threat of the opponent's.
    NotUnder(Threat),
    /// Another column goes right under this threat of the mover's own, and scores worse.
    KeepsThreat(Threat),
    /// No short tactic decides the game. This is the win, of either side, that follows the move.
    LongLine(Reason),
    /// The move holds the draw, and this is how another column loses.
    AvoidsLoss(Reason),
    /// Every column draws, and the move affects no threat.
    OnlyValue,
    /// The scores could not be found in time, and the move affects no threat.
    Unproved,
}

impl Theme {
    /// The idea of `column`, which wins or blocks at once.
    pub(super) fn urgent(position: &Position, column: Column) -> Option<Self> {
        let cell = position.landing(column)?;
        let mover = position.to_move();
        if let Some(threat) = Threat::at(position, cell, mover) {
            return Some(Self::WinNow(threat));
        }
        match closed_trap(position) {
            Some(threats) => Some(Self::BlockIsNotEnough(threats)),
            None => Threat::at(position, cell, mover.other()).map(Self::Block),
        }
    }
}

/// The opponent's threats, if they leave the side to move no way out.
fn closed_trap(position: &Position) -> Option<Vec<Threat>> {
    let opponent = position.to_move().other();
    Some(Threat::among(position, WinPattern::at(position)?.cells, opponent))
}

/// A best move in a position where nothing is urgent, with the score of every column.
pub(super) struct Choice<'a> {
    position: &'a Position,
    scores: &'a [Option<Score>],
    column: Column,
    cell: Cell,
    score: Score,
    next: Position,
}

impl<'a> Choice<'a> {
    pub(super) fn new(
        position: &'a Position,
        column: Column,
        scores: &'a [Option<Score>],
    ) -> Option<Self> {
        Some(Self {
            position,
            scores,
            column,
            cell: position.landing(column)?,
            score: scores[column.index()]?,
            next: position.play(column).ok()?,
        })
    }

    /// Unless the move's score `is_proved`, a draw stands for every score that is not known.
    pub(super) fn theme<P: Prover>(
        &self,
        is_proved: bool,
        prover: &mut P,
    ) -> Result<Theme, P::Error> {
        if let Some(threats) = closed_trap(self.position) {
            return Ok(Theme::NoSafeMove(threats));
        }
        let mut follow = |(column, score)| Reason::following(self.position, column, score, prover);
        let chosen = (self.column, self.score);
        let told = |reason: Option<Reason>, theme: fn(Reason) -> Theme| {
            Ok(reason.map_or(Theme::OnlyValue, theme))
        };

        // 1. A short forced win matters more than any single threat.
        match self.score.forecast(self.position) {
            Forecast::WinIn(..=LONGEST_TRAP) => return told(follow(chosen)?, Theme::Trap),
            Forecast::LoseIn(..=2) => return told(follow(chosen)?, Theme::TrapComing),
            _ => {}
        }
        if let Some(careless) = self.column_into_trap() {
            return told(follow(careless)?, Theme::StopsTrap);
        }
        if let Forecast::LoseIn(..=LONGEST_TRAP) = self.score.forecast(self.position) {
            return told(follow(chosen)?, Theme::TrapComing);
        }

        // 2. Of the mover's threats, prefer the one that goes on to win.
        let has_threat = self.next.threat_bits(self.position.to_move()) != 0;
        let win = if self.score > Score::DRAW && has_threat { follow(chosen)? } else { None };
        if let Some(reason) = win.as_ref().filter(|reason| reason.key == self.next.disc_count()) {
            return Ok(Theme::WinningThreat(reason.clone()));
        }

        // 3. What the move does to a threat can be seen on the board as it is.
        if let Some(theme) = self.effect_on_threats() {
            return Ok(theme);
        }

        // 4. Otherwise the reason lies further on.
        match win {
            Some(reason) => Ok(Theme::LongLine(reason)),
            None if !is_proved => Ok(Theme::Unproved),
            None if self.score != Score::DRAW => told(follow(chosen)?, Theme::LongLine),
            None => match self.worse_columns().min_by_key(|&(_, score)| score) {
                Some(quickest_loss) => told(follow(quickest_loss)?, Theme::AvoidsLoss),
                None => Ok(Theme::OnlyValue),
            },
        }
    }

    /// The columns that score less than the move, from the middle outward.
    fn worse_columns(&self) -> impl Iterator<Item = (Column, Score)> {
        let scored = (self.position.board().center_first())
            .filter_map(|column| Some((column, self.scores[column.index()]?)));
        scored.filter(|&(_, score)| score < self.score)
    }

    /// The column that loses soonest to a trap, if at least half of those that do not lose at once
    /// are trapped.
    fn column_into_trap(&self) -> Option<(Column, Score)> {
        let forecast = |score: Score| score.forecast(self.position);
        let trapped: Vec<_> = self
            .worse_columns()
            .filter(|&(_, score)| matches!(forecast(score), Forecast::LoseIn(2..=LONGEST_TRAP)))
            .collect();
        let safe = self.scores.iter().flatten().filter(|&&s| forecast(s) != Forecast::LoseIn(1));
        let is_common = 2 * trapped.len() >= safe.count();
        trapped.into_iter().min_by_key(|&(_, score)| score).filter(|_| is_common)
    }

    fn effect_on_threats(&self) -> Option<Theme> {
        let mover = self.position.to_move();
        let made = self.next.threat_bits(mover) & !self.position.threat_bits(mover);
        let made = Threat::among(&self.next, made, mover);
        if let Some(threat) = made.iter().find(|threat| !threat.is_playable(&self.next)) {
            return Some(Theme::MakesThreat(threat.clone()));
        }
        if let Some(threat) = made.into_iter().next() {
            return Some(Theme::ForcesBlock(threat));
        }
        let above = |column: Column| Cell::new(column, self.position.landing(column)?.row() + 1);
        let threat_over_worse_column = |owner| {
            self.worse_columns()
                .find_map(|(column, _)| Threat::at(self.position, above(column)?, owner))
        };
        Threat::stopped_by(self.position, self.cell)
            .map(Theme::StopsThreat)
            .or_else(|| threat_over_worse_column(mover.other()).map(Theme::NotUnder))
            .or_else(|| threat_over_worse_column(mover).map(Theme::KeepsThreat))
    }
}
