//! An idea of the coach's, drawn on the board: threats with their lines, and moves yet to be made.
//!
//! The coach, the review and the tutor each set the drawing while they are active.

mod overlay;
mod paint;
mod task;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{BOARD, board::Disc};
use crate::{
    app::{base::Step, scene::Animation},
    catalogue::say,
    coach::four::{self, Line, Reason, Threat},
    rules::{
        Rules,
        four::{Cell, Color, Column, Position},
    },
    solver::four::FillPlan,
    words,
};

pub(crate) use self::overlay::ThreatOverlay;
pub(super) use self::paint::ring_cell;

/// A win of at most this many discs is drawn as it ends, and a longer one as its threat appears.
const SHORT_WIN: usize = 3;
/// A longer line is played on request, and not drawn.
const MOST_NUMBERED: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drawing>().add_plugins((overlay::plugin, paint::plugin, task::plugin));
    app.configure_sets(Update, ChooseDrawing.in_set(Step::Animate).run_if(in_state(BOARD)));
}

/// The systems that decide what is drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ChooseDrawing;

/// The system that paints the drawing. Anything drawn on top runs after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct PaintDrawing;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Drawing {
    /// The moves that lead from the board to the idea, in their order.
    pub(crate) coming: Vec<Disc>,
    /// Discs on the board that are drawn faint, because the line shown takes them back.
    pub(crate) taken_back: Vec<Cell>,
    pub(crate) threats: Vec<Threat>,
    /// The discs that matter. If there are any, the others are dimmed.
    pub(super) lit: Vec<Cell>,
    /// Lines to trace that are not threats.
    pub(super) lines: Vec<Line>,
    /// Who got each of these empty cells as the game went on.
    pub(crate) shares: Vec<(Cell, Color)>,
    /// A threat's ring says whether its row is odd or even.
    pub(super) names_rows: bool,
    /// Who gets which cells when the board fills up.
    pub(super) plan: Option<FillPlan>,
    /// Empty cells to look at that are not one side's threat, and so get neither side's colour.
    pub(super) marked: Vec<Cell>,
    /// The cell to play in.
    pub(crate) pointer: Option<Cell>,
    /// Sample lines of four, which illustrate the rule.
    pub(crate) examples: Vec<Line>,
    /// A sentence above the board, where the next disc is otherwise held.
    pub(crate) note: Option<String>,
}

impl Drawing {
    /// The drawing that illustrates the rule, on the empty board of a player's first game.
    pub(super) fn of_rule() -> Self {
        let line = |(column, row): (usize, usize), (right, up): (usize, usize)| {
            let cell = |step| Cell::new(Column::ALL[column + step * right], row + step * up);
            Line::from_fn(4, cell).expect("it is on the board")
        };
        let examples = vec![line((0, 0), (0, 1)), line((3, 0), (1, 0)), line((2, 1), (1, 1))];
        Self { examples, note: Some(say!("four-rule-on-board")), ..Self::default() }
    }

    /// `picture`, whose moves begin at `start`, over the position on the `board`.
    pub(super) fn of_picture(board: &Position, start: &Position, picture: four::Picture) -> Self {
        let mut end = *start;
        let mut coming = Vec::new();
        for &column in &picture.moves {
            let (Some(cell), Ok(next)) = (end.landing(column), end.play(column)) else { break };
            let disc = Disc { cell, color: end.to_move() };
            if board.disc(cell) != Some(disc.color) || !coming.is_empty() {
                coming.push(disc);
            }
            end = next;
        }
        let is_taken_back = |&cell: &Cell| {
            board.disc(cell).is_some()
                && (end.disc(cell).is_none() || coming.iter().any(|disc| disc.cell == cell))
        };
        let in_lines = picture.threats.iter().flat_map(|threat| &threat.lines);
        Self {
            taken_back: board.board().cells().filter(is_taken_back).collect(),
            lit: in_lines.copied().flatten().chain(picture.discs).collect(),
            coming,
            threats: picture.threats,
            lines: picture.lines,
            ..Self::default()
        }
    }

    pub(super) fn of_reason(board: &Position, reason: &Reason) -> Self {
        if reason.length() <= SHORT_WIN {
            return Self::of_picture(board, &reason.start, reason.closing_picture());
        }
        let mut picture = reason.picture();
        if picture.moves.len() > MOST_NUMBERED {
            return Self::of_standing_threats(board, reason);
        }
        let plan = reason.plan().filter(|plan| plan.moves == picture.moves).map(|shown| shown.plan);
        picture.discs.extend(reason.line.first().and_then(|&first| reason.start.landing(first)));
        Self { plan, ..Self::of_picture(board, &reason.start, picture) }
    }

    /// Those of the reason's threats that stand on the `board`.
    pub(super) fn of_standing_threats(board: &Position, reason: &Reason) -> Self {
        let standing = |threat: &Threat| Threat::at(board, threat.cell, threat.owner);
        let threats = reason.threats.iter().filter(|_| !board.is_over()).filter_map(standing);
        Self { threats: threats.collect(), ..Self::default() }
    }

    /// The opacity of the disc in `cell`, from 0 to 1.
    pub(super) fn solidity(&self, cell: Cell) -> f32 {
        if self.taken_back.contains(&cell) {
            0.16
        } else if self.lit.is_empty() || self.lit.contains(&cell) {
            1.0
        } else {
            0.45
        }
    }

    /// The legend for the plan's small discs, or else for the numbered discs, if there are any.
    pub(super) fn legend(&self, voice: &words::four::Voice) -> Option<String> {
        match &self.plan {
            Some(plan) => Some(words::four::plan(plan, voice)),
            None if !self.shares.is_empty() => Some(say!("shares-legend")),
            None if self.coming.is_empty() => None,
            None => Some(say!("drawing-legend", moves = self.coming.len())),
        }
    }
}

/// Puts a drawing on the board, once the last disc has landed.
#[derive(SystemParam)]
pub(super) struct Easel<'w, 's> {
    drawing: ResMut<'w, Drawing>,
    falling: Query<'w, 's, (), (With<Animation>, With<Disc>)>,
}

impl Easel<'_, '_> {
    pub(super) fn show(&mut self, drawing: Option<Drawing>) {
        self.drawing.set_if_neq(drawing.filter(|_| self.falling.is_empty()).unwrap_or_default());
    }
}
