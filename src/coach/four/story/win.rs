//! The facts of a game that was won on the board.

use super::check::Checks;
use crate::{
    coach::four::{ReasonKind, Threat, ending::WinPattern, line::Line, near, review::Review},
    rules::{
        Game,
        four::{Cell, Color, Column, Outcome, Position, Score},
    },
};

/// Moves are numbered from 1, from the game's start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub(crate) winner: Color,
    /// Where the winning disc landed.
    pub(crate) cell: Cell,
    /// The first move after which that cell was a threat of the winner's, or 0 if it always was.
    pub(crate) made: usize,
    /// The cells that made it one then.
    pub(crate) line: Line,
    pub(crate) last_chance: Option<LastChance>,
    /// How the loser stood before their last move. It is `Four` if that move was an oversight.
    pub(crate) finish: ReasonKind,
    /// The threats of that finish, by column and from the bottom.
    pub(crate) threats: Vec<Threat>,
}

/// The loser's latest move before [`Win::made`] that could have taken a cell of the line without
/// losing at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LastChance {
    pub(crate) number: usize,
    pub(crate) column: Column,
    /// Whether that column keeps a draw or a win, once that is known.
    pub(crate) saves: Option<bool>,
}

impl Win {
    /// `None` unless the last move of `game` won it.
    pub(super) fn of(game: &Game<Position>, review: &Review, checks: &mut Checks) -> Option<Self> {
        let Outcome::Win(winner) = game.position().outcome()? else { return None };
        let mut latest_first = game.positions().iter().rev().skip(1);
        let cell = latest_first.next()?.landing(*game.moves().last()?)?;
        let (made, threat) = first_threat(game, cell, winner)?;
        let line = *threat.lines.first()?;

        let closed = latest_first.next().and_then(|at| Some((at, WinPattern::at(at)?)));
        let (finish, threats) = match closed {
            Some((at, pattern)) => (pattern.kind, Threat::among(at, pattern.cells, winner)),
            None => (ReasonKind::Four, Vec::new()),
        };
        let last_chance = (0..made)
            .rev()
            .filter(|&ply| game.positions()[ply].to_move() != winner)
            .find_map(|ply| LastChance::at(game, ply, &line, review, checks));
        Some(Self { winner, cell, made, line, last_chance, finish, threats })
    }

    /// Whether the winning threat was made below one that the loser had in the same column.
    pub(super) fn is_undercutting(&self, game: &Game<Position>) -> bool {
        let position = &game.positions()[self.made];
        Threat::at(position, self.cell, self.winner)
            .is_some_and(|threat| threat.rival_above(position).is_some())
    }

    /// Whether the loser ran out of safe moves. So they did if the lower of two stacked threats
    /// only took away the last of them, and the upper one had waited on its owner's row.
    pub(super) fn is_by_waiting(&self, game: &Game<Position>) -> bool {
        let Some(at) = game.positions().iter().nth_back(2) else { return false };
        match self.finish {
            ReasonKind::Zugzwang => true,
            ReasonKind::StackedThreats => {
                self.made + 2 < game.moves().len()
                    && self.threats.last().is_some_and(|it| it.is_on_owners_row(at.board()))
                    && (at.playable_bits() << 1) & !at.threat_bits(self.winner) == 0
            }
            ReasonKind::Four | ReasonKind::TwoThreats => false,
        }
    }
}

impl LastChance {
    /// The chance after `ply` moves, if there was one. Of several columns it has one that saves.
    fn at(
        game: &Game<Position>,
        ply: usize,
        line: &Line,
        review: &Review,
        checks: &mut Checks,
    ) -> Option<Self> {
        let position = &game.positions()[ply];
        let columns: Vec<Column> = near::safe_columns(position)
            .filter(|&column| position.landing(column).is_some_and(|cell| line.contains(&cell)))
            .collect();
        let first = Self { number: ply + 1, column: *columns.first()?, saves: None };
        let Some(graded) = review.of_exact_move(ply) else { return Some(first) };
        if graded.best_score >= Score::DRAW {
            for column in columns {
                match checks.reaches(position, column, Score::DRAW) {
                    Some(true) => return Some(Self { column, saves: Some(true), ..first }),
                    Some(false) => {}
                    None => return Some(first),
                }
            }
        }
        Some(Self { saves: Some(false), ..first })
    }
}

/// After how many moves `cell` first was a threat of `owner`'s, and that threat.
pub(super) fn first_threat(
    game: &Game<Position>,
    cell: Cell,
    owner: Color,
) -> Option<(usize, Threat)> {
    let mut positions = game.positions().iter().enumerate();
    positions.find_map(|(ply, position)| Some((ply, Threat::at(position, cell, owner)?)))
}
