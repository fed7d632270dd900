//! What a test can do as a player, by mouse, touch and keys. Places are in logical pixels.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::egui::accesskit::Role;

use super::harness::Harness;
use crate::app::input::{ModifierLog, Modifiers};

impl Harness {
    pub(super) fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub(super) fn hover(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
        self.app.update();
    }

    pub(super) fn mouse(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
        self.app.update();
    }

    /// A click within one frame, as a touchpad's tap is, that may be followed by another at once.
    pub(super) fn quick_click(&mut self, position: Vec2) {
        self.hover(position);
        self.send(MouseButtonInput {
            button: MouseButton::Left,
            state: ButtonState::Pressed,
            window: self.window,
        });
        self.mouse(ButtonState::Released);
        self.wait(0.05);
    }

    pub(super) fn click(&mut self, position: Vec2) {
        self.quick_click(position);
        self.wait(0.35);
    }

    #[track_caller]
    pub(super) fn press(&mut self, name: &str) {
        let position = self.button(name);
        self.click(position);
    }

    /// For a button whose name is in another language.
    #[track_caller]
    pub(super) fn press_id(&mut self, id: &str) {
        let buttons = self.widgets(&[Role::Button]);
        self.click(buttons.iter().find(|button| button.id == id).expect(id).rect.center());
    }

    #[track_caller]
    pub(super) fn press_each(&mut self, names: &[&str]) {
        for name in names {
            self.press(name);
        }
    }

    pub(super) fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id: 7 });
        self.wait(0.05);
    }

    pub(super) fn tap(&mut self, position: Vec2) {
        self.touch(TouchPhase::Started, position);
        self.touch(TouchPhase::Ended, position);
        self.wait(0.35);
    }

    /// One key going down or up, while the window system says that `modifiers` are held.
    pub(super) fn key(&mut self, logical_key: Key, state: ButtonState, modifiers: Modifiers) {
        if state.is_pressed() {
            self.app.world_mut().resource_mut::<ModifierLog>().at_key_presses.push_back(modifiers);
        }
        let key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        let window = self.window;
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// Keys such as `4 Left Ctrl+z`, all within one frame, as a slow machine would get them.
    pub(super) fn keys(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            let is_command = chord.starts_with("Ctrl+");
            let modifiers = Modifiers {
                shift: chord.contains("Shift+"),
                control: is_command && !cfg!(target_os = "macos"),
                alt: false,
                super_key: is_command && cfg!(target_os = "macos"),
            };
            for name in chord.split('+') {
                self.key(key_named(name), ButtonState::Pressed, modifiers);
            }
            for name in chord.rsplit('+') {
                self.key(key_named(name), ButtonState::Released, modifiers);
            }
        }
        self.wait(0.05 * (1 + chords.split(' ').count()) as f32);
    }
}

fn key_named(name: &str) -> Key {
    match name {
        "Left" => Key::ArrowLeft,
        "Right" => Key::ArrowRight,
        "Up" => Key::ArrowUp,
        "Down" => Key::ArrowDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "F1" => Key::F1,
        "Enter" => Key::Enter,
        "Space" => Key::Space,
        "Tab" => Key::Tab,
        "Esc" => Key::Escape,
        "Ctrl" if cfg!(target_os = "macos") => Key::Super,
        "Ctrl" => Key::Control,
        "Shift" => Key::Shift,
        character => Key::Character(character.into()),
    }
}
