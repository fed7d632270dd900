//! Keys as shortcuts.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use bevy_egui::{EguiContext, egui, input::ModifierKeysState};

use crate::app::{
    base::{Activity, Dialog, Phase, Screen, Step},
    ui::focus,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Shortcut>();
    app.add_systems(Update, read_shortcuts.in_set(Step::ReadInput));
}

/// A key that was meant for the game, not for a text field or a focused button.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortcut {
    Digit(char),
    Arrow(Arrow),
    /// Enter or Space.
    Confirm,
    Back,
    Undo,
    Redo,
    NewGame,
    Hint,
    Threats,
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
pub(crate) enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

impl Shortcut {
    /// A run condition.
    pub(crate) fn pressed(self) -> impl FnMut(MessageReader<Self>) -> bool + Clone {
        move |mut shortcuts| shortcuts.read().filter(|&&shortcut| shortcut == self).count() > 0
    }

    fn of(key: &KeyboardInput, held: egui::Modifiers) -> Option<Self> {
        // Alt chords belong to the browser or the window manager.
        if held.alt {
            return None;
        }
        let shortcut = match (&key.logical_key, character(key), held.command) {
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
            (_, Some('z'), true) if held.shift => Self::Redo,
            (_, Some('z'), true) => Self::Undo,
            (_, Some('y'), true) => Self::Redo,
            (_, Some('c'), true) => Self::Copy,
            (_, Some('v'), true) => Self::Paste,
            (_, Some('h'), false) => Self::Hint,
            (_, Some('t'), false) => Self::Threats,
            (_, Some('m'), false) => Self::Mute,
            (_, Some('n'), false) => Self::NewGame,
            (_, Some(digit @ '0'..='9'), false) => Self::Digit(digit),
            _ => return None,
        };
        (!key.repeat || matches!(shortcut, Self::Arrow(_) | Self::Undo | Self::Redo))
            .then_some(shortcut)
    }
}

/// The letter or digit on a key. If the layout has none there, as on a Russian keyboard or in the
/// top row of a French one, it falls back to the English layout.
fn character(key: &KeyboardInput) -> Option<char> {
    if let Key::Character(typed) = &key.logical_key
        && let Some(typed) = typed.chars().next().filter(char::is_ascii_alphanumeric)
    {
        return Some(typed.to_ascii_lowercase());
    }
    Some(match key.key_code {
        KeyCode::Digit1 => '1',
        KeyCode::Digit2 => '2',
        KeyCode::Digit3 => '3',
        KeyCode::Digit4 => '4',
        KeyCode::Digit5 => '5',
        KeyCode::Digit6 => '6',
        KeyCode::Digit7 => '7',
        KeyCode::Digit8 => '8',
        KeyCode::Digit9 => '9',
        KeyCode::Digit0 => '0',
        KeyCode::KeyC => 'c',
        KeyCode::KeyH => 'h',
        KeyCode::KeyM => 'm',
        KeyCode::KeyN => 'n',
        KeyCode::KeyT => 't',
        KeyCode::KeyV => 'v',
        KeyCode::KeyY => 'y',
        KeyCode::KeyZ => 'z',
        _ => return None,
    })
}

fn read_shortcuts(
    mut keys: MessageReader<KeyboardInput>,
    mut shortcuts: MessageWriter<Shortcut>,
    held: Res<ModifierKeysState>,
    mut context: Single<&mut EguiContext>,
    phase: Option<Res<State<Phase>>>,
    (dialog, screen): (Res<State<Dialog>>, Res<State<Screen>>),
) {
    let context = context.get_mut();
    let on_a_button = context.memory(|memory| memory.focused().is_some());
    let playing = phase.is_some_and(|phase| **phase == Phase::Playing);
    let is_analysing = matches!(**screen, Screen::Board(_, Activity::Analysis));
    let pressed = keys
        .read()
        .filter(|key| key.state.is_pressed())
        .filter_map(|key| Shortcut::of(key, held.to_egui_modifiers()));
    shortcuts.write_batch(pressed.filter(|shortcut| match shortcut {
        Shortcut::FullScreen => true,
        _ if context.text_edit_focused() || **dialog != Dialog::CLOSED => false,
        Shortcut::Arrow(Arrow::Left | Arrow::Right) if is_analysing => true,
        Shortcut::Arrow(_) | Shortcut::Confirm => !on_a_button,
        // During play, Esc first moves the focus from the panel back to the board.
        Shortcut::Back => !(on_a_button && playing) || focus::is_spare(context),
        _ => true,
    }));
}
