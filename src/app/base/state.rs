//! Where the player is.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .init_state::<Dialog>()
        .add_message::<NewScene>();
}

/// A game, by the first word of its lines.
pub(crate) type GameKind = &'static str;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Menu,
    MyGames,
    /// The levels of Connect Four, as characters.
    Opponents,
    /// Where a friend is invited.
    Friends,
    /// The link to send, or how the connection stands, until both friends are seated.
    Invitation,
    /// The peg problems.
    Journey,
    Setup(GameKind),
    Board(GameKind),
    /// Where a position is set up for the free board.
    Editor(GameKind),
    Lessons(GameKind),
    Puzzles(GameKind),
    /// The puzzles by difficulty.
    Difficulties(GameKind),
    /// The puzzles by idea.
    Ideas(GameKind),
    /// The daily puzzles of the past.
    Calendar(GameKind),
    Progress(GameKind),
}

/// Exists while a board is on the screen.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Board(_))]
pub(crate) enum Phase {
    #[default]
    Playing,
    /// The rules say that it is over, and the last animation has ended.
    GameOver,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Dialog {
    #[default]
    Closed,
    HowToPlay,
    Settings,
    Share,
    /// One that a single screen opens and draws, by its name.
    Local(&'static str),
}

/// Other buttons have taken the place of those that were there, with no change of state.
#[derive(Message)]
pub(crate) struct NewScene;

/// The game runs in a page, which only the player can close.
#[derive(Resource)]
pub(crate) struct CannotQuit;
