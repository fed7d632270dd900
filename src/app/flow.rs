//! Where the player is, and the order of a frame.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use bevy_egui::EguiPrimaryContextPass;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .init_state::<Dialog>()
        .add_message::<NewScene>();
    // These systems are so short that handing them to threads would cost more than running them.
    for schedule in [Update.intern(), EguiPrimaryContextPass.intern()] {
        app.edit_schedule(schedule, |schedule| {
            _ = schedule.set_executor(SingleThreadedExecutor::new())
        });
    }
    app.configure_sets(
        Update,
        (
            Step::Measure,
            Step::ReadInput,
            Step::Choose,
            Step::Validate,
            Step::Show,
            Step::Animate,
            Step::Conclude,
            Step::Paint,
        )
            .chain(),
    );
    app.configure_sets(
        EguiPrimaryContextPass,
        (Layer::Prepare, Layer::Board, Layer::Screen, Layer::Overlay).chain(),
    );
}

/// A game, by the first word of its lines.
pub(super) type Kind = &'static str;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Menu,
    MyGames,
    Setup(Kind),
    Board(Kind),
    Lessons(Kind),
    Puzzles(Kind),
    Records(Kind),
}

/// Exists while a board is on the screen.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Board(_))]
pub(super) enum Phase {
    #[default]
    Playing,
    /// The rules say that it is over, and the last animation has ended.
    GameOver,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Dialog {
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
pub(super) struct NewScene;

/// The steps of `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    /// The window's size becomes a layout.
    Measure,
    /// Mouse, touch and keyboard become messages.
    ReadInput,
    /// Picking, keys and the computer ask for moves.
    Choose,
    /// The rules resource accepts or refuses them. Nothing else changes a game.
    Validate,
    /// The entities are made to match the position.
    Show,
    /// They fall, jump and roll.
    Animate,
    /// The phase follows the rules, and the camera the board.
    Conclude,
    /// Sprites get their pictures, at the size that the camera shows them.
    Paint,
}

/// What egui draws, from back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Layer {
    Prepare,
    Board,
    Screen,
    Overlay,
}
