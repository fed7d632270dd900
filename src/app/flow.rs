//! Where the player is, and the order of a frame.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<Phase>().init_state::<Dialog>();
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
        )
            .chain(),
    );
    app.configure_sets(
        EguiPrimaryContextPass,
        (Layer::Prepare, Layer::Board, Layer::Screen, Layer::Overlay).chain(),
    );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Menu,
    FourSetup,
    Four,
    PegsSetup,
    Pegs,
}

/// Exists while a board is on the screen.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Four | Screen::Pegs)]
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
    Coach,
    Figures,
}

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
}

/// What egui draws, from back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Layer {
    Prepare,
    Board,
    Screen,
    Overlay,
}
