//! What a move does on the board as it is, for when its real reason lies too far ahead to draw.

use super::{
    Direction, Picture, Threat,
    line::{Line, lines_open_to, open_lines},
};
use crate::rules::{
    Rules,
    four::{Cell, Color, Column, Position},
};

/// With more spare cells than this, it is too early to count them.
const MOST_SPARE_CELLS: usize = 16;

/// Something true of a move that a person can see. It is not a proof that the move is good.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// It blocks this threat.
    Blocks(Threat),
    /// It takes a cell of the line with which the opponent went on to win.
    BreaksWinningLine(Line),
    /// It makes a threat, lower in the same column than one of the opponent's.
    Undercuts { own: Threat, above: Threat },
    /// It makes this threat, which cannot be played yet.
    MakesThreat(Threat),
    /// It takes the cell that would give the opponent this threat.
    StopsThreat(Threat),
    /// It makes this threat, which must be blocked at once.
    ForcesBlock(Threat),
    /// It fills one of the `spare` cells, which come before the cell under any threat.
    Waits { spare: usize },
    /// It adds to the mover's `disc` in a line that holds none of the opponent's.
    Joins { disc: Cell, line: Line },
    /// It enters a line that held the opponent's `disc` and none of the mover's.
    Cuts { disc: Cell, line: Line },
    /// Its cell is in `count` lines that hold no disc of the opponent's.
    OpensLines { count: usize, is_most: bool },
    /// Its cell is in `count` lines that hold no disc of the mover's.
    ShutsLines { count: usize },
}

impl Effect {
    /// Every effect of `column`, the most telling first. A legal move has at least one.
    pub(super) fn all(position: &Position, column: Column) -> Vec<Self> {
        let (Some(cell), Ok(next)) = (position.landing(column), position.play(column)) else {
            return Vec::new();
        };
        let mover = position.to_move();
        let mut effects = Vec::new();
        effects.extend(Threat::at(position, cell, mover.other()).map(Self::Blocks));
        let made = next.threat_bits(mover) & !position.threat_bits(mover);
        let made = Threat::among(&next, made, mover).into_iter();
        effects.extend(made.map(|threat| Self::of_new_threat(threat, &next)));
        effects.extend(Threat::stopped_by(position, cell).map(Self::StopsThreat));

        let spare = spare_cells(position);
        if spare.contains(&cell)
            && spare.len() <= MOST_SPARE_CELLS
            && !Threat::all(position).is_empty()
        {
            effects.push(Self::Waits { spare: spare.len() });
        }
        let joined = neighbour(position, cell, mover);
        effects.extend(joined.map(|(disc, line)| Self::Joins { disc, line }));
        let cut = neighbour(position, cell, mover.other());
        effects.extend(cut.map(|(disc, line)| Self::Cuts { disc, line }));

        let count = open_lines(position, column);
        let has_fewer = |other| other == column || open_lines(position, other) < count;
        if count > 1 || effects.is_empty() {
            let is_most = count > 1 && position.board().columns().all(has_fewer);
            effects.push(Self::OpensLines { count, is_most });
        }
        let count = lines_open_to(position, cell, mover.other()).count();
        effects.extend((count > 1).then_some(Self::ShutsLines { count }));
        effects.sort_by_key(Self::rank);
        effects
    }

    fn of_new_threat(own: Threat, position: &Position) -> Self {
        if own.is_playable(position) {
            return Self::ForcesBlock(own);
        }
        match own.rival_above(position) {
            Some(above) => Self::Undercuts { own, above },
            None => Self::MakesThreat(own),
        }
    }

    /// The lower it is, the more the effect tells.
    pub(super) const fn rank(&self) -> u8 {
        match self {
            Self::Blocks(_) => 0,
            Self::BreaksWinningLine(_) => 1,
            Self::Undercuts { .. } => 2,
            Self::MakesThreat(_) => 3,
            Self::StopsThreat(_) => 4,
            Self::ForcesBlock(_) => 5,
            Self::Waits { .. } => 6,
            Self::Joins { .. } => 7,
            Self::Cuts { .. } => 8,
            Self::OpensLines { .. } => 9,
            Self::ShutsLines { .. } => 10,
        }
    }

    /// Whether it is about the opponent's lines, rather than the mover's own.
    pub(super) const fn is_defensive(&self) -> bool {
        matches!(
            self,
            Self::Blocks(_)
                | Self::BreaksWinningLine(_)
                | Self::StopsThreat(_)
                | Self::Cuts { .. }
                | Self::ShutsLines { .. }
        )
    }

    /// The move `column` with this effect, drawn from the `position` before it.
    pub(super) fn picture(&self, position: &Position, column: Column) -> Picture {
        let open_to = |color| {
            let cell = position.landing(column).into_iter();
            cell.flat_map(|cell| lines_open_to(position, cell, color)).collect()
        };
        let (threats, lines) = match self {
            Self::Blocks(threat) | Self::StopsThreat(threat) => (Vec::new(), threat.lines.clone()),
            Self::MakesThreat(threat) | Self::ForcesBlock(threat) => {
                (vec![threat.clone()], Vec::new())
            }
            Self::Undercuts { own, above } => (vec![own.clone(), above.clone()], Vec::new()),
            Self::Waits { .. } => (Threat::all(position), Vec::new()),
            Self::BreaksWinningLine(line) | Self::Joins { line, .. } | Self::Cuts { line, .. } => {
                (Vec::new(), vec![*line])
            }
            Self::OpensLines { .. } => (Vec::new(), open_to(position.to_move())),
            Self::ShutsLines { .. } => (Vec::new(), open_to(position.to_move().other())),
        };
        Picture { moves: vec![column], threats, ..Picture::of_lines(position, lines) }
    }
}

/// The empty cells that can be filled without playing on or right under a threat of either side.
fn spare_cells(position: &Position) -> Vec<Cell> {
    let threats = Threat::all(position);
    let is_spare = |cell: &Cell| {
        let mut in_column = threats.iter().filter(|threat| threat.cell.column() == cell.column());
        position.disc(*cell).is_none() && in_column.all(|threat| cell.row() + 1 < threat.cell.row())
    };
    position.board().cells().filter(is_spare).collect()
}

/// The nearest disc of `color` that shares a line with `cell` which only that side has entered.
/// A line upward does not count, since it is so easily blocked.
fn neighbour(position: &Position, cell: Cell, color: Color) -> Option<(Cell, Line)> {
    lines_open_to(position, cell, color)
        .filter(|line| Direction::of(line) != Direction::Upward)
        .flat_map(|line| line.into_iter().map(move |disc| (disc, line)))
        .filter(|&(disc, _)| position.disc(disc).is_some())
        .min_by_key(|(disc, _)| disc.column().index().abs_diff(cell.column().index()))
}
