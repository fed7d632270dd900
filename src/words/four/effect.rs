//! Words for what a move does on the board.

use super::Voice;
use crate::{
    catalogue::say,
    coach::four::{Direction, effect::Effect},
    rules::four::{Board, Cell},
};

/// A hint's headline, with no full stop.
pub(super) fn headline(effect: &Effect) -> String {
    match effect {
        Effect::Blocks(_) => say!("idea-block"),
        Effect::Undercuts { .. } | Effect::MakesThreat(_) => say!("advice-makes-threat"),
        Effect::StopsThreat(_) => say!("advice-stops-threat"),
        Effect::ForcesBlock(_) => say!("advice-forces-block"),
        Effect::Waits { .. } | Effect::OpensLines { count: 0, .. } => say!("advice-waits"),
        Effect::Joins { .. } => say!("advice-joins"),
        Effect::BreaksWinningLine(_) | Effect::Cuts { .. } | Effect::ShutsLines { .. } => {
            say!("advice-cuts")
        }
        Effect::OpensLines { .. } => say!("advice-opens-lines"),
    }
}

/// What the mover is to look for. It names no column.
pub(super) fn clue(effect: &Effect, board: Board) -> String {
    let length = board.connect();
    let beside = |id: &str, disc: &Cell, line| {
        say!(id, direction = Direction::of(line), row = disc.row() + 1, length = length)
    };
    let counting = |id: &str, count: &usize| say!(id, lines = count, length = length);
    match effect {
        Effect::Blocks(threat) => {
            say!("clue-block", direction = threat.direction(), length = length)
        }
        Effect::BreaksWinningLine(line) => say!("look-breaks", direction = Direction::of(line)),
        Effect::Undercuts { .. } => say!("look-undercuts"),
        Effect::MakesThreat(threat) => {
            say!("look-makes-threat", direction = threat.direction(), row = threat.cell.row() + 1)
        }
        Effect::StopsThreat(threat) => {
            say!("look-stops-threat", direction = threat.direction(), row = threat.cell.row() + 1)
        }
        Effect::ForcesBlock(threat) => say!("look-forces-block", direction = threat.direction()),
        Effect::Waits { spare } => say!("look-waits", spare = spare),
        Effect::Joins { disc, line } => beside("look-joins", disc, line),
        Effect::Cuts { disc, line } => beside("look-cuts", disc, line),
        Effect::OpensLines { count, is_most: true } => counting("clue-most-lines", count),
        Effect::OpensLines { count, .. } => counting("look-opens-lines", count),
        Effect::ShutsLines { count } => counting("look-shuts-lines", count),
    }
}

/// One sentence, to follow another that names the column.
pub(super) fn effect(effect: &Effect, board: Board, voice: &Voice) -> String {
    let counting = |id: &str, count: &usize| say!(id, lines = count, length = board.connect());
    let (id, cell, direction) = match effect {
        Effect::Waits { .. } => return say!("effect-waits"),
        Effect::OpensLines { count, .. } => return counting("effect-opens-lines", count),
        Effect::ShutsLines { count } => return counting("effect-shuts-lines", count),
        Effect::BreaksWinningLine(line) => {
            return say!("effect-breaks", direction = Direction::of(line));
        }
        Effect::Blocks(threat) => ("effect-blocks", threat.cell, threat.direction()),
        Effect::Undercuts { own, .. } => ("effect-undercuts", own.cell, own.direction()),
        Effect::MakesThreat(threat) => ("effect-makes-threat", threat.cell, threat.direction()),
        Effect::StopsThreat(threat) => ("effect-stops-threat", threat.cell, threat.direction()),
        Effect::ForcesBlock(threat) => ("effect-forces-block", threat.cell, threat.direction()),
        Effect::Joins { disc, line } => ("effect-joins", *disc, Direction::of(line)),
        Effect::Cuts { disc, line } => ("effect-cuts", *disc, Direction::of(line)),
    };
    say!(id, column = voice.number(cell.column()), row = cell.row() + 1, direction = direction)
}
