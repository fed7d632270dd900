//! One step of a story, and what it draws.

use super::win::LastChance;
use crate::{
    coach::four::{Line, Picture, Threat, effect::Effect, grade::Graded, moments::Moment},
    rules::four::{Board, Cell, Color, Column, Forecast, Score},
    solver::four::FillPlan,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    /// How many moves are on the board that it is drawn on.
    pub(crate) ply: usize,
    pub(crate) event: Event,
    /// It makes no move, and never shows the better one.
    pub(crate) picture: Picture,
    /// Who got each empty cell of a threat's column, up to the threat.
    pub(crate) shares: Vec<(Cell, Color)>,
    /// A plan that is proved to win from here.
    pub(crate) plan: Option<FillPlan>,
    /// The game's own moves from here, where they are worth watching.
    pub(crate) watch: Vec<Column>,
    /// The fault or the only move that it is about. Its reason can be shown, and defended against.
    pub(crate) moment: Option<Moment>,
    /// The move to play again, if it is a fault of the side that the story is told to.
    pub(crate) retry: Option<Graded>,
    /// To be shown on request, once it is known.
    pub(crate) better: Option<Better>,
}

/// Moves are numbered from 1, from the game's start.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    LeftOpening {
        mover: Color,
        played: Column,
        planned: Column,
    },
    /// The step's moment says what the move was.
    Move {
        harm: Option<Harm>,
    },
    /// The winner built `line`, while the loser had to block at the moves in `blocks`.
    Built {
        winner: Color,
        line: Line,
        blocks: Vec<usize>,
        last_chance: Option<LastChance>,
    },
    Threat(WaitingThreat),
    /// A threat that stood from move `made` until the step's move blocked it.
    Held {
        threat: Threat,
        made: usize,
        follows_row_rule: bool,
    },
    End(End),
}

/// What a faulty move did on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Harm {
    /// The opponent took this cell on top of it at once, and won with a line through it.
    GaveCell(Cell),
    /// It went right under the mover's own threat in this cell.
    SpoiltThreat(Cell),
}

/// A threat that could not be played when it was made, and later helped to end the game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WaitingThreat {
    pub(crate) threat: Threat,
    /// Another of the winner's that was waiting too, in another column.
    pub(crate) second: Option<Threat>,
    /// A threat of the loser's higher in its column.
    pub(crate) above: Option<Threat>,
    /// Whether the game was won in theory by then, once that is known.
    pub(crate) is_winning: Option<bool>,
    /// Whether it was, and the odd/even rule is how it went on to be won.
    pub(crate) follows_row_rule: bool,
    /// Whether the loser had no threat on a row of their own.
    pub(crate) is_unopposed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum End {
    /// The last disc landed on this threat, which need not have been left open.
    Four(Threat),
    /// Two threats closed, side by side or stacked, after the loser's blocks at these moves.
    Trap { threats: [Threat; 2], blocks: Vec<usize> },
    /// Every move went under a threat, and the loser chose `threat`.
    NoSafeMove {
        threat: Threat,
        /// The move at which the loser played under a threat of their own, and its cell.
        gave_up: Option<(usize, Cell)>,
    },
    /// A draw.
    Full {
        /// How many threats red blocked, and how many yellow did.
        blocks: [usize; 2],
        /// The move after which neither side had room for a line, unless that was at the very end.
        closed: Option<usize>,
        board: Board,
    },
    /// The game is not over.
    Unfinished {
        to_move: Color,
        /// For the side to move, if it is known.
        forecast: Option<Forecast>,
        /// Whether no more will become known.
        is_final: bool,
    },
}

/// What to play in place of a fault.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Better {
    pub(crate) board: Board,
    pub(crate) column: Column,
    /// The score that it is proved to get at least. The opening's move comes with none. After an
    /// oversight whose scores are not known, it is only a longer defence.
    pub(crate) floor: Option<Score>,
    pub(crate) effect: Effect,
    /// How many open lines pass through its cell and through the one played, if it has more.
    pub(crate) more_lines: Option<(usize, usize)>,
    /// It begins at the position before the fault.
    pub(crate) picture: Picture,
}

impl Step {
    pub(super) const fn new(ply: usize, event: Event, picture: Picture) -> Self {
        Self {
            ply,
            event,
            picture,
            shares: Vec::new(),
            plan: None,
            watch: Vec::new(),
            moment: None,
            retry: None,
            better: None,
        }
    }
}
