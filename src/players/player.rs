use std::{io, time::Duration};

use crate::{
    rules::{Rules, four::Board},
    solver::{Cancel, Slice, four::SolveError},
};

/// On a board other than the classic one, the exact searches for one move stop after this time.
/// That leaves a slow device one more second for the heuristic search.
pub(super) const TIME_FOR_A_MOVE: Duration = Duration::from_millis(1000);

/// Someone or something that chooses moves in the game whose positions are `R`.
///
/// ```
/// use dropjump::players::{Action, Context, PlayError, Player};
/// use dropjump::rules::{Rules, four::{Column, Position}};
///
/// struct Leftmost;
///
/// impl Player<Position> for Leftmost {
///     fn name(&self) -> &str { "Lefty" }
///     fn symbol(&self) -> char { 'L' }
///     fn act(&mut self, position: &Position, _: &Context) -> Result<Action<Column>, PlayError> {
///         let column = position.legal_moves().first().copied();
///         column.map(Action::Move).ok_or(PlayError::GameOver)
///     }
/// }
///
/// let action = Leftmost.act(&Position::default(), &Context::default())?;
/// assert_eq!(action, Action::Move(Column::ALL[0]));
/// # Ok::<(), PlayError>(())
/// ```
pub trait Player<R: Rules>: Send {
    /// What the player is called.
    fn name(&self) -> &str;

    /// What stands for the player's pieces on a board of text.
    fn symbol(&self) -> char;

    /// Whether a person decides. Undo goes back to a person's turn, and only the moves of the
    /// others are announced.
    fn is_human(&self) -> bool {
        false
    }

    /// Decides what to do in `position`.
    ///
    /// # Errors
    ///
    /// If the player cannot decide: the game is over, the thinking was cancelled or input ended.
    fn act(&mut self, position: &R, context: &Context) -> Result<Action<R::Move>, PlayError>;
}

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action<M> {
    /// Plays this move.
    Move(M),
    /// Goes back to the last turn of a person.
    Undo,
    /// Leaves the game unfinished.
    Quit,
}

/// The limits on a player's thinking. The default sets none.
#[derive(Clone, Debug, Default)]
pub struct Context {
    cancel: Cancel,
    /// The time that this decision has had in earlier slices.
    spent: Duration,
    /// [`TIME_FOR_A_MOVE`] has run out, so a cancelled search counts as timed out and is not
    /// retried in the next slice.
    is_overdue: bool,
}

impl Context {
    /// A context in which thinking stops when `cancel` is raised.
    pub fn with_cancel(cancel: Cancel) -> Self {
        Self { cancel, ..Self::default() }
    }

    pub(crate) fn of(slice: &Slice, board: Board) -> Self {
        let spent = slice.spent();
        let is_overdue = !board.is_classic() && spent >= TIME_FOR_A_MOVE;
        Self { cancel: slice.cancel().clone(), spent, is_overdue }
    }

    /// The flag, which is also raised once the decision has had `time`, counted from now.
    pub(super) fn cancel_after(&self, time: Duration) -> Cancel {
        self.cancel.or_after(time.saturating_sub(self.spent))
    }

    /// What a search under [`cancel_after`](Self::cancel_after) has found, unless its time ran out.
    pub(super) fn in_time<T>(&self, found: Result<T, SolveError>) -> Result<Option<T>, PlayError> {
        match found {
            Err(SolveError::Cancelled) if self.is_overdue || !self.cancel.is_cancelled() => {
                Ok(None)
            }
            found => Ok(Some(found?)),
        }
    }

    /// The flag that a player checks during a long search.
    pub fn cancel(&self) -> &Cancel {
        &self.cancel
    }
}

/// Why a player could not act, or a game could not go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// A move was asked for in a finished game.
    #[error("the game is already over")]
    GameOver,
    /// The context's flag was raised.
    #[error("the thinking was cancelled")]
    Cancelled,
    /// A person's input ended.
    #[error("the input ended before the game did")]
    InputEnded,
    /// A computer chose something that the rules refuse.
    #[error("{player} made an illegal move: {reason}")]
    IllegalMove {
        /// The player's name.
        player: String,
        /// What the rules said.
        reason: String,
    },
    /// The game was given too many or too few players.
    #[error("the game has {seats} seats, but there are {players} players")]
    PlayerCount {
        /// How many it needs.
        seats: usize,
        /// How many it was given.
        players: usize,
    },
    /// Two players have the same symbol.
    #[error("both players have the symbol {0}; each needs one of their own")]
    SameSymbol(char),
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<SolveError> for PlayError {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::GameOver => Self::GameOver,
            SolveError::Cancelled => Self::Cancelled,
            SolveError::Memory(_) => Self::Io(io::Error::other(error)),
        }
    }
}
