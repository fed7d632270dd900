//! Hands the window's events on, to egui and to the board alike, one action a frame.
//!
//! What a key or a click means depends on what the one before it did, and egui sees only the
//! modifier keys that are down when a frame starts. On a slow machine several actions arrive in
//! one frame, and would be misread or lost.

use std::{collections::VecDeque, time::Duration};

use bevy::{
    ecs::message::MessageCursor,
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::{EguiGlobalSettings, input::ModifierKeysState};

use super::{DOUBLE_CLICK, ModifierLog, Modifiers};
use crate::app::{
    base::{Dialog, NewScene, Phase, Screen},
    scene::Clock,
};

/// How far the second click of a double click may stray, in logical pixels.
const DOUBLE_CLICK_REACH: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EchoFilter>().init_resource::<ModifierLog>();
    let mut egui_settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    egui_settings.input_system_settings.run_write_modifiers_keys_state_system = false;
    app.add_systems(PreUpdate, pass_on_one_action.before(InputSystems));
    app.add_systems(
        Update,
        note_new_scene.run_if(
            state_changed::<Screen>
                .or_eager(state_changed::<Phase>)
                .or_eager(state_changed::<Dialog>)
                .or_eager(on_message::<NewScene>),
        ),
    );
}

/// Drops the second half of a double click that would hit something that has just appeared.
#[derive(Resource, Default)]
struct EchoFilter {
    mouse: Vec2,
    last_release: Option<(Vec2, Duration)>,
    scene_changed_since: bool,
    game_ended: Option<Duration>,
}

impl EchoFilter {
    fn lets_through(&mut self, event: &WindowEvent, now: Duration) -> bool {
        let (place, pressed) = match event {
            WindowEvent::CursorMoved(cursor) => {
                self.mouse = cursor.position;
                return true;
            }
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => {
                let just_ended = self.game_ended.is_some_and(|at| now - at < DOUBLE_CLICK);
                return !(matches!(key.logical_key, Key::Enter | Key::Space) && just_ended);
            }
            WindowEvent::MouseButtonInput(button) => (self.mouse, button.state.is_pressed()),
            WindowEvent::TouchInput(touch) if touch.phase != TouchPhase::Moved => {
                (touch.position, touch.phase == TouchPhase::Started)
            }
            _ => return true,
        };
        if !pressed {
            // A release does nothing without its press, so it can always pass.
            self.last_release = Some((place, now));
            self.scene_changed_since = false;
            return true;
        }
        let repeats = |(last, at): (Vec2, Duration)| {
            now - at < DOUBLE_CLICK && last.distance(place) < DOUBLE_CLICK_REACH
        };
        !(self.scene_changed_since && self.last_release.is_some_and(repeats))
    }
}

fn note_new_scene(mut filter: ResMut<EchoFilter>, phase: Option<Res<State<Phase>>>, clock: Clock) {
    filter.scene_changed_since = true;
    filter.game_ended =
        phase.filter(|phase| phase.is_changed() && **phase == Phase::GameOver).map(|_| clock.now());
}

fn pass_on_one_action(
    mut events: ResMut<Messages<WindowEvent>>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut touches: ResMut<Messages<TouchInput>>,
    mut filter: ResMut<EchoFilter>,
    mut log: ResMut<ModifierLog>,
    mut held: ResMut<ModifierKeysState>,
    mut clock: Clock,
    mut unread: Local<MessageCursor<WindowEvent>>,
    mut waiting: Local<VecDeque<(WindowEvent, Modifiers)>>,
    mut resting: Local<bool>,
) {
    for event in unread.read(&events) {
        let modifiers = match event {
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => {
                log.at_key_presses.pop_front()
            }
            _ => None,
        };
        // A held key must not run up a backlog, nor press one button after another.
        let is_surplus = matches!(event, WindowEvent::KeyboardInput(key)
            if key.repeat && (!waiting.is_empty() || matches!(key.logical_key, Key::Enter | Key::Escape)));
        if !is_surplus {
            waiting.push_back((event.clone(), modifiers.unwrap_or(log.now)));
        }
    }
    events.clear();
    keys.clear();
    touches.clear();
    log.now.write_to(&mut held);

    // A button's message is acted on in the frame after its click, so that frame takes no action.
    let mut acted = false;
    while !acted
        && !*resting
        && let Some((event, modifiers)) = waiting.pop_front()
    {
        if !filter.lets_through(&event, clock.now()) {
            continue;
        }
        modifiers.write_to(&mut held);
        acted = match &event {
            WindowEvent::KeyboardInput(key) => {
                keys.write(key.clone());
                key.state.is_pressed()
                    && !matches!(key.logical_key, Key::Control | Key::Shift | Key::Super)
            }
            WindowEvent::TouchInput(touch) => {
                touches.write(*touch);
                touch.phase == TouchPhase::Ended
            }
            WindowEvent::MouseButtonInput(button) => !button.state.is_pressed(),
            _ => false,
        };
        events.write(event);
    }
    *resting = acted;
    unread.clear(&events);
    if !waiting.is_empty() {
        clock.request_frame();
    }
}
