//! The computer's jumpers on a board of any shape.
//!
//! [`RandomJumper`] and [`PerfectJumper`] implement [`Player`] only for the numbered boards, since
//! a second implementation would make a call such as `jumper.name()` ambiguous. [`Jumper`] wraps
//! them for the other boards.

use super::{Action, Context, PerfectJumper, PlayError, Player, RandomJumper};
use crate::rules::pegs::{self, Jump, any::Position};

pub(crate) enum Jumper {
    Random(Box<RandomJumper>),
    Perfect(PerfectJumper),
}

impl Jumper {
    pub(crate) fn random(seed: u64) -> Self {
        Self::Random(Box::new(RandomJumper::new(seed)))
    }

    fn player(&self) -> &dyn Player<pegs::Position> {
        match self {
            Self::Random(jumper) => &**jumper,
            Self::Perfect(jumper) => jumper,
        }
    }
}

impl Player<Position> for Jumper {
    fn name(&self) -> &str {
        self.player().name()
    }

    fn symbol(&self) -> char {
        self.player().symbol()
    }

    fn act(&mut self, position: &Position, context: &Context) -> Result<Action<Jump>, PlayError> {
        match self {
            Self::Random(jumper) => jumper.choose(position),
            Self::Perfect(jumper) => jumper.choose(position, context),
        }
        .map(Action::Move)
    }
}

/// A player of the numbered boards, in a game that is known to be on one.
pub(crate) struct OnNumberedBoard<'a>(pub(crate) &'a mut dyn Player<pegs::Position>);

impl Player<Position> for OnNumberedBoard<'_> {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn symbol(&self) -> char {
        self.0.symbol()
    }

    fn is_human(&self) -> bool {
        self.0.is_human()
    }

    fn act(&mut self, position: &Position, context: &Context) -> Result<Action<Jump>, PlayError> {
        self.0.act(&position.to_numbered().expect("the game began on a numbered board"), context)
    }
}
