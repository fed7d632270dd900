use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::EguiContext;

use crate::app::{
    flow::{Dialog, Phase, Step},
    theme::button,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Shortcut>();
    app.add_systems(Update, read_shortcuts.in_set(Step::ReadInput));
}

/// A key that was meant for the game, not for a text field or a focused button.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Shortcut {
    Digit(char),
    Arrow(Arrow),
    /// Enter or Space.
    Confirm,
    Back,
    Undo,
    Redo,
    NewGame,
    Hint,
    Copy,
    Paste,
    Help,
    Mute,
    /// Home and End.
    First,
    Last,
    FullScreen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

impl Shortcut {
    /// A run condition.
    pub(in crate::app) fn pressed(self) -> impl FnMut(MessageReader<Self>) -> bool + Clone {
        move |mut shortcuts| shortcuts.read().filter(|&&shortcut| shortcut == self).count() > 0
    }

    fn of(key: &KeyboardInput, held: &ButtonInput<Key>) -> Option<Self> {
        let command =
            held.pressed(if cfg!(target_os = "macos") { Key::Super } else { Key::Control });
        let shortcut = match (&key.logical_key, character(key), command) {
            (Key::ArrowLeft, ..) => Self::Arrow(Arrow::Left),
            (Key::ArrowRight, ..) => Self::Arrow(Arrow::Right),
            (Key::ArrowUp, ..) => Self::Arrow(Arrow::Up),
            (Key::ArrowDown, ..) => Self::Arrow(Arrow::Down),
            (Key::Enter | Key::Space, ..) => Self::Confirm,
            (Key::Escape, ..) => Self::Back,
            (Key::Home, ..) => Self::First,
            (Key::End, ..) => Self::Last,
            (Key::F1, ..) => Self::Help,
            (Key::F11, ..) => Self::FullScreen,
            (_, Some('z'), true) if held.pressed(Key::Shift) => Self::Redo,
            (_, Some('z'), true) => Self::Undo,
            (_, Some('y'), true) => Self::Redo,
            (_, Some('c'), true) => Self::Copy,
            (_, Some('v'), true) => Self::Paste,
            (_, Some('h'), false) => Self::Hint,
            (_, Some('m'), false) => Self::Mute,
            (_, Some('n'), false) => Self::NewGame,
            (_, Some(digit @ '0'..='9'), false) => Self::Digit(digit),
            _ => return None,
        };
        (!key.repeat || matches!(shortcut, Self::Arrow(_) | Self::Undo | Self::Redo))
            .then_some(shortcut)
    }
}

/// The letter or digit on a key. Where the layout has none there, as on a Russian keyboard or in
/// the top row of a French one, it is the one that an English keyboard has.
fn character(key: &KeyboardInput) -> Option<char> {
    if let Key::Character(typed) = &key.logical_key
        && let Some(typed) = typed.chars().next().filter(char::is_ascii_alphanumeric)
    {
        return Some(typed.to_ascii_lowercase());
    }
    use KeyCode::{
        Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, KeyC, KeyH, KeyM, KeyN, KeyV, KeyY,
        KeyZ,
    };
    let keys = [
        Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, KeyC, KeyH, KeyM, KeyN, KeyV, KeyY,
        KeyZ,
    ];
    "1234567chmnvyz".chars().nth(keys.iter().position(|&code| code == key.key_code)?)
}

fn read_shortcuts(
    mut keys: MessageReader<KeyboardInput>,
    mut shortcuts: MessageWriter<Shortcut>,
    held: Res<ButtonInput<Key>>,
    mut egui: Single<&mut EguiContext>,
    phase: Option<Res<State<Phase>>>,
    dialog: Res<State<Dialog>>,
) {
    let egui = egui.get_mut();
    let on_a_button = egui.memory(|memory| memory.focused().is_some());
    let playing = phase.is_some_and(|phase| **phase == Phase::Playing);
    let pressed =
        keys.read().filter(|key| key.state.is_pressed()).filter_map(|key| Shortcut::of(key, &held));
    shortcuts.write_batch(pressed.filter(|shortcut| match shortcut {
        Shortcut::FullScreen => true,
        _ if egui.text_edit_focused() || **dialog != Dialog::Closed => false,
        Shortcut::Arrow(_) | Shortcut::Confirm => !on_a_button,
        // During play, Esc first hands the keys back from the panel to the board.
        Shortcut::Back => !(on_a_button && playing) || button::is_focus_spare(egui),
        _ => true,
    }));
}
