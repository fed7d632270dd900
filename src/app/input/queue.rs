//! Forwards window events to egui and to the board, one action per frame.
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

use super::{ModifierLog, Modifiers, PressTime, echo_filter::EchoFilter};
use crate::app::scene::Clock;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ModifierLog>();
    let mut egui_settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    egui_settings.input_system_settings.run_write_modifiers_keys_state_system = false;
    app.add_systems(PreUpdate, pass_on_one_action.before(InputSystems));
}

fn pass_on_one_action(
    mut events: ResMut<Messages<WindowEvent>>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut touches: ResMut<Messages<TouchInput>>,
    mut filter: ResMut<EchoFilter>,
    (mut log, mut presses): (ResMut<ModifierLog>, ResMut<PressTime>),
    mut held: ResMut<ModifierKeysState>,
    mut clock: Clock,
    mut unread: Local<MessageCursor<WindowEvent>>,
    mut waiting: Local<VecDeque<(WindowEvent, Modifiers, Option<Duration>)>>,
    mut acted_last_frame: Local<bool>,
) {
    for event in unread.read(&events) {
        let modifiers = match event {
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => {
                log.at_key_presses.pop_front()
            }
            _ => None,
        };
        // A held key must not run up a backlog, nor press one button after another.
        let is_surplus = match event {
            WindowEvent::KeyboardInput(key) if key.repeat => {
                !waiting.is_empty() || matches!(key.logical_key, Key::Enter | Key::Escape)
            }
            _ => false,
        };
        let is_press_or_release = match event {
            WindowEvent::MouseButtonInput(_) => true,
            WindowEvent::TouchInput(touch) => touch.phase != TouchPhase::Moved,
            _ => false,
        };
        let time = is_press_or_release.then(|| presses.of_next_event());
        if !is_surplus {
            waiting.push_back((event.clone(), modifiers.unwrap_or(log.now), time));
        }
    }
    presses.own_times.clear();
    events.clear();
    keys.clear();
    touches.clear();
    log.now.write_to(&mut held);

    // A button's message is acted on in the frame after its click, so that frame takes no action.
    let mut acted = false;
    while !acted
        && !*acted_last_frame
        && let Some((event, modifiers, time)) = waiting.pop_front()
    {
        presses.latest = time.unwrap_or(presses.latest);
        if !filter.lets_through(&event, time.unwrap_or(clock.now())) {
            continue;
        }
        modifiers.write_to(&mut held);
        acted = match &event {
            WindowEvent::KeyboardInput(key) => {
                keys.write(key.clone());
                key.state.is_pressed()
                    && !matches!(key.logical_key, Key::Alt | Key::Control | Key::Shift | Key::Super)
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
    *acted_last_frame = acted;
    unread.clear(&events);
    if !waiting.is_empty() {
        clock.request_frame();
    }
}
