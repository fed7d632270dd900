//! The coach checks a person's move, and warns of it before the computer answers.

use crate::{
    app::{
        base::Activity,
        engine::Engine,
        games::four::{
            analysis::Analysis,
            explanation::{self, Explanation},
        },
        play::{Cause, Mover, Table},
        ui::{Remark, Tone},
    },
    catalogue::say,
    coach::four::{Danger, Reason, grade::Graded, moments::Moment},
    engine::{
        Priority,
        four::{ReasonFor, ScoreOf},
    },
    rules::{
        Rules,
        four::{Cell, Column, Position},
    },
    store::Coaching,
    words::{self, four::Voice},
};

/// The state of the warning for the last checked move.
#[derive(Default)]
pub(super) enum Watch {
    #[default]
    Idle,
    /// The move is on the board, and its player has not said "Play on".
    Pending(Check),
    /// Its player is choosing another, and the coach goes on showing what was wrong.
    TakenBack(Check),
}

pub(super) struct Check {
    /// How many moves came before it.
    pub(super) ply: usize,
    before: Position,
    column: Column,
    danger: Option<Danger>,
    /// Whether to run the solver too, which finds a lost win or draw at any depth.
    is_thorough: bool,
}

impl Watch {
    pub(super) fn follow(&mut self, cause: Cause<Position>, table: &Table<Position>) {
        *self = match (cause, std::mem::take(self)) {
            // A reload brings the warning back, before the computer can answer the move.
            (Cause::Moved { by: Mover::Person, .. } | Cause::Arrived, _) => {
                Check::of_last_move(table).map_or(Self::Idle, Self::Pending)
            }
            (Cause::WentTo(ply), Self::Pending(check)) if ply == check.ply => {
                Self::TakenBack(check)
            }
            _ => Self::Idle,
        };
    }

    pub(super) const fn pending(&self) -> Option<&Check> {
        let Self::Pending(check) = self else { return None };
        Some(check)
    }

    pub(super) fn dismiss(&mut self) {
        *self = Self::Idle;
    }

    /// What was wrong with the move that was taken back.
    pub(super) fn reminder(
        &self,
        engine: &Engine,
        board: &Position,
        voice: &Voice,
    ) -> Option<Explanation> {
        let Self::TakenBack(check) = self else { return None };
        let explanation =
            Explanation::of_reason(Tone::Neutral, board, check.reason(engine)?, voice);
        Some(explanation.caption(say!("taken-back-caption", column = check.column)))
    }
}

impl Check {
    /// `None` if the coach does not watch this player, or the move has ended the game.
    fn of_last_move(table: &Table<Position>) -> Option<Self> {
        let ply = table
            .ply()
            .checked_sub(1)
            .filter(|_| table.round().activity == Activity::Game && table.turn().is_some())?;
        if table.round().is_starting() {
            return None;
        }
        let before = table.game().positions()[ply];
        let column = table.game().moves()[ply];
        let is_thorough = match table.round().seats[before.seat_to_move()].coaching {
            _ if !table.round().is_person(before.seat_to_move()) => return None,
            Coaching::Off | Coaching::Values => return None,
            Coaching::NearDangers => false,
            Coaching::Warnings => true,
        };
        Some(Self { ply, before, column, danger: Danger::of(&before, column), is_thorough })
    }

    /// Whether a disc in `cell`, in place of the move that was checked, is safe as far as a person can see.
    pub(super) fn is_put_right_by(&self, cell: Cell) -> bool {
        let column = cell.column();
        column != self.column
            && self.before.landing(column) == Some(cell)
            && Danger::of(&self.before, column).is_none()
    }

    const fn needs_solver(&self) -> bool {
        self.is_thorough && self.danger.is_none()
    }

    fn graded(&self, engine: &Engine) -> Option<Graded> {
        let Self { ply, before, column, .. } = *self;
        let best_score = Analysis(engine).score(&before)?;
        let score = Analysis(engine).column_score(&before, column)?;
        Some(Graded { ply, before, column, score, best_score, is_exact: true })
    }

    /// The move, once it is known to have given a win or a draw away.
    fn slip(&self, engine: &Engine) -> Option<Graded> {
        self.graded(engine).filter(|graded| self.needs_solver() && graded.slip().is_some())
    }

    /// The position after the move, and the one before.
    fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        self.before.play(self.column).into_iter().chain([self.before])
    }

    /// Whether the move cannot be graded in time.
    fn is_unknown(&self, engine: &Engine) -> bool {
        self.positions().any(|position| Analysis(engine).is_unknown(&position))
    }

    pub(super) fn want(&self, engine: &mut Engine) {
        if !self.needs_solver() || self.is_unknown(engine) {
            return;
        }
        for position in self.positions() {
            engine.want(Priority::Coach, ScoreOf(position));
        }
        if let Some(graded) = self.slip(engine) {
            engine.want(Priority::Coach, ReasonFor(graded));
        }
    }

    pub(super) fn is_fault(&self, engine: &Engine) -> bool {
        self.danger.is_some() || self.slip(engine).is_some()
    }

    /// Whether the move is known to need no warning, or cannot be graded.
    pub(super) fn is_cleared(&self, engine: &Engine) -> bool {
        !self.is_fault(engine)
            && (!self.needs_solver() || self.graded(engine).is_some() || self.is_unknown(engine))
    }

    fn reason<'a>(&'a self, engine: &'a Engine) -> Option<&'a Reason> {
        match &self.danger {
            Some(danger) => Some(&danger.reason),
            None => engine.answer(ReasonFor(self.slip(engine)?))?.as_ref(),
        }
    }

    pub(super) fn warning(
        &self,
        engine: &Engine,
        board: &Position,
        voice: &Voice,
    ) -> Option<Explanation> {
        let title = match &self.danger {
            Some(danger) => words::four::danger_title(danger, voice),
            None => words::four::moment_title(&Moment::of_fault(&self.slip(engine)?)?, voice),
        };
        let Some(reason) = self.reason(engine) else {
            let detail = words::four::slip(self.slip(engine)?.slip()?);
            return Some(Explanation::plain(Remark::new(Tone::Caution, title, detail)));
        };
        let explanation =
            Explanation::of_reason(Tone::Caution, board, reason, voice).caption(title);
        Some(if reason.is_deep() {
            explanation
        } else {
            explanation.note(explanation::habit(reason))
        })
    }
}
