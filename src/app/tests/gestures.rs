//! What a test can do as a player, by mouse, touch and keys. Places are in logical pixels.

use bevy::{
    a11y::ActionRequest,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::egui::accesskit::{self, Action};

use super::harness::Harness;
use crate::app::{
    base::{Dialog, Screen},
    input::{ModifierLog, Modifiers},
};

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

    /// Clicks the controls with these ids, which are separated by spaces, one after another.
    #[track_caller]
    pub(super) fn press(&mut self, ids: &str) {
        for id in ids.split_whitespace() {
            let position = self.reach(id);
            self.click(position);
        }
    }

    /// Waits for the control `id` to stand still, scrolls to it if it is not all in sight, and returns its middle.
    #[track_caller]
    pub(super) fn reach(&mut self, id: &str) -> Vec2 {
        let mut last_place = None;
        self.wait_until(|game| {
            let place = game.control(id).map(|control| control.rect);
            std::mem::replace(&mut last_place, place) == place && place.is_some()
        });
        let control = self.control(id).unwrap();
        if control.seen.height() < control.rect.height() - 1.0 {
            self.act_on(id, Action::ScrollIntoView);
        }
        let seen = self.control(id).unwrap().seen;
        assert!(seen.size().min_element() > 8.0, "{id} cannot be scrolled into sight");
        seen.center()
    }

    /// Asks for `action` as a screen reader would.
    #[track_caller]
    pub(super) fn act_on(&mut self, id: &str, action: Action) {
        let (target_tree, target_node) = (self.tree().tree_id, self.control(id).expect(id).node);
        let request = accesskit::ActionRequest { action, target_tree, target_node, data: None };
        self.app.world_mut().write_message(ActionRequest(request));
        self.wait(0.1);
    }

    /// Presses Esc until the Play tab is on the screen.
    #[track_caller]
    pub(super) fn go_home(&mut self) {
        self.wait_until(|game| {
            let is_home = game.screen() == Screen::Play && game.dialog() == Dialog::CLOSED;
            if !is_home {
                game.keys("Esc");
            }
            is_home
        });
        self.wait(0.3);
    }

    /// Types `text` into the field `id`.
    #[track_caller]
    pub(super) fn type_in(&mut self, id: &str, text: &str) {
        self.press(id);
        for letter in text.chars() {
            let key =
                if letter == ' ' { Key::Space } else { Key::Character(letter.to_string().into()) };
            self.key(key.clone(), ButtonState::Pressed, Modifiers::default());
            self.key(key, ButtonState::Released, Modifiers::default());
            self.wait(0.05);
        }
        self.wait(0.1);
    }

    pub(super) fn drag(&mut self, through: &[Vec2]) {
        self.hover(through[0]);
        self.mouse(ButtonState::Pressed);
        for &place in &through[1..] {
            self.hover(place);
            self.wait(0.1);
        }
        self.mouse(ButtonState::Released);
        self.wait(0.4);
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
                alt: chord.contains("Alt+"),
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
        "Backspace" => Key::Backspace,
        "Esc" => Key::Escape,
        "Ctrl" if cfg!(target_os = "macos") => Key::Super,
        "Ctrl" => Key::Control,
        "Shift" => Key::Shift,
        "Alt" => Key::Alt,
        character => Key::Character(character.into()),
    }
}
