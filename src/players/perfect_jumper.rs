use std::time::Duration;

use super::{Action, Context, PlayError, Player};
use crate::{
    rules::pegs::{Hole, Jump, Position, any},
    solver::{Limit, Shared, pegs::Solver},
};

/// The computer as a Peg Solitaire player that plays to the best score that it can find.
#[derive(Default)]
pub struct PerfectJumper {
    finish: Option<Hole>,
    solver: Shared<Solver>,
}

impl PerfectJumper {
    /// How long it may think about a position that its plan does not settle.
    pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(2);

    /// A player called "Computer". It ends in the hole `finish` if one is given and that can be done.
    pub fn new(finish: Option<Hole>) -> Self {
        Self { finish, ..Self::default() }
    }

    pub(crate) fn choose(
        &self,
        position: &any::Position,
        context: &Context,
    ) -> Result<Jump, PlayError> {
        let limit = || Limit::time(Self::TIME_LIMIT).or_cancel(context.cancel());
        let jump = self.solver.lock().next_jump(position, self.finish, limit);
        if context.cancel().is_cancelled() {
            Err(PlayError::Cancelled)
        } else {
            jump.ok_or(PlayError::GameOver)
        }
    }
}

impl Player<Position> for PerfectJumper {
    fn name(&self) -> &str {
        "Computer"
    }

    fn symbol(&self) -> char {
        'P'
    }

    fn act(&mut self, position: &Position, context: &Context) -> Result<Action<Jump>, PlayError> {
        self.choose(&position.to_any(), context).map(Action::Move)
    }
}
